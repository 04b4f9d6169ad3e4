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
        tournaments::change_live_ones(db, guild, person, |state| state.ban(person)).await?;
        "INSERT INTO bans (guild, person) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM bans WHERE guild = $1 AND person = $2"
    };
    let has_changed = sql!(statement, guild, person).run(db).await? == 1;
    if standings::standing(db, guild, person).await?.0.rating.is_some() {
        standings::rank_again(db, vec![(guild, person)], event.time()).await?;
    }
    counters::note_event(db, Some(event)).await.map(|()| has_changed)
}
