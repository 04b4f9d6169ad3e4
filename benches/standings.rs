//! `/stats` and `/leaderboard` with 10,000 and with 1,000,000 finished matches, all in one server.
//!
//! The stores are filled by SQL, with a hundred matches for each player, so the players grow with the matches.

#![expect(clippy::disallowed_methods, reason = "it measures real time")]

use std::time::{Duration, Instant};

use battleship_bot::testing::{
    Clock, Database, Environment, GuildId, Login, Running, Settings, StandIn, Store, UserId,
};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions};
use tempfile::TempDir;

const ROUNDS: usize = 300;

struct Server {
    discord: StandIn,
    store: Store,
    _running: (Running, TempDir),
}

/// Ane is player 0, and has the lowest rating, which is the most work to rank. Ben is player 1.
fn fill(matches: u64, guild: u64, ane: u64) -> String {
    let players = matches / 50;
    let history: Vec<_> =
        (0..100).map(|day| [1_700_000_000_000_u64 + day * 86_400_000, 1450 + day * 37 % 100]).collect();
    let standing = serde_json::json!({
        "name": "Someone",
        "against_people": { "wins": 50, "losses": 50, "shots": 5000, "hits": 1500, "fewest_shots": 30 },
        "rating": { "points": 1500.0, "deviation": 60.0, "volatility": 0.06, "history": history, "peak": 1600 },
    });
    format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
        CREATE TEMP TABLE games AS WITH RECURSIVE each(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM each LIMIT {matches})
            SELECT id, {ane} + (id - 1) % {players} AS host, {ane} + (id + (id - 1) / {players}) % {players} AS guest FROM each;
        INSERT INTO matches (id, version, phase, guild, saved_at, body) SELECT id, 90, 'over', {guild}, id, hex(zeroblob(600)) FROM games;
        INSERT INTO battles (match_id, channel, ended_at) SELECT id, id % 20, id FROM games;
        INSERT INTO seats SELECT host, id FROM games UNION ALL SELECT guest, id FROM games;
        INSERT INTO rivalries SELECT {guild}, *, '{{\"wins\":1}}' FROM (SELECT host, guest FROM games UNION SELECT guest, host FROM games);
        INSERT INTO standings SELECT {guild}, host, CASE host WHEN {ane} THEN 999
            ELSE 1000 + host % {players} * 7919 % 499 + host % {players} * 104729 % 503 END, '{standing}' FROM games WHERE id <= {players};
        INSERT INTO ladders SELECT guild, points, COUNT(*) FROM standings GROUP BY points;
        COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    )
}

impl Server {
    async fn with(matches: u64) -> Self {
        let (discord, folder) = (StandIn::start().await.unwrap(), TempDir::new().unwrap());
        let path = folder.path().join("store.db");
        let store = Store::open(&Database::File(path.clone()), Clock::new()).await.unwrap();
        let (GuildId(guild), UserId(ane)) = place(&discord);
        let mut filling = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(fill(matches, guild, ane))).execute(&mut filling).await.unwrap();

        let environment: Environment =
            [("BATTLESHIP_API_URL", discord.url().as_str()), ("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]
                .into_iter()
                .collect();
        let login =
            Login::new(Settings::load(None, &environment).unwrap(), discord.token().into()).await.unwrap();
        let running = login.start(store.clone()).await.unwrap();
        discord.wait_for(|| discord.is_connected().then_some(())).await;
        Self { discord, store, _running: (running, folder) }
    }

    async fn answer(&self, line: &str, expected: &str) {
        let discord = &self.discord;
        let asked = discord.person("ane").unwrap().run(discord.channel("general").unwrap(), line).unwrap();
        let answer = discord.wait_for(|| discord.answers(asked).pop()).await;
        assert!(answer.content.contains(expected), "{}", answer.content);
    }
}

fn place(discord: &StandIn) -> (GuildId, UserId) {
    let guild = discord.server_of(discord.channel("general").unwrap()).unwrap();
    (GuildId(guild), UserId(discord.person("ane").unwrap().id))
}

/// The two take turns, so that whatever else the machine does befalls both.
async fn compare(what: &str, servers: &[Server; 2], job: impl AsyncFn(&Server)) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (server, times) in servers.iter().zip(&mut times) {
            let began = Instant::now();
            job(server).await;
            times.push(began.elapsed());
        }
    }
    let [few, many] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    println!("{what:<28} {few:>12.0?} {many:>12.0?} {:>6.2}", many.div_duration_f64(few));
}

#[tokio::main]
async fn main() {
    let servers = [Server::with(10_000).await, Server::with(1_000_000).await];
    println!("{:<28} {:>12} {:>12} {:>6}", "median, by finished matches", "10,000", "1,000,000", "ratio");
    compare("/stats", &servers, async |server| server.answer("/stats player:@Ben", "You against").await)
        .await;
    compare("/leaderboard", &servers, async |server| server.answer("/leaderboard", "Your rank is").await)
        .await;
    let (guild, ane) = place(&servers[0].discord);
    compare("the reads of /stats", &servers, async |server| {
        drop(server.store.profile(Some(guild), ane, ane).await.unwrap());
    })
    .await;
    compare("the reads of /leaderboard", &servers, async |server| {
        drop(server.store.leaderboard(guild, 0, ane).await.unwrap());
    })
    .await;
}
