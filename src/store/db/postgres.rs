//! A connection to PostgreSQL that comes back after it is lost.
//!
//! Writers take turns under one advisory lock, as they do in SQLite. That orders the changes for
//! other replicas, and lets a rating be read and written with no lock on its row.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};
use tokio::time::error::Elapsed;
use tokio_util::sync::CancellationToken;

use super::address::{Address, TIMEOUT, failed, has_code, lost};
use super::sql::{Row, Sql, bound, json, sql};
use super::sqlite;
use super::subject::Subject;
use crate::store::{Shards, StoreError};

/// PostgreSQL's migrations, which begin with the whole of format 3. One that is released never changes.
const MIGRATIONS: [&str; 4] = [
    include_str!("../migrations/postgres/3.sql"),
    include_str!("../migrations/postgres/4.sql"),
    include_str!("../migrations/postgres/5.sql"),
    include_str!("../migrations/postgres/6.sql"),
];
const FORMATS_BEFORE: usize = 2;
/// Each connection's settings. The timeouts keep a frozen or vanished replica from holding up the rest.
const SESSION: &str = "
    SET synchronous_commit = on; SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";
/// Begins a write under the advisory lock, which names the schema because locks belong to the database.
const BEGIN: &str =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(hashtext(current_schema()), -1)";
const LOCK_TIMED_OUT: &str = "55P03";
const READ_ONLY: &str = "25006";

pub struct PostgresConnection {
    address: Address,
    connection: Option<PgConnection>,
    /// A reader is never in a transaction, so a statement that loses the connection can be sent again.
    is_a_reader: bool,
    /// Counts the times that the writer has found its server read-only, as after a failover. Readers then leave it too.
    moves: Arc<AtomicU64>,
    moves_seen: u64,
    /// The shards that it keeps other processes from running, for as long as it is connected.
    shards: Option<Shards>,
    pub lease: Option<ShardLease>,
    pub changed: Vec<Subject>,
    /// The random mark that its last commit stored, by which it can tell whether that went through.
    commit_mark: i64,
}

/// A process's claim on its shards. Locks go with a lost connection, so another may take them meanwhile.
pub struct ShardLease {
    /// Random, and stored with each of the shards.
    pub owner: i64,
    pub ended: CancellationToken,
}

impl PostgresConnection {
    fn new(address: &Address, is_a_reader: bool) -> Self {
        Self {
            address: address.clone(),
            connection: None,
            is_a_reader,
            moves: Arc::default(),
            moves_seen: 0,
            shards: None,
            lease: None,
            changed: Vec::new(),
            commit_mark: 0,
        }
    }

    pub fn reader(&self) -> Self {
        Self { moves: Arc::clone(&self.moves), ..Self::new(&self.address, true) }
    }

    async fn connect(&mut self) -> sqlx::Result<()> {
        let connecting = async {
            let mut connection = self.address.connect().await?;
            sqlx::Executor::execute(&mut connection, SESSION).await?;
            Ok::<_, sqlx::Error>(connection)
        };
        self.connection =
            Some(tokio::time::timeout(TIMEOUT, connecting).await.map_err(|_| lost("no answer"))??);
        let held = self.lock_shards().await;
        if held.is_err() {
            self.connection = None;
        }
        held
    }

    async fn lock_shards(&mut self) -> sqlx::Result<()> {
        let Some(shards @ Shards { first, last, .. }) = self.shards else { return Ok(()) };
        if let Some((owner, ended)) = self.lease.as_ref().map(|lease| (lease.owner, lease.ended.clone())) {
            let own = self.fetch(sql!("SELECT shard FROM shards WHERE owner = $1", owner)).await?;
            if own.len() != shards.count() as usize {
                ended.cancel();
                return Err(lost("another battleship-bot has taken over these shards"));
            }
        }
        let lock = "
            SELECT COUNT(*) FROM generate_series($1::int, $2::int) AS shard
            WHERE NOT pg_try_advisory_lock(hashtext(current_schema()), shard)";
        if self.fetch(sql!(lock, first, last)).await?.iter().any(|taken| taken.unsigned(0) > 0) {
            return Err(lost("another battleship-bot is running one of these shards"));
        }
        Ok(())
    }

    pub async fn lock(&mut self, shards: Shards) -> sqlx::Result<()> {
        (self.shards, self.connection) = (Some(shards), None);
        self.connect().await
    }

    fn connection(&mut self) -> sqlx::Result<&mut PgConnection> {
        self.connection.as_mut().ok_or_else(|| lost("the connection was lost"))
    }

    /// Passes a result on, and drops the connection if it is broken or cannot write. Class 57 is a server shutting down.
    fn checked<T>(&mut self, outcome: Result<sqlx::Result<T>, Elapsed>) -> sqlx::Result<T> {
        let outcome = outcome.unwrap_or_else(|_| Err(lost("no answer")));
        let has_moved = outcome.as_ref().is_err_and(|error| has_code(error, READ_ONLY));
        self.moves.fetch_add(has_moved.into(), Ordering::Relaxed);
        let is_broken = |error: &sqlx::Error| error.as_database_error().is_none() || has_code(error, "57");
        if has_moved || outcome.as_ref().is_err_and(is_broken) {
            self.connection = None;
        }
        outcome
    }

