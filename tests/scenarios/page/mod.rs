//! The sandbox: its command, its guard, and its page in a real browser.

mod browser;
mod command;
mod daily;
mod drawing;
mod playing;
mod presets;
mod tournaments;
mod variants;

use battleship_bot::testing::{Environment, Login, Settings, StandIn};
use browser::Browser;
use tokio::net::TcpListener;

use crate::support::Table;

/// Opens the page of a stand-in that the test can reach too, as it must to move the clock on.
async fn in_process(browser: &Browser, screenshots: &'static str) -> Table {
    let discord = StandIn::with_page(TcpListener::bind("127.0.0.1:0").await.unwrap()).unwrap();
    let url = discord.url();
    let environment: Environment = [("BATTLESHIP_API_URL", url.as_str())].into_iter().collect();
    let login =
        Login::new(Settings::load(None, &environment).unwrap(), discord.token().into()).await.unwrap();
    let table = Table::logged_in(discord, login).await;
    browser.open(&url).await;
    browser.name_screenshots(screenshots);
    table
}
