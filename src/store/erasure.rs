//! Forgetting a person or a server, a page at a time. Each step says whether there is more to do.

use serde_json::Value;

use super::changes::Subject;
use super::reads::PAGE;
use super::sql::{Connection, Sql, sql};
use super::{standings, writes};
use crate::matches::{GuildId, MatchId, Timestamp, UserId, record_without};

/// Their matches stay for their opponents and their servers, with no id and no name.
pub(super) async fn erase(db: &mut Connection, person: UserId) -> sqlx::Result<bool> {
    let select = "
        SELECT id, guild, body FROM seats JOIN matches ON id = match_id
        WHERE person = $1 AND phase IN ('over', 'unreadable') LIMIT $2";
    let rows = sql!(select, person, PAGE / 10).rows(db).await?;
    for row in &rows {
        let id = MatchId(row.id(0));
        db.changed(Subject::Match(id));
        sql!("DELETE FROM seats WHERE person = $1 AND match_id = $2", person, id).run(db).await?;
        let other = sql!("SELECT person FROM seats WHERE match_id = $1", id).row(db).await?;
        // No one else can reach it, and the id of a DM is as good as its owner's.
        if other.is_none() && row.number(1).is_none() {
            delete_match(db, id).await?;
        } else {
            let rewrite = "UPDATE matches SET version = version + 1, body = $2 WHERE id = $1";
            sql!(rewrite, id, record_without(row.text(2), person)).run(db).await?;
        }
    }
    if !rows.is_empty() {
        return Ok(true);
    }
    for row in
        sql!("DELETE FROM standings WHERE person = $1 RETURNING guild, points", person).rows(db).await?
    {
        standings::move_on_ladder(db, GuildId(row.id(0)), row.number(1), None).await?;
    }
    sql!("DELETE FROM rivalries WHERE person = $1 OR opponent = $1", person).run(db).await?;
    sql!("DELETE FROM people WHERE id = $1", person).run(db).await?;
    db.changed(Subject::Person(person));
    dismiss(db, person, None).await.map(|()| false)
}

/// The matches that a person is watching, or just the one. With none named, it looks at every live match.
pub(super) fn watched_by(person: UserId, id: Option<MatchId>) -> Sql {
    let (from, to) = id.map_or((0, i64::MAX.cast_unsigned()), |id| (id.0, id.0));
    let select =
        "SELECT match_id, cursors FROM deliveries WHERE match_id BETWEEN $2 AND $3 AND cursors LIKE $1";
    sql!(select, format!("%\"user\":{person}%"), from, to)
}

/// The stored page is changed too, for a replica that is down.
pub(super) async fn dismiss(db: &mut Connection, person: UserId, id: Option<MatchId>) -> sqlx::Result<()> {
    for row in watched_by(person, id).rows(db).await? {
        let mut page: Value = row.json(1);
        if let Some(crowd) = page.get_mut("crowd").and_then(Value::as_array_mut) {
            crowd.retain(|spectator| spectator["user"] != person.0);
        }
        sql!("UPDATE deliveries SET cursors = $2 WHERE match_id = $1", row.id(0), page.to_string())
            .run(db)
            .await?;
    }
    db.changed(Subject::Dismissal(person, id));
    Ok(())
}

/// It does nothing if the bot has been invited back. A match that someone is playing there by their own app stays.
pub(super) async fn purge(db: &mut Connection, guild: GuildId, left_before: Timestamp) -> sqlx::Result<bool> {
    let is_due = "SELECT guild FROM memberships WHERE guild = $1 AND left_at < $2";
    if sql!(is_due, guild, left_before).row(db).await?.is_none() {
        return Ok(false);
    }
    let select = "SELECT id FROM matches WHERE guild = $1 AND phase IN ('over', 'unreadable') LIMIT $2";
    let rows = sql!(select, guild, PAGE / 10).rows(db).await?;
    for row in &rows {
        delete_match(db, MatchId(row.id(0))).await?;
    }
    if rows.is_empty() {
        db.changed(Subject::Server(guild));
        for delete in [
            "DELETE FROM standings WHERE guild = $1",
            "DELETE FROM ladders WHERE guild = $1",
            "DELETE FROM rivalries WHERE guild = $1",
            "DELETE FROM servers WHERE id = $1",
            "DELETE FROM memberships WHERE guild = $1",
        ] {
            sql!(delete, guild).run(db).await?;
        }
    }
    Ok(!rows.is_empty())
}

/// Its number is never used again, as old buttons hold it.
async fn delete_match(db: &mut Connection, id: MatchId) -> sqlx::Result<()> {
    for delete in [
        "DELETE FROM seats WHERE match_id = $1",
        "DELETE FROM battles WHERE match_id = $1",
        "DELETE FROM deliveries WHERE match_id = $1",
        "DELETE FROM matches WHERE id = $1",
    ] {
        sql!(delete, id).run(db).await?;
    }
    writes::raise(db, "last_match", id.0).await
}
