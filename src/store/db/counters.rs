//! The `counters` table: the last match number, the last event, the game clock, and when the bot was last up.

use super::connection::Connection;
use super::sql::sql;
use crate::matches::{GameTime, Snowflake};

pub async fn get(db: &mut Connection, name: &str) -> sqlx::Result<Option<u64>> {
    sql!("SELECT value FROM counters WHERE name = $1", name).number(db).await
}

/// Sets a counter, unless it is already higher.
pub async fn raise(db: &mut Connection, name: &str, to: u64) -> sqlx::Result<()> {
    let raise = "INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2 WHERE counters.value < $2";
    sql!(raise, name, to).run(db).await.map(drop)
}

pub async fn set_clock(db: &mut Connection, reading: GameTime) -> sqlx::Result<()> {
    // SQLite skips writing a row that has not changed, and this write must reach the disk.
    sql!("DELETE FROM counters WHERE name = 'game_clock'").run(db).await?;
    raise(db, "game_clock", reading.0).await
}

/// A write that reaches the disk, and changes nothing.
pub async fn rewrite_clock(db: &mut Connection) -> sqlx::Result<()> {
    let Some(reading) = get(db, "game_clock").await? else { return Ok(()) };
    set_clock(db, GameTime(reading)).await
}

/// Remembers the event behind a write, so that a repeat of it after a restart is ignored.
pub async fn note_event(db: &mut Connection, event: Option<Snowflake>) -> sqlx::Result<()> {
    let Some(event) = event else { return Ok(()) };
    raise(db, "last_event", event.0).await
}
