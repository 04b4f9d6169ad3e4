//! Salvo, the biggest board and every style, on a phone.

use super::browser::{Browser, Pane, Screen};
use super::command::sandbox;
use crate::support::FLEET_APART;

/// Starts a match in which both hide the same fleet, and gives the players in the order that they fire.
async fn begin(browser: &Browser, options: &str) -> [&'static str; 2] {
    browser
        .pane("Ane")
        .await
        .sends(&format!("/challenge opponent:@ben {options}"))
        .await
        .sees("challenges")
        .await;
    browser.look("challenge").await;
    browser.pane("Ben").await.clicks("Accept").await.sees("Hide your fleets").await;
    for player in ["Ane", "Ben"] {
        let pane = browser.pane(player).await;
        pane.sends(&format!("/place ships:{FLEET_APART}")).await.sees("Destroyer G5-G6").await;
        browser.look("panel").await;
        pane.clicks("Ready").await;
    }
    let start = browser.pane("Cleo").await.find(".message", "you fire first").await.text().await.unwrap();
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

#[tokio::test]
async fn a_salvo_is_aimed_by_tapping_and_every_style_fits() {
    let Some(browser) = Browser::launch(Screen::Phone, "Salvo in the browser").await else { return };
    let (_process, url) = sandbox(&["--port", "0"], &[]).await;
    browser.open(&url).await;
    browser.name_screenshots("salvo");
    let players = begin(&browser, "mode:salvo").await;
    exchange(&browser, players, &[("G5 G6 A2", "J1 H8"), ("C2 E1", "D7 B9")]).await;

    let first = browser.pane(players[0]).await;
    browser.look("answer").await;
    first.taps("Fire").await;
    for (cell, next) in
        [("A3", "Aim 4"), ("A4", "Aim 3"), ("F9", "Aim 2"), ("D6", "Aim 1"), ("C1", "Press Fire salvo")]
    {
        first.taps(&cell[..1]).await.sees(&format!("in row {}", &cell[..1])).await;
        if cell == "F9" {
            browser.look("picking-a-cell").await;
        }
        first.taps(cell).await.sees(next).await;
    }
    browser.look("aimed").await;
    first.taps("Fire salvo").await.sees("Carrier 3/5: A2 A3 A4").await;
    browser.look("fired").await;
    browser.pane(players[1]).await.sends("/fire I1-I4").await.sees("no hits").await;

    let first = browser.pane(players[0]).await;
    look_at_each_style(&browser, &first).await;
    first.sends("/resign").await.taps("Resign").await.sees("wins").await;
    browser.look("the-end").await;
}

#[tokio::test]
async fn a_match_on_the_biggest_board_is_played_to_its_end() {
    let Some(browser) = Browser::launch(Screen::Phone, "26×26 in the browser").await else { return };
    let (_process, url) = sandbox(&["--port", "0"], &[]).await;
    browser.open(&url).await;
    browser.name_screenshots("big");
    let players = begin(&browser, "mode:salvo size:26 touching:false").await;
    let opening = [("G5 G6 A2", "M12 X24"), ("C2 E1", "T7 B19"), ("A1 A3 A4 A5", "Q20"), ("E2", "Z26 K3")];
    exchange(&browser, players, &opening).await;
    browser.look("answer").await;

    let first = browser.pane(players[0]).await;
    first.taps("Fire").await.clicks("Rows N to Z").await.taps("Z").await.clicks("Cells Z14 to Z26").await;
    browser.look("picking-a-cell").await;
    first.taps("Z25").await.sees("Aim 4 more").await;
    browser.look("aimed").await;
    look_at_each_style(&browser, &first).await;

    exchange(&browser, players, &[("C1-C4", "Z25"), ("E3", "P15"), ("E1-E3", "N9"), ("", "R3")]).await;
    browser.pane(players[0]).await.sends("/fire G1-G3 S9").await.sees("wins").await;
    browser.look("the-end").await;
}
