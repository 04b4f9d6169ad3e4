//! Who has asked to be told of a server's open challenges.

use std::time::Duration;

use super::db::connection::Connection;
use super::db::sql::sql;
use super::{Store, StoreFailed};
use crate::matches::{GuildId, Timestamp, UserId};

/// No one is told twice in this long, however many servers they have asked in.
const QUIET_FOR: Duration = Duration::from_hours(24);

impl Store {
    pub async fn start_alerts(&self, guild: GuildId, person: UserId) -> Result<(), StoreFailed> {
        let insert = "
            INSERT INTO alerts (person, guild, told_at)
            SELECT $1, $2, COALESCE(MAX(told_at), 0) FROM alerts WHERE person = $1 ON CONFLICT DO NOTHING";
        self.write(move |db| Box::pin(sql!(insert, person, guild).run(db))).await.map(drop)
    }

    pub async fn stop_alerts(&self, guild: GuildId, person: UserId) -> Result<(), StoreFailed> {
        let delete = "DELETE FROM alerts WHERE person = $1 AND guild = $2";
        self.write(move |db| Box::pin(sql!(delete, person, guild).run(db))).await.map(drop)
    }

    /// Whoever has gone longest untold, but for the challenger. They count as told from `now`.
    pub async fn next_to_alert(
        &self,
        guild: GuildId,
        challenger: UserId,
        now: Timestamp,
    ) -> Result<Option<UserId>, StoreFailed> {
        self.write(move |db| Box::pin(take_next(db, guild, challenger, now))).await
    }
}

async fn take_next(
    db: &mut Connection,
    guild: GuildId,
    challenger: UserId,
    now: Timestamp,
) -> sqlx::Result<Option<UserId>> {
    let update = "
        UPDATE alerts SET told_at = $4 WHERE person = (
            SELECT person FROM alerts WHERE guild = $1 AND told_at <= $3 AND person <> $2 ORDER BY told_at, person LIMIT 1
        ) RETURNING person";
    let told = sql!(update, guild, challenger, now - QUIET_FOR, now).rows(db).await?;
    Ok(told.first().map(|row| UserId(row.unsigned(0))))
}
