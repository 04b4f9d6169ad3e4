//! What it takes to win one, and what neither an outage nor Delete gives anyone.

use std::time::Duration;

use super::{beats, created, in_match, shows, started};
use crate::support::in_process::InProcess;
use crate::support::{Player, Table, advance};

async fn deletes(player: &Player) {
    let question = player.presses(&player.types("/privacy").await, "Delete").await;
    player.presses(question.says("keeps your id until it ends"), "Delete everything").await.says("deleted");
}

#[tokio::test]
async fn an_arena_that_ends_with_no_battle_won_has_no_champion() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    started(&table, "format:arena minutes:1 clock:normal", &[ane, ben]).await;
    in_match(discord, ane, 1).await;

    table.runs_for(Duration::from_mins(1)).await;

    ane.hears("no one won a battle").await;
    assert!(!table.channel().iter().any(|seen| seen.has("🥇") || seen.has("Champion")));
    assert!(!ane.types("/stats").await.has("Tournaments won"));
}

#[tokio::test]
async fn a_title_takes_four_people_who_have_played_a_battle() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let dani = &ane.beside("Dani");
    started(&table, "", &[ane, ben]).await;
    beats(&in_match(discord, ane, 1).await, ben).await;
    ane.hears("wins the tournament").await.says("no title");
    assert!(!ane.types("/stats").await.has("Tournaments won"));

    started(&table, "", &[ane, cleo, dani, ben]).await;
    beats(&in_match(discord, ane, 2).await, ben).await;
    beats(&in_match(discord, cleo, 1).await, dani).await;
    beats(&in_match(discord, cleo, 2).await, ane).await;
    assert!(!ane.hears(&format!("<@{}> wins the tournament", cleo.id())).await.has("no title"));
    cleo.types("/stats").await.says("Tournaments won: 1");
}

#[tokio::test]
async fn an_arena_and_a_sign_up_get_back_the_time_that_the_bot_was_down() {
    let host = InProcess::new(&[]).await;
    let (mut bots, table) = host.start_all().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let sign_up = cleo.at("games").types("/tournament create starts:40").await;
    let arena = started(&table, "format:arena minutes:30 clock:daily", &[ane, ben]).await;
    beats(&in_match(discord, ane, 1).await, ben).await;
    let ends = |arena: &str| -> u64 { arena.split("<t:").nth(1).unwrap()[..10].parse().unwrap() };
    let promised = ends(&shows(ane, &arena, "1–0").await.content);
    for bot in &mut bots {
        host.kill(bot).await;
    }

    discord.skip(Duration::from_hours(2));
    let _bots = host.start_all().await;

    let shown = || ane.sees().into_iter().find(|seen| seen.id == arena.id).unwrap();
    ane.waits_until("a new time", || shown().has("over") || ends(&shown().content) >= promised + 7200).await;
    shown().says("It ends");
    ben.at("games").presses(&sign_up, "Join").await.says("You're in");
    table.runs_for(Duration::from_mins(28)).await;
    cleo.presses(&arena, "Join").await.says("You're in");
    table.runs_for(Duration::from_mins(2)).await;
    ane.hears("wins the tournament").await;
}

#[tokio::test]
async fn an_arena_does_not_end_while_the_link_to_discord_is_dead_unnoticed() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    started(&table, "format:arena minutes:1 clock:daily", &[ane, ben]).await;
    in_match(discord, ane, 1).await;
    table.runs_for(Duration::from_secs(45)).await;

    discord.stall_links();
    advance(Duration::from_secs(20)).await;

    assert!(!table.channel().iter().any(|seen| seen.has("over")));
    discord.cut_links();
    crate::support::within(
        Duration::from_mins(2),
        "the end",
        discord.wait_for(|| ane.sees().into_iter().find(|seen| seen.has("no one won a battle"))),
    )
    .await;
}

#[tokio::test]
async fn deleting_ones_data_makes_no_one_new_to_it_and_the_id_goes_when_it_ends() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let message = started(&table, "format:arena", &[ben, cleo]).await;
    in_match(discord, ben, 1).await;
    for _ in 1..10 {
        ane.in_channel(discord.add_channel(None)).types("/tournament create").await;
    }

    for player in [ben, ane] {
        deletes(player).await;
    }

    ben.presses(&message, "Join").await.refuses("deleted your data");
    ane.at("games").types("/tournament create").await.refuses("10 tournaments");
    let file = ben.presses(&ben.types("/privacy").await, "Export").await;
    assert!(String::from_utf8_lossy(&file.attachments[0].bytes).contains("\"is_kept_until_it_ends\": true"));
    let names = async |text: &str| {
        let all = host.store_client().await.dump().await;
        all.iter().any(|(table, value)| table != "changes" && value.contains(text))
    };
    assert_eq!([names("Ben").await, names(&ben.id().to_string()).await], [false, true]);
    cleo.types("/tournament cancel").await;
    assert!(!names(&ben.id().to_string()).await);
}

#[tokio::test]
async fn a_banned_creator_runs_nothing() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    let message = created(&table, "", &[ben, cleo]).await;

    cleo.types("/mod ban player:@Ane").await;

    ane.presses(&message, "Start").await.refuses("banned you");
    for line in ["/tournament cancel", "/tournament remove player:@Ben"] {
        ane.types(line).await.refuses("banned you");
    }
    shows(ben, &message, "when a moderator presses").await;
}

#[tokio::test]
async fn one_that_waits_in_a_deleted_channel_or_in_its_thread_is_cancelled() {
    let table = Table::new().await;
    let Table { ane, discord, .. } = &table;
    let doomed = discord.add_channel(None);
    let others = std::iter::repeat_with(|| discord.add_channel(None)).take(8);
    for channel in [doomed, discord.add_channel(Some(doomed))].into_iter().chain(others) {
        ane.in_channel(channel).types("/tournament create").await;
    }

    discord.delete_channel(doomed);
    advance(Duration::from_secs(3)).await;

    for channel in ["general", "games"] {
        ane.at(channel).types("/tournament create").await.says("Players: 0");
    }
}
