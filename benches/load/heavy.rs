//! What a bystander notices while ten people do the costliest things that the default limits allow.

use std::time::{Duration, Instant};

use battleship_bot::testing::{Id, Person, StandIn};
use futures_util::future::join_all;
use tokio::time::{interval, sleep};

use crate::rig::{Rig, answer, percentile};
use crate::table::{FLEET, Table};

/// The ten are five pairs. Each pair has played this many matches, and some of those on 26×26.
const PAIRS: usize = 5;
const PLAYED: usize = 2000;
const LONG: usize = 50;
const MINUTE: Duration = Duration::from_mins(1);
/// The default limit on a person's actions.
const ACTION_EVERY: Duration = Duration::from_millis(250);
const BYSTANDERS_MATCHES: usize = 15;
const REVIEWS: usize = 12;

/// The first number of the copies of a match.
fn copies_of(original: usize) -> usize {
    original * 10_000
}

/// SQL that copies a finished match. `body` may change it.
fn copy(original: usize, numbers: std::ops::Range<usize>, body: &str) -> String {
    let (first, last) = (copies_of(original) + numbers.start, copies_of(original) + numbers.end - 1);
    let each = format!(
        "WITH RECURSIVE each(copy) AS (SELECT {first} UNION ALL SELECT copy + 1 FROM each WHERE copy < {last})"
    );
    format!(
        "{each} INSERT INTO matches SELECT copy, version, phase, guild, NULL, NULL, saved_at, {body} FROM each, matches WHERE id = {original};
        {each} INSERT INTO seats (person, match_id, ended_at) SELECT person, copy, ended_at FROM each, seats WHERE match_id = {original};"
    )
}

/// SQL for a body on 26×26 in which both fire at all but the last cell of [`FLEET`], and then one resigns.
fn longest_body() -> String {
    let cells = (0..676)
        .map(|index| index * 37 % 676)
        .map(|cell| (('A'..='Z').nth(cell / 26).unwrap(), cell % 26 + 1));
    let turns: Vec<_> = cells
        .filter(|&cell| cell != ('J', 10))
        .flat_map(|(row, column)| vec![format!("{row}{column}"); 2])
        .collect();
    format!(
        "json_set(body, '$.size', 26, '$.ending', 'host_resigned', '$.turns', json('{}'))",
        serde_json::json!(turns)
    )
}

/// Match 1 is the bystander's, of a usual length. The next five are the pairs', and the longest that 10×10 allows.
async fn play_the_originals(rig: &Rig) -> Vec<Table> {
    let mut tables = Vec::new();
    for pair in 0..=PAIRS {
        let mut table = rig.table(pair);
        table.begin().await;
        while table.turn < if pair == 0 { 100 } else { Table::TURNS } {
            table.fire().await;
        }
        tables.push(table);
    }
    let (discord, Table { people: [bystander, _], channel, .. }) = (&rig.discord, &tables[0]);
    let question = answer(discord, bystander.run(*channel, "/resign")).await;
    let resign = question.controls().next().unwrap()["custom_id"].as_str().unwrap();
    // A press this soon would be taken for a double tap.
    discord.skip(Duration::from_secs(1));
    answer(discord, bystander.press(question.id, resign, None)).await;
    tables
}

/// Begins a match on 26×26 against the admiral, and gives the id of its **Hint**.
async fn begin_solo(discord: &StandIn, person: &Person) -> String {
    let place = format!("/place ships:{FLEET}");
    for line in ["/solo level:admiral size:26", &place, "/place ships:ready", "/fire M13", "/fire F20"] {
        answer(discord, person.run(person.dm(), line)).await;
    }
    let board = answer(discord, person.run(person.dm(), "/board")).await;
    board.controls().next().unwrap()["custom_id"].as_str().unwrap().replace("board", "hint") + ":yes"
}

/// A message of theirs that buttons can be pressed on.
async fn any_message(discord: &StandIn, person: &Person) -> Id {
    answer(discord, person.run(person.dm(), "/privacy")).await.id
}

/// Presses **Export**, **Review**, **Replay** and **Hint** in turn for a minute, and gives the interactions.
async fn overuse(
    discord: &StandIn,
    (person, original, hint): &(Person, usize, String),
    offset: usize,
) -> Vec<[Id; 4]> {
    let (message, mut pace, mut rounds) =
        (any_message(discord, person).await, interval(ACTION_EVERY), Vec::new());
    for round in 0..usize::try_from(MINUTE.as_secs()).unwrap() {
        let long = copies_of(*original) + (round + offset) % LONG;
        let ids = ["export:0".to_owned(), format!("review:{long}"), format!("replay:{long}"), hint.clone()];
        let mut pressed = [0; 4];
        // Each begins with a different one, so that all four kinds get their turn.
        for kind in (0..4).map(|step| (step + offset + round / 4) % 4) {
            pace.tick().await;
            pressed[kind] = person.press(message, &ids[kind], None).unwrap();
        }
        rounds.push(pressed);
    }
    rounds
}

