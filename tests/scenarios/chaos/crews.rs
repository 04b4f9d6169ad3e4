//! Crew games in which each round's shot is known beforehand, unless a vote is lost or a round is fired twice.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use battleship_bot::testing::{Id, Message, StandIn};
use tokio::time::{Instant, sleep};

const PAUSE: Duration = Duration::from_millis(50);

/// The cell that the first voter wants, in a round counted from zero.
fn cell(round: u8) -> String {
    format!("{}{}", char::from(b'A' + round / 7), round % 7 + 1)
}

/// The answer, if one that shows a round comes in time.
async fn answer(discord: &StandIn, asked: Result<Id, String>) -> Option<(Message, u8)> {
    let asked = asked.ok()?;
    let with_round = |message: Message| {
        let number: u8 = message.content.split("Round ").nth(1)?.split(' ').next()?.parse().ok()?;
        Some((message, number - 1))
    };
    for _ in 0..30 {
        sleep(PAUSE).await;
        if let Some(found) = discord.answers(asked).pop().and_then(with_round) {
            return Some(found);
        }
    }
    None
}

/// The second votes for another cell, once the first has been answered. That is a tie, which the first must win.
/// Gives how many rounds it saw fired.
pub async fn play(discord: &StandIn, is_closing: &AtomicBool) -> usize {
    let (channel, [first, second]) =
        (discord.add_channel(None), ["C1", "C2"].map(|name| discord.add_person(name)));
    let (mut seen, mut answered, mut moved_at) = (Vec::new(), None, Instant::now());
    while !is_closing.load(Ordering::Relaxed) || seen.len() < 3 {
        assert!(moved_at.elapsed() < Duration::from_mins(4), "STUCK: a crew, after {:?}", seen.last());
        let Some((keypad, round)) =
            answer(discord, first.run(channel, "/crew preset:quick level:cadet")).await
        else {
            continue;
        };
        let id = keypad.controls().next().unwrap()["custom_id"].as_str().unwrap();
        let now = (id.split([':', '#']).nth(2).unwrap().to_owned(), round);
        let is_right =
            round == 0 || keypad.content.contains(&format!("The crew fires at **{}**", cell(round - 1)));
        assert!(is_right, "LOST a vote, or FIRED TWICE: {}", keypad.content);
        if seen.last() != Some(&now) {
            assert!(!seen.contains(&now), "LOST a round: {}", keypad.content);
            seen.push(now.clone());
            moved_at = Instant::now();
        }
        let vote = |cell: &str| format!("crew:0:{}:{round}:{cell}", now.0);
        if answered.as_ref() == Some(&now) {
            assert!(
                keypad.content.contains(&format!("Your vote: **{}**", cell(round))),
                "LOST a vote: {}",
                keypad.content
            );
            let own = answer(discord, second.run(channel, "/crew preset:quick level:cadet")).await;
            if let Some((own, _)) = own.filter(|(own, _)| !own.content.contains("Your vote")) {
                answer(discord, second.press(own.id, &vote("G7"), None)).await;
            }
            sleep(PAUSE * 4).await;
        } else if let Some((after, _)) =
            answer(discord, first.press(keypad.id, &vote(&cell(round)), None)).await
        {
            answered = after.content.contains("Your vote").then_some(now);
        }
    }
    seen.len() - 1
}
