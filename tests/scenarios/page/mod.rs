//! The sandbox: its command, its guard, and its page in a real browser.

mod browser;
mod command;
mod crew;
mod daily;
mod drawing;
mod playing;
mod presets;
mod tournaments;
mod variants;

use battleship_bot::testing::StandIn;
use browser::Browser;
use tokio::net::TcpListener;

use crate::support::Table;

/// Opens the page of a stand-in that the test can reach too, as it must to move the clock on.
async fn in_process(browser: &Browser, screenshots: &'static str) -> Table {
    let discord = StandIn::with_page(TcpListener::bind("127.0.0.1:0").await.unwrap()).unwrap();
    let url = discord.url();
    let table = Table::at(discord, &[]).await;
    browser.open(&url).await;
    browser.name_screenshots(screenshots);
    table
}
