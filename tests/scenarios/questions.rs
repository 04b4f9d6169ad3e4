//! What cannot be undone is asked about first, and a doubled tap counts once.

use std::time::Duration;

use crate::support::{Player, Seen, Table};
use crate::tournaments::{in_match, shows, started};

/// Taps a button, and again 200 ms later on whatever has `then` for a label. Gives the answers to the second tap.
async fn taps_twice(table: &Table, player: &Player, on: &Seen, label: &str, then: &str) -> usize {
    let answer = player.presses(on, label).await;
    let under_the_finger = if then == label { on } else { &answer };
    table.discord.skip(Duration::from_millis(200));
    let (id, before) =
        (under_the_finger.control(then)["custom_id"].as_str().unwrap(), player.person.received().len());
    player.person.press(under_the_finger.id, id, None).unwrap();
    player.waits_until("the second tap", || table.discord.violations().is_empty()).await;
    player.person.received().len() - before
}

#[tokio::test]
async fn the_first_hint_of_a_match_says_what_it_costs_before_it_is_taken() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    for is_taken in [false, true] {
        dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;
        let turn = dm.types("A1").await;

        assert!(!dm.presses(&turn, "Hint").await.says("a win won't count").has("Likeliest"));
        let question = dm.types("hint").await;
        assert_eq!(question.labels(), ["Take a hint", "Keep playing"]);
        dm.presses(&question, if is_taken { "Take a hint" } else { "Keep playing" }).await;

        assert_eq!(dm.types("hint").await.has("Likeliest"), is_taken);
        dm.resigns().await;
        assert_eq!(dm.hears("Cadet wins").await.has("Played with hints"), is_taken);
    }
}

#[tokio::test]
async fn leaving_a_knockout_that_has_begun_asks_first() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let message = started(&table, "", &[ane, ben, cleo]).await;
    in_match(discord, ben, 1).await;

    let question = ane.presses(&message, "Leave").await;
    ane.presses(question.refuses("can't come back"), "Keep playing").await;
    ane.types("/tournament standings").await.says("Ane (seed 1) · waiting");

    let question = ane.presses(&message, "Leave").await;
    assert_eq!(ane.presses(&question, "Leave").await.says("You've left").id, question.id);
    shows(ane, &message, "Ane (seed 1) · left").await;
}

#[tokio::test]
async fn a_moderators_abort_of_their_own_battle_asks_whether_they_resign() {
    let table = Table::new().await;
    let cleo = &table.cleo;
    cleo.begins_with(&table.ben).await.0.fires("A1").await;

    let question = cleo.types("/abort").await;

    question.refuses("your own battle").says("Resign match #1?");
    assert!(!table.ben.types("/board").await.has("resigned"));
    cleo.presses(&question, "Resign").await;
    cleo.hears("wins: Cleo resigned").await;
}

#[tokio::test]
async fn the_second_of_a_double_tap_changes_nothing_whatever_it_lands_on() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let console = second.presses(&second.hears("you fire first").await, "Fire").await;
    assert_eq!(taps_twice(&table, second, &console, "Give time", "Give time").await, 0);

    first.fires("A1").await;
    second.resigns().await;
    assert_eq!(taps_twice(&table, first, &table.cleo.latest(), "Rematch", "Cancel").await, 0);

    let dm = table.cleo.dm();
    let help = dm.types("/help").await;
    assert_eq!(taps_twice(&table, &dm, &help, "Play the computer", "Play the computer").await, 0);
}