/// The times of a bystander's reviews, each of a match that is not cached.
async fn time_reviews(discord: &StandIn, person: &Person, first: usize, every: Duration) -> Vec<Duration> {
    let (message, mut times) = (any_message(discord, person).await, Vec::new());
    for number in (first..).take(REVIEWS) {
        sleep(every).await;
        let (began, pressed) =
            (Instant::now(), person.press(message, &format!("review:{number}"), None).unwrap());
        let is_done =
            || discord.answers(pressed).pop().filter(|message| !message.content.starts_with(['🔎', '⏳']));
        let review = discord.wait_for(is_done).await;
        assert!(review.content.contains("Luck"), "{}", review.content);
        times.push(began.elapsed());
    }
    times
}

async fn time_shots(tables: &mut [Table], span: Duration) -> Vec<Duration> {
    let (began, mut pace, mut times) = (Instant::now(), interval(Duration::from_millis(50)), Vec::new());
    while began.elapsed() < span {
        pace.tick().await;
        times.push(tables[times.len() % tables.len()].fire().await.0);
    }
    times
}

pub async fn run() {
    let mut rig = Rig::new(&[]).await;
    rig.start(None).await;
    let (discord, originals) = (&rig.discord.clone(), play_the_originals(&rig).await);
    let (mut ten, mut tables) = (Vec::new(), Vec::new());
    for (original, table) in (1..).zip(&originals).skip(1) {
        for person in &table.people {
            ten.push((person.clone(), original, begin_solo(discord, person).await));
        }
    }
    for pair in (PAIRS + 1..).take(BYSTANDERS_MATCHES) {
        let mut table = rig.table(pair);
        table.begin().await;
        tables.push(table);
    }
    rig.stop().await;
    let theirs =
        (2..).take(PAIRS).map(|id| copy(id, 0..LONG, &longest_body()) + &copy(id, LONG..PLAYED, "body"));
    rig.execute(theirs.chain([copy(1, 0..2 * REVIEWS, "body")]).collect()).await;
    rig.use_default_limits();
    rig.start(None).await;

    let bystander = &originals[0].people[0];
    let mut idle_reviews = time_reviews(discord, bystander, copies_of(1), Duration::ZERO).await;
    let mut idle_shots = time_shots(&mut tables, MINUTE / 2).await;
    let (pressed, mut shots, mut reviews) = tokio::join!(
        join_all(ten.iter().enumerate().map(|(index, each)| overuse(discord, each, index * 5))),
        time_shots(&mut tables, MINUTE),
        time_reviews(discord, bystander, copies_of(1) + REVIEWS, Duration::from_secs(4)),
    );

    // The last presses have their three seconds too.
    sleep(Duration::from_secs(3)).await;

    println!("peak memory: {:.0} MB", rig.peak_memory());
    let [idle, busy] =
        [&mut idle_shots, &mut shots].map(|times| (percentile(times, 50), percentile(times, 99)));
    println!("a bystander's shot, median and p99: {idle:.1?} idle, {busy:.1?} beside the ten");
    let (idle, busy) = (percentile(&mut idle_reviews, 50), percentile(&mut reviews, 50));
    let slowest = *reviews.iter().max().unwrap();
    let [ratio, worst] = [busy, slowest].map(|time| time.div_duration_f64(idle));
    println!(
        "their review: {idle:.2?} idle, {busy:.2?} beside the ten ({ratio:.1}), slowest {slowest:.2?} ({worst:.1})"
    );
    for (kind, (name, file)) in
        [("exports", "data"), ("reviews", "review"), ("replays", ".gif"), ("hints", ".png")]
            .into_iter()
            .enumerate()
    {
        let files = pressed
            .iter()
            .flatten()
            .flat_map(|round| discord.answers(round[kind]))
            .flat_map(|it| it.attachments);
        let sizes: Vec<_> = files.filter(|it| it.filename.contains(file)).map(|it| it.bytes.len()).collect();
        println!(
            "the ten's {name}: {} sent, of up to {} kB",
            sizes.len(),
            sizes.iter().max().unwrap_or(&0) / 1000
        );
    }
    assert_eq!(discord.violations(), Vec::<String>::new());
}
