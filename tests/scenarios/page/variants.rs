//! Consoles on a phone: Classic, Salvo, the biggest board and every style.

use super::browser::{Browser, GRID, Pane, Screen};
use super::command::sandbox;
use crate::support::FLEET_APART;
use crate::support::process::Process;

/// Starts a match in which both hide the same fleet, and gives the players in the order that they fire.
async fn begin(browser: &Browser, options: &str) -> [&'static str; 2] {
    browser
        .pane("Ane")
        .await
        .sends(&format!("/challenge opponent:@ben {options}"))
        .await
        .sees("challenges")
        .await;
    accept(browser).await
}

async fn accept(browser: &Browser) -> [&'static str; 2] {
    browser.look("challenge").await;
    browser.pane("Ben").await.clicks("Accept").await.sees("Hide your fleets").await;
    for player in ["Ane", "Ben"] {
        let pane = browser.pane(player).await;
        pane.sends(&format!("/place ships:{FLEET_APART}")).await.sees("Destroyer G5-G6").await;
        browser.look("panel").await;
        pane.clicks("Ready").await;
    }
    // `text` would leave out what a tall picture has pushed off the screen.
    let start = browser.pane("Cleo").await.find(".message", "you fire first").await;
    let start = start.prop("textContent").await.unwrap().unwrap();
    if start.contains("@Ane") { ["Ane", "Ben"] } else { ["Ben", "Ane"] }
}

/// Each salvo must hold a miss, which is how its answer is known.
async fn exchange(browser: &Browser, players: [&str; 2], salvos: &[(&str, &str)]) {
    for (player, (cells, missed)) in players.into_iter().cycle().zip(salvos) {
        browser
            .pane(player)
            .await
            .sends(&format!("/fire {cells} {missed}"))
            .await
            .sees(&format!("{missed}: miss"))
            .await;
    }
}

async fn look_at_each_style(browser: &Browser, player: &Pane<'_>) {
    for (style, sign) in [("image", "img"), ("paper", "pre"), ("words", ".line")] {
        player.sends(&format!("/preferences style:{style}")).await.sees(&format!("style {style}")).await;
        player.sends("/board").await.find(&format!(".message:last-of-type:has(.primary) {sign}"), "").await;
        browser.look(style).await;
    }
}

/// A fresh sandbox, with a name for its screenshots.
pub async fn open(screen: Screen, series: &'static str) -> Option<(Browser, Process)> {
    let browser = Browser::launch(screen, &format!("{series} in the browser")).await?;
    let (process, url) = sandbox(&["--port", "0"], &[]).await;
    browser.open(&url).await;
    browser.name_screenshots(series);
    Some((browser, process))
}

async fn tap_classic(screen: Screen) {
    let Some((browser, _process)) = open(screen, "classic").await else { return };
    let players = begin(&browser, "").await;
    browser.pane(players[0]).await.sees("Tap a row").await.sees_whole("console", GRID).await;
    let cells = ["A2", "D7", "A3", "G5", "H8", "G6", "C2", "E2", "D2", "B9", "C3", "E3"];
    for (turn, (player, cell)) in players.into_iter().cycle().zip(cells).enumerate() {
        let pane = browser.pane(player).await;
        pane.find(".ephemeral:last-of-type", "Your turn").await;
        pane.sees_whole("your-turn", GRID)
            .await
            .taps_cell(cell)
            .await
            .sees(&format!("You fire at {cell}"))
            .await;
        if turn < 5 {
            pane.sees_whole("fired", GRID).await;
        } else {
            pane.sees("Sunk: Destroyer").await;
        }
    }
    browser.pane("Cleo").await.sees("fires at E3").await;
    browser.look("bystander").await;

    let second = browser.pane(players[1]).await;
    second.taps("Give time").await.sees("time was added").await;
    browser.look("gave-time").await;
    let first = browser.pane(players[0]).await;
    first.taps("More").await.find(".message:last-of-type button", "Resign").await;
    first.sees_whole("more", GRID).await.taps("Pause").await;
    let second = browser.pane(players[1]).await;
    second.sees("asks for a pause").await.sees_whole("pause", GRID).await;
    second.confirms("Accept").await.find(".channels button.thread", "Ane").await;
    browser.look("paused").await;
    browser.click(&format!("#{} .channels button.thread", players[1].to_lowercase()), "Ane").await;
    second.sees("this thread is for").await.sees_whole("thread", GRID).await;
}

