//! Reading matches, and all that a start needs.

use std::sync::Arc;

use super::sql::{Connection, Row, Sql, sql};
use crate::matches::{ChannelId, EventId, GameTime, GuildId, Match, MatchId, Unreadable, UserId};
use crate::players::{Preferences, ServerSettings};

/// Rows read or changed at a time, so that a big job needs little memory and holds up no move for long.
pub const PAGE: i64 = 500;

pub struct Snapshot {
    pub people: Vec<(UserId, Preferences)>,
    pub servers: Vec<(GuildId, ServerSettings)>,
    /// The servers that the bot was in when it last looked.
    pub memberships: Vec<GuildId>,
    pub last_match: MatchId,
    /// The newest event that changed anything, unless a live match names a newer.
    pub last_event: EventId,
    pub clock: GameTime,
    /// The last change of another replica's that it includes.
    pub seen: u64,
}

/// A match that is not over, or whose ending someone has yet to be told of.
pub struct StoredMatch {
    pub state: Arc<Match>,
    pub version: i64,
    row: Row,
}

impl StoredMatch {
    pub fn cursors(&self) -> &str {
        self.row.text(3)
    }

    pub fn dm_cursors(&self) -> &str {
        self.row.text(4)
    }
}

async fn counter(db: &mut Connection, name: &str) -> sqlx::Result<Option<u64>> {
    sql!("SELECT value FROM counters WHERE name = $1", name).number(db).await
}

pub(super) async fn snapshot(db: &mut Connection) -> sqlx::Result<Snapshot> {
    // First, so that whatever changes while the rest is read is taken up again.
    let seen = sql!(db.dialect("SELECT 0", "SELECT MAX(seq) FROM changes")).number(db).await?;
    let highest = sql!("SELECT MAX(id) FROM matches").number(db).await?;
    let clock = if let Some(reading) = counter(db, "game_clock").await? {
        GameTime(reading)
    } else {
        tracing::error!("the game clock cannot be read, so it is set to an hour before the next deadline");
        let next = sql!("SELECT MIN(deadline) FROM matches").number(db).await?;
        GameTime(next.unwrap_or(0).saturating_sub(3_600_000))
    };
    let people = sql!("SELECT id, preferences FROM people").rows(db).await?;
    let servers = sql!("SELECT id, settings FROM servers").rows(db).await?;
    let memberships = sql!("SELECT guild FROM memberships WHERE left_at IS NULL").rows(db).await?;
    Ok(Snapshot {
        seen: seen.unwrap_or(0),
        people: people.iter().map(|row| (UserId(row.id(0)), row.json(1))).collect(),
        servers: servers.iter().map(|row| (GuildId(row.id(0)), row.json(1))).collect(),
        memberships: memberships.iter().map(|row| GuildId(row.id(0))).collect(),
        last_match: MatchId(highest.max(counter(db, "last_match").await?).unwrap_or(0)),
        last_event: EventId(counter(db, "last_event").await?.unwrap_or(0)),
        clock,
    })
}

/// The next page of them, which is empty only at the end. A row that cannot be read is logged and set aside.
pub(super) async fn active_matches(
    db: &mut Connection,
    mut after: MatchId,
) -> sqlx::Result<Vec<StoredMatch>> {
    let select = "
        SELECT id, version, body, cursors, dm_cursors FROM deliveries JOIN matches ON id = match_id
        WHERE match_id > $1 AND id > $1 AND phase <> 'unreadable' ORDER BY match_id LIMIT $2";
    loop {
        let (rows, mut page) = (sql!(select, after, PAGE).rows(db).await?, Vec::new());
        let is_the_end = rows.is_empty();
        for row in rows {
            after = MatchId(row.id(0));
            match stored(row) {
                Ok(stored) => page.push(stored),
                Err(fault) => {
                    tracing::error!(match_id = after.0, %fault, "a stored match cannot be read, and is set aside");
                    sql!("UPDATE matches SET phase = 'unreadable', occupies = NULL WHERE id = $1", after)
                        .run(db)
                        .await?;
                }
            }
        }
        if is_the_end || !page.is_empty() {
            return Ok(page);
        }
    }
}

pub(super) fn stored(row: Row) -> Result<StoredMatch, Unreadable> {
    let (state, version) = read_match(&row)?;
    Ok(StoredMatch { state: state.into(), version, row })
}

/// The row begins with its id, version and body.
fn read_match(row: &Row) -> Result<(Match, i64), Unreadable> {
    Ok((Match::from_record(MatchId(row.id(0)), row.text(2))?, row.number(1).ok_or(Unreadable("version"))?))
}

pub(super) fn by_id(id: MatchId) -> Sql {
    sql!("SELECT id, version, body FROM matches WHERE id = $1 AND phase <> 'unreadable'", id)
}

pub(super) fn latest(person: Option<UserId>, channel: Option<ChannelId>, count: u32) -> Sql {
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
    sql!(select, person, channel, i64::from(count))
}

/// A person's matches and challenges that are not yet settled, those made to them included.
pub(super) fn active_matches_of(person: UserId) -> Sql {
    let select = "
        SELECT id, version, body FROM seats JOIN deliveries USING (match_id) JOIN matches ON id = match_id
        WHERE person = $1 AND phase <> 'unreadable'";
    sql!(select, person)
}

/// With its version. A row that cannot be read is logged.
pub(super) fn readable(row: &Row) -> Option<(Match, i64)> {
    let log =
        |fault: &Unreadable| tracing::error!(match_id = row.id(0), %fault, "a stored match cannot be read");
    read_match(row).inspect_err(log).ok()
}
