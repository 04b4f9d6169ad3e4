//! Which servers the bot is in, and what becomes of one that removes it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use dashmap::DashSet;

use crate::arena::ArenaError;
use crate::discord::bot::Bot;
use crate::matches::{GuildId, Match};
use crate::store::{StoreDown, Write};

/// Long enough to undo a removal that was a mistake.
const DATA_KEPT: Duration = Duration::from_hours(30 * 24);

pub struct Servers {
    joined: DashSet<GuildId>,
    unsaved: DashSet<GuildId>,
}

impl Servers {
    pub fn new(joined: &[GuildId]) -> Self {
        Self { joined: joined.iter().copied().collect(), unsaved: DashSet::new() }
    }

    /// As another replica has found it.
    pub fn apply_stored(&self, guild: GuildId, is_member: bool) {
        if is_member {
            self.joined.insert(guild);
        } else {
            self.joined.remove(&guild);
        }
    }

    pub fn join(&self, guild: GuildId) {
        if self.joined.insert(guild) {
            self.unsaved.insert(guild);
        }
    }
}

impl Bot {
    pub async fn is_member_of(&self, guild: GuildId) -> bool {
        if !self.servers.joined.contains(&guild) {
            // Each event has its own task, so the one that says so may be just behind this.
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        self.servers.joined.contains(&guild)
    }

    /// Of the servers that `is_covered` picks, the bot is now in those listed. Its matches in the
    /// others are called off.
    pub fn now_in_only(self: &Arc<Self>, listed: &HashSet<GuildId>, is_covered: impl Fn(GuildId) -> bool) {
        let has_left = |guild| is_covered(guild) && !listed.contains(&guild);
        let left: Vec<_> =
            self.servers.joined.iter().map(|guild| *guild).filter(|&guild| has_left(guild)).collect();
        for guild in left {
            self.servers.joined.remove(&guild);
            self.servers.unsaved.insert(guild);
        }
        for &guild in listed {
            self.servers.join(guild);
        }
        for id in self.arena.ids_at(|venue| venue.has_bot && venue.guild.is_some_and(has_left)) {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move {
                while bot.arena.amend(id, Match::with_bot_removed).await == Err(ArenaError::StoreDown) {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                bot.moved_on(id);
            });
        }
    }

    /// It can wait: whatever a crash loses is found again at the next login.
    pub async fn save_memberships(&self) {
        let Servers { joined, unsaved } = &self.servers;
        let changed: Vec<_> = unsaved.iter().map(|guild| *guild).collect();
        let now_in = |guild: &GuildId| Some((unsaved.remove(guild)?, joined.contains(guild)));
        let memberships: Vec<_> = changed.iter().filter_map(now_in).collect();
        if !memberships.is_empty() && self.store.write(Write::Memberships(memberships)).await.is_err() {
            for guild in changed {
                unsaved.insert(guild);
            }
        }
    }

    pub async fn purge_left_servers(&self) -> Result<(), StoreDown> {
        let cutoff = (SystemTime::now() - DATA_KEPT).into();
        for guild in self.store.left_before(cutoff).await? {
            if self.servers.joined.contains(&guild) || !self.replica.shards.covers(Some(guild)) {
                continue;
            }
            while self.store.write(Write::Purge(guild, cutoff)).await?.has_more {}
            self.choices.apply_stored_server(guild, None);
            tracing::info!(guild = guild.0, "deleted the data of a server that removed the bot");
        }
        Ok(())
    }
}
