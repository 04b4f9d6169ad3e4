//! The `deliveries` table: a row for each match that is live or whose ending is not yet delivered.
//!
//! Its JSON is delivery's own, but for the spectators, whom Export and Delete must find.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::matches::{MatchId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::{Sql, json, sql};
use crate::store::db::subject::Subject;
use crate::store::{Store, StoreFailed};

/// A match's id, `cursors` and `dm_cursors`. `None` leaves a column as it is.
pub type DeliveryRow = (MatchId, Option<String>, Option<String>);

/// Delivery flattens this into its JSON, so that it and the store cannot disagree on a name.
#[derive(Serialize, Deserialize)]
pub struct Spectators<T> {
    #[serde(rename = "crowd", default = "Vec::new")]
    pub list: Vec<Spectator<T>>,
}

#[derive(Serialize, Deserialize)]
pub struct Spectator<T> {
    pub user: UserId,
    #[serde(flatten)]
    pub state: T,
}

impl<T> Spectators<T> {
    /// Removes a spectator, and says whether they were one.
    pub fn remove(&mut self, user: UserId) -> bool {
        self.list.extract_if(.., |each| each.user == user).count() > 0
    }
}

impl<T> Default for Spectators<T> {
    fn default() -> Self {
        Self { list: Vec::new() }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct StoredCursors {
    #[serde(flatten)]
    spectators: Spectators<Map<String, Value>>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Store {
    /// Saves the rows in one statement, as a busy bot saves thousands at a time.
    pub async fn save_deliveries(&self, rows: Arc<[DeliveryRow]>) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(save(db, Arc::clone(&rows)))).await
    }

    /// Marks matches as over and fully delivered, so that no start need load them.
    pub async fn mark_delivered(&self, ids: Vec<MatchId>) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(delete(db, ids.clone()))).await
    }

    /// Removes a spectator from the stored row, for a match whose spectators another replica has.
    pub async fn remove_spectator(&self, user: UserId, id: MatchId) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(remove_spectator(db, user, Some(id)))).await
    }
}

async fn save(db: &mut Connection, rows: Arc<[DeliveryRow]>) -> sqlx::Result<()> {
    let update = db.dialect(
        "UPDATE deliveries SET cursors = COALESCE(value ->> 1, cursors), dm_cursors = COALESCE(value ->> 2, dm_cursors)
        FROM json_each($1) WHERE match_id = value ->> 0",
        "UPDATE deliveries SET cursors = COALESCE(value ->> 1, cursors), dm_cursors = COALESCE(value ->> 2, dm_cursors)
        FROM json_array_elements($1::json) WHERE match_id = (value ->> 0)::bigint",
    );
    // A replica that writes both columns has no other replica to tell.
    for (id, ..) in rows.iter().filter(|(_, channels, dms)| channels.is_none() || dms.is_none()) {
        db.changed(Subject::Match(*id));
    }
    sql!(update, json(&&*rows)?).run(db).await.map(drop)
}

async fn delete(db: &mut Connection, ids: Vec<MatchId>) -> sqlx::Result<()> {
    for id in ids {
        db.changed(Subject::Match(id));
        sql!("DELETE FROM deliveries WHERE match_id = $1", id).run(db).await?;
    }
    Ok(())
}

/// Selects the matches that a person is watching, or just the one. The pattern is [`Spectator::user`].
pub fn watched_by(user: UserId, id: Option<MatchId>) -> Sql {
    let (from, to) = id.map_or((0, i64::MAX.cast_unsigned()), |id| (id.0, id.0));
    let select =
        "SELECT match_id, cursors FROM deliveries WHERE match_id BETWEEN $2 AND $3 AND cursors LIKE $1";
    sql!(select, format!("%\"user\":{user}%"), from, to)
}

/// Removes a spectator from one match, or from all. It edits the row, as the match's replica may be down.
pub async fn remove_spectator(db: &mut Connection, user: UserId, id: Option<MatchId>) -> sqlx::Result<()> {
    for row in watched_by(user, id).rows(db).await? {
        let mut stored: StoredCursors = row.json(1);
        stored.spectators.remove(user);
        let update = "UPDATE deliveries SET cursors = $2 WHERE match_id = $1";
        sql!(update, row.unsigned(0), json(&stored)?).run(db).await?;
    }
    db.changed(Subject::SpectatorRemoved(user, id));
    Ok(())
}
