//! What makes matches outlive the process: SQLite or PostgreSQL, behind one writer.
//!
//! `file` is SQLite's own, and `postgres`, `changes` and `shards` are PostgreSQL's. The rest is SQL that both take.

mod backup;
mod changes;
mod erasure;
mod export;
mod postgres;
mod reads;
mod shards;
mod sql;
mod sqlite;
mod standings;
#[cfg(test)]
mod standings_tests;
#[cfg(test)]
mod tests;
mod writer;
mod writes;

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use backup::{backup, import};
pub use changes::Change;
use changes::Changes;
use postgres::PostgresConnection;
pub use postgres::{Address, scratch_schema};
pub use reads::{Snapshot, StoredMatch};
pub use shards::{Heartbeat, Shards, SharedClock};
use sql::{Connection, Row, Sql, sql};
pub use standings::{Leaderboard, Profile};
use tokio::sync::{Mutex, MutexGuard};
use tokio_util::sync::CancellationToken;
use writer::Writer;
use writes::Receipt;
pub use writes::{Edit, Write};

use crate::matches::{ChannelId, GuildId, Match, MatchId, Timestamp, UserId};

/// The `database_url` setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Database {
    Memory,
    File(PathBuf),
    Postgres(Address),
}

/// One line that says what is wrong with a store, and what to do.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Trying again cannot help.
    #[error("{0}")]
    Permanent(String),
    #[error("{0}")]
    Temporary(String),
}

/// The store did not do what was asked, and never will: a write has left no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreDown;

#[derive(Clone)]
pub struct Store {
    database: Arc<Database>,
    writing: Arc<Mutex<Connection>>,
    /// For SQLite it is the same one. In PostgreSQL, a write can wait long for another replica's.
    reading: Arc<Mutex<Connection>>,
    writer: Writer,
    /// The last look at the other replicas' changes failed.
    is_behind: Arc<AtomicBool>,
    displaced: CancellationToken,
    /// Keeps a second bot off the file.
    _lock: Option<Arc<File>>,
}

/// Says in words that the bot could use the store, without creating or changing it.
pub async fn check(database: &Database) -> Result<String, StoreError> {
    match database {
        Database::Memory => Ok("The store is in memory, so a restart ends every match.".to_owned()),
        Database::File(path) => sqlite::check(path).await,
        Database::Postgres(address) => postgres::check(address).await,
    }
}

impl Database {
    fn failed(&self, error: &sqlx::Error) -> StoreError {
        match self {
            Self::Postgres(address) => postgres::failed(address, error),
            Self::Memory | Self::File(_) => sqlite::failed(&self.to_string(), error),
        }
    }

    async fn connect(&self) -> Result<(Connection, Option<File>), StoreError> {
        let path = match self {
            Self::Postgres(address) => {
                return Ok((Connection::Postgres(postgres::open(address).await?.into()), None));
            }
            Self::File(path) => Some(path.as_path()),
            Self::Memory => None,
        };
        sqlite::open(path).await.map(|(connection, lock)| (Connection::Sqlite(connection), lock))
    }
}

impl Store {
    /// Creates or migrates it, if need be.
    pub async fn open(database: &Database) -> Result<Self, StoreError> {
        let (mut db, lock) = database.connect().await?;
        count_old_battles(&mut db).await.map_err(|error| database.failed(&error))?;
        let writing = Arc::new(Mutex::new(db));
        let reading = match database {
            Database::Postgres(address) => {
                Arc::new(Mutex::new(Connection::Postgres(PostgresConnection::new(address, true).into())))
            }
            Database::Memory | Database::File(_) => Arc::clone(&writing),
        };
        let writer = Writer::start(Arc::clone(&writing));
        Ok(Self {
            database: database.clone().into(),
            writing,
            reading,
            writer,
            is_behind: Arc::default(),
            displaced: CancellationToken::new(),
            _lock: lock.map(Arc::new),
        })
    }

    /// For tests: an empty store, in `TEST_DATABASE_URL` if that is set.
    pub async fn scratch() -> Self {
        let address = scratch_schema().await.and_then(|url| Address::new(&url));
        Self::open(&address.map_or(Database::Memory, Database::Postgres)).await.unwrap()
    }

    /// Whether other replicas may be changing it.
    pub fn is_shared(&self) -> bool {
        matches!(*self.database, Database::Postgres(_))
    }

