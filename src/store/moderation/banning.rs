//! Banning a player, and undoing that.

use crate::matches::{GuildId, Snowflake, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::sql;
use crate::store::ratings::standings;
use crate::store::{Store, StoreFailed, tournaments};

impl Store {
    /// Says whether that changed anything.
    pub async fn set_banned(
        &self,
        who: (GuildId, UserId),
        is_banned: bool,
        event: Snowflake,
    ) -> Result<bool, StoreFailed> {
        self.write_tournament(move |db| Box::pin(set_banned(db, who, is_banned, event))).await
    }
}

async fn set_banned(
    db: &mut Connection,
    (guild, person): (GuildId, UserId),
    is_banned: bool,
    event: Snowflake,
) -> sqlx::Result<bool> {
    let statement = if is_banned {
        tournaments::remove_from_all(db, guild, person).await?;
        "INSERT INTO bans (guild, person) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM bans WHERE guild = $1 AND person = $2"
    };
    let has_changed = sql!(statement, guild, person).run(db).await? == 1;
    let (standing, points) = standings::standing(db, guild, person).await?;
    if standing.rating.is_some() {
        standings::save_standing(db, (guild, person), &standing, points).await?;
    }
    counters::note_event(db, Some(event)).await.map(|()| has_changed)
}