async fn place_by_hand(screen: Screen, series: &'static str, options: &str) {
    let Some((browser, _process)) = open(screen, series).await else { return };
    let ane = browser.pane("Ane").await;
    ane.sends(&format!("/solo {options}")).await.sees("Happy with it").await.sees_whole("dealt", "img").await;
    ane.taps("Place by hand").await.sees("where it starts").await.sees_whole("empty", "img").await;
    if options.is_empty() {
        ane.places("B2", "Across")
            .await
            .sees("Battleship (4)")
            .await
            .places("D8", "Down")
            .await
            .sees("Cruiser (3)")
            .await;
        ane.taps_cell("H2").await.sees("from H2").await.sees_whole("direction", "img").await;
    }
    ane.taps("Back")
        .await
        .taps("Shuffle")
        .await
        .sees("Happy with it")
        .await
        .sees_whole("shuffled", "img")
        .await;
}

async fn tap_a_salvo(screen: Screen) {
    let Some((browser, _process)) = open(screen, "salvo").await else { return };
    let players = begin(&browser, "mode:salvo").await;
    exchange(&browser, players, &[("G5 G6 A2", "J1 H8"), ("C2 E1", "D7 B9")]).await;

    let first = browser.pane(players[0]).await;
    first.find(".ephemeral:last-of-type", "Your turn").await;
    first.sees_whole("your-turn", GRID).await;
    let taps = [
        ("A3", "Aim 4"),
        ("A4", "Aim 3"),
        ("F9", "Aim 2"),
        ("D7", "Aim 1"),
        ("D7", "Aim 2"),
        ("D6", "Aim 1"),
        ("C1", "Press Fire salvo"),
    ];
    for (cell, next) in taps {
        first.taps_cell(cell).await.sees(next).await;
    }
    first.sees_whole("aimed", GRID).await.taps("Fire salvo").await.sees("Carrier 3/5: A2 A3 A4").await;
    first.sees_whole("fired", GRID).await;
    browser.pane(players[1]).await.sends("/fire I1-I4").await.sees("no hits").await;

    let first = browser.pane(players[0]).await;
    // The console must have come, or it would land below an answer.
    first.find(".ephemeral:last-of-type", "Your turn").await;
    look_at_each_style(&browser, &first).await;
    first.sends("/resign").await.sees("will win").await.confirms("Resign").await.sees("wins").await;
    browser.look("the-end").await;
}

