//! A message in the DM that its writer edits.

use battleship_bot::testing::Id;

use crate::support::{Player, Seen, Table};

/// Sends text, and gives its id.
async fn send(dm: &Player, text: &str) -> Id {
    dm.types(text).await;
    dm.sees().into_iter().rfind(|seen| !seen.is_from_bot()).unwrap().id
}

/// Edits a message, and gives all that the bot then says. `/help` shows that the edit has been dealt with.
async fn edit(dm: &Player, message: Id, text: &str) -> Vec<Seen> {
    let before = dm.latest().id;
    dm.person.edit(message, text).unwrap();
    let help = dm.types("/help").await.id;
    dm.sees().into_iter().filter(|seen| seen.id > before && seen.id != help).collect()
}

#[tokio::test]
async fn a_refused_shot_is_read_again_once() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let dm = first.dm();
    let mistyped = send(&dm, "B77").await;

    edit(&dm, mistyped, "B7").await[0].says("You fire at B7");

    table.cleo.hears("fires at B7").await;
    second.fires("J1").await;
    assert!(edit(&dm, mistyped, "B8").await.is_empty());

    let mistyped = send(&dm, "C77").await;
    edit(&dm, mistyped, "C777").await[0].says("off the board").says("new message");
    assert!(edit(&dm, mistyped, "C7").await.is_empty());
}

#[tokio::test]
async fn an_edit_of_any_other_message_fires_nothing() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let dm = first.dm();
    let (retyped, taken) = (send(&dm, "B77").await, send(&dm, "B7").await);
    second.fires("J1").await;
    for message in [retyped, taken] {
        assert!(edit(&dm, message, "A1").await.is_empty());
    }

    // The turn that it was meant for has been played some other way.
    for (text, cell) in [("C77", "C7"), ("#99 C8", "C8")] {
        let mistyped = send(&dm, text).await;
        dm.fires(cell).await;
        second.fires(cell).await;
        assert!(edit(&dm, mistyped, "A1").await.is_empty());
    }
    dm.types("A1").await.says("You fire at A1");
}

#[tokio::test]
async fn an_edit_is_for_the_match_that_refused_it() {
    let table = Table::new().await;
    let dm = table.begin().await.0.dm();
    dm.types("/board").await;
    let mistyped = send(&dm, "B77").await;
    dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;

    edit(&dm, mistyped, "B7").await[0].says("You fire at B7").says("Match #1");
}
