//! Being one of several processes on one PostgreSQL. Replicas never call each other.
//!
//! Each keeps every live match in memory, and takes up the others' changes before it answers anything.
//! Work that no one asked for is done by the replica that Discord sends its events to.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, Notify, watch};

use crate::discord::bot::Bot;
use crate::matches::Venue;
use crate::store::{Change, Shards, StoreDown, StoredMatch};

/// How long a move made on another replica can take to be shown by this one.
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// An action goes ahead without the latest after this. The store would refuse a move made on an old state.
const CATCH_UP_TIMEOUT: Duration = Duration::from_secs(1);

/// Which of a match's audiences this replica keeps up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ownership {
    /// Its channel, its thread and its spectators, and also its clock.
    pub channels: bool,
    pub dms: bool,
}

pub struct Replica {
    pub shards: Shards,
    /// The last change that has been taken up.
    pub seen: AtomicU64,
    wanted: Notify,
    looks_begun: AtomicU64,
    looks_done: watch::Sender<u64>,
    /// Actions that share a look go on in the order that they came.
    line: Mutex<()>,
}

impl Replica {
    pub fn new(shards: Shards, seen: u64) -> Self {
        Self {
            shards,
            seen: seen.into(),
            wanted: Notify::new(),
            looks_begun: 0.into(),
            looks_done: watch::Sender::new(0),
            line: Mutex::default(),
        }
    }

    pub fn ownership(&self, venue: Venue) -> Ownership {
        // Any shard may be sent what happens in a server that the bot is not in, and only that one can reply.
        if venue.guild.is_some() && !venue.has_bot {
            return Ownership { channels: true, dms: true };
        }
        Ownership { channels: self.shards.covers(venue.guild), dms: self.shards.covers(None) }
    }
}

impl Bot {
    /// Returns once memory has all that the store had when this was called. Many calls share one look.
    pub async fn catch_up_with_replicas(&self) {
        if self.store.is_shared() {
            let (replica, mut done) = (&self.replica, self.replica.looks_done.subscribe());
            let begun = replica.looks_begun.load(Ordering::SeqCst);
            replica.wanted.notify_one();
            let in_order = async {
                let _turn = replica.line.lock().await;
                let _ = done.wait_for(|&done| done > begun).await;
            };
            let _ = tokio::time::timeout(CATCH_UP_TIMEOUT, in_order).await;
        }
    }

    pub async fn follow_replicas(self: Arc<Self>) {
        let replica = &self.replica;
        loop {
            let _ = tokio::time::timeout(LOOK_EVERY, replica.wanted.notified()).await;
            let options = replica.looks_begun.fetch_add(1, Ordering::SeqCst) + 1;
            while self.take_up_changes().await == Ok(true) {}
            replica.looks_done.send_replace(options);
        }
    }

    /// Says whether there are more.
    async fn take_up_changes(self: &Arc<Self>) -> Result<bool, StoreDown> {
        let page = self.store.changes_after(self.replica.seen.load(Ordering::Relaxed)).await?;
        for change in page.list {
            match change {
                Change::Match(id, Some(stored)) => {
                    if self.apply_stored(&stored) {
                        self.deliver(id);
                    }
                }
                Change::Match(id, None) => self.forget(id),
                Change::Person(user, preferences) => self.choices.apply_stored_person(user, preferences),
                Change::Server { guild, settings, is_member } => {
                    self.choices.apply_stored_server(guild, settings);
                    // Of its own servers, it hears first.
                    if !self.replica.shards.covers(Some(guild)) {
                        self.servers.apply_stored(guild, is_member);
                    }
                }
                Change::Dismissal(user, id) => self.ledger.dismiss(user, id),
            }
        }
        self.replica.seen.store(page.seen, Ordering::Relaxed);
        Ok(page.has_more)
    }

    /// Takes a match and its cursors as the store has them, and says whether either is news.
    pub fn apply_stored(&self, stored: &StoredMatch) -> bool {
        // The page comes first, or a blank one could be delivered from.
        let is_new = self.arena.get(stored.state.id).is_none();
        let has_heard = self.ledger.apply_stored(stored, self.replica.ownership(stored.state.venue), is_new);
        self.arena.apply_stored(Arc::clone(&stored.state), stored.version) || has_heard
    }
}