async fn play_the_biggest_board(screen: Screen) {
    let Some((browser, _process)) = open(screen, "big").await else { return };
    let players = begin(&browser, "mode:salvo size:26 touching:false").await;

    let opening = [("G5 G6 A2", "M12 X24"), ("C2 E1", "T7 B19"), ("A1 A3 A4 A5", "Q20"), ("E2", "Z26 K3")];
    exchange(&browser, players, &opening).await;
    browser.look("answer").await;

    let first = browser.pane(players[0]).await;
    first.find(".ephemeral:last-of-type", "Your turn").await;
    first.sees_whole("your-turn", GRID).await.clicks("Rows N to Z").await.taps("Z").await;
    first.find(".message:last-of-type .menu > button:enabled", "Z14 to Z26").await;
    first.clicks("Z14 to Z26").await;
    browser.look("picking-a-cell").await;
    first.taps("Z25").await.sees("Aim 4 more").await.sees_whole("aimed", GRID).await;
    look_at_each_style(&browser, &first).await;

    exchange(&browser, players, &[("C1-C4", "Z25"), ("E3", "P15"), ("E1-E3", "N9"), ("", "R3")]).await;
    browser.pane(players[0]).await.sends("/fire G1-G3 S9").await.sees("wins").await;
    browser.look("the-end").await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_console_fits_a_phone_with_its_grid_and_gives_time_and_pauses() {
    tap_classic(Screen::Phone).await;
}

#[tokio::test]
#[ignore = "long"]
async fn the_fleet_and_its_keypad_fit_a_phone_together() {
    place_by_hand(Screen::Phone, "placing", "").await;
    place_by_hand(Screen::Phone, "placing-big", "size:26").await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_salvo_is_aimed_by_tapping_and_every_style_fits() {
    tap_a_salvo(Screen::Phone).await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_match_on_the_biggest_board_is_played_to_its_end() {
    play_the_biggest_board(Screen::Phone).await;
}

#[tokio::test]
#[ignore = "for looking at: run it with TEST_SCREENSHOTS and `-- --include-ignored`"]
async fn nothing_is_too_wide_for_a_small_phone() {
    place_by_hand(Screen::SmallPhone, "placing", "").await;
    tap_classic(Screen::SmallPhone).await;
    tap_a_salvo(Screen::SmallPhone).await;
    play_the_biggest_board(Screen::SmallPhone).await;
}

/// `docs/sandbox.png` is this test's last dark screenshot.
#[tokio::test]
async fn a_right_click_challenges_and_both_players_get_consoles() {
    let Some((browser, _process)) = open(Screen::Desktop, "readme").await else { return };
    browser.pane("Ben").await.sends("Anyone for a game?").await;
    browser.pane("Ane").await.right_clicks("Ben").await.find(".apps", "Challenge").await;
    browser.look("apps").await;
    browser.click(".apps button", "Challenge").await;
    let players = accept(&browser).await;

    let cells = ["D4", "B7", "G5", "C3", "G6", "C4", "H2", "D3", "A3", "H8", "A4", "C2"];
    for (player, cell) in players.into_iter().cycle().zip(cells) {
        let pane = browser.pane(player).await;
        pane.find(".ephemeral:last-of-type", "Your turn").await;
        pane.taps_cell(cell).await.sees(&format!("You fire at {cell}")).await;
        if cell == "G6" {
            pane.sees("Sunk: Destroyer").await;
        }
    }
    browser.pane(players[0]).await.taps("A").await.find(".message:last-of-type .primary", "A").await;
    browser.pane("Cleo").await.sees("fires at C2").await;
    browser.look("match").await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_race_is_played_from_both_sides() {
    let Some((browser, _process)) = open(Screen::Phone, "race").await else { return };
    let cells = ["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"];
    let ane = browser.pane("Ane").await;
    ane.sends("/challenge mode:race preset:quick").await.sees("Happy with it").await;
    ane.sends("/place ships:A1-A4, C1-C3, E1-E2")
        .await
        .sees("Cruiser C1-C3Destroyer E1-E2")
        .await
        .taps("Ready")
        .await
        .sees("can leave")
        .await;
    browser.look("ready").await;
    let ben = browser.pane("Ben").await;
    ben.sees("A race")
        .await
        .sees_whole("challenge", "header")
        .await
        .taps("Accept")
        .await
        .sees("It's a race")
        .await;
    ben.turns_to("DM")
        .await
        .sends("A1-A4, C1-C3, E1-E2")
        .await
        .sees("Cruiser C1-C3Destroyer E1-E2")
        .await
        .taps("Ready")
        .await;
    for (player, misses, end) in [("Ben", &["G7", "F5"][..], "in 11 shots"), ("Ane", &[], "Ane wins")] {
        let pane = browser.pane(player).await;
        pane.turns_to("DM").await.sees("Tap a row").await.sees_whole("begin", GRID).await;
        for cell in misses.iter().chain(&cells) {
            pane.taps_cell(cell).await.sees(&format!("You fire at {cell}")).await;
            if *cell == "C3" {
                pane.sees_whole("racing", GRID).await;
            }
        }
        pane.sees(end).await;
        browser.look("end").await;
    }
}
