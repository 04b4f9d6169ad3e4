//! Whole matches on the built binary, by typing and clicking.

use fantoccini::key::Key;
use regex::Regex;
use serde_json::Value;

use super::browser::{Browser, GRID, Screen};
use super::command::sandbox;
use crate::support::{FLEET, poll};

/// Unlike Ane's [`FLEET`], so that a leak of either can be told apart.
const BENS_FLEET: &str = "J1-J5, I1-I4, H1-H3, G1-G3, F1-F2";
const BENS_CELLS: [&str; 17] =
    ["J1", "J2", "J3", "J4", "J5", "I1", "I2", "I3", "I4", "H1", "H2", "H3", "G1", "G2", "G3", "F1", "F2"];

/// Enough of each panel's list, whose lines run together in the page's text, that no random deal will match it.
const ANES_LIST: &str = "Battleship B1-B4Cruiser C1-C3 · Submarine D1-D3";
const BENS_LIST: &str = "Battleship I1-I4Cruiser H1-H3 · Submarine G1-G3";

/// Keeps the text and alt text of everything ever put in a pane, on show or not, however briefly.
const RECORD: &str = "
    window.shown = {};
    const read = (node) => [node.textContent, ...[...(node.querySelectorAll?.('img') ?? [])].map((each) => each.alt)].join();
    for (const pane of document.querySelectorAll('.pane')) {
      const texts = (window.shown[pane.id] = []);
      const keep = (changes) => changes.forEach((change) => change.addedNodes.forEach((node) => texts.push(read(node))));
      new MutationObserver(keep).observe(pane, { childList: true, subtree: true });
    }";

async fn assert_no_fleet_leaked(browser: &Browser) {
    let shown = browser.run("return window.shown", &[]).await;
    let texts =
        |pane: &str| shown[pane].as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>();
    // Each drawing of a fleet: the cells of an emoji grid, or the ships afloat in a picture's alt text.
    let afloat = Regex::new(r"[A-Z][a-z]+ [A-J][0-9]+ to [A-J][0-9]+\.").unwrap();
    let fleets = |pane| {
        let drawn = |text: &str| {
            let cells =
                text.chars().filter(|&cell| text.contains('🚢') && "🚢🟦".contains(cell)).collect::<String>();
            cells + &afloat.find_iter(text).map(|ship| ship.as_str()).collect::<String>()
        };
        texts(pane).into_iter().map(drawn).filter(|fleet| !fleet.is_empty()).collect::<Vec<_>>()
    };
    let (anes, bens) = (fleets("ane"), fleets("ben"));
    assert!(anes.len() > 1 && bens.len() > 1, "each player does see their own");
    assert!(anes.iter().all(|fleet| !bens.contains(fleet)));
    assert_eq!(fleets("cleo"), Vec::<String>::new());
    for (owner, position, others) in
        [("ane", ANES_LIST, ["ben", "cleo"]), ("ben", BENS_LIST, ["ane", "cleo"])]
    {
        assert!(texts(owner).iter().any(|text| text.contains(position)));
        assert!(
            others.into_iter().flat_map(texts).all(|text| !text.contains(position) && !text.contains("S S"))
        );
    }
}

async fn hide_the_fleets(browser: &Browser) {
    browser.look("welcome").await;
    browser.pane("Ben").await.clicks("DMs open").await;
    let ane = browser.pane("Ane").await;
    ane.drafts("/").await.find("li", "/resign").await;
    browser.look("commands").await;
    ane.clicks("/challenge").await.clicks("opponent:").await.clicks("@ben").await.clicks("clock:").await;
    ane.find("li", "blitz").await;
    browser.look("choices").await;
    ane.clicks("normal").await.clicks("Send").await.sees("challenges @Ben").await;

    let ben = browser.pane("Ben").await;
    ben.find(".pinged", "challenges @Ben").await;
    browser.look("challenge").await;
    ben.clicks("Accept").await.sees("couldn't DM you").await;
    browser.look("closed-dm").await;
    ben.clicks("Place privately").await.sees("Only you can see this").await;
    ben.sends(&format!("/place ships:{BENS_FLEET}")).await.sees(BENS_LIST).await;
    browser.look("private-panel").await;
    ben.clicks("Ready").await.sees("You're ready").await.clicks("DMs open").await;

    let ane = browser.pane("Ane").await;
    ane.find(".dm .badge", "1").await;
    ane.turns_to("DM").await.sees("Hide your fleet").await;
    browser.look("dm-panel").await;
    ane.sends("carrier A7 across").await.sees("runs off the board").await;
    ane.sends(&FLEET.replace("E1-E2", "E9-E10")).await.sees(ANES_LIST).await;
    ane.clicks("Move a ship").await.clicks("Destroyer (2)").await.taps_cell("E1").await.sees("from E1").await;
    ane.sees_whole("moving-a-ship", "img")
        .await
        .taps("Across")
        .await
        .sees(&format!("{ANES_LIST}Destroyer E1-E2"))
        .await
        .clicks("Ready")
        .await
        .sees("The battle began")
        .await;
    browser.look("battle-is-on").await;
}

