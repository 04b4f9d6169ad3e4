//! Which servers the bot is in.

use crate::matches::{GuildId, Timestamp};
use crate::store::connection::Connection;
use crate::store::handle::Cache;
use crate::store::sql::sql;
use crate::store::subject::Subject;
use crate::store::{Store, StoreFailed};

impl Store {
    pub fn is_member_of(&self, guild: GuildId) -> bool {
        self.cache.joined.contains(&guild)
    }

    pub fn note_joined(&self, guild: GuildId) {
        if self.cache.joined.insert(guild) {
            self.cache.unsaved.insert(guild);
        }
    }

    pub fn note_left(&self, has_left: impl Fn(GuildId) -> bool) {
        let left: Vec<_> = self.cache.joined.iter().map(|id| *id).filter(|&guild| has_left(guild)).collect();
        for guild in left {
            self.cache.joined.remove(&guild);
            self.cache.unsaved.insert(guild);
        }
    }

    /// Saves the servers joined or left. It can wait: whatever a crash loses is found at the next login.
    pub async fn save_memberships(&self) {
        let Cache { joined, unsaved, .. } = &*self.cache;
        let changed: Vec<_> = unsaved.iter().map(|guild| *guild).collect();
        let take = |guild: &GuildId| Some((unsaved.remove(guild)?, joined.contains(guild)));
        let taken: Vec<_> = changed.iter().filter_map(take).collect();
        if !taken.is_empty() && self.write(move |db| Box::pin(save(db, taken.clone()))).await.is_err() {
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

async fn save(db: &mut Connection, memberships: Vec<(GuildId, bool)>) -> sqlx::Result<()> {
    let upsert = "INSERT INTO memberships (guild, left_at) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET left_at = $2";
    for (guild, is_member) in memberships {
        db.changed(Subject::Server(guild));
        sql!(upsert, guild, (!is_member).then(Timestamp::now)).run(db).await?;
    }
    Ok(())
}
