//! A first round of 64 players. No time is skipped, so the stand-in's rate limits take as long as Discord's.

use std::collections::HashSet;
use std::time::Duration;

use battleship_bot::testing::{Id, Message, Person};
use regex::Regex;

use crate::support::{Seen, Table, advance, report, soon, within};

/// The seconds since 1970 at which Discord made an id.
fn made_at(id: Id) -> u64 {
    ((id >> 22) + 1_420_070_400_000) / 1000
}

/// Gives the message that first called each of the players, once it has checked that each then has their whole time.
async fn first_round(table: &Table) -> Vec<Message> {
    let (Table { ane, discord, .. }, channel) = (table, table.ane.channel);
    let answer = async |interaction: Result<Id, String>| {
        let interaction = interaction.unwrap();
        Seen(soon("an answer", discord.wait_for(|| discord.answers(interaction).pop())).await)
    };
    let message = answer(ane.person.run(channel, "/tournament create")).await;
    let press = async |person: &Person, on: &Seen, label| {
        answer(person.press(on.id, on.control(label)["custom_id"].as_str().unwrap(), None)).await
    };
    let people: Vec<_> = (0..64).map(|number| discord.add_person(&format!("Player{number}"))).collect();
    for person in &people {
        press(person, &message, "Join").await.says("You're in");
    }
    press(&ane.person, &message, "Join").await.refuses("is full");
    let began = press(&ane.person, &message, "Start").await.id;

    let call = |person: &Person| {
        let is_call = |it: &Message| it.pinged.contains(&person.id) || it.channel == person.dm();
        discord.history_from(0).into_iter().find(is_call)
    };
    let all = async {
        while !people.iter().all(|person| call(person).is_some()) {
            advance(Duration::from_secs(2)).await;
        }
    };
    within(Duration::from_secs(100), "everyone to be called", all).await;
    advance(Duration::from_secs(1)).await;

    let (calls, time): (Vec<_>, _) =
        (people.iter().filter_map(call).collect(), Regex::new("<t:([0-9]+):R>").unwrap());
    let mut least = u64::MAX;
    for (person, call) in people.iter().zip(&calls) {
        let panel = answer(person.run(call.channel, "/place")).await;
        let deadline: u64 = time.captures(&panel.content).expect("a clock that runs")[1].parse().unwrap();
        least = least.min(deadline - made_at(call.id));
    }
    let last = calls.iter().map(|call| made_at(call.id)).max().unwrap() - made_at(began);
    let limited = discord.exchanges().iter().filter(|exchange| exchange.status == 429).count();
    report(&format!(
        "64 players: the last was called after {last} s, each had {least} s or more, {limited} requests got 429"
    ));
    // A message shows whole seconds, of a deadline that may be drawn up to one early.
    assert!(least >= 118 && last >= 25, "someone had {least} s, and the last call took {last} s");

    let standings = press(
        &people[40],
        &press(
            &people[40],
            &Seen(discord.history_from(0).into_iter().rfind(|it| it.id == message.id).unwrap()),
            "Next",
        )
        .await,
        "Next",
    )
    .await;
    assert_eq!(
        standings.says("Page 3 of 4").says("Player32 (seed 33)").content.matches(" (seed ").count(),
        16
    );
    calls
}

#[tokio::test]
async fn in_threads_no_one_loses_time_to_the_rate_limits_and_no_dm_is_opened() {
    let table = Table::with_the_limiter_on().await;

    let calls = first_round(&table).await;

    assert_eq!(calls.iter().map(|call| (call.channel, &call.nonce)).collect::<HashSet<_>>().len(), 32);
    assert!(calls.iter().all(|call| table.discord.parent(call.channel) == Some(table.ane.channel)));
    assert!(table.discord.exchanges().iter().all(|exchange| exchange.route != "/users/@me/channels"));
}

#[tokio::test]
async fn nor_by_dm_where_they_are_opened_a_few_at_a_time() {
    let table = Table::new().await;
    table.discord.set_bot_permissions(table.ane.channel, 1 << 10 | 1 << 11 | 1 << 15);

    let calls = first_round(&table).await;

    assert_eq!(calls.iter().map(|call| call.channel).collect::<HashSet<_>>().len(), 64);
    assert_eq!(table.refusals(), 0);
}