    pub async fn script(&mut self, statements: &'static str) -> sqlx::Result<()> {
        let outcome =
            tokio::time::timeout(TIMEOUT, sqlx::Executor::execute(self.connection()?, statements)).await;
        self.checked(outcome).map(drop)
    }

    pub async fn run(&mut self, sql: Sql) -> sqlx::Result<u64> {
        let outcome = tokio::time::timeout(TIMEOUT, bound!(sql).execute(self.connection()?)).await;
        Ok(self.checked(outcome)?.rows_affected())
    }

    async fn fetch(&mut self, sql: Sql) -> sqlx::Result<Vec<Row>> {
        let outcome = tokio::time::timeout(TIMEOUT, bound!(sql).fetch_all(self.connection()?)).await;
        Ok(self.checked(outcome)?.iter().map(Row::of).collect())
    }

    pub async fn rows(&mut self, sql: Sql) -> sqlx::Result<Vec<Row>> {
        let moves = self.moves.load(Ordering::Relaxed);
        if self.is_a_reader && std::mem::replace(&mut self.moves_seen, moves) != moves {
            self.connection = None;
        }
        match self.fetch(sql.clone()).await {
            Err(_) if self.is_a_reader && self.connection.is_none() => {
                self.connect().await?;
                self.fetch(sql).await
            }
            outcome => outcome,
        }
    }

    pub async fn begin(&mut self) -> sqlx::Result<()> {
        self.changed.clear();
        match self.script(BEGIN).await {
            Err(error) if !has_code(&error, LOCK_TIMED_OUT) => {
                self.connection = None;
                self.connect().await?;
                self.script(BEGIN).await
            }
            outcome => outcome,
        }
    }

    fn commit_mark_name(&self) -> String {
        self.shards.map_or("commit_of_a_start".to_owned(), |own| format!("commit_of_shard_{}", own.first))
    }

    pub async fn commit(&mut self) -> sqlx::Result<()> {
        let tell = "
            WITH told AS (
                INSERT INTO changes (kind, subject, detail)
                SELECT DISTINCT (value ->> 0)::bigint, (value ->> 1)::bigint, (value ->> 2)::bigint FROM json_array_elements($3::json)
                ON CONFLICT (kind, subject, detail) DO UPDATE SET seq = excluded.seq
            )
            INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        self.commit_mark = rand::random();
        let changed: Vec<_> = self.changed.drain(..).map(Subject::columns).collect();
        self.run(sql!(tell, self.commit_mark_name(), self.commit_mark, json(&changed)?)).await?;
        self.script("COMMIT").await
    }

    /// Whether the last commit went through, though it seemed to fail. Taking the lock waits for it to end.
    pub async fn has_committed(&mut self) -> sqlx::Result<bool> {
        if self.connection.is_some() {
            let _ = self.script("ROLLBACK").await;
        }
        self.begin().await?;
        let stored =
            self.fetch(sql!("SELECT value FROM counters WHERE name = $1", self.commit_mark_name())).await?;
        self.script("ROLLBACK").await?;
        Ok(stored.first().and_then(|row| row.number(0)) == Some(self.commit_mark))
    }

    /// The store's format, or `None` if the database holds no store yet.
    async fn format(&mut self) -> Result<Option<usize>, StoreError> {
        let exists = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'battleship_format'";
        let mut format = 0;
        for select in [exists, "SELECT format FROM battleship_format"] {
            let rows = self.rows(sql!(select)).await.map_err(|error| failed(&self.address, &error))?;
            format = rows.first().map_or(0, |row| row.unsigned(0));
            if format == 0 {
                return Ok(None);
            }
        }
        sqlite::known_format(format.try_into().unwrap_or(u32::MAX), &self.address.to_string()).map(Some)
    }
}

/// Creates or migrates the store, and gives a connection to write with.
pub async fn open(address: &Address) -> Result<PostgresConnection, StoreError> {
    address.require_sessions().await?;
    let (mut postgres, failed) = (PostgresConnection::new(address, false), |error| failed(address, &error));
    postgres.begin().await.map_err(failed)?;
    let had = postgres.format().await?.map_or(0, |format| format.saturating_sub(FORMATS_BEFORE));
    for migration in &MIGRATIONS[had..] {
        sqlx::Executor::execute(postgres.connection().map_err(failed)?, *migration).await.map_err(failed)?;
    }
    postgres.commit().await.map_err(failed)?;
    Ok(postgres)
}

pub async fn check(address: &Address) -> Result<String, StoreError> {
    address.require_sessions().await?;
    Ok(match PostgresConnection::new(address, true).format().await? {
        Some(_) => format!("The store at {address} is good."),
        None => format!("The store will be created at {address}."),
    })
}

/// For tests: a new, empty schema in `TEST_DATABASE_URL`, if that is set, as an address.
pub async fn scratch_schema() -> Option<String> {
    let (url, schema) =
        (std::env::var("TEST_DATABASE_URL").ok()?, format!("test_{:x}", rand::random::<u64>()));
    let mut connection =
        PgConnectOptions::from_str(&url).unwrap().connect().await.expect("TEST_DATABASE_URL works");
    sqlx::query(sqlx::AssertSqlSafe(format!("CREATE SCHEMA {schema}")))
        .execute(&mut connection)
        .await
        .unwrap();
    Some(format!("{url}{}options=-csearch_path%3D{schema}", if url.contains('?') { '&' } else { '?' }))
}
