//! Players' answers and turn notices, before and while 10,000 servers' daily posts are due.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, interval_at, sleep};

use crate::rig::{Rig, answer, percentile};
use crate::table::Table;
use crate::typed::heard;

const SERVERS: usize = 10_000;
const MATCHES: u32 = 10;
const SHOT_EVERY: Duration = Duration::from_secs(3);
const SHOTS: usize = 20;

/// Types shots in the DM, so that each costs requests of the global limit. Gives the times to its answer and to
/// the opponent's notice.
async fn play(table: &mut Table, start: Instant) -> Vec<[Duration; 2]> {
    let (mut pace, mut typed) = (interval_at(start, SHOT_EVERY), Vec::new());
    for _ in 0..=SHOTS {
        pace.tick().await;
        let shooter = &table.people[table.turn % 2];
        typed.push((shooter.say(shooter.dm(), &table.cell(), None).unwrap(), table.turn % 2));
        table.turn += 1;
    }
    sleep(SHOT_EVERY).await;
    let times = |&(id, by): &(_, usize)| {
        [(by, "You fire at"), (1 - by, "fires at")]
            .map(|(who, words)| heard(&table.people[who], id, words).unwrap())
    };
    // The opponent of the first shot has not yet moved to their DM.
    typed[1..].iter().map(times).collect()
}

async fn measure(when: &str, tables: &mut [Table]) {
    let start = Instant::now();
    let playing = (0..).zip(tables).map(|(number, table)| play(table, start + SHOT_EVERY * number / MATCHES));
    let times = join_all(playing).await.concat();
    for (which, what) in ["answers", "turn notices"].into_iter().enumerate() {
        let times = &mut times.iter().map(|both| both[which]).collect::<Vec<_>>();
        println!(
            "{when}, {} {what}: median {:.1?}, p99 {:.1?}",
            times.len(),
            percentile(times, 50),
            percentile(times, 99)
        );
    }
}

pub async fn run() {
    let mut rig = Rig::new(&[]).await;
    rig.start(None).await;
    let discord = rig.discord.clone();
    let (cleo, general) = (discord.person("cleo").unwrap(), discord.channel("general").unwrap());
    answer(&discord, cleo.run(general, "/settings daily:#general")).await;
    answer(&discord, cleo.run(general, "/daily target:A1")).await;
    rig.stop().await;
    let row = |channel| format!("({}, {channel})", discord.server_of(channel).unwrap());
    let rows: Vec<_> = (1..SERVERS).map(|_| row(discord.add_server(true))).collect();
    let copies = format!(
        "BEGIN; CREATE TEMP TABLE copies (id, channel); INSERT INTO copies VALUES {};
        INSERT INTO servers SELECT copies.id, json_set(settings, '$.daily', channel) FROM copies, servers;
        INSERT INTO daily_puzzles SELECT id, day, ends_at, fleet, par, streak FROM copies, daily_puzzles;
        INSERT INTO daily_posts SELECT id, day, due_at FROM copies, daily_posts; COMMIT",
        rows.join(",")
    );
    rig.execute(copies).await;
    rig.start_with_the_limiter_on().await;
    let mut tables = rig.matches(MATCHES as usize, 0).await;
    discord.lift_rate_limits(false);
    discord.skip(Duration::from_mins(15));

    measure("with no posts", &mut tables).await;
    discord.skip(Duration::from_hours(24));
    let began = Instant::now();
    measure("with posts due", &mut tables).await;

    let posts = || {
        let is_a_post =
            |body: &serde_json::Value| body["content"].as_str().is_some_and(|text| text.contains("Daily #"));
        let made = discord.exchanges().into_iter().filter(|it| it.status == 200 && is_a_post(&it.body));
        made.map(|it| it.route).collect::<Vec<_>>()
    };
    println!("{} posts were made in those {:.0?}", posts().len(), began.elapsed());
    while posts().len() < SERVERS {
        sleep(Duration::from_secs(5)).await;
    }
    let (time, channels) = (began.elapsed(), posts().into_iter().collect::<HashSet<_>>());
    let limited = discord.exchanges().iter().filter(|it| it.status == 429).count();
    println!(
        "{} posts in {} channels after {time:.0?}, and {limited} responses of 429",
        posts().len(),
        channels.len()
    );
}
