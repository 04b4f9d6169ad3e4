//! Playing by tapping.

use std::time::Duration;

use battleship_bot::testing::Fault;

use crate::support::in_process::InProcess;
use crate::support::{Seen, Table};

/// The labels, row by row, with brackets round those that are disabled.
fn layout(seen: &Seen) -> String {
    let label = |control: &serde_json::Value| {
        let label = control["label"].as_str().unwrap();
        if control["disabled"] == true { format!("({label})") } else { label.to_owned() }
    };
    let row = |row: &serde_json::Value| {
        row["components"].as_array().unwrap().iter().map(label).collect::<Vec<_>>().join(" ")
    };
    seen.components.iter().map(row).collect::<Vec<_>>().join(" / ")
}

#[tokio::test]
async fn a_match_begins_with_no_typing_and_its_private_panel_goes_with_the_first_shot() {
    let table = Table::new().await;
    let (card, mut panels) = (table.accept().await, Vec::new());
    for player in [&table.ane, &table.ben] {
        let mut panel = player.taps(&player.presses(&card, "Place privately").await, "Place by hand").await;
        for row in 'A'..='E' {
            panel = player.places(&panel, &format!("{row}1 Across")).await;
        }
        panels.push((player, panel));
    }
    // Together, or one would have been away for long enough to be pinged, in a post that covers the other's console.
    for (player, panel) in panels {
        player.presses(&panel, "Ready").await;
    }
    let (first, second) = table.ane.in_firing_order(&table.ben).await;

    let answer = first.taps_cell(&first.latest(), "A1").await;

    assert_eq!(first.sees_privately().iter().map(|seen| seen.id).collect::<Vec<_>>(), [answer.id]);
    second.latest().says("fires at A1: hit!").says("Carrier hit 1/5").says("Your shots").says("Your turn");
    second.taps_cell(&second.latest(), "J1").await;
    assert_eq!(first.latest().says("You fire at A1").says("fires at J1: miss").says("🇦💥🟦").id, answer.id);
}

#[tokio::test]
async fn no_button_moves_and_a_double_tap_fires_nothing_more() {
    let table = Table::timed().await;
    let (first, second) = table.begin().await;
    let console = first.latest();
    assert_eq!(layout(&console), "A B C D E / F G H I J / (1) (2) (3) (4) (5) / (6) (7) (8) (9) (10) / More");

    let columns = first.taps(&console, "B").await;
    assert_eq!(layout(&columns), "A B C D E / F G H I J / 1 2 3 4 5 / 6 7 8 9 10 / More");
    assert_eq!(
        (&columns.content, &first.taps(&columns, "B").await.components),
        (&console.content, &columns.components)
    );
    let more = first.taps(&columns, "More").await;
    assert!(layout(&more).ends_with("6 7 8 9 10 / Back Board Pause Resign"));
    assert_eq!(first.taps(&more, "Back").await.components, columns.components);

    let answer = first.taps(&columns, "7").await;
    assert_eq!(answer.offers(), "More Give time");
    assert_eq!(first.taps(&columns, "7").await.content, answer.content);
    second.fires("J1").await;
    first.sends_id(&first.latest(), "shoot:1:t0:B8", None).await.says("nothing was fired").says("Your turn");
    assert_eq!(
        first.taps(&first.latest(), "B").await.offers(),
        "A B C D E F G H I J 1 2 3 4 5 6 8 9 10 More"
    );
}

#[tokio::test]
async fn tried_cells_and_full_rows_keep_their_places_and_cannot_be_tapped() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo size:6").await;
    for (cells, reply) in [("F1-F5", "F1-F5"), ("F6 E6 E4 D6 C6", "A6-E6")] {
        first.fires(cells).await;
        second.fires(reply).await;
    }

    let columns = first.taps(&first.latest(), "E").await;

    assert_eq!(layout(&columns), "A B C / D E (F) / 1 2 3 / (4) 5 (6) / More (Fire salvo)");
}

#[tokio::test]
async fn a_salvo_is_gathered_corrected_and_only_then_fired() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo").await;
    let dm = first.dm();
    let mut console = dm.presses(&dm.latest(), "Fire").await;
    for cell in ["A1", "A2", "J10", "E1", "C9"] {
        console = dm.taps_cell(&console, cell).await;
    }
    assert!(console.says("🇦🎯🎯🟦").offers().ends_with("J 9 More Fire salvo"));

    let fewer = dm.taps(&console, "9").await;
    let whole = dm.taps_cell(fewer.says("Aim 1 more"), "E2").await;
    assert!(!table.grid_of(first).has("salvo:"));

    let answer = dm.taps(&whole, "Fire salvo").await;
    assert_eq!(answer.says("You fire a salvo: 4 hits").id, console.id);
    assert!(layout(&answer).ends_with("/ More (Fire salvo) Give time"), "a second tap would give time");
    table.grid_of(first).says("J10: miss").says("Destroyer sunk");
    second.latest().says("Your turn, with 4 shots");
}

