use serde::de::DeserializeOwned;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Row, Sqlite, SqliteConnection, query};

use crate::matches::{ChannelId, EventId, GuildId, Match, MatchId, Moment, Unreadable, UserId};
use crate::players::{Preferences, ServerSettings};

/// Rows read at a time, so that starting needs little more memory than the matches themselves.
pub const PAGE: i64 = 500;

pub(super) type Select = sqlx::query::Query<'static, Sqlite, SqliteArguments>;

pub struct Snapshot {
    pub matches: Vec<Kept>,
    pub people: Vec<(UserId, Preferences)>,
    pub servers: Vec<(GuildId, ServerSettings)>,
    pub last_match: MatchId,
    /// The newest event that changed anything.
    pub last_event: EventId,
    pub clock: Moment,
}

/// A match that is not over, or whose ending someone has yet to be told of.
pub struct Kept {
    pub state: Match,
    pub version: i64,
    pub cursors: String,
}

pub(super) async fn snapshot(connection: &mut SqliteConnection) -> sqlx::Result<Snapshot> {
    let mut number = async |statement| {
        let row = query(statement).fetch_optional(&mut *connection).await?;
        Ok::<_, sqlx::Error>(
            row.and_then(|row| row.try_get::<i64, _>(0).ok()).and_then(|number| u64::try_from(number).ok()),
        )
    };
    let last_match = MatchId(number("SELECT MAX(id) FROM matches").await?.unwrap_or(0));
    let last_event =
        EventId(number("SELECT value FROM counters WHERE name = 'last_event'").await?.unwrap_or(0));
    let clock = if let Some(reading) = number("SELECT value FROM counters WHERE name = 'game_clock'").await? {
        Moment(reading)
    } else {
        tracing::error!("the game clock cannot be read, so it is set to an hour before the next deadline");
        Moment(number("SELECT MIN(deadline) FROM matches").await?.unwrap_or(0).saturating_sub(3_600_000))
    };
    Ok(Snapshot {
        matches: unsettled(connection).await?,
        people: choices(connection, "SELECT id, preferences FROM people", UserId).await?,
        servers: choices(connection, "SELECT id, settings FROM servers", GuildId).await?,
        last_match,
        last_event,
        clock,
    })
}

async fn unsettled(connection: &mut SqliteConnection) -> sqlx::Result<Vec<Kept>> {
    let select = "
        SELECT id, version, body, cursors FROM deliveries JOIN matches ON id = match_id
        WHERE match_id > $1 AND phase <> 'unreadable' ORDER BY match_id LIMIT $2";
    let (mut kept, mut after) = (Vec::new(), 0_i64);
    loop {
        let rows = query(select).bind(after).bind(PAGE).fetch_all(&mut *connection).await?;
        if rows.is_empty() {
            return Ok(kept);
        }
        for row in rows {
            after = row.try_get("id").unwrap_or(i64::MAX);
            match read_match(&row) {
                Ok((state, version)) => {
                    kept.push(Kept { state, version, cursors: row.try_get("cursors").unwrap_or_default() });
                }
                Err(fault) => {
                    tracing::error!(match_id = after, %fault, "a stored match cannot be read, and is set aside");
                    let set_aside = "UPDATE matches SET phase = 'unreadable', occupies = NULL WHERE id = $1";
                    query(set_aside).bind(after).execute(&mut *connection).await?;
                }
            }
        }
    }
}

fn read_match(row: &SqliteRow) -> Result<(Match, i64), Unreadable> {
    let number = |column| row.try_get::<i64, _>(column).map_err(|_| Unreadable(column));
    let body = row.try_get("body").map_err(|_| Unreadable("text"))?;
    Ok((Match::from_record(MatchId(number("id")?.cast_unsigned()), body)?, number("version")?))
}

async fn choices<K, V: DeserializeOwned>(
    connection: &mut SqliteConnection,
    select: &'static str,
    key: fn(u64) -> K,
) -> sqlx::Result<Vec<(K, V)>> {
    let read = |row: &SqliteRow| {
        let id = row.try_get::<i64, _>(0).ok()?.cast_unsigned();
        let chosen = row.try_get(1).ok().and_then(|text| serde_json::from_str(text).ok());
        if chosen.is_none() {
            tracing::error!(id, "someone's stored choices cannot be read, so the defaults apply");
        }
        Some((key(id), chosen?))
    };
    Ok(query(select).fetch_all(connection).await?.iter().filter_map(read).collect())
}

pub(super) fn by_id(id: MatchId) -> Select {
    query("SELECT id, version, body FROM matches WHERE id = $1 AND phase <> 'unreadable'")
        .bind(id.0.cast_signed())
}

pub(super) fn latest(person: Option<UserId>, channel: Option<ChannelId>, count: u32) -> Select {
    let select = "
        SELECT id, version, body FROM matches JOIN (
            SELECT * FROM (
                SELECT match_id, ended_at FROM seats JOIN battles USING (match_id)
                WHERE person = $1 ORDER BY ended_at DESC LIMIT $3
            ) AS played
            UNION SELECT * FROM (
                SELECT match_id, ended_at FROM battles WHERE channel = $2 ORDER BY ended_at DESC LIMIT $3
            ) AS begun
            UNION SELECT match_id, ended_at FROM battles WHERE thread = $2
        ) AS latest ON id = match_id ORDER BY ended_at DESC, id DESC";
    let [person, channel] =
        [person.map(|id| id.0), channel.map(|id| id.0)].map(|id| id.map(u64::cast_signed));
    query(select).bind(person).bind(channel).bind(i64::from(count))
}

/// With its version. A row that cannot be read is logged.
pub(super) fn readable(row: &SqliteRow) -> Option<(Match, i64)> {
    let log = |fault: &Unreadable| {
        tracing::error!(match_id = row.try_get::<i64, _>("id").ok(), %fault, "a stored match cannot be read");
    };
    read_match(row).inspect_err(log).ok()
}
