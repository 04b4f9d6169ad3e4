//! Reading matches.

use std::sync::Arc;

use crate::matches::{ChannelId, Match, MatchId, Unreadable, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::{PAGE, Row, Sql, sql};
use crate::store::{Store, StoreError, StoreFailed};

/// A match that is not over, or whose ending someone has yet to be told of.
pub struct StoredMatch {
    pub state: Arc<Match>,
    pub version: i64,
    row: Row,
}

impl StoredMatch {
    /// Reads a row that begins with its id, version, body, `cursors` and `dm_cursors`.
    pub(in crate::store) fn read(row: Row) -> Result<Self, Unreadable> {
        read_match(&row).map(|(state, version)| Self { state: state.into(), version, row })
    }

    /// The delivery state, as saved by the replica that has the match's channels.
    pub fn cursors(&self) -> &str {
        self.row.text(3)
    }

    /// The delivery state, as saved by a replica that has only its DMs. It is empty if none has.
    pub fn dm_cursors(&self) -> &str {
        self.row.text(4)
    }
}

impl Store {
    /// The next page of the matches that belong in memory. The page after the last is empty.
    pub async fn active_matches(&self, after: MatchId) -> Result<Vec<StoredMatch>, StoreError> {
        let db = &mut *self.polling.lock().await;
        active_page(db, after).await.map_err(|error| self.database.failed(&error))
    }

    /// The active matches that a person is in, or is challenged to.
    pub async fn active_matches_of(&self, person: UserId) -> Result<Vec<Match>, StoreFailed> {
        let select = "
            SELECT id, version, body FROM seats JOIN deliveries USING (match_id) JOIN matches ON id = match_id
            WHERE person = $1 AND phase <> 'unreadable'";
        read_all(self.rows(sql!(select, person)).await?, readable).await
    }

    /// A match and its version.
    pub async fn find(&self, id: MatchId) -> Result<Option<(Match, i64)>, StoreFailed> {
        let with_version = |row: &Row| readable(row).zip(row.number(1));
        Ok(read_all(self.rows(by_id(id)).await?, with_version).await?.pop())
    }

    /// Up to `count` finished battles each of a person and of a channel or thread, the last to end first.
    pub async fn latest(
        &self,
        person: Option<UserId>,
        channel: Option<ChannelId>,
        count: u32,
    ) -> Result<Vec<Match>, StoreFailed> {
        let select = "
            SELECT id, version, body FROM matches JOIN (
                SELECT * FROM (
                    SELECT match_id, ended_at FROM seats WHERE person = $1 AND ended_at > 0 ORDER BY ended_at DESC LIMIT $3
                ) AS played
                UNION SELECT * FROM (
                    SELECT match_id, ended_at FROM battles WHERE channel = $2 ORDER BY ended_at DESC LIMIT $3
                ) AS begun
                UNION SELECT match_id, ended_at FROM battles WHERE thread = $2
            ) AS latest ON id = match_id ORDER BY ended_at DESC, id DESC";
        read_all(self.rows(sql!(select, person, channel, count)).await?, readable).await
    }
}

/// Reads rows of matches on a blocking thread, because reading one fires all its shots again.
pub async fn read_all<T: Send + 'static>(
    rows: Vec<Row>,
    read: impl Fn(&Row) -> Option<T> + Send + 'static,
) -> Result<Vec<T>, StoreFailed> {
    tokio::task::spawn_blocking(move || rows.iter().filter_map(read).collect()).await.map_err(|_| StoreFailed)
}

pub async fn find(db: &mut Connection, id: MatchId) -> sqlx::Result<Option<Match>> {
    Ok(by_id(id).row(db).await?.as_ref().and_then(readable))
}

/// The next page of active matches. A row that cannot be read is logged and set aside.
async fn active_page(db: &mut Connection, mut after: MatchId) -> sqlx::Result<Vec<StoredMatch>> {
    let select = "
        SELECT id, version, body, cursors, dm_cursors FROM deliveries JOIN matches ON id = match_id
        WHERE match_id > $1 AND id > $1 AND phase <> 'unreadable' ORDER BY match_id LIMIT $2";
    loop {
        let (rows, mut page) = (sql!(select, after, PAGE).rows(db).await?, Vec::new());
        let is_the_end = rows.is_empty();
        for row in rows {
            after = MatchId(row.unsigned(0));
            match StoredMatch::read(row) {
                Ok(stored) => page.push(stored),
                Err(fault) => {
                    tracing::error!(match_id = after.0, %fault, "a stored match cannot be read, and is set aside");
                    let update = "UPDATE matches SET phase = 'unreadable', occupies = NULL WHERE id = $1";
                    sql!(update, after).run(db).await?;
                }
            }
        }
        if is_the_end || !page.is_empty() {
            return Ok(page);
        }
    }
}

/// Reads a row that begins with its id, version and body.
fn read_match(row: &Row) -> Result<(Match, i64), Unreadable> {
    let state = Match::from_record(MatchId(row.unsigned(0)), row.text(2))?;
    Ok((state, row.number(1).ok_or(Unreadable("version"))?))
}

fn by_id(id: MatchId) -> Sql {
    sql!("SELECT id, version, body FROM matches WHERE id = $1 AND phase <> 'unreadable'", id)
}

/// A row's match. One that cannot be read is logged.
pub fn readable(row: &Row) -> Option<Match> {
    let log = |fault: &Unreadable| tracing::error!(match_id = row.unsigned(0), %fault, "a stored match cannot be read");
    read_match(row).inspect_err(log).ok().map(|(state, _)| state)
}
