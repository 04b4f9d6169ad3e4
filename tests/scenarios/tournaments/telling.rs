//! Its messages, when Discord limits or refuses them, and what people are told.

use std::time::Duration;

use battleship_bot::testing::Fault;

use super::{beats, created, in_match, shows, started};
use crate::support::{Seen, Table, advance, report, soon, within};

#[tokio::test]
#[ignore = "long"]
async fn a_backlog_of_560_in_one_channel_delays_no_other_server_and_meets_hardly_a_429() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let Table { ane, ben, discord, .. } = &table;
    let answer = async |line| {
        let asked = ane.person.run(ane.channel, line).unwrap();
        Seen(soon("an answer", discord.wait_for(|| discord.answers(asked).pop())).await)
    };
    for _ in 0..560 {
        answer("/tournament create").await.says("Players: 0");
        answer("/tournament cancel").await.says("cancelled");
    }
    advance(Duration::from_secs(16)).await;
    let abroad = ben.in_channel(discord.add_server(true));
    let message = abroad.types("/tournament create").await;

    abroad.presses(&message, "Join").await;

    let shown = discord.wait_for(|| abroad.sees().into_iter().find(|seen| seen.has("Players: 1")));
    within(Duration::from_secs(5), "the other server's standings", shown).await;
    advance(Duration::from_secs(30)).await;
    let (all, behind) =
        (discord.exchanges(), ane.sees().iter().filter(|seen| seen.has("Players: 0")).count());
    let limited = all.iter().filter(|exchange| exchange.status == 429).count();
    report(&format!(
        "560 tournaments: {limited} of {} requests got 429, with {behind} still to be shown",
        all.len()
    ));
    assert!(behind > 500 && limited * 100 < all.len());
}

#[tokio::test]
async fn standings_whose_post_is_retried_after_a_change_are_posted_once_and_are_up_to_date() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let message = created(&table, "", &[ane, ben]).await;
    shows(ane, &message, "Players: 2").await;
    discord.delete_message(message.id);
    discord.fail_next(&format!("POST /channels/{}/messages", ane.channel), Fault::LostResponse);
    ane.types("/tournament remove player:@Ben").await;
    let again = cleo.hears("Players: 1").await;

    cleo.presses(&again, "Join").await;

    cleo.hears("Players: 2").await;
    assert_eq!(table.channel().len(), 1);
}

#[tokio::test]
async fn a_bracket_that_is_refused_is_not_sent_again_until_the_bot_may_attach_files() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let others = ["Dani", "Eva"].map(|name| ane.beside(name));
    let message = started(&table, "clock:daily", &[ane, ben, cleo, &others[0], &others[1]]).await;
    let live = shows(ane, &message, "Eva (seed 5) · <#").await;
    let everything_but_files = 1 << 10 | 1 << 11 | 1 << 16 | 1 << 35 | 1 << 38;
    discord.set_bot_permissions(ane.channel, everything_but_files);
    let there = cleo.in_channel(in_match(discord, cleo, 1).await.channel);

    for (name, left) in [("Dani", 4), ("Eva", 3)] {
        there.types(&format!("/tournament remove player:@{name}")).await;
        shows(ane, &message, &format!("still in: {left}")).await;
    }

    let of_standings =
        discord.exchanges().into_iter().filter(|each| each.body["content"].to_string().contains("Knockout"));
    assert!(of_standings.filter(|each| each.status == 403).count() <= 1);
    discord.set_bot_permissions(ane.channel, everything_but_files | 1 << 15);
    cleo.types("/tournament remove player:@Ben").await;
    assert_eq!(shows(ane, &live, "still in: 2").await.attachments.len(), 1);
}

#[tokio::test]
async fn whoever_loses_a_match_to_a_removal_or_a_ban_hears_why() {
    for (line, why) in [
        ("/tournament remove player:@Ane", "removed Ane from the tournament"),
        ("/mod ban player:@Ane", "taken Ane out of this server's tournaments"),
    ] {
        let table = Table::new().await;
        let Table { ane, ben, cleo, discord, .. } = &table;
        started(&table, "", &[ane, ben]).await;
        let thread = in_match(discord, ben, 1).await;

        cleo.types(line).await;

        let ending = thread.hears("is called off").await;
        ending.pings(&[ane, ben]).says(&why.replace("Ane", &format!("<@{}>", ane.id())));
        cleo.hears(why).await;
    }
}

#[tokio::test]
async fn a_cancellation_is_announced_in_its_channel_to_those_who_were_in() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    started(&table, "", &[ane, ben]).await;
    let thread = in_match(discord, ane, 1).await;

    cleo.in_channel(thread.channel).types("/tournament cancel").await;

    cleo.hears("The tournament is cancelled").await.says("played out").pings(&[ane, ben]);
}

#[tokio::test]
async fn an_announcement_that_its_channel_refuses_goes_by_dm() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let games = cleo.at("games");
    games.presses(&games.types("/tournament create").await, "Join").await;
    started(&table, "", &[ane, ben]).await;
    let thread = in_match(discord, ane, 1).await;

    discord.delete_channel(games.channel);
    discord.keep_failing(Some((&format!("POST /channels/{}/messages", ane.channel), Fault::Refused)));
    beats(&thread, ben).await;

    cleo.dm().hears("The tournament is cancelled").await;
    for player in [ane, ben] {
        player.dm().hears("wins the tournament").await.says(&format!("<#{}>", ane.channel));
    }
}
