//! What replicas have changed, for the others to take up. Only PostgreSQL has this.

use super::StoredMatch;
use super::reads::{self, PAGE};
use super::sql::{Connection, Row, sql};
use crate::matches::{GuildId, MatchId, UserId};
use crate::players::{Preferences, ServerSettings};

#[derive(Clone, Copy)]
pub enum Subject {
    Match(MatchId),
    Person(UserId),
    Server(GuildId),
    /// From one match, or from all.
    Dismissal(UserId, Option<MatchId>),
}

impl Subject {
    /// As `kind`, `subject` and `detail`.
    pub(super) fn columns(self) -> [i64; 3] {
        match self {
            Self::Match(id) => [0, id.0, 0],
            Self::Person(id) => [1, id.0, 0],
            Self::Server(id) => [2, id.0, 0],
            Self::Dismissal(person, id) => [3, person.0, id.map_or(0, |id| id.0)],
        }
        .map(u64::cast_signed)
    }
}

/// A subject as it now stands. `None` is one that the store no longer has, or for a match one that is settled.
pub enum Change {
    Match(MatchId, Option<StoredMatch>),
    Person(UserId, Option<Preferences>),
    Server { guild: GuildId, settings: Option<ServerSettings>, is_member: bool },
    Dismissal(UserId, Option<MatchId>),
}

pub struct Changes {
    pub list: Vec<Change>,
    /// Where to go on from.
    pub seen: u64,
    pub has_more: bool,
}

pub(super) async fn after(db: &mut Connection, seen: u64) -> sqlx::Result<Changes> {
    let select = "
        SELECT subject, version, body, cursors, dm_cursors, kind, detail, seq, COALESCE(preferences, settings), memberships.guild
        FROM (SELECT * FROM changes WHERE seq > $1 ORDER BY seq LIMIT $2) AS changes
        LEFT JOIN deliveries ON kind = 0 AND match_id = subject
        LEFT JOIN matches ON matches.id = match_id AND phase <> 'unreadable'
        LEFT JOIN people ON kind = 1 AND people.id = subject
        LEFT JOIN servers ON kind = 2 AND servers.id = subject
        LEFT JOIN memberships ON kind = 2 AND memberships.guild = subject AND left_at IS NULL
        ORDER BY seq";
    let rows = sql!(select, seen, PAGE).rows(db).await?;
    let change = |row: Row| {
        let (subject, has_choices) = (row.id(0), !row.text(8).is_empty());
        Some(match row.id(5) {
            0 => Change::Match(MatchId(subject), row.number(1).and_then(|_| reads::stored(row).ok())),
            1 => Change::Person(UserId(subject), has_choices.then(|| row.json(8))),
            2 => Change::Server {
                guild: GuildId(subject),
                settings: has_choices.then(|| row.json(8)),
                is_member: row.number(9).is_some(),
            },
            3 => Change::Dismissal(UserId(subject), Some(MatchId(row.id(6))).filter(|id| id.0 > 0)),
            _ => return None,
        })
    };
    Ok(Changes {
        seen: rows.last().map_or(seen, |row| row.id(7)),
        has_more: i64::try_from(rows.len()) == Ok(PAGE),
        list: rows.into_iter().filter_map(change).collect(),
    })
}
