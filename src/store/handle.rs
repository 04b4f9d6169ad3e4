use std::collections::VecDeque;
use std::fs::File;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use dashmap::{DashMap, DashSet};
use tokio::sync::{Mutex, MutexGuard, Notify};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::db::connection::Connection;
use super::db::polls::Polls;
use super::db::sql::{Row, Sql, sql};
use super::db::writer::{QUEUE_TIMEOUT, Write, WriteInfo, Writer};
use super::{Database, StoreFailed};
use crate::clock::Clock;
use crate::matches::{GuildId, Timestamp, UserId};
use crate::players::{Preferences, ServerSettings};
use crate::text::Language;
use crate::tournaments::Moment;

#[derive(Clone)]
pub struct Store {
    pub clock: Arc<Clock>,
    pub(super) database: Arc<Database>,
    pub(super) writing: Arc<Mutex<Connection>>,
    /// For the few reads that a move waits for. On PostgreSQL it is not the writer's, which can wait long for another
    /// replica.
    pub(super) polling: Arc<Mutex<Connection>>,
    /// For every other read, so that none delays a move. Only a store in memory shares it with the writer.
    pub(super) reading: Arc<Mutex<Connection>>,
    pub(super) writer: Writer,
    pub(super) cache: Arc<Cache>,
    pub(super) polls: Arc<Polls>,
    /// Each wakes its job, once this process has saved something that may give it work.
    pub tournaments_changed: Arc<Notify>,
    pub crews_changed: Arc<Notify>,
    pub posts_changed: Arc<Notify>,
    pub titles_changed: Arc<Notify>,
    /// Cancelled if another process takes over the shards, which it can while this one is cut off.
    pub displaced: CancellationToken,
    /// Keeps a second bot off the file.
    pub(super) lock: Option<Arc<File>>,
}

#[derive(Default)]
pub struct Cache {
    pub preferences: DashMap<UserId, Preferences>,
    pub settings: DashMap<GuildId, ServerSettings>,
    pub joined: DashSet<GuildId>,
    /// The servers joined or left since memberships were last saved.
    pub unsaved: DashSet<GuildId>,
    /// The latest servers that Discord said were joined or left, and when, oldest first.
    pub announced: parking_lot::Mutex<VecDeque<(GuildId, Instant)>>,
    /// The languages that differ from the stored ones, and when each was noted.
    pub unstored_languages: DashMap<GuildId, (Option<Language>, Instant)>,
    /// The names that people have lately had in servers, and when each was first noted.
    pub names: DashMap<(GuildId, UserId), (Arc<str>, Instant)>,
}

impl Store {
    pub fn moment(&self, time: Timestamp) -> Moment {
        Moment { time, epoch: self.clock.epoch() }
    }

    /// Whether other replicas may be changing it.
    pub fn is_shared(&self) -> bool {
        matches!(*self.database, Database::Postgres(_))
    }

    /// Whether a write made now is likely to go through at once, and those of other replicas to be seen.
    pub fn is_healthy(&self) -> bool {
        self.writer.is_healthy() && !self.polls.is_failing.load(Ordering::Relaxed)
    }

    /// Returns once the write is on disk, or surely is not. Do not cancel it: it may go through anyway.
    /// SQLite may be given it twice, so it must be safe to repeat.
    pub(super) async fn write<T: Send + 'static>(&self, write: impl Write<T>) -> Result<T, StoreFailed> {
        self.writer.write(WriteInfo::default(), write).await
    }

    /// A write that may change a tournament.
    pub(super) async fn write_tournament<T: Send + 'static>(
        &self,
        write: impl Write<T>,
    ) -> Result<T, StoreFailed> {
        self.write(write).await.inspect(|_| self.tournaments_changed.notify_one())
    }

    pub(super) async fn rows(&self, select: Sql) -> Result<Vec<Row>, StoreFailed> {
        Ok(select.rows(&mut *self.reader().await?).await?)
    }

    pub(super) async fn reader(&self) -> Result<MutexGuard<'_, Connection>, StoreFailed> {
        tokio::time::timeout(QUEUE_TIMEOUT, self.reading.lock()).await.map_err(|_| StoreFailed)
    }

    pub(super) async fn poller(&self) -> Result<MutexGuard<'_, Connection>, StoreFailed> {
        tokio::time::timeout(QUEUE_TIMEOUT, self.polling.lock()).await.map_err(|_| StoreFailed)
    }

    pub fn remove_old_copies(&self) {
        if let Database::File(path) = &*self.database {
            super::db::upgrade_copies::remove_old(path, self.clock.time());
        }
    }

    /// Moves all that is saved into the main file, so that a copy of it alone is whole.
    pub async fn checkpoint(&self) {
        if matches!(*self.database, Database::File(_)) {
            // It would wait for a read that is under way, and keep the writer waiting meanwhile.
            let _no_read = self.reading.lock().await;
            let _ = sql!("PRAGMA wal_checkpoint(TRUNCATE)").run(&mut *self.writing.lock().await).await;
        }
    }
}
