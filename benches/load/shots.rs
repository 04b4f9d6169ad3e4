//! What a shot in a channel costs. The bots take turns, so that whatever else the machine does befalls them all.

use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use tokio::task::JoinSet;

use crate::rig::{Rig, Table, percentile};

const MATCHES: u32 = 1000;
const ROUNDS: u32 = 10;
/// Shots in each match, in each round of all at once.
const BURST: u32 = 5;

struct Subject {
    name: &'static str,
    rig: Rig,
    tables: Vec<Table>,
    times: Vec<Duration>,
    /// One shot at a time, and all matches at once.
    cpu: [Duration; 2],
    bursts: Duration,
    requests: usize,
}

impl Subject {
    fn new(name: &'static str, rig: Rig, tables: Vec<Table>) -> Self {
        Self {
            name,
            rig,
            tables,
            times: Vec::new(),
            cpu: Default::default(),
            bursts: Duration::ZERO,
            requests: 0,
        }
    }

    async fn bot(name: &'static str, settings: &[(&'static str, &str)]) -> Self {
        let mut rig = Rig::new(settings).await;
        rig.start(None).await;
        rig.stop_tidying().await;
        let tables = rig.matches(MATCHES as usize, 16).await;
        Self::new(name, rig, tables)
    }

    async fn floor(like: &mut Table) -> Self {
        let (_, shot) = like.fire().await;
        let data = json!({ "content": shot.content, "components": shot.components, "attachments": [], "allowed_mentions": { "parse": [] } });
        let mut rig = Rig::new(&[("FLOOR_ANSWER", &json!({ "type": 4, "data": data }).to_string())]).await;
        rig.start(Some("floor")).await;
        let tables = (0..MATCHES as usize).map(|number| rig.table(number)).collect();
        Self::new("floor", rig, tables)
    }

    async fn one_at_a_time(&mut self) {
        let before = self.rig.cpu();
        for table in &mut self.tables {
            self.times.push(table.fire().await.0);
        }
        let used = self.finish(before).await;
        self.cpu[0] += used;
    }

    async fn all_at_once(&mut self) {
        let (before, began) = (self.rig.cpu(), Instant::now());
        let play = async |mut table: Table| {
            for _ in 0..BURST {
                table.fire().await;
            }
            table
        };
        self.tables = self.tables.drain(..).map(play).collect::<JoinSet<_>>().join_all().await;
        self.bursts += began.elapsed();
        let used = self.finish(before).await;
        self.cpu[1] += used;
    }

    /// What is saved after the answers counts too.
    async fn finish(&mut self, before: Duration) -> Duration {
        self.requests += self.rig.check_and_forget(Duration::ZERO).await;
        self.rig.cpu().saturating_sub(before)
    }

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

/// Of one row, in a store beside the bot's and as durable.
async fn time_commits(rig: &Rig, times: &mut Vec<Duration>) {
    let options =
        SqliteConnectOptions::new().filename(rig.folder.path().join("commits.db")).create_if_missing(true);
    let mut store = options
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .connect()
        .await
        .unwrap();
    sqlx::query("CREATE TABLE IF NOT EXISTS one (id INTEGER PRIMARY KEY, body BLOB)")
        .execute(&mut store)
        .await
        .unwrap();
    for _ in 0..MATCHES {
        let began = Instant::now();
        sqlx::query("REPLACE INTO one VALUES (1, randomblob(1200))").execute(&mut store).await.unwrap();
        times.push(began.elapsed());
    }
}

pub async fn compare() {
    let mut in_memory = Subject::bot("in memory", &[("BATTLESHIP_DATABASE_URL", "sqlite::memory:")]).await;
    let mut subjects =
        vec![Subject::floor(&mut in_memory.tables[0]).await, in_memory, Subject::bot("on disk", &[]).await];
    if let Some(url) = battleship_bot::testing::scratch_schema().await {
        subjects.push(Subject::bot("PostgreSQL", &[("BATTLESHIP_DATABASE_URL", &url)]).await);
    }
    let mut commits = Vec::new();
    for _ in 0..ROUNDS {
        for subject in &mut subjects {
            subject.one_at_a_time().await;
        }
        time_commits(&subjects[2].rig, &mut commits).await;
    }
    for _ in 0..ROUNDS {
        for subject in &mut subjects {
            subject.all_at_once().await;
        }
    }

    let (floor, commit) = (subjects[0].figures(), percentile(&mut commits, 99).as_secs_f64() * 1e6);
    println!(
        "{:<12}{:>16}{:>16}{:>16}{:>16}{:>16}",
        "a shot", "CPU µs, alone", "CPU µs, at once", "median µs", "p99 µs", "a second"
    );
    for subject in &mut subjects {
        let cells: Vec<_> = subject
            .figures()
            .into_iter()
            .zip(floor)
            .map(|(own, floor)| format!("{own:>9.0} ({:.2})", own / floor))
            .collect();
        println!("{:<12}{}", subject.name, cells.concat());
    }
    let shots = MATCHES * ROUNDS * (1 + BURST);
    for subject in &subjects {
        println!("{}: {} requests for {shots} shots", subject.name, subject.requests);
    }
    println!("one commit: median {:.0?}, p99 {commit:.0} µs", percentile(&mut commits, 50));
    println!(
        "p99 on disk / (1.5 × the floor's + one commit's): {:.2}",
        subjects[2].figures()[3] / (1.5 * floor[3] + commit)
    );
}
