//! Each format, from **Join** to the champion.

use std::time::Duration;

use super::{beats, created, in_match, shows, started};
use crate::support::Table;

#[tokio::test]
async fn a_knockout_is_seeded_played_in_threads_with_no_dm_and_its_champion_announced_once() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let (first, _) = cleo.begins_with(ane).await;
    first.fires("J1").await;
    ane.resigns().await;
    let dms = [ane, ben, cleo].map(|player| player.dm().sees().len());

    let message = created(&table, "", &[ane, ben, cleo]).await;
    message.says("Knockout").says("Quick · Classic · 7×7 · 1 minute a turn · rated").pings(&[]);
    assert_eq!(message.labels(), ["Join", "Leave", "Start"]);
    shows(ane, &message, "Players: 3 of 64\n1. Ane\n2. Ben\n3. Cleo").await;
    ane.presses(&message, "Start").await;

    let semi = in_match(discord, ben, 1).await;
    let call = semi.latest();
    call.says("Semi-final").says("2 minutes to press Ready").pings(&[ane, ben]);
    assert_eq!(call.labels(), ["Place privately"]);
    let live =
        shows(ane, &message, &format!("Cleo (seed 1) · waiting\nBen (seed 2) · <#{}>", semi.channel)).await;
    assert_eq!(live.pictures("The bracket").labels(), ["Standings"]);
    cleo.presses(&message, "Join").await.refuses("already in");
    ben.presses(&ben.presses(&live, "Standings").await, "Leave").await.refuses("use `/resign`");
    beats(&semi, ane).await;
    assert_eq!(
        semi.hears("Ben wins: Ane resigned").await.says("1500 →").labels(),
        ["Replay", "Review", "Standings"]
    );
    beats(&in_match(discord, ben, 2).await, cleo).await;

    ane.hears("wins the tournament").await.pings(&[ben]).says("🥇 Ben\n🥈 Cleo\n🥉 Ane");
    let end = shows(ane, &message, "Champion: Ben").await;
    assert!(end.says("Ane (seed 3) · out: Semi-final").labels().is_empty());
    ben.types("/stats").await.says("2 wins, 0 losses");
    semi.types("/tournament standings").await.says("Champion: Ben");
    ane.types("/tournament create").await.says("Players: 0");
    let count = |words| table.channel().iter().filter(|seen| seen.has(words)).count();
    assert_eq!(["wins the tournament", "Ben wins:", "Ben vs"].map(count), [1, 2, 0]);
    assert_eq!([ane, ben, cleo].map(|player| player.dm().sees().len()), dms);
}

#[tokio::test]
async fn its_matches_have_no_pause_no_more_time_and_no_rematch_and_one_that_is_aborted_is_played_again() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    started(&table, "", &[ane, ben]).await;
    let [ane, ben] = [in_match(discord, ane, 1).await, in_match(discord, ben, 1).await];
    assert!(!ane.types("/place ships:ready").await.offers().contains("Give time"));
    ben.types("/place ships:ready").await;
    let (_, second) = ane.in_firing_order(&ben).await;
    let console = second.presses(&second.hears("you fire first").await, "Fire").await;
    assert_eq!(console.offers(), "More");
    assert_eq!(second.presses(&console, "More").await.offers(), "Back Board Resign");
    for id in ["time:1", "pause:1"] {
        second.sends_id(&console, id, None).await.refuses("no pause, no extra time");
    }

    let ending = cleo.in_channel(ane.channel).types("/abort").await;

    ane.sends_id(ending.says("they play it again"), "rematch:1", None).await.refuses("no rematch");
    in_match(discord, &ane, 2).await.latest().says("Final").pings(&[&ane, &ben]);
}

#[tokio::test]
async fn whoever_is_not_ready_in_time_forfeits_unrated_and_if_neither_is_both_leave() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__BLITZ", "2s")]).await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let dani = &ane.beside("Dani");
    let message = started(&table, "", &[ane, ben, cleo, dani]).await;

    let ready = in_match(discord, ane, 1).await;
    ready.types("/place ships:ready").await;

    ready.hears("wins by forfeit, unrated").await.pings(&[ane, dani]);
    in_match(discord, ben, 1).await.hears("so both leave the tournament").await;
    shows(ane, &message, "no one won a battle").await.says("Ane (seed 1)\nBen (seed 2) · left");
    assert!(!ane.types("/stats").await.says("No rated match yet").has("Tournaments won"));
}

#[tokio::test]
async fn an_arena_pairs_whoever_is_free_and_a_match_that_outlasts_it_is_played_out_and_does_not_count() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let message = started(&table, "format:arena minutes:20 clock:daily", &[ane, ben]).await;
    let first = in_match(discord, ane, 1).await;
    cleo.presses(&message, "Join").await.says("You're in");
    ben.presses(&message, "Leave").await.says("it still counts");
    beats(&first, ben).await;
    beats(&in_match(discord, ane, 2).await, cleo).await;
    shows(ane, &message, "1. Ane · 4 🔥 · 2–0").await.says("Ben · 0 · 0–1 · left");
    beats(&in_match(discord, ane, 3).await, cleo).await;
    let last = in_match(discord, cleo, 3).await;

    table.runs_for(Duration::from_mins(20)).await;
    ben.presses(&message, "Join").await.refuses("is over");

    assert!(!ane.hears("wins the tournament").await.says("🥇 Ane · 8 points").has("🥈"));
    beats(&last, ane).await;
    last.presses(&last.hears("Cleo wins").await, "Standings")
        .await
        .says("Ane · 8 · 3–0")
        .says("Cleo · 0 · 0–2");
    cleo.types("/stats").await.says("1 win, 2 losses");
}

#[tokio::test]
async fn where_the_bot_can_open_no_thread_its_matches_are_played_by_dm_and_a_closed_dm_is_pinged_instead() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    discord.set_bot_permissions(ane.channel, 1 << 10 | 1 << 11);
    ben.person.set_dms_open(false);
    started(&table, "", &[ane, ben]).await;

    let panel = ane.dm().hears("Hide your fleet").await;
    let call = ben.hears("I couldn't DM you").await;

    ben.presses(call.pings(&[ben]), "Place privately").await.says("Deadline: <t:");
    let question = ane.dm().types("/resign").await;
    ane.dm().presses(question.says("you leave the tournament"), "Resign").await;
    assert!(panel.has("2 minutes"));
    ane.hears("no one won a battle").await;
}
