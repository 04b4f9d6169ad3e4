//! A server has only so many threads, and opens them only so fast.

use std::time::Duration;

use battleship_bot::testing::Fault;

use crate::support::{Seen, Table, advance, soon, within};
use crate::tournaments::{created, in_match};

const NO_ROOM: Fault = Fault::Error(400, 160_006, "Maximum number of active threads reached");

/// Starts a knockout of four while threads meet `fault`, and gives a match's message once that says so.
async fn start_with(table: &Table, fault: Fault) -> Seen {
    let Table { ane, ben, cleo, discord, .. } = table;
    let message = created(table, "", &[ane, ben, cleo, &ane.beside("Dani")]).await;
    discord.keep_failing(Some(("/threads", fault)));
    ane.person.press(message.id, message.control("Start")["custom_id"].as_str().unwrap(), None).unwrap();
    soon("word of the wait", discord.wait_for(|| ane.sees().into_iter().find(|seen| seen.has("clock waits"))))
        .await
}

#[tokio::test]
async fn an_event_waits_for_its_threads_with_the_clock_held_and_says_so() {
    for fault in [Fault::LimitedFor(Duration::from_secs(70)), NO_ROOM] {
        let table = Table::new().await;
        let Table { ane, discord, .. } = &table;
        start_with(&table, fault).await.says("10 minutes");

        advance(Duration::from_secs(10)).await;
        let tries = discord.exchanges().iter().filter(|each| each.route.ends_with("/threads")).count();
        assert!(tries <= 2 && ane.dm().sees().is_empty(), "{tries} tries");
        discord.keep_failing(None);

        let is_called = || ane.person.received().into_iter().find(|it| it.pinged.contains(&ane.id()));
        within(Duration::from_secs(70), "the call", discord.wait_for(is_called)).await;
        in_match(discord, ane, 1).await.latest().says("2 minutes to press Ready");
    }
}

#[tokio::test]
async fn after_ten_minutes_of_that_its_matches_go_to_the_dms_as_any_other_does_at_once() {
    let table = Table::new().await;
    start_with(&table, NO_ROOM).await;

    table.runs_for(Duration::from_mins(10)).await;

    table.ane.dm().hears("Hide your fleet").await;
    table.accept_with("where:thread").await.says("by DM");
}

#[tokio::test]
async fn a_finished_matchs_thread_lapses_within_the_hour() {
    let table = Table::new().await;
    let thread = table.accept_with("clock:daily").await.id;
    assert_eq!(table.discord.archived_after(thread), Some(3 * 24 * 60));

    table.ben.in_channel(thread).resigns().await;

    assert_eq!(table.discord.archived_after(thread), Some(60));
}
