//! What a shot in a channel costs. The bots take turns, so that whatever else the machine does befalls them all.

use std::time::{Duration, Instant};

use battleship_bot::testing::Exchange;
use tokio::task::JoinSet;

use crate::floor::Bodies;
use crate::rig::{Rig, answer, percentile};
use crate::table::Table;

const MATCHES: u32 = 500;
const ROUNDS: u32 = 4;
/// Shots in each match, in each round of all at once.
const BURST: u32 = 4;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Way {
    /// `/fire`.
    Typed,
    /// A row and a column on a console.
    Tapped,
}

impl Way {
    async fn shoot(self, table: &mut Table) -> Duration {
        match self {
            Self::Typed => table.fire().await.0,
            Self::Tapped => table.tap().await,
        }
    }
}

struct Subject {
    name: &'static str,
    rig: Rig,
    tables: Vec<Table>,
    /// Whether it sends more than answers.
    sends_consoles: bool,
    totals: Totals,
}

#[derive(Default)]
struct Totals {
    times: Vec<Duration>,
    /// One shot at a time, and all matches at once.
    cpu: [Duration; 2],
    bursts: Duration,
    requests: u32,
    bytes: usize,
}

impl Subject {
    /// Tidying is off, as the bot holds that to 25 requests a second.
    async fn bot(name: &'static str, settings: &[(&'static str, &str)]) -> Self {
        let mut rig = Rig::new(settings).await;
        rig.start(None).await;
        rig.stop_tidying().await;
        let tables = rig.matches(MATCHES as usize, 10).await;
        Self { name, rig, tables, sends_consoles: true, totals: Totals::default() }
    }

    async fn floor(name: &'static str, way: Way, bodies: &Bodies, sends_consoles: bool) -> Self {
        let bodies = if sends_consoles { bodies.clone() } else { bodies.clone().answers_only() };
        let mut rig = Rig::new(&[("FLOOR_BODIES", &serde_json::to_string(&bodies).unwrap())]).await;
        rig.start(Some("floor")).await;
        let mut tables: Vec<_> = (0..MATCHES as usize).map(|number| rig.table(number)).collect();
        for table in &mut tables {
            if way == Way::Typed {
                table.fire().await;
            }
            for person in table.people.iter().filter(|_| way == Way::Tapped) {
                answer(&rig.discord, person.run(table.channel, "/console")).await;
            }
        }
        let mut subject = Self { name, rig, tables, sends_consoles, totals: Totals::default() };
        subject.warm_up(way).await;
        subject
    }

    /// Each side has one shot that is not measured.
    async fn warm_up(&mut self, way: Way) {
        for _ in 0..2 {
            self.shoot_in_every_match(way).await;
        }
        self.rig.check_and_forget(Duration::ZERO).await;
    }

    /// The requests of one more shot.
    async fn sample(&mut self, way: Way) -> Vec<Exchange> {
        way.shoot(&mut self.tables[0]).await;
        self.rig.check_and_forget(Duration::ZERO).await
    }

    /// It ends when every opponent can fire, or a bot that is behind could leave requests out.
    async fn shoot_in_every_match(&mut self, way: Way) {
        let play = |mut table| async move {
            way.shoot(&mut table).await;
            table
        };
        self.tables = self.tables.drain(..).map(play).collect::<JoinSet<_>>().join_all().await;
        for table in self.tables.iter().filter(|_| self.sends_consoles) {
            table.wait_for_console().await;
        }
    }

    async fn one_at_a_time(&mut self, way: Way) {
        let before = self.rig.cpu();
        for table in &mut self.tables {
            self.totals.times.push(way.shoot(table).await);
        }
        let used = self.finish(before).await;
        self.totals.cpu[0] += used;
    }

    async fn all_at_once(&mut self, way: Way) {
        let (before, began) = (self.rig.cpu(), Instant::now());
        for _ in 0..BURST {
            self.shoot_in_every_match(way).await;
        }
        self.totals.bursts += began.elapsed();
        let used = self.finish(before).await;
        self.totals.cpu[1] += used;
    }

    /// What is saved after the answers counts too.
    async fn finish(&mut self, before: Duration) -> Duration {
        for request in self.rig.check_and_forget(Duration::ZERO).await {
            self.totals.requests += 1;
            self.totals.bytes += request.body.to_string().len();
        }
        self.rig.cpu().saturating_sub(before)
    }
}

impl Totals {
    fn figures(&mut self) -> [f64; 5] {
        let (shots, micros) = (MATCHES * ROUNDS, |time: Duration| time.as_secs_f64() * 1e6);
        [
            micros(self.cpu[0] / shots),
            micros(self.cpu[1] / (shots * BURST)),
            micros(percentile(&mut self.times, 50)),
            micros(percentile(&mut self.times, 99)),
            f64::from(shots * BURST) / self.bursts.as_secs_f64(),
        ]
    }
}

pub async fn compare() {
    let in_memory = Subject::bot("in memory", &[("BATTLESHIP_DATABASE_URL", "sqlite::memory:")]);
    let mut bots = Vec::from(<[_; 2]>::from(tokio::join!(in_memory, Subject::bot("on disk", &[]))));
    if let Some(url) = battleship_bot::testing::scratch_schema().await {
        bots.push(Subject::bot("PostgreSQL", &[("BATTLESHIP_DATABASE_URL", &url)]).await);
    }
    for way in [Way::Typed, Way::Tapped] {
        for bot in &mut bots {
            bot.warm_up(way).await;
        }
        let bodies = Bodies::of(&bots[0].sample(way).await);
        let mut floors = [
            Subject::floor("one reply", way, &bodies, false).await,
            Subject::floor("same requests", way, &bodies, true).await,
        ];
        println!("{way:?}, with the ratios to one reply and to the same requests");
        measure(way, floors.iter_mut().chain(&mut bots).collect()).await;
    }
}

/// The first two are the floors.
async fn measure(way: Way, mut subjects: Vec<&mut Subject>) {
    for _ in 0..ROUNDS {
        for subject in &mut subjects {
            subject.one_at_a_time(way).await;
        }
        for subject in &mut subjects {
            subject.all_at_once(way).await;
        }
    }
    let [one_reply, same_requests] = [0, 1].map(|floor| subjects[floor].totals.figures());
    let titles = ["CPU µs, alone", "CPU µs, at once", "median µs", "p99 µs", "a second"];
    println!("{:<14}{}  requests  bytes", "a shot", titles.map(|title| format!("{title:>22}")).concat());
    for Subject { name, totals, .. } in subjects {
        let mut totals = std::mem::take(totals);
        let (own, shots) = (totals.figures(), MATCHES * ROUNDS * (1 + BURST));
        let cell = |at: usize| {
            format!("{:>9.0} ({:.2}, {:.2})", own[at], own[at] / one_reply[at], own[at] / same_requests[at])
        };
        let (requests, bytes) =
            (f64::from(totals.requests) / f64::from(shots), totals.bytes / shots as usize);
        println!("{name:<14}{}{requests:>10.2}{bytes:>7}", [0, 1, 2, 3, 4].map(cell).concat());
    }
}