/// Ane fires from her DM. Ben types in the channel, and later taps. Ane wins.
async fn play_a_match(screen: Screen) {
    let Some(browser) = Browser::launch(screen, "a match in the browser").await else { return };
    let (_process, url) = sandbox(&["--port", "0"], &[]).await;
    browser.open(&url).await;
    browser.run(RECORD, &[]).await;
    hide_the_fleets(&browser).await;

    let start = browser.pane("Cleo").await.find(".message", "you fire first").await.text().await.unwrap();
    browser.look("who-starts").await;
    if start.contains("@Ben") {
        browser.pane("Ben").await.sends("/fire B7").await.sees("Ben fires at B7").await;
    }
    let bens_shots =
        ["C5", "G8", "D2", "D3", "D1", "E7", "H4", "A9", "B3", "B4", "B5", "B2", "B1", "I9", "F5", "J7"];
    for (turn, (anes, bens)) in BENS_CELLS.into_iter().zip(bens_shots).enumerate() {
        browser.pane("Ane").await.sends(anes).await.sees(&format!("You fire at {anes}")).await;
        if turn == 10 {
            look_around(&browser).await;
        }
        let ben = browser.pane("Ben").await;
        if turn < 12 {
            ben.sends(&format!("/fire {bens}")).await.sees(&format!("Ben fires at {bens}")).await;
        } else {
            ben.taps_cell(bens).await.sees(&format!("You fire at {bens}")).await;
        }
    }
    let ane = browser.pane("Ane").await;
    ane.sees("Ben fires at J7").await.sees_whole("turn-notice", GRID).await;
    assert_no_fleet_leaked(&browser).await;

    ane.sends("/fire F2").await.sees("Ane wins").await;
    browser.pane("Cleo").await.sees("Ane wins").await.find("img[alt*='Destroyer E1 to E2.']", "").await;
    browser.look("the-end").await;
    browser.pane("Ben").await.clicks("Rematch").await.sees("wants a rematch").await;
    browser.look("rematch").await;
    let cleo = browser.pane("Cleo").await;
    cleo.sends("/help").await.sees("Play someone").await.sees_whole("help", "header").await;
    for (page, words) in [("Rules", "Classic rules"), ("Options", "touching"), ("Commands", "/leaderboard")] {
        cleo.taps(page).await.sees(words).await.sees_whole("help", "header").await;
    }
}

/// Everything else that a battle can show, with Ben to move.
async fn look_around(browser: &Browser) {
    browser.look("own-shot").await;
    let ben = browser.pane("Ben").await;
    ben.find(".ephemeral:last-of-type", "Ane fires at H2").await;
    ben.sees_whole("your-turn", GRID).await;
    ben.drafts("/fire b").await.find("li", "B10").await;
    browser.look("autocomplete").await;
    ben.sends("3").await.sees("already fired at B3").await;
    browser.look("refusal").await;
    ben.clicks("More").await.clicks("Board").await.find(".ephemeral:nth-last-of-type(2) img", "").await;
    browser.look("board").await;
    ben.sends("/resign").await.sees("Ane will win").await;
    browser.look("resign").await;
    ben.confirms("Keep playing").await.sees("goes on").await;
    browser.pane("Cleo").await.sends("/board").await.find(".ephemeral", "Ben's turn").await;
    browser.look("spectator").await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_whole_match_at_desktop_width_shows_no_one_anothers_fleet() {
    play_a_match(Screen::Desktop).await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_whole_match_on_a_phone_shows_no_one_anothers_fleet() {
    play_a_match(Screen::Phone).await;
}

#[tokio::test]
#[ignore = "for looking at: run it with TEST_SCREENSHOTS and `-- --include-ignored`"]
async fn a_whole_match_on_a_small_phone() {
    play_a_match(Screen::SmallPhone).await;
}

#[tokio::test]
async fn the_keyboard_alone_starts_a_match_and_opens_a_menu() {
    let Some(browser) = Browser::launch(Screen::Desktop, "the keyboard in the browser").await else { return };
    let (_process, url) = sandbox(&["--port", "0"], &[]).await;
    browser.open(&url).await;
    let (ane, ben) = (browser.pane("Ane").await, browser.pane("Ben").await);
    let (enter, down) = (Key::Enter, Key::Down);
    let tab_to = async |label: &str| {
        let step = async || {
            browser.keys(&Key::Tab).await;
            (browser.focused().await == label).then_some(())
        };
        poll(label, step).await;
    };

    browser.keys(&format!("/ch{enter}")).await;
    ane.find("li", "opponent:").await;
    browser.keys(&format!("{}b{enter}", Key::Tab)).await;
    ane.find(".problem", "is not one of @ane, @ben").await;
    browser.keys(&format!("en{enter}")).await;
    ben.sees("challenges").await;
    tab_to("Accept").await;
    browser.keys(&enter).await;
    ben.sees("Hide your fleets").await;
    assert_eq!(browser.focused().await, "Place privately");
    browser.keys(&enter).await;
    ben.sees("Only you").await;
    tab_to("Move a ship…").await;

    browser.keys(&format!("{enter}{down}{enter}")).await;
    ben.sees("Battleship (4): tap the row").await;
    tab_to("Back").await;
    browser.keys(&enter).await;
    ben.sees("Happy with it").await;
}
