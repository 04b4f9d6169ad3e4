//! What becomes of a person who asks to be deleted, and of a server that removes the bot.

use std::time::Duration;

use backon::Retryable;

use super::{LiveError, LiveMatches};
use crate::matches::{Match, MatchId, Timestamp, UserId};
use crate::store::{Shards, StoreFailed};

/// How often erasure is repeated, as someone may challenge the person while it runs.
const ERASURE_ROUNDS: usize = 3;
/// How long a server's data outlasts the bot's removal, so that a mistake can be undone.
const GUILD_DATA_KEPT: Duration = Duration::from_hours(30 * 24);

impl LiveMatches {
    /// Ends a person's matches and deletes all that names them. `also` deletes what a subscriber keeps
    /// of them in those matches. Every step can be repeated, so a try that failed is finished by the next.
    pub async fn erase<F>(
        &self,
        person: UserId,
        now: Timestamp,
        also: impl Fn(Vec<Match>) -> F,
    ) -> Result<(), LiveError>
    where
        F: Future<Output = Result<(), StoreFailed>>,
    {
        // First, or the end of one match could give them another.
        self.store.erase_from_tournaments(person).await?;
        let mut matches = self.store.active_matches_of(person).await?;
        for _ in 0..ERASURE_ROUNDS {
            // Announcements wait for the end: delivering an ending sooner could store the person's DM id again.
            let mut announcements = Vec::new();
            self.store.catch_up_with_replicas().await;
            for state in &matches {
                let mut lock = match self.lock(state.id).await {
                    Err(LiveError::Unknown) => continue,
                    lock => lock?,
                };
                lock.amend(|state| state.abandoned_by(person)).await?;
                announcements.push(lock.announcement);
            }
            self.store.erase(person, now).await?;
            for state in &matches {
                if let Ok(mut lock) = self.lock(state.id).await {
                    lock.reread().await;
                    announcements.push(lock.announcement);
                }
            }
            also(matches).await?;
            drop(announcements);
            matches = self.store.active_matches_of(person).await?;
            if matches.is_empty() {
                self.store.checkpoint().await;
                return Ok(());
            }
        }
        Err(LiveError::StoreFailed)
    }

    /// Calls off a match whose server has removed the bot. It waits for a store that is down.
    pub async fn end_for_bot_removal(&self, id: MatchId) {
        let (end, pauses) =
            (|| self.amend(id, Match::with_bot_removed), std::iter::repeat(Duration::from_secs(1)));
        let _ = end.retry(pauses).when(|error| *error == LiveError::StoreFailed).await;
    }

    /// Deletes the data of the servers on these shards that removed the bot long ago.
    pub async fn purge_left_guilds(&self, own: Shards) -> Result<(), StoreFailed> {
        let cutoff = self.clock.time() - GUILD_DATA_KEPT;
        for guild in self.store.guilds_left_before(cutoff).await? {
            if own.covers(Some(guild)) && self.store.purge(guild, cutoff).await? {
                tracing::info!(guild = guild.0, "deleted the data of a server that removed the bot");
            }
        }
        Ok(())
    }
}
