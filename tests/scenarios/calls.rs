//! Who is pinged, and when.

use std::time::Duration;

use crate::support::{Table, advance};

#[tokio::test]
async fn a_player_who_seemed_to_be_looking_is_called_with_their_own_grid_once_they_have_done_nothing() {
    // A quarter of this is how long they may do nothing.
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "16s")]).await;
    let (first, second) = table.begin().await;
    let old = table.grid_of(second);
    first.fires("A1").await.pings(&[]);
    let call = table.cleo.hears(&format!("<@{}>, your turn", second.id())).await;

    assert!(call.says("fires at A1").pings(&[second]).id != old.id && call.id == table.grid_of(second).id);
    assert_eq!(call.labels()[0], "Fire");
    second.taps_cell(&second.latest(), "J1").await.says("You fire at J1");
    assert!(table.channel().iter().all(|seen| !seen.has("your turn")));
}

#[tokio::test]
async fn someone_who_is_away_is_pinged_at_once_until_they_answer_a_ping_within_ten_seconds() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.fires("J1").await.pings(&[]);
    second.fires("J1").await.pings(&[]);

    table.discord.skip(Duration::from_secs(58));
    let call = first.fires("J2").await;
    call.says("Deadline").pings(&[second]);
    table.discord.skip(Duration::from_secs(8));
    second.fires("J2").await.pings(&[]);
    assert!(!table.grid_of(first).has("your turn") && table.grid_of(first).id == call.id);

    first.taps_cell(&first.latest(), "J3").await;
    table.grid_of(second).says("your turn").pings(&[second]);
    second.fires("J3").await;
    first.fires("J4").await.pings(&[]);
}

#[tokio::test]
async fn an_ending_pings_only_a_player_who_is_away() {
    for is_away in [false, true] {
        let table = Table::new().await;
        let (first, second) = table.begin().await;
        first.fires("A1").await;
        table.discord.skip(Duration::from_secs(if is_away { 60 } else { 0 }));

        second.resigns().await;

        assert_eq!(table.cleo.latest().says("resigned").pinged, Vec::from_iter(is_away.then(|| first.id())));
    }
}

#[tokio::test]
async fn a_player_who_has_picked_a_row_is_not_called_and_keeps_it_through_a_reminder_and_fire() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "80s")]).await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    let aiming = second.taps(&second.latest(), "J").await;
    advance(Duration::from_secs(35)).await;
    assert!(second.latest().id == aiming.id && !table.grid_of(second).has("your turn"));

    let reminder = table.cleo.hears("still your turn").await;
    assert_eq!(second.latest().components, aiming.components);
    second.taps(&second.presses(&reminder, "Fire").await, "1").await.says("You fire at J1");
}
