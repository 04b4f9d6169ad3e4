//! Three people play a crew game on phones.

use std::time::Duration;

use super::browser::GRID;
use super::browser::{Browser, Screen};
use super::in_process;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long"]
async fn three_people_vote_on_phones_and_the_game_is_ended() {
    let Some(browser) = Browser::launch(Screen::Phone, "a crew in the browser").await else { return };
    let table = in_process(&browser, "crew").await;
    browser.click("#guide summary", "").await;
    browser.pane("Ane").await.sends("/crew").await.sees("Round 1").await.sees_whole("start", GRID).await;
    for (round, cells) in [["B2", "B2", "E5"], ["C3", "F6", "F6"]].into_iter().enumerate() {
        for (name, cell) in ["Ane", "Ben", "Cleo"].into_iter().zip(cells) {
            let pane = browser.pane(name).await;
            if round == 0 {
                pane.clicks("Vote").await;
            }
            pane.sees(&format!("Round {}", round + 1)).await.find(".message.ephemeral", "Tap a row").await;
            pane.taps_cell(cell).await;
            pane.find(
                ".message.ephemeral",
                if round == 1 && name == "Cleo" { "Round 3" } else { "Your vote" },
            )
            .await;
            pane.sees_whole("keypad", GRID).await;
        }
        if round == 0 {
            table.runs_for(Duration::from_secs(20)).await;
        }
    }
    let cleo = browser.pane("Cleo").await;
    cleo.find(".message:not(.ephemeral)", "Round 3").await;
    browser
        .run("document.querySelector('#cleo .message:not(.ephemeral)').scrollIntoView({ block: 'end' })", &[])
        .await;
    browser.look("channel").await;
    browser.click("#cleo .message button", "End the game").await;
    cleo.sees("for everyone").await.confirms("End the game").await.sees("3 people took part").await;
    browser.look("ended").await;
}
