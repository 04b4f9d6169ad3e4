//! Races whose shots are known beforehand. No answered shot is fired again, so one that is lost leaves a gap.

use std::time::Duration;

use battleship_bot::testing::{Id, Message, Person, StandIn};
use serde_json::Value;

use super::audit::shows_ships;
use super::unasked::insist;

const PAUSE: Duration = Duration::from_secs(1);
/// The host's, and the guest's.
const FLEETS: [&str; 2] = ["A1-A4, C1-C3, E1-E2", "B4-B7, D5-D7, F6-F7"];
/// The host never misses.
const SHOTS: [[&str; 9]; 2] = [
    ["B4", "B5", "B6", "B7", "D5", "D6", "D7", "F6", "F7"],
    ["G1", "G3", "A1", "A2", "A3", "A4", "C1", "C2", "C3"],
];
const ENDING: &str = "whole fleet in 9 shots";

fn says(message: &Message, words: &str) -> bool {
    message.is_from_bot() && message.prose().concat().replace("**", "").contains(words)
}

async fn hide(person: &Person, fleet: &str) {
    let dm = person.dm();
    let is_listed = |message: &Message| fleet.split(", ").all(|ship| says(message, ship));
    insist(person, dm, PAUSE, is_listed, || drop(person.run(dm, &format!("/place ships:{fleet}")))).await;
    let is_ready =
        |message: &Message| ["You're ready", "The race is on"].iter().any(|words| says(message, words));
    insist(person, dm, PAUSE, is_ready, || drop(person.run(dm, "/place ships:ready"))).await;
}

async fn fire_all(person: &Person, cells: [&str; 9]) {
    let dm = person.dm();
    for cell in cells {
        let told = [format!("You fire at {cell}"), format!("already fired at {cell}"), ENDING.to_owned()];
        let is_told = |message: &Message| told.iter().any(|words| says(message, words));
        insist(person, dm, PAUSE, is_told, || drop(person.run(dm, &format!("/fire {cell}")))).await;
    }
}

/// In every other race the guest fires all their shots first, and those ahead must stay secret.
pub async fn play(discord: &StandIn, number: u64) {
    let [host, guest] = ["a", "b"].map(|side| discord.add_person(&format!("R{number}{side}")));
    let channel = discord.add_channel(None);
    let is_the_card = |message: &Message| message.only_for.is_none() && says(message, "wants a game");
    let challenge = || drop(host.run(channel, "/challenge mode:race preset:quick"));
    let card = insist(&host, channel, PAUSE, is_the_card, challenge).await;
    let accept = card.controls().next().unwrap()["custom_id"].as_str().unwrap();
    let is_a_panel = |message: &Message| message.channel == guest.dm() && shows_ships(message);
    insist(&guest, channel, PAUSE, is_a_panel, || drop(guest.press(card.id, accept, None))).await;
    tokio::join!(hide(&host, FLEETS[0]), hide(&guest, FLEETS[1]));
    for person in [&host, &guest] {
        insist(person, person.dm(), PAUSE, |message| says(message, "The race is on"), || ()).await;
    }

    if number.is_multiple_of(2) {
        fire_all(&guest, SHOTS[1]).await;
        check_secrecy(&host, channel);
        fire_all(&host, SHOTS[0]).await;
    } else {
        tokio::join!(fire_all(&host, SHOTS[0]), fire_all(&guest, SHOTS[1]));
    }
    for (person, place) in [(&host, host.dm()), (&guest, guest.dm()), (&host, channel)] {
        insist(person, place, PAUSE, |message| message.channel == place && says(message, ENDING), || ())
            .await;
    }
}

/// Until the host has fired, the race has reached the guest's first shot at most.
fn check_secrecy(host: &Person, channel: Id) {
    for message in host.received().iter().filter(|it| [channel, host.dm()].contains(&it.channel)) {
        let is_public = message.channel == channel && message.only_for.is_none();
        // The fleet that the host is dealt can have any one cell or ship.
        let names_a_secret =
            !says(message, "Hide your fleet") && [SHOTS[1][1], "B4-B7"].iter().any(|it| says(message, it));
        let lists_the_fleet = FLEETS[1].split(", ").all(|ship| says(message, ship));
        let has_leaked = names_a_secret || lists_the_fleet || is_public && shows_ships(message);
        assert!(!has_leaked, "LEAKED from a race: {message:?}");
    }
}

/// Each side's stored shots are those that they were told of, in order. Gives the number of races.
pub fn check(bodies: &[Value]) -> usize {
    let races: Vec<_> =
        bodies.iter().filter(|stored| stored["race"] == true && stored["accepted"] == true).collect();
    for stored in &races {
        let starter = usize::from(stored["starter"] == "guest");
        let expected: Vec<_> = (0..17 + starter).map(|turn| SHOTS[(turn + starter) % 2][turn / 2]).collect();
        assert!(
            stored["turns"] == Value::from(expected) && stored["ending"] == "guest_sunk",
            "LOST: {stored}"
        );
    }
    races.len()
}
