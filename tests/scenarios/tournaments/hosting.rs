//! Creating one, and what its creator, moderators, time and deletions do to it.

use std::time::Duration;

use super::{beats, created, in_match, shows, started};
use crate::support::in_process::InProcess;
use crate::support::{Table, advance};

#[tokio::test]
async fn until_it_starts_its_creator_runs_it_and_a_moderator_does_at_any_time() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let dani = &ane.beside("Dani");
    ane.types("/tournament standings").await.refuses("`/tournament create`");
    ane.types("/tournament create minutes:5").await.refuses("`format:arena`");
    let message = created(&table, "", &[ben]).await;
    ben.types("/tournament create").await.refuses("already has a tournament");
    ane.presses(&message, "Start").await.refuses("at least two");
    for player in [ane, cleo, dani] {
        player.presses(&message, "Join").await;
    }
    ben.presses(&message, "Start").await.refuses("Only its creator");
    ben.types("/tournament cancel").await.refuses("Only its creator");
    ane.types("/tournament remove player:@Dani").await.says("Dani is out");
    dani.presses(&message, "Join").await.refuses("were removed");
    cleo.presses(&message, "Start").await;
    ane.types("/tournament remove player:@Ben").await.refuses("Manage Messages");
    let semi = in_match(discord, ane, 1).await;

    cleo.in_channel(semi.channel).types("/tournament remove player:@Ane").await.says("Ane is out");

    semi.hears("is called off").await;
    let last = in_match(discord, ben, 1).await;
    last.latest().says("Final").pings(&[ben, cleo]);
    assert!(!cleo.types("/tournament cancel").await.says("Cleo cancelled").is_ephemeral());
    assert!(shows(ane, &message, "It was cancelled").await.labels().is_empty());
    last.resigns().await;
    ben.types("/tournament create").await.says("Players: 0");
    assert!(!table.channel().iter().any(|seen| seen.has("wins the tournament")));
}

#[tokio::test]
async fn it_starts_by_itself_or_lapses_in_a_day_and_a_deleted_message_is_posted_again() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let idle = cleo.at("games").types("/tournament create").await;
    let message = created(&table, "starts:10", &[ane, ben]).await;
    discord.delete_message(message.says("It starts <t:").id);

    table.runs_for(Duration::from_mins(10)).await;
    in_match(discord, ane, 1).await;
    ane.hears("Players still in: 2").await;
    table.runs_for(Duration::from_hours(24)).await;

    shows(&cleo.at("games"), &idle, "It never started").await;
}

#[tokio::test]
async fn someone_who_deletes_their_data_forfeits_and_is_named_nowhere_and_a_restart_loses_nothing() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let message = started(&table, "", &[cleo, ane, ben]).await;
    let semi = in_match(discord, ben, 1).await;
    shows(ane, &message, "Ben (seed 3) · <#").await;
    host.crash(&mut bot).await;
    let privacy = ane.types("/privacy").await;
    let export = ane.presses(&privacy, "Export").await;
    let data: serde_json::Value = serde_json::from_slice(&export.attachments[0].bytes).unwrap();
    assert_eq!(
        (&data["tournaments"][0]["is_creator"], &data["tournaments"][0]["entrant"]["name"]),
        (&true.into(), &"Ane".into())
    );

    ane.presses(&ane.presses(&privacy, "Delete").await, "Delete everything").await.says("deleted");

    semi.hears("wins by forfeit").await;
    beats(&in_match(discord, ben, 2).await, cleo).await;
    ben.hears("wins the tournament").await.pings(&[ben]);
    shows(ben, &message, "Former player (seed 2) · left").await;
    let stored = host.store_client().await.dump().await;
    let names_her =
        |(_, value): &&(String, String)| value.contains(&ane.id().to_string()) || value.contains("Ane");
    assert_eq!(stored.iter().find(names_her), None);
}

#[tokio::test]
async fn it_is_cancelled_when_the_bot_is_removed_and_needs_a_channel_that_the_bot_can_post_in() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    discord.set_bot_permissions(ane.at("games").channel, 1 << 10);
    ane.at("games").types("/tournament create").await.refuses("Send Messages");
    started(&table, "", &[ane, ben]).await;
    in_match(discord, ane, 1).await;

    discord.lose_server(ane.channel, false);
    ane.dm().hears("I was removed").await;
    advance(Duration::from_secs(3)).await;
    discord.regain_server(ane.channel);

    ane.types("/tournament standings").await.says("It was cancelled");
}

#[tokio::test]
async fn one_person_has_ten_at_most_and_is_warned_if_they_cannot_be_pinged() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    for _ in 0..10 {
        ane.in_channel(discord.add_channel(None)).types("/tournament create").await.says("Players: 0");
    }
    ane.types("/tournament create").await.refuses("10 tournaments");
    let message = ben.types("/tournament create").await;
    ane.presses(&message, "Join").await.refuses("10 tournaments");
    ben.types("/preferences pings:false").await;
    ben.presses(&message, "Join").await.says("`/preferences pings:true`");
}
