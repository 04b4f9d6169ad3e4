//! The daily board and its post, on a phone.

use std::time::Duration;

use super::browser::{Browser, GRID, Screen};
use super::in_process;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long"]
async fn it_is_tapped_to_its_end_shared_and_posted() {
    let Some(browser) = Browser::launch(Screen::Phone, "the daily board in the browser").await else {
        return;
    };
    let table = in_process(&browser, "daily").await;
    crate::daily::go_to(&table, 12).await;
    let cleo = browser.pane("Cleo").await;
    cleo.drafts("/settings daily:")
        .await
        .clicks("#general")
        .await
        .clicks("Send")
        .await
        .sees("one post")
        .await;
    browser.look("settings").await;

    let ane = browser.pane("Ane").await;
    ane.sends("/help").await.taps("Daily").await.sees("one try").await.sees_whole("board", "header").await;
    table.store().execute("UPDATE daily_puzzles SET fleet = 'B2-E2 F4-F6 A6-A7'").await.unwrap();
    for cell in "D4 C3 E5 B2 B3 C2 D2 E2 C6 F4 F5 F6 B5 A6".split(' ') {
        ane.taps_cell(cell).await.sees(&format!("You fire at {cell}")).await;
    }
    ane.sees_whole("last-ship", "header").await.taps_cell("A7").await.sees("in 15 shots").await;
    ane.sees_whole("result", GRID).await.taps("Share").await;
    browser.pane("Ben").await.sees("15 shots · par").await.sees_whole("shared", "header").await;

    table.discord.skip(Duration::from_hours(12));
    browser.pane("Cleo").await.sends("/help").await;
    let ben = browser.pane("Ben").await;
    ben.sees("15 shots: Ane")
        .await
        .sees_whole("post", "header")
        .await
        .taps("Play")
        .await
        .sees("shots: 0")
        .await;
}
