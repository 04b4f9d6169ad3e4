//! More shots typed in DMs than Discord's 50 requests a second can carry whole.

use std::time::Duration;

use battleship_bot::testing::{Id, Message, Person};
use futures_util::future::join_all;
use tokio::time::{Instant, interval_at, sleep};

use crate::rig::{Rig, answer, percentile};
use crate::table::Table;

const MATCHES: u32 = 60;
const SHOT_EVERY: Duration = Duration::from_secs(3);
const SHOTS: usize = 30;
const SPECTATORS: usize = 40;

/// Discord's ids hold their time.
fn between(earlier: Id, later: Id) -> Duration {
    Duration::from_millis((later >> 22) - (earlier >> 22))
}

/// How long after `typed` this person's DM first told of that turn, or of a later one of the same player's.
pub fn heard(person: &Person, typed: Id, words: &str) -> Option<Duration> {
    let tells = |message: &Message| {
        message.channel == person.dm() && message.id > typed && message.content.contains(words)
    };
    // An old console is deleted, so this reads all that they were sent.
    person.received().into_iter().find(tells).map(|message| between(typed, message.id))
}

/// Types a shot every three seconds. Gives each message's id, and who typed it.
async fn play(table: &mut Table, start: Instant) -> Vec<(Id, usize)> {
    let (mut pace, mut typed) = (interval_at(start, SHOT_EVERY), Vec::new());
    for _ in 0..SHOTS {
        pace.tick().await;
        let shooter = &table.people[table.turn % 2];
        typed.push((shooter.say(shooter.dm(), &table.cell(), None).unwrap(), table.turn % 2));
        table.turn += 1;
    }
    typed
}

/// Each match is in a channel, so a shot costs its answer, the opponent's DM and the channel's grid.
pub async fn run() {
    let mut rig = Rig::new(&[]).await;
    rig.use_default_limits();
    rig.start_with_the_limiter_on().await;
    let (discord, mut tables) = (&rig.discord, Vec::new());
    for number in 0..MATCHES {
        let mut table = rig.table(0);
        table.people = ["a", "b"].map(|side| discord.add_person(&format!("Typist{number}{side}")));
        table.begin().await;
        tables.push(table);
    }
    sleep(Duration::from_secs(2)).await;
    // Every token lapses, so that no grid can go by one.
    discord.skip(Duration::from_mins(15));
    discord.lift_rate_limits(false);

    let (start, channels) = (Instant::now(), tables.iter().map(|table| table.channel).collect::<Vec<_>>());
    let playing =
        (0..).zip(&mut tables).map(|(number, table)| play(table, start + SHOT_EVERY * number / MATCHES));
    let watching = async {
        let mut waits = Vec::new();
        for &channel in &channels[..SPECTATORS] {
            sleep(Duration::from_secs(1)).await;
            let pressed = discord.add_person(&format!("Watcher{channel}")).run(channel, "/watch").unwrap();
            let view = answer(discord, Ok(pressed)).await;
            waits.extend(view.content.contains("shots").then(|| between(pressed, view.id)));
        }
        waits
    };
    let (typed, mut watched) = tokio::join!(join_all(playing), watching);
    sleep(Duration::from_secs(10)).await;

    let (mut answers, mut calls) = (Vec::new(), Vec::new());
    for (Table { people, .. }, typed) in tables.iter().zip(typed) {
        answers.extend(typed.iter().filter_map(|&(id, by)| heard(&people[by], id, "You fire at")));
        calls.extend(typed.iter().skip(1).filter_map(|&(id, by)| heard(&people[1 - by], id, "fires at")));
    }
    println!("{} shots typed, and {SPECTATORS} spectators", MATCHES as usize * SHOTS);
    for (what, times) in
        [("answers", &mut answers), ("opponents' DMs", &mut calls), ("spectators' views", &mut watched)]
    {
        println!(
            "{:>5} {what}: median {:.2?}, p99 {:.2?}",
            times.len(),
            percentile(times, 50),
            percentile(times, 99)
        );
    }
    let exchanges = discord.exchanges();
    let is_a_grid =
        |route: &str| channels.iter().any(|channel| route.starts_with(&format!("/channels/{channel}/")));
    let grids = exchanges.iter().filter(|it| it.status == 200 && is_a_grid(&it.route)).count();
    let limited = exchanges.iter().filter(|it| it.status == 429).count();
    println!("{grids} posts and edits in the channels, and {limited} responses of 429");
}