    /// Takes these shards for this process. The one that it replaces is given a few seconds to be gone.
    pub async fn join(&self, shards: Shards) -> Result<(), StoreError> {
        let until = Instant::now() + Duration::from_secs(5);
        while self.is_shared()
            && let Err(error) =
                shards::join(&mut *self.writing.lock().await, shards, self.displaced.clone()).await
        {
            if Instant::now() > until {
                return Err(StoreError::Temporary(format!(
                    "Cannot start on {} ({error}). Stop the other first, or check the shards settings.",
                    self.database
                )));
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        Ok(())
    }

    /// Returns if another process takes over the shards, which it can while this one is cut off.
    pub async fn displaced(&self) {
        self.displaced.cancelled().await;
    }

    /// All that belongs in memory at start, but for the matches.
    pub async fn snapshot(&self) -> Result<Snapshot, StoreError> {
        reads::snapshot(&mut *self.reading.lock().await).await.map_err(|error| self.database.failed(&error))
    }

    /// The matches that belong in memory, a page at a time. The page after the last is empty.
    pub async fn active_matches(&self, after: MatchId) -> Result<Vec<StoredMatch>, StoreError> {
        reads::active_matches(&mut *self.reading.lock().await, after)
            .await
            .map_err(|error| self.database.failed(&error))
    }

    /// It is asked ten times a second, so only the first failure is logged.
    pub async fn changes_after(&self, seen: u64) -> Result<Changes, StoreDown> {
        let changes = changes::after(&mut *self.reader().await?, seen).await;
        if let (false, Err(error)) = (self.is_behind.swap(changes.is_err(), Ordering::Relaxed), &changes) {
            tracing::error!(%error, "other replicas' changes cannot be read, so clocks are stopped");
        }
        changes.map_err(|_| StoreDown)
    }

    /// With its version.
    pub async fn find(&self, id: MatchId) -> Result<Option<(Match, i64)>, StoreDown> {
        Ok(self.matches(reads::by_id(id)).await?.pop())
    }

    /// Up to `count` finished battles each of a person and of a channel or thread, the last to end first.
    pub async fn latest(
        &self,
        person: Option<UserId>,
        channel: Option<ChannelId>,
        count: u32,
    ) -> Result<Vec<Match>, StoreDown> {
        Ok(self
            .matches(reads::latest(person, channel, count))
            .await?
            .into_iter()
            .map(|(state, _)| state)
            .collect())
    }

    /// A person's matches and challenges that are live or not yet told of, those made to them included.
    pub async fn active_matches_of(&self, person: UserId) -> Result<Vec<Match>, StoreDown> {
        Ok(self
            .matches(reads::active_matches_of(person))
            .await?
            .into_iter()
            .map(|(state, _)| state)
            .collect())
    }

    pub async fn profile(
        &self,
        guild: Option<GuildId>,
        person: UserId,
        asker: UserId,
    ) -> Result<Profile, StoreDown> {
        standings::profile(&mut *self.reader().await?, guild, person, asker).await.map_err(unread)
    }

    pub async fn leaderboard(
        &self,
        guild: GuildId,
        page: u32,
        asker: UserId,
    ) -> Result<Leaderboard, StoreDown> {
        standings::leaderboard(&mut *self.reader().await?, guild, page.into(), asker).await.map_err(unread)
    }

    /// The servers that the bot left before this date, and still has the data of.
    pub async fn left_before(&self, date: Timestamp) -> Result<Vec<GuildId>, StoreDown> {
        let rows = self.rows(sql!("SELECT guild FROM memberships WHERE left_at < $1", date)).await?;
        Ok(rows.iter().map(|row| GuildId(row.id(0))).collect())
    }

    /// Reading a match fires its shots again, which must hold up neither the writer nor an async thread.
    async fn matches(&self, select: Sql) -> Result<Vec<(Match, i64)>, StoreDown> {
        let rows = self.rows(select).await?;
        let reading = tokio::task::spawn_blocking(move || rows.iter().filter_map(reads::readable).collect());
        reading.await.map_err(|_| StoreDown)
    }

    async fn rows(&self, select: Sql) -> Result<Vec<Row>, StoreDown> {
        select.rows(&mut *self.reader().await?).await.map_err(unread)
    }

    async fn reader(&self) -> Result<MutexGuard<'_, Connection>, StoreDown> {
        tokio::time::timeout(writer::QUEUE_TIMEOUT, self.reading.lock()).await.map_err(|_| StoreDown)
    }

    /// Returns once the write is on disk, or surely is not. Do not cancel it: it may go through anyway.
    pub async fn write(&self, write: Write) -> Result<Receipt, StoreDown> {
        self.writer.write(write).await
    }

    /// Whether a write made now is likely to go through at once, and those of other replicas to be seen.
    pub fn is_healthy(&self) -> bool {
        self.writer.is_healthy() && !self.is_behind.load(Ordering::Relaxed)
    }

    /// Moves all that is saved into the main file, so that a copy of it alone is whole.
    pub async fn checkpoint(&self) {
        if !self.is_shared() {
            let _ = self.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
        }
    }

    /// Runs a statement on the writer's own connection. Tests make it slow or full with this.
    pub async fn execute(&self, statement: &'static str) -> Result<(), StoreDown> {
        sql!(statement).run(&mut *self.writing.lock().await).await.map(drop).map_err(|_| StoreDown)
    }

    /// For tests.
    pub async fn set_read_only(&self, is_read_only: bool) {
        let statements = match (self.is_shared(), is_read_only) {
            (false, true) => "PRAGMA query_only = true",
            (false, false) => "PRAGMA query_only = false",
            (true, true) => "SET default_transaction_read_only = on",
            (true, false) => "SET default_transaction_read_only = off",
        };
        self.execute(statements).await.unwrap();
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is made for `map_err`")]
fn unread(error: sqlx::Error) -> StoreDown {
    tracing::warn!(%error, "the store could not be read");
    StoreDown
}

async fn count_old_battles(db: &mut Connection) -> sqlx::Result<()> {
    let mut has_more = true;
    while has_more {
        db.begin().await?;
        has_more = standings::count_old(db).await?;
        db.commit().await?;
    }
    Ok(())
}

impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Memory => f.write_str("sqlite::memory:"),
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}
