//! The smallest and the most crowded fleets, played to the end on a phone.

use super::browser::{GRID, Screen};
use super::variants::open;
use crate::support::fleet_apart;

/// Picks the preset from the challenge's menu. Whoever starts taps each of `turns`, and the other each of `replies`.
async fn play(screen: Screen, preset: &'static str, label: &str, listed: &str, turns: &str, replies: &str) {
    let Some((browser, _process)) = open(screen, preset).await else { return };
    let ane = browser.pane("Ane").await;
    ane.sends("/challenge opponent:@ben").await.clicks("Standard:").await;
    browser.look("menu").await;
    ane.clicks(&format!("{label}:")).await;
    let ben = browser.pane("Ben").await;
    ben.sees(&format!("{label} · Classic")).await;
    browser.look("challenge").await;
    ben.clicks("Accept").await.sees("Hide your fleets").await;
    for player in ["Ane", "Ben"] {
        let pane = browser.pane(player).await;
        pane.sends(&format!("/place ships:{}", fleet_apart(preset))).await.sees(listed).await;
        pane.sees_whole("panel", GRID).await.clicks("Ready").await;
    }
    let start = browser.pane("Cleo").await.find(".message", "you fire first").await;
    let is_anes = start.prop("textContent").await.unwrap().unwrap().contains("@Ane");
    let [first, second] = if is_anes { ["Ane", "Ben"] } else { ["Ben", "Ane"] };

    let (mut replies, count) = (replies.split_whitespace(), turns.split(' ').count());
    for (turn, cell) in (1..).zip(turns.split(' ')) {
        for (player, cell) in [(first, cell)].into_iter().chain(replies.next().map(|cell| (second, cell))) {
            let pane = browser.pane(player).await;
            pane.find(".ephemeral:last-of-type button:enabled", &cell[..1]).await;
            if turn % 6 == 1 {
                pane.sees_whole("console", GRID).await;
            }
            pane.taps_cell(cell)
                .await
                .sees(&if turn < count { format!("fire at {cell}") } else { "wins".into() })
                .await;
        }
    }
    browser
        .pane("Cleo")
        .await
        .sees(&format!("{first} wins"))
        .await
        .find("img[alt*='Battleship A1 to A4']", "")
        .await;
    browser.look("the-end").await;
}

#[tokio::test]
#[ignore = "long"]
async fn quick_is_played_to_its_end() {
    play(
        Screen::Phone,
        "quick",
        "Quick",
        "Destroyer E1-E2",
        "A1 A2 A3 A4 C1 C2 C3 E1 E2",
        "G1 E1 F2 E2 B5 D6 C2 G7",
    )
    .await;
}

#[tokio::test]
#[ignore = "long"]
async fn so_is_sea_battle() {
    play_sea_battle(Screen::Phone).await;
}

#[tokio::test]
#[ignore = "for looking at: run it with TEST_SCREENSHOTS and `-- --include-ignored`"]
async fn and_on_a_small_phone() {
    play_sea_battle(Screen::SmallPhone).await;
}

async fn play_sea_battle(screen: Screen) {
    let turns = "J5 A1 A2 A3 A4 A6 A7 A8 C1 C2 C3 C5 C6 C8 C9 E1 E2 E4 E6 E8 G1";
    play(screen, "sea-battle", "Sea Battle", "E4", turns, "H8").await;
}
