//! Matches in which the bot must act with no one asking: a clock runs out, or the computer moves.
//!
//! These players send blindly and keep no record. What they were shown is held against the store at the end.

use std::collections::BTreeSet;
use std::time::Duration;

use battleship_bot::testing::{Id, Message, Person, StandIn};
use regex::Regex;
use serde_json::Value;
use tokio::time::{Instant, sleep};

const PAUSE: Duration = Duration::from_millis(250);

/// Sends again and again, until the channel or their DM shows what is `wanted`.
pub async fn insist(
    person: &Person,
    channel: Id,
    pause: Duration,
    wanted: impl Fn(&Message) -> bool,
    mut send: impl FnMut(),
) -> Message {
    let began = Instant::now();
    loop {
        let shown = [channel, person.dm()].into_iter().flat_map(|place| person.sees(place));
        if let Some(found) = shown.into_iter().find(&wanted) {
            return found;
        }
        assert!(
            began.elapsed() < Duration::from_mins(4),
            "STUCK: {:?}",
            person.sees(channel).iter().rfind(|each| each.only_for.is_none())
        );
        send();
        sleep(pause).await;
    }
}

/// Two people hurry to one shot on a short clock, and leave. They may well be too late for that shot.
pub async fn leave_to_time_out(discord: &StandIn, number: u64) {
    let [host, guest] = ["a", "b"].map(|side| discord.add_person(&format!("T{number}{side}")));
    let channel = discord.add_channel(None);
    let is_public = |message: &Message, words| message.only_for.is_none() && message.content.contains(words);
    let card = insist(
        &host,
        channel,
        PAUSE,
        |message| is_public(message, "wants a game"),
        || drop(host.run(channel, "/challenge clock:blitz")),
    )
    .await;
    let accept = card.controls().next().unwrap()["custom_id"].as_str().unwrap();
    let is_over = |message: &Message| {
        ["ran out of time", "ready in time"].iter().any(|words| is_public(message, words))
            && message.channel == channel
    };
    insist(&host, channel, PAUSE, is_over, || {
        let last = host.sees(channel).into_iter().rfind(|message| message.only_for.is_none()).unwrap();
        if is_public(&last, "wants a game") {
            let _ = guest.press(card.id, accept, None);
        } else if !host.sees(channel).iter().any(|message| is_public(message, "fires at")) {
            let line = if is_public(&last, "fire first") { "/fire A1" } else { "/place ships:ready" };
            let _ = (host.run(channel, line), guest.run(channel, line));
        }
    })
    .await;
}

/// Someone plays the computer to the end, firing by turns from the channel and from their DM.
pub async fn play_the_computer(discord: &StandIn, number: u64) {
    let (person, channel) = (discord.add_person(&format!("S{number}")), discord.add_channel(None));
    // A second try that counted as well would begin a second match.
    insist(
        &person,
        channel,
        PAUSE * 16,
        |message| message.content.contains("Hide your fleet"),
        || {
            let _ = person.run(channel, "/solo level:cadet size:6 where:here");
        },
    )
    .await;
    let mut cells =
        ('A'..='F').flat_map(|row| (1..=6).map(move |column| format!("{row}{column}"))).enumerate().cycle();
    insist(
        &person,
        channel,
        PAUSE,
        |message| message.content.contains("wins, sinking"),
        || {
            let (index, cell) = cells.next().unwrap();
            let is_of_battle = |message: &Message| {
                ["battle is on", "fires at"].iter().any(|words| message.content.contains(words))
            };
            if !person.sees(channel).iter().any(is_of_battle) {
                let _ = person.run(channel, "/place ships:ready");
            }
            // If there is a second match after all, the DM has to be told which.
            let turn = person
                .sees(channel)
                .into_iter()
                .find(|message| message.content.contains("fires at") && message.controls().next().is_some());
            // The id of a full row's button goes on after the number.
            let number = turn
                .as_ref()
                .and_then(|turn| turn.controls().next()?["custom_id"].as_str()?.split([':', '#']).nth(1));
            let _ = match number.filter(|_| index % 2 == 1) {
                Some(number) => person.run(person.dm(), &format!("/fire target:{cell} match:{number}")),
                None => person.run(channel, &format!("/fire {cell}")),
            };
        },
    )
    .await;
}

/// Gives the number of time-outs, and of the computer's moves.
pub fn check(discord: &StandIn, bodies: &[Value]) -> (usize, usize) {
    let (history, shot) = (discord.history_from(0), Regex::new(r"Cadet\*\* fires at \*\*(\w+)").unwrap());
    let (mut time_outs, mut moves) = (0, 0);
    for stored in bodies {
        let ending = stored["ending"].as_str().unwrap_or("");
        let shown = || {
            history
                .iter()
                .filter(|message| stored["channel"] == message.channel && message.only_for.is_none())
        };
        // A repeat of `/challenge` that arrives after the acceptance is a new challenge, which no one takes up.
        if stored["clock"] == "blitz" && stored["accepted"] != false {
            let verdicts = shown()
                .filter_map(|message| message.content.lines().find(|line| line.starts_with(['🏆', '⌛'])));
            let verdicts: BTreeSet<_> = verdicts.collect();
            assert!(
                verdicts.len() == 1 && (ending.ends_with("timed_out") || ending.ends_with("absent")),
                "TIMED OUT TWICE, or never: {verdicts:?} for {stored}"
            );
            time_outs += 1;
        } else if let Some(turns) =
            stored["turns"].as_array().filter(|_| stored["computer"].is_object() && stored["site"] == "here")
        {
            let own: BTreeSet<_> = turns
                .iter()
                .skip(usize::from(stored["starter"] == "host"))
                .step_by(2)
                .filter_map(Value::as_str)
                .collect();
            let told: BTreeSet<_> = shown()
                .flat_map(|message| shot.captures_iter(&message.content))
                .map(|found| found.extract::<1>().1[0])
                .collect();
            assert!(
                !told.is_empty() && told.is_subset(&own),
                "MOVED TWICE: the channel was told {told:?} of {stored}"
            );
            moves += own.len();
        }
    }
    (time_outs, moves)
}
