//! Which servers the bot is in.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::Instant;

use crate::matches::{GuildId, Timestamp};
use crate::store::db::connection::Connection;
use crate::store::db::sql::sql;
use crate::store::db::subject::Subject;
use crate::store::handle::Cache;
use crate::store::{Shards, Store, StoreFailed};

/// Longer than one event's task is ever behind the next one's, and shorter than the time between logins.
const JUST_NOW: Duration = Duration::from_secs(1);

impl Store {
    pub fn is_member_of(&self, guild: GuildId) -> bool {
        self.cache.joined.contains(&guild)
    }

    pub fn is_in_a_server(&self) -> bool {
        !self.cache.joined.is_empty()
    }

    pub fn note_joined(&self, guild: GuildId) {
        self.note_announced(guild, true);
    }

    pub fn note_left(&self, guild: GuildId) {
        self.note_announced(guild, false);
    }

    /// Takes a login's list as all the servers of its shard. Each event has its own task, so one that came
    /// after the login may have been handled first: a server that has just been announced stays as it is.
    pub fn note_login(&self, shard: Shards, listed: &HashSet<GuildId>) {
        let announced = self.cache.announced.lock();
        let newer: HashSet<_> =
            announced.iter().filter(|(_, at)| at.elapsed() < JUST_NOW).map(|&(guild, _)| guild).collect();
        let known: HashSet<_> = self.cache.joined.iter().map(|guild| *guild).collect();
        for &guild in known.symmetric_difference(listed) {
            if shard.covers(Some(guild)) && !newer.contains(&guild) {
                self.set_membership(guild, listed.contains(&guild));
            }
        }
    }

    fn note_announced(&self, guild: GuildId, is_member: bool) {
        let mut announced = self.cache.announced.lock();
        while announced.pop_front_if(|(_, at)| at.elapsed() >= JUST_NOW).is_some() {}
        announced.push_back((guild, Instant::now()));
        self.set_membership(guild, is_member);
    }

    fn set_membership(&self, guild: GuildId, is_member: bool) {
        let Cache { joined, unsaved, .. } = &*self.cache;
        let has_changed = if is_member { joined.insert(guild) } else { joined.remove(&guild).is_some() };
        if has_changed {
            unsaved.insert(guild);
        }
    }

    /// Saves the servers joined or left. It can wait: whatever a crash loses is found at the next login.
    pub async fn save_memberships(&self) {
        let Cache { joined, unsaved, .. } = &*self.cache;
        let changed: Vec<_> = unsaved.iter().map(|guild| *guild).collect();
        let take = |guild: &GuildId| Some((unsaved.remove(guild)?, joined.contains(guild)));
        let taken: Vec<_> = changed.iter().filter_map(take).collect();
        let now = self.clock.time();
        if !taken.is_empty() && self.write(move |db| Box::pin(save(db, taken.clone(), now))).await.is_err() {
            for guild in changed {
                unsaved.insert(guild);
            }
        }
    }

    /// The servers that the bot left before this date, and still has the data of.
    pub async fn guilds_left_before(&self, date: Timestamp) -> Result<Vec<GuildId>, StoreFailed> {
        let rows = self.rows(sql!("SELECT guild FROM memberships WHERE left_at < $1", date)).await?;
        Ok(rows.iter().map(|row| GuildId(row.unsigned(0))).collect())
    }
}

async fn save(db: &mut Connection, memberships: Vec<(GuildId, bool)>, now: Timestamp) -> sqlx::Result<()> {
    let upsert = "INSERT INTO memberships (guild, left_at) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET left_at = $2";
    for (guild, is_member) in memberships {
        db.changed(Subject::Server(guild));
        sql!(upsert, guild, (!is_member).then_some(now)).run(db).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_login_that_is_handled_late_does_not_undo_a_join_or_a_removal_and_the_next_login_does() {
        let (store, [joined, left]) = (Store::scratch().await, [1, 2].map(GuildId));
        let (listed, memberships) =
            (HashSet::from([left]), || [joined, left].map(|it| store.is_member_of(it)));
        tokio::time::pause();
        store.note_joined(joined);
        store.note_left(left);

        store.note_login(Shards::all(1), &listed);
        assert_eq!(memberships(), [true, false]);

        tokio::time::advance(Duration::from_secs(5)).await;
        store.note_login(Shards::all(1), &listed);
        assert_eq!(memberships(), [false, true]);
    }

    #[tokio::test]
    async fn a_login_leaves_other_shards_servers_alone() {
        let (store, [own, other]) = (Store::scratch().await, [2 << 22, 1 << 22].map(GuildId));
        store.note_login(Shards::all(1), &HashSet::from([own, other]));

        store.note_login(Shards { first: 0, last: 0, total: 2 }, &HashSet::new());

        assert_eq!([own, other].map(|it| store.is_member_of(it)), [false, true]);
    }
}
