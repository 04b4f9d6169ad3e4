//! Opening the store, and reading what a start needs.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::db::connection::Connection;
use super::db::sql::sql;
use super::db::writer::Writer;
use super::db::{counters, sqlite};
use super::handle::Cache;
use super::matches::writes;
use super::{Database, Store, StoreError};
use crate::clock::Clock;
use crate::matches::{GameTime, GuildId, MatchId, Snowflake, UserId};

/// The counters that a process starts from.
pub struct StartupCounters {
    pub last_match: MatchId,
    /// The newest event that changed anything, unless a live match names a newer.
    pub last_event: Snowflake,
    /// Whether the store holds nothing of any match, person or server.
    pub is_new: bool,
}

impl Store {
    /// Opens the store, and creates or migrates it if need be.
    pub async fn open(database: &Database, clock: Arc<Clock>) -> Result<Self, StoreError> {
        let (mut db, lock) = database.connect().await?;
        writes::count_old_battles(&mut db).await.map_err(|error| database.failed(&error))?;
        let readers = match database {
            Database::File(path) => [
                None,
                Some(Connection::Sqlite(
                    sqlite::reader(path).await.map_err(|error| database.failed(&error))?,
                )),
            ],
            Database::Memory | Database::Postgres(_) => [db.reader(), db.reader()],
        };
        let writing = Arc::new(Mutex::new(db));
        let [polling, reading] = readers
            .map(|reader| reader.map_or_else(|| Arc::clone(&writing), |own| Arc::new(Mutex::new(own))));
        Ok(Self {
            clock,
            database: database.clone().into(),
            writer: Writer::start(Arc::clone(&writing)),
            writing,
            polling,
            reading,
            cache: Arc::default(),
            polls: Arc::default(),
            tournaments_changed: Arc::default(),
            posts_changed: Arc::default(),
            crews_changed: Arc::default(),
            titles_changed: Arc::default(),
            displaced: CancellationToken::new(),
            lock: lock.map(Arc::new),
        })
    }

    /// Fills the cache, sets the game clock and reads the counters. The matches come from [`Self::active_matches`].
    pub async fn load(&self) -> Result<StartupCounters, StoreError> {
        self.try_load(&mut *self.polling.lock().await).await.map_err(|error| self.database.failed(&error))
    }

    async fn try_load(&self, db: &mut Connection) -> sqlx::Result<StartupCounters> {
        // First, so that whatever another replica changes while the rest is read is polled again.
        let seen = sql!(db.dialect("SELECT 0", "SELECT MAX(seq) FROM changes")).number(db).await?;
        self.polls.seen.store(seen.unwrap_or(0), Ordering::Relaxed);
        let highest = sql!("SELECT MAX(id) FROM matches").number(db).await?;
        let clock = if let Some(reading) = counters::get(db, "game_clock").await? {
            GameTime(reading)
        } else {
            tracing::error!(
                "the game clock cannot be read, so it is set to an hour before the next deadline"
            );
            let next = sql!("SELECT MIN(deadline) FROM matches").number(db).await?;
            GameTime(next.unwrap_or(0).saturating_sub(3_600_000))
        };
        self.clock.game.set(clock);
        for row in sql!("SELECT id, preferences FROM people").rows(db).await? {
            self.cache.preferences.insert(UserId(row.unsigned(0)), row.json(1));
        }
        for row in sql!("SELECT id, settings FROM servers").rows(db).await? {
            self.cache.settings.insert(GuildId(row.unsigned(0)), row.json(1));
        }
        for row in sql!("SELECT guild FROM memberships WHERE left_at IS NULL").rows(db).await? {
            self.cache.joined.insert(GuildId(row.unsigned(0)));
        }
        let last_match = highest.max(counters::get(db, "last_match").await?).unwrap_or(0);
        let Cache { preferences, settings, joined, .. } = &*self.cache;
        Ok(StartupCounters {
            is_new: last_match == 0 && preferences.is_empty() && settings.is_empty() && joined.is_empty(),
            last_match: MatchId(last_match),
            last_event: Snowflake(counters::get(db, "last_event").await?.unwrap_or(0)),
        })
    }
}
