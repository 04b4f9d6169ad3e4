//! Reads what other replicas have changed.

use std::sync::atomic::Ordering;

use crate::matches::{MatchId, UserId};
use crate::store::db::sql::{PAGE, sql};
use crate::store::db::subject::Subject;
use crate::store::{Shards, Store, StoreFailed, StoredMatch};

/// A change for the caller to apply. The store applies changes to its cache itself.
pub enum Change {
    /// The match as it now stands. `None` once it is over and delivered, or deleted.
    Match(MatchId, Option<StoredMatch>),
    /// A spectator left one match, or all.
    SpectatorRemoved(UserId, Option<MatchId>),
}

impl Store {
    /// Returns once [`Self::follow_replicas`] has applied all that was stored when this was called.
    pub async fn catch_up_with_replicas(&self) {
        if self.is_shared() {
            self.polls.wait_for_next().await;
        }
    }

    /// Polls for ever, and hands each change to `apply`. `own` are this process's shards.
    pub async fn follow_replicas(&self, own: Shards, apply: impl Fn(Change) + Sync) -> ! {
        loop {
            self.polls.run(async { while self.apply_page(own, &apply).await == Ok(true) {} }).await;
        }
    }

    /// Applies one page of changes, and says whether there may be more.
    async fn apply_page(&self, own: Shards, apply: &(impl Fn(Change) + Sync)) -> Result<bool, StoreFailed> {
        let select = "
            SELECT subject, version, body, cursors, dm_cursors, kind, detail, seq, COALESCE(preferences, settings), memberships.guild
            FROM (SELECT * FROM changes WHERE seq > $1 ORDER BY seq LIMIT $2) AS changes
            LEFT JOIN deliveries ON kind = 0 AND match_id = subject
            LEFT JOIN matches ON matches.id = match_id AND phase <> 'unreadable'
            LEFT JOIN people ON kind = 1 AND people.id = subject
            LEFT JOIN servers ON kind = 2 AND servers.id = subject
            LEFT JOIN memberships ON kind = 2 AND memberships.guild = subject AND left_at IS NULL
            ORDER BY seq";
        let select = sql!(select, self.polls.seen.load(Ordering::Relaxed), PAGE);
        // Held until they are applied, so that they cannot replace a newer row in the cache.
        let mut db = self.poller().await?;
        let rows = select.rows(&mut db).await;
        // It is asked ten times a second, so only the first failure is logged.
        if let (false, Err(error)) = (self.polls.is_failing.swap(rows.is_err(), Ordering::Relaxed), &rows) {
            tracing::error!(%error, "other replicas' changes cannot be read, so clocks are stopped");
        }
        let (rows, cache) = (rows.map_err(|_| StoreFailed)?, &self.cache);
        let has_more = i64::try_from(rows.len()) == Ok(PAGE);
        for row in rows {
            let (seq, is_deleted) = (row.unsigned(7), row.text(8).is_empty());
            match Subject::from_columns([5, 0, 6].map(|column| row.unsigned(column))) {
                Some(Subject::Match(id)) => {
                    apply(Change::Match(id, row.number(1).and_then(|_| StoredMatch::read(row).ok())));
                }
                Some(Subject::Person(user)) if is_deleted => _ = cache.preferences.remove(&user),
                Some(Subject::Person(user)) => _ = cache.preferences.insert(user, row.json(8)),
                Some(Subject::Server(guild)) => {
                    if is_deleted {
                        cache.settings.remove(&guild);
                    } else {
                        cache.settings.insert(guild, row.json(8));
                    }
                    match row.number(9) {
                        // Discord tells this replica first of its own servers.
                        _ if own.covers(Some(guild)) => {}
                        Some(_) => _ = cache.joined.insert(guild),
                        None => _ = cache.joined.remove(&guild),
                    }
                }
                Some(Subject::SpectatorRemoved(user, id)) => apply(Change::SpectatorRemoved(user, id)),
                None => {}
            }
            self.polls.seen.store(seq, Ordering::Relaxed);
        }
        Ok(has_more)
    }
}