#[tokio::test]
async fn on_the_biggest_board_every_row_cell_and_position_can_be_reached() {
    let table = Table::new().await;
    table.accept_with("size:26").await;
    let dm = table.ane.dm();
    let mut panel = dm.taps(&dm.latest(), "Place by hand").await;
    assert_eq!(panel.choices().len(), 26 + 1);
    for place in ["Z21 Across", "A1 Down", "M13 Across", "N14 Down", "Y26 Down"] {
        panel = dm.places(&panel, place).await;
    }
    panel.lists(&["Destroyer Y26-Z26"]);
    dm.presses(panel.pictures("Carrier Z21 to Z25"), "Ready").await;
    table.ben.dm().presses(&table.ben.dm().latest(), "Ready").await;
    let (first, _) = table.ane.in_firing_order(&table.ben).await;

    let rows = first.latest();
    let cells = first.taps(&rows, "Z").await;

    assert_eq!((rows.choices().len(), cells.choices().len()), (26 + 1, 13 + 1 + 26 + 1));
    assert_eq!((rows.components.len(), cells.components.len()), (4, 4));
    assert_eq!(first.taps(&cells, "Rows A to M").await.offers(), rows.offers());
    let cells = first.taps(&first.latest(), "Z").await;
    assert!(
        first.taps(&cells, "Z26").await.pictures("Latest: Z26").content.ends_with("**"),
        "its title is last"
    );
    assert!(first.latest().below_the_grid().contains("You fire at Z26"));
    assert!(table.grid_of(first).says("fires at Z26").content.ends_with("the whole board"));
}

#[tokio::test]
async fn fire_opens_a_console_for_either_player_and_the_buttons_of_earlier_releases_work() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let start = table.cleo.latest();
    second.presses(&start, "Fire").await.refuses(&format!("{}'s turn", first.name));
    table.cleo.presses(&start, "Fire").await.refuses("not playing");

    first.sends_id(&start, "aim:1:t0:B1,B2", None).await.refuses("don't know that");
    first.sends_id(&start, "shoot:1:t0:Z26", None).await.refuses("off the board");
    let old = first.sends_id(&start, "aim:1:t0:A", None).await;
    first.sends_id(&old, "menu:1#2", Some(&["shoot:1:t0:A1".to_owned()])).await.says("You fire at A1");
    second.sends_id(&second.latest(), "shoot:1:t1:J1", None).await.says("You fire at J1");
}

#[tokio::test]
async fn what_a_player_asks_for_stays_below_the_console_until_they_fire() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let console = first.latest();
    let refusal = first.fires("Z99").await;
    assert_eq!(first.latest().id, refusal.id);

    first.taps_cell(&console, "A1").await;
    first.types("/stats").await;
    second.fires("J1").await;

    let [stats, fresh] = &first.sees_privately()[..] else { panic!("{:#?}", first.sees_privately()) };
    assert!(stats.has("in this server") && fresh.is_console() && fresh.id == first.latest().id);
}

#[tokio::test]
async fn a_tap_on_a_console_that_has_just_been_removed_is_still_answered() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    let console = first.latest();
    table.discord.hold_events();
    let tap = first.person.press(console.id, "shoot:1:t0:A1", None).unwrap();
    table.discord.delete_message(console.id);

    table.discord.release_events_backwards();

    first.answers_to(tap).await[0].refuses("You fire at A1");
}

#[tokio::test]
async fn when_edits_and_removals_are_refused_play_goes_on_by_new_messages() {
    for refused in ["PATCH", "DELETE", "/webhooks"] {
        let table = Table::new().await;
        let (first, second) = table.begin().await;
        table.discord.keep_failing(Some((refused, Fault::Refused)));

        for (shooter, cell, next) in [(first, "A1", second), (second, "J1", first), (first, "A2", second)] {
            let last = shooter.latest();
            let console = if last.is_console() { last } else { shooter.presses(&last, "Fire").await };
            shooter.taps_cell(&console, cell).await;
            assert!(table.channel().iter().any(|seen| seen.has(&format!("fires at {cell}"))), "{refused}");
            let calls =
                |seen: &Seen| seen.is_console() && seen.has("Your turn") || seen.pinged == [next.id()];
            assert!(
                next.sees().iter().any(|seen| calls(seen) && seen.has(&format!("fires at {cell}"))),
                "{refused}"
            );
        }
    }
}

#[tokio::test]
async fn a_token_is_not_used_once_it_has_lapsed_and_fire_opens_a_new_console() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "1h")]).await;
    let (first, second) = table.begin().await;
    first.taps_cell(&first.latest(), "A1").await;
    table.goes_quiet();

    second.taps_cell(&second.latest(), "J1").await;

    let call = first.latest();
    call.says(&format!("{}'s shots", first.name)).pings(&[first]);
    first.aims(&call, "A2").await.says("You fire at A2");
    assert_eq!((table.grids().len(), table.refusals()), (2, 0));
}

#[tokio::test]
async fn after_a_restart_the_player_to_move_is_called_and_the_old_console_still_fires() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    first.taps_cell(&first.hears("Your turn").await, "A1").await;
    let console = second.hears("Your turn").await;
    assert!(
        table
            .channel()
            .iter()
            .all(|seen| seen.pinged != [second.id()] || seen.has("challenge") || seen.has(" vs "))
    );

    host.crash(&mut bot).await;

    table.cleo.hears("your turn").await.says(&format!("{}'s shots", second.name)).pings(&[second]);
    table.discord.skip(Duration::from_secs(1));
    second.taps_cell(&console, "J1").await.says("You fire at J1");
    table.cleo.hears("fires at J1").await;
}

#[tokio::test]
async fn a_player_who_reads_words_gets_their_own_answer_in_words_with_the_boards_size() {
    let table = Table::new().await;
    let (first, _) = table.begin_with("size:8").await;
    first.types("/preferences style:words").await;

    assert!(first.fires("A1").await.has_grid());

    first.latest().refuses("You fire at A1: hit!").says("8 by 8").says("Row A: hit 1.");
}
