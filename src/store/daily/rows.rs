//! Reads of single rows.

use crate::daily::{Attempt, AttemptSelector, Day, DayNumber, Puzzle, Record};
use crate::matches::{GuildId, Timestamp, UserId};
use crate::players::ServerSettings;
use crate::store::db::connection::Connection;
use crate::store::db::sql::{Rejected, Row, sql};

fn unreadable(what: &str) -> sqlx::Error {
    tracing::error!("a daily {what} cannot be read");
    Rejected::Unreadable.into()
}

/// Of the first two columns.
fn day(row: &Row) -> Day {
    Day { number: row.number(0).unwrap_or(0), ends_at: Timestamp(row.unsigned(1)) }
}

/// Of the first four columns.
fn read_puzzle(row: &Row) -> sqlx::Result<Puzzle> {
    let par = row.number(3).and_then(|par| par.try_into().ok());
    Puzzle::from_stored(day(row), row.text(2), par).ok_or_else(|| unreadable("fleet"))
}

pub fn read_attempt(text: &str) -> sqlx::Result<Attempt> {
    serde_json::from_str(text).map_err(|_| unreadable("attempt"))
}

pub async fn today(db: &mut Connection, guild: GuildId, now: Timestamp) -> sqlx::Result<Day> {
    let calendar = settings(db, guild).await?.calendar;
    let select = "SELECT day, ends_at FROM daily_puzzles WHERE guild = $1 ORDER BY day DESC LIMIT 1";
    Ok(calendar.today(sql!(select, guild).row(db).await?.as_ref().map(day), now))
}

pub async fn settings(db: &mut Connection, guild: GuildId) -> sqlx::Result<ServerSettings> {
    sql!("SELECT settings FROM servers WHERE id = $1", guild).json(db).await
}

pub async fn puzzle(db: &mut Connection, guild: GuildId, day: DayNumber) -> sqlx::Result<Option<Puzzle>> {
    let select = "SELECT day, ends_at, fleet, par FROM daily_puzzles WHERE guild = $1 AND day = $2";
    sql!(select, guild, day).row(db).await?.as_ref().map(read_puzzle).transpose()
}

/// The days in a row, up to this one, on which someone in the server sank the fleet.
pub async fn streak(db: &mut Connection, guild: GuildId, day: DayNumber) -> sqlx::Result<u64> {
    let select = "SELECT streak FROM daily_puzzles WHERE guild = $1 AND day = $2";
    Ok(sql!(select, guild, day).number(db).await?.unwrap_or(0))
}

pub async fn attempt(
    db: &mut Connection,
    guild: GuildId,
    person: UserId,
    wanted: AttemptSelector,
) -> sqlx::Result<Option<(Puzzle, Attempt)>> {
    let select = "
        SELECT day, ends_at, fleet, par, attempt FROM daily_attempts JOIN daily_puzzles USING (guild, day)
        WHERE person = $1 AND guild = $2 AND day = COALESCE($3, day) ORDER BY day DESC LIMIT 1";
    let day = if let AttemptSelector::On(day) = wanted { Some(day) } else { None };
    let Some(row) = sql!(select, person, guild, day).row(db).await? else { return Ok(None) };
    Ok(Some((read_puzzle(&row)?, read_attempt(row.text(4))?)))
}

pub async fn record(db: &mut Connection, guild: GuildId, person: UserId) -> sqlx::Result<Record> {
    sql!("SELECT record FROM daily_records WHERE guild = $1 AND person = $2", guild, person).json(db).await
}
