//! What makes matches outlive the process: SQLite, behind one writer.
//!
//! Only `file` and the migrations are SQLite's own. The rest is SQL that PostgreSQL also takes.

mod copy;
mod erasure;
mod export;
mod file;
mod reads;
mod sql;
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

pub use copy::{backup, import};
pub use file::check;
pub use reads::{Kept, Snapshot};
use sql::{Link, Row, Sql, sql};
pub use standings::{Leaderboard, Profile};
use tokio::sync::{Mutex, MutexGuard};
use writer::Writer;
pub use writes::{Edit, Receipt, Write};

use crate::matches::{ChannelId, GuildId, Match, MatchId, Timestamp, UserId};

/// The `database_url` setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Database {
    Memory,
    File(PathBuf),
}

/// One line that says what is wrong with a store, and what to do.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Trying again cannot help.
    #[error("{0}")]
    Unfit(String),
    #[error("{0}")]
    Unavailable(String),
}

/// The store did not do what was asked, and never will: a write has left no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreDown;

#[derive(Clone)]
pub struct Store {
    name: Arc<str>,
    connection: Arc<Mutex<Link>>,
    writer: Writer,
    /// Keeps a second bot off the file.
    _lock: Option<Arc<File>>,
}

impl Store {
    /// Creates or migrates it, if need be.
    pub async fn open(database: &Database) -> Result<Self, StoreError> {
        let (connection, lock) = file::open(database).await?;
        let mut link = Link(connection);
        count_old_battles(&mut link).await.map_err(|error| file::failed(&database.to_string(), &error))?;
        let connection = Arc::new(Mutex::new(link));
        let writer = Writer::start(Arc::clone(&connection));
        Ok(Self { name: database.to_string().into(), connection, writer, _lock: lock.map(Arc::new) })
    }

    /// All that belongs in memory at start. A row that cannot be read is logged and set aside.
    pub async fn snapshot(&self) -> Result<Snapshot, StoreError> {
        reads::snapshot(&mut *self.connection.lock().await)
            .await
            .map_err(|error| file::failed(&self.name, &error))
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
    pub async fn unsettled_of(&self, person: UserId) -> Result<Vec<Match>, StoreDown> {
        Ok(self.matches(reads::unsettled_of(person)).await?.into_iter().map(|(state, _)| state).collect())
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

    async fn reader(&self) -> Result<MutexGuard<'_, Link>, StoreDown> {
        tokio::time::timeout(writer::PATIENCE, self.connection.lock()).await.map_err(|_| StoreDown)
    }

    /// Returns once the write is on disk, or surely is not. Do not cancel it: it may go through anyway.
    pub async fn write(&self, write: Write) -> Result<Receipt, StoreDown> {
        self.writer.write(write).await
    }

    /// Whether a write made now is likely to go through at once.
    pub fn is_well(&self) -> bool {
        self.writer.is_well()
    }

    /// Moves all that is saved into the main file, so that a copy of it alone is whole.
    pub async fn checkpoint(&self) {
        let _ = self.pragma("PRAGMA wal_checkpoint(TRUNCATE)").await;
    }

    /// Runs a statement on the store's own connection. Tests make it read-only or full with this.
    pub async fn pragma(&self, statement: &'static str) -> Result<(), StoreDown> {
        sql!(statement).run(&mut *self.connection.lock().await).await.map(drop).map_err(|_| StoreDown)
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is made for `map_err`")]
fn unread(error: sqlx::Error) -> StoreDown {
    tracing::warn!(%error, "the store could not be read");
    StoreDown
}

async fn count_old_battles(link: &mut Link) -> sqlx::Result<()> {
    let mut has_more = true;
    while has_more {
        sql!("BEGIN IMMEDIATE").run(link).await?;
        has_more = standings::count_old(link).await?;
        sql!("COMMIT").run(link).await?;
    }
    Ok(())
}

impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Memory => f.write_str("sqlite::memory:"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
