//! A tap that is answered while the bot is editing or replacing the same console.

use std::time::Duration;

use battleship_bot::testing::Fault;

use crate::support::{FLEET_CELLS, OPEN_WATER, Player, Seen, Table, advance, within};

const DELAY: Duration = Duration::from_secs(1);
/// Long enough for a request and its response, and well within [`DELAY`].
const MOMENT: Duration = Duration::from_millis(100);
/// What a console offers once a row is chosen.
const COLUMNS: &str = "A B C D E F G H I J 1 2 3 4 5 6 7 8 9 10 More";

fn consoles(player: &Player) -> Vec<Seen> {
    player
        .sees()
        .into_iter()
        .filter(|seen| seen.offers().contains("More") || seen.offers().contains("Back"))
        .collect()
}

fn only_console(player: &Player) -> Seen {
    let [console] = &consoles(player)[..] else { panic!("{:#?}", player.sees()) };
    console.clone()
}

/// Taps without waiting for the bot to finish.
async fn tap(player: &Player, on: &Seen, label: &str) {
    let choice = on.choices().into_iter().find(|choice| choice.label == label).unwrap();
    player.person.press(on.id, &choice.custom_id, None).unwrap();
    advance(MOMENT).await;
}

async fn wait_for_the_fault(table: &Table) {
    let is_met = || (table.discord.faults_waiting() == 0).then_some(());
    within(Duration::from_mins(1), "the fault", table.discord.wait_for(is_met)).await;
    advance(MOMENT).await;
}

/// A player taps a row as the call to move covers their console, and the bot's requests meet these faults.
async fn tap_a_row_as_the_console_is_replaced(faults: &[(&str, Fault)]) {
    let table = Table::timed().await;
    let (first, second) = table.begin().await;
    first.taps_cell(&first.latest(), "A1").await;
    second.taps_cell(&second.latest(), "J1").await;
    let old = first.latest();
    for &(request, fault) in faults {
        table.discord.fail_next(request, fault);
    }
    wait_for_the_fault(&table).await;

    tap(first, &old, "D").await;
    first.wait_until_idle().await;

    let console = only_console(first);
    assert_eq!((console.id, &*console.offers()), (first.latest().id, COLUMNS));
    let answer = first.taps(&console, "6").await;
    assert_eq!(answer.says("You fire at D6").id, only_console(first).id);
}

#[tokio::test]
async fn a_row_tapped_on_the_old_console_is_chosen_on_the_new_one() {
    tap_a_row_as_the_console_is_replaced(&[("POST /webhooks", Fault::SlowResponse(DELAY))]).await;
}

#[tokio::test]
async fn so_is_one_tapped_just_as_a_post_covers_it() {
    tap_a_row_as_the_console_is_replaced(&[("POST /channels", Fault::SlowResponse(DELAY))]).await;
}

#[tokio::test]
async fn so_is_one_tapped_while_the_old_console_is_being_removed() {
    tap_a_row_as_the_console_is_replaced(&[("DELETE /webhooks", Fault::LimitedFor(DELAY))]).await;
}

#[tokio::test]
async fn so_is_one_tapped_while_a_new_console_fails_to_come() {
    tap_a_row_as_the_console_is_replaced(&[("POST /webhooks", Fault::NoResponse)]).await;
}

/// Gives the console once an edit, which was on its way before the last of these taps, has landed after it.
async fn tap_before_an_edit_lands(place: fn(&Player) -> Player, labels: &[&str]) -> Seen {
    let table = Table::timed().await;
    let (first, second) = table.begin().await;
    let first = place(first);
    first.aims(&first.sees().into_iter().rfind(|seen| seen.labels().contains(&"Fire")).unwrap(), "A1").await;
    let waiting = second.taps_cell(&second.latest(), "J1").await;
    let (last, earlier) = labels.split_last().unwrap();
    for label in earlier {
        first.taps(&only_console(&first), label).await;
    }
    // More time is a new deadline, which is edited into their console.
    table.discord.fail_next("PATCH", Fault::LimitedFor(DELAY));
    tap(second, &waiting, "Give time").await;
    wait_for_the_fault(&table).await;

    tap(&first, &only_console(&first), last).await;
    first.wait_until_idle().await;
    only_console(&first)
}

#[tokio::test]
async fn a_late_edit_does_not_undo_a_row() {
    assert_eq!(tap_before_an_edit_lands(Player::clone, &["D"]).await.offers(), COLUMNS);
}

#[tokio::test]
async fn nor_a_row_in_a_dm() {
    assert_eq!(tap_before_an_edit_lands(Player::dm, &["D"]).await.offers(), COLUMNS);
}

#[tokio::test]
async fn nor_more() {
    for place in [Player::clone, Player::dm] {
        assert!(tap_before_an_edit_lands(place, &["More"]).await.offers().ends_with("Resign"));
    }
}

#[tokio::test]
async fn nor_the_answer_to_a_shot() {
    tap_before_an_edit_lands(Player::clone, &["D", "6"]).await.says("You fire at D6");
}

#[tokio::test]
async fn nor_the_answer_to_a_shot_in_a_dm() {
    tap_before_an_edit_lands(Player::dm, &["D", "6"]).await.says("You fire at D6");
}

#[tokio::test]
async fn a_tap_in_a_dm_just_as_the_turn_comes_leaves_a_console() {
    let table = Table::timed().await;
    let (first, second) = table.begin().await;
    let dm = first.dm();
    let old = dm.types("A1").await;
    table.discord.fail_next(&format!("/messages/{}", old.id), Fault::LimitedFor(DELAY));
    second.person.run(second.channel, "/fire J1").unwrap();
    wait_for_the_fault(&table).await;

    tap(&dm, &old, "More").await;
    dm.wait_until_idle().await;

    dm.taps_cell(only_console(&dm).says("Your turn"), "D6").await.says("You fire at D6");
}

#[tokio::test]
async fn a_late_edit_does_not_hide_the_ending_in_a_dm() {
    let table = Table::timed().await;
    let (first, second) = table.begin().await;
    let (dm, (last, earlier)) = (first.dm(), FLEET_CELLS.split_last().unwrap());
    for (cell, reply) in earlier.iter().zip(OPEN_WATER) {
        dm.types(cell).await;
        second.dm().types(reply).await;
    }
    let console = dm.taps(&only_console(&dm), &last[..1]).await;
    table.discord.fail_next("PATCH /webhooks", Fault::LimitedFor(DELAY));
    tap(&second.dm(), &second.dm().latest(), "Give time").await;
    wait_for_the_fault(&table).await;

    tap(&dm, &console, &last[1..]).await;
    dm.wait_until_idle().await;

    dm.latest().says("wins");
    assert!(consoles(&dm).is_empty());
}

#[tokio::test]
async fn a_console_that_is_removed_with_none_to_follow_it_comes_back_if_it_was_tapped() {
    let faults = [("POST /webhooks", Fault::ServerError), ("DELETE /webhooks", Fault::LimitedFor(DELAY))];
    tap_a_row_as_the_console_is_replaced(&faults).await;
}
