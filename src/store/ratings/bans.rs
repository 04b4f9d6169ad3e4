//! Who is banned from a server's ratings, tournaments and daily results.

use crate::matches::{GuildId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::sql;
use crate::store::{Store, StoreFailed};

pub async fn is_banned(db: &mut Connection, guild: GuildId, person: UserId) -> sqlx::Result<bool> {
    Ok(sql!("SELECT 1 FROM bans WHERE guild = $1 AND person = $2", guild, person).row(db).await?.is_some())
}

impl Store {
    pub async fn is_banned(&self, guild: GuildId, person: UserId) -> Result<bool, StoreFailed> {
        Ok(is_banned(&mut *self.poller().await?, guild, person).await?)
    }
}
