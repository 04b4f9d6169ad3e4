//! A person's part in tournaments, for Export to give them and for Delete to remove.

use serde_json::{Value, json};

use super::rows;
use crate::matches::{TournamentId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::{PAGE, sql};
use crate::store::{Store, StoreFailed};
use crate::tournaments::Tournament;

impl Store {
    pub async fn erase_from_tournaments(&self, person: UserId) -> Result<(), StoreFailed> {
        while self.write_tournament(move |db| Box::pin(erase_page(db, person))).await? {}
        Ok(())
    }

    pub(in crate::store) async fn tournaments_of(&self, person: UserId) -> Result<Vec<Value>, StoreFailed> {
        let select = "
            SELECT id, body FROM entrants JOIN tournaments ON id = tournament_id
            WHERE person = $1 AND tournament_id > $2 ORDER BY tournament_id LIMIT $3";
        let own = |state: Tournament| {
            let entrant = state.entrant_of(person).map(|entrant| &state.entrants[entrant]);
            let name = state.name.as_ref().filter(|_| state.creator == Some(person));
            json!({ "id": state.id, "name": name, "schedule": state.schedule, "setup": state.setup, "is_creator": state.creator == Some(person), "entrant": entrant, "is_kept_until_it_ends": state.erased.contains(&person) })
        };
        let (mut all, mut after) = (Vec::new(), 0_u64);
        loop {
            let rows = self.rows(sql!(select, person, after, PAGE / 10)).await?;
            let Some(last) = rows.last() else { return Ok(all) };
            after = last.unsigned(0);
            all.extend(rows.iter().filter_map(|row| Tournament::from_record(row.text(1))).map(own));
        }
    }
}

/// Erases a person from their tournaments that are going on, which may keep their id, and from a page of the others.
/// Says whether there were any of those.
pub async fn erase_page(db: &mut Connection, person: UserId) -> sqlx::Result<bool> {
    for row in sql!("SELECT tournament_id FROM entrants WHERE person = $1 AND live_in IS NOT NULL", person)
        .rows(db)
        .await?
    {
        rows::change(db, TournamentId(row.unsigned(0)), |state| state.erase(person)).await?;
    }
    let select = "SELECT tournament_id FROM entrants WHERE person = $1 AND live_in IS NULL LIMIT $2";
    let found = sql!(select, person, PAGE / 10).rows(db).await?;
    for id in found.iter().map(|row| TournamentId(row.unsigned(0))) {
        // What cannot be read cannot be searched, so all of it goes.
        if rows::change(db, id, |state| state.erase(person)).await?.is_none() {
            sql!("UPDATE tournaments SET body = '' WHERE id = $1", id).run(db).await?;
        }
        sql!("DELETE FROM entrants WHERE person = $1 AND tournament_id = $2", person, id).run(db).await?;
    }
    Ok(!found.is_empty())
}
