//! One visitor tries each format on a phone, against stand-in players.

use std::time::Duration;

use super::browser::{Browser, Pane, Screen};
use super::in_process;
use crate::support::Table;

const NAMES: &str = "Dani Eneko Fay Gus Hana Ivo Jone Kai Lena Mikel Nora Omar Pia Quin Rosa";

/// Creates a tournament, fills it from the guide, joins it, and starts it.
async fn start<'a>(browser: &'a Browser, options: &str, players: (&str, &str)) -> Pane<'a> {
    let ane = browser.pane("Ane").await;
    ane.drafts("/tournament c")
        .await
        .clicks("/tournament create")
        .await
        .sends(options)
        .await
        .sees("Players: 0")
        .await;
    browser.click("#guide summary", "").await;
    browser.look("guide").await;
    browser.click("#guide button", players.0).await;
    ane.clicks("Join").await.sees("You're in").await.sees(players.1).await;
    browser.look("joined").await;
    ane.clicks("Start").await.sees("It has started").await;
    ane
}

async fn opens_her_match(browser: &Browser, ane: &Pane<'_>) {
    browser.click("#ane .channels .thread:has(.badge:not(:empty))", "Ane").await;
    ane.sees("this thread is for").await.sees_whole("called", "header").await;
    ane.taps("Place privately").await.find(".message.ephemeral", "Hide your fleet").await;
    ane.sees_whole("panel", "img").await;
}

/// Lets the stand-in players be, but for having whoever is to move resign once a shot has been fired.
async fn hurry(table: &Table, until: &str) {
    let (began, mut pressed) = (tokio::time::Instant::now(), std::collections::HashSet::new());
    while !table.channel().iter().any(|seen| seen.has(until)) {
        assert!(began.elapsed() < Duration::from_mins(2), "gave up waiting for {until}");
        let people = NAMES.split(' ').take(3).filter_map(|name| table.discord.person(name));
        for (person, message) in people.filter_map(|it| {
            Some((it.clone(), it.received().into_iter().rfind(|seen| seen.only_for.is_some())?))
        }) {
            let aim =
                message.controls().find_map(|control| control["custom_id"].as_str()?.strip_prefix("more:"));
            let Some(at) = aim.and_then(|aim| aim.rsplit_once(':')).filter(|(at, _)| !at.ends_with(":t0"))
            else {
                continue;
            };
            let card = person.sees(message.channel).remove(0);
            if pressed.insert(at.0.to_owned()) {
                let _ = person.press(card.id, &format!("resign:{}", at.0), None);
            }
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long"]
async fn a_knockout_is_filled_played_and_won() {
    let Some(browser) = Browser::launch(Screen::Phone, "a knockout in the browser").await else { return };
    let table = in_process(&browser, "knockout").await;
    let ane = start(&browser, "", ("3", "Players: 4")).await;
    opens_her_match(&browser, &ane).await;
    ane.turns_to("general")
        .await
        .sends("/tournament standings")
        .await
        .find(".message:last-of-type img", "")
        .await;
    ane.sees_whole("bracket", "header").await;
    browser.click("#ane .channels .thread", "Ane").await;
    ane.sends("/resign")
        .await
        .sees("Forfeit match")
        .await
        .confirms("Resign")
        .await
        .sees("wins by forfeit")
        .await;
    browser.look("forfeit").await;

    hurry(&table, "wins the tournament").await;

    ane.turns_to("general").await.sees("wins the tournament").await.sees_whole("champion", "header").await;
    ane.taps("Standings").await.find(".message:last-of-type", "Champion:").await;
    ane.sees_whole("final-standings", "header").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long"]
async fn an_arena_of_sixteen_is_filled_played_and_ended() {
    let Some(browser) = Browser::launch(Screen::Phone, "an arena in the browser").await else { return };
    let table = in_process(&browser, "arena").await;
    let ane = start(&browser, "format:arena", ("15", "Players: 16")).await;
    opens_her_match(&browser, &ane).await;
    ane.taps("Ready").await.sees("The battle is on").await;
    browser.look("battle").await;
    hurry(&table, " resigned.").await;
    ane.turns_to("general")
        .await
        .sends("/tournament standings")
        .await
        .find(".message.ephemeral", "It ends")
        .await;
    browser.look("standings").await;
    // The stand-in players stop first, as a tap that is on its way when the clock jumps can never be answered.
    for player in NAMES.split(' ').filter_map(|name| table.discord.person(name)) {
        player.ban(table.ane.channel);
    }
    let is_unanswered = |violation: &String| violation.starts_with("no answer");
    table.ane.waits_until("the last answers", || !table.discord.violations().iter().any(is_unanswered)).await;

    table.runs_for(Duration::from_mins(30)).await;

    ane.sends("/help").await.sees("wins the tournament").await.sees("points").await;
    browser.look("champion").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "for looking at: run it with TEST_SCREENSHOTS and `-- --include-ignored`"]
async fn a_player_of_sixty_four_sees_their_own_part_of_the_bracket() {
    for screen in [Screen::Phone, Screen::SmallPhone] {
        let Some(browser) = Browser::launch(screen, "a big bracket in the browser").await else { return };
        let table = in_process(&browser, "bracket").await;
        let card = table.ane.types("/tournament create").await;
        let join = card.control("Join")["custom_id"].as_str().unwrap();
        for number in 0..63 {
            let person =
                table.discord.add_person(&format!("{} {number}", NAMES.split(' ').nth(number % 15).unwrap()));
            table.ane.answers_to(person.press(card.id, join, None).unwrap()).await;
        }
        let ane = browser.pane("Ane").await;
        ane.clicks("Join")
            .await
            .sees("Players: 64")
            .await
            .clicks("Start")
            .await
            .sees("your part of the bracket")
            .await;
        ane.sends("/tournament standings")
            .await
            .sees("Your way to the final")
            .await
            .find(".ephemeral img", "")
            .await;
        browser.run("document.querySelector('#ane .ephemeral:has(img)').scrollIntoView(false)", &[]).await;
        browser.look("own-section").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long"]
async fn a_manager_goes_from_the_welcome_to_a_weekly_event_with_a_champions_role() {
    let Some(browser) = Browser::launch(Screen::Phone, "setting up in the browser").await else { return };
    let table = in_process(&browser, "setup").await;
    table.discord.edit_role("Battleship", |role| role.permissions |= 1 << 28);
    table.discord.lose_server(table.cleo.channel, false);
    table.discord.regain_server(table.cleo.channel);
    browser.click("#guide summary", "").await;
    let cleo = browser.pane("Cleo").await;
    cleo.sees("Battleship is here").await.sees_whole("welcome", "header").await;
    cleo.taps("Set up").await.sees("This server's settings").await.sees_whole("panel", "header").await;
    cleo.clicks("Time zone").await.clicks("Europe/Madrid").await.sees("Saved").await;
    cleo.clicks("Champion's role").await.clicks("@Champion").await.sees("passes to the winner").await;
    browser.look("chosen").await;
    cleo.taps("Weekly event").await.sees("Europe/Madrid time").await.sees_whole("plan", "header").await;
    cleo.confirms("Open the sign-up").await.sees("Every week").await.sees_whole("sign-up", "header").await;
}
