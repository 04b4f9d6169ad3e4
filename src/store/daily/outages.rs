//! When the bot was away for long, so that those days break no streak.

use super::rows;
use crate::daily::{DayNumber, LONG_OUTAGE};
use crate::matches::{GuildId, Timestamp};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::sql;
use crate::store::{Store, StoreFailed};

/// Only a run of days with an outage each needs more than the latest few.
const OUTAGES_READ: u32 = 64;

impl Store {
    /// Records that the bot is up, and that it has been away if that was last recorded long ago.
    pub async fn note_up(&self, now: Timestamp) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(note_up(db, now))).await
    }
}

async fn last_up(db: &mut Connection) -> sqlx::Result<Option<Timestamp>> {
    Ok(counters::get(db, "up_at").await?.map(Timestamp))
}

async fn note_up(db: &mut Connection, now: Timestamp) -> sqlx::Result<()> {
    if let Some(then) = last_up(db).await?.filter(|&then| now.since(then) >= LONG_OUTAGE) {
        sql!("INSERT INTO outages (ended_at, began_at) VALUES ($1, $2)", now, then).run(db).await?;
    }
    counters::raise(db, "up_at", now.0).await
}

/// The last day before `today` that a streak cannot miss.
pub async fn day_needed(
    db: &mut Connection,
    guild: GuildId,
    today: DayNumber,
    now: Timestamp,
) -> sqlx::Result<DayNumber> {
    let stored = sql!("SELECT began_at, ended_at FROM outages ORDER BY ended_at DESC LIMIT $1", OUTAGES_READ)
        .rows(db)
        .await?;
    let stored = stored.iter().map(|row| (Timestamp(row.unsigned(0)), Timestamp(row.unsigned(1))));
    // One that has only just ended is not yet stored.
    let outages: Vec<_> = stored.chain(last_up(db).await?.map(|then| (then, now))).collect();
    Ok(rows::settings(db, guild).await?.calendar.last_whole_day(today, &outages))
}
