//! Deletes a person's or a server's data, a page at a time.

use crate::matches::{GuildId, MatchId, Timestamp, UserId, has_thread, record_without};
use crate::players::Preferences;
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{PAGE, sql};
use crate::store::db::subject::Subject;
use crate::store::matches::deliveries::remove_spectator;
use crate::store::ratings::{seasons, standings};
use crate::store::{Store, StoreFailed, crews, daily, tournaments};

impl Store {
    /// Erases a person, whose matches must all be over. Those stay for their opponents, with no id and no name.
    pub async fn erase(&self, person: UserId, now: Timestamp) -> Result<(), StoreFailed> {
        while self.write(move |db| Box::pin(erase_page(db, person, now))).await? {}
        self.cache.names.retain(|&(_, other), _| other != person);
        self.titles_changed.notify_one();
        self.crews_changed.notify_one();
        self.tournaments_changed.notify_one();
        self.reread_preferences(person, |chosen| *chosen = Preferences::default()).await;
        Ok(())
    }

    /// A match whose thread is to get a new title.
    pub async fn next_stale_title(&self) -> Result<Option<MatchId>, StoreFailed> {
        Ok(sql!("SELECT MAX(match_id) FROM stale_titles")
            .number(&mut *self.reader().await?)
            .await?
            .map(MatchId))
    }

    pub async fn finish_title(&self, id: MatchId) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(sql!("DELETE FROM stale_titles WHERE match_id = $1", id).run(db)))
            .await
            .map(drop)
    }

    /// Deletes a server's data, and says whether it did: not if the bot has been invited back. A match that
    /// someone is playing there by their own app stays.
    pub async fn purge(&self, guild: GuildId, left_before: Timestamp) -> Result<bool, StoreFailed> {
        if self.cache.joined.contains(&guild) {
            return Ok(false);
        }
        while self.write(move |db| Box::pin(purge_page(db, guild, left_before))).await? {}
        self.cache.settings.remove(&guild);
        Ok(true)
    }
}

/// Erases one page of a person's matches, and says whether there is more to do.
async fn erase_page(db: &mut Connection, person: UserId, now: Timestamp) -> sqlx::Result<bool> {
    let select = "
        SELECT id, guild, body FROM seats JOIN matches ON id = match_id
        WHERE person = $1 AND phase IN ('over', 'unreadable') LIMIT $2";
    let rows = sql!(select, person, PAGE / 10).rows(db).await?;
    for row in &rows {
        let id = MatchId(row.unsigned(0));
        db.changed(Subject::Match(id));
        sql!("DELETE FROM seats WHERE person = $1 AND match_id = $2", person, id).run(db).await?;
        let other = sql!("SELECT person FROM seats WHERE match_id = $1", id).row(db).await?;
        // A solo match in their DM is deleted: no one else can reach it, and the DM's id identifies its owner.
        if other.is_none() && row.number(1).is_none() {
            delete_match(db, id).await?;
        } else {
            let rewrite = "UPDATE matches SET version = version + 1, body = $2 WHERE id = $1";
            sql!(rewrite, id, record_without(row.text(2), person)).run(db).await?;
            if has_thread(row.text(2)) {
                sql!("INSERT INTO stale_titles (match_id) VALUES ($1) ON CONFLICT DO NOTHING", id)
                    .run(db)
                    .await?;
            }
        }
    }
    if !rows.is_empty()
        || tournaments::erase_page(db, person).await?
        || seasons::erase_from_one(db, person).await?
    {
        return Ok(true);
    }
    let delete = "DELETE FROM standings WHERE person = $1 RETURNING guild, points";
    for row in sql!(delete, person).rows(db).await? {
        standings::move_on_ladder(db, GuildId(row.unsigned(0)), row.number(1), None).await?;
    }
    sql!("DELETE FROM rivalries WHERE person = $1 OR opponent = $1", person).run(db).await?;

    sql!("DELETE FROM people WHERE id = $1", person).run(db).await?;
    sql!("DELETE FROM alerts WHERE person = $1", person).run(db).await?;
    tournaments::champions::erase(db, person).await?;
    crews::erase(db, person).await?;
    daily::erase_person(db, person, now).await?;
    db.changed(Subject::Person(person));
    remove_spectator(db, person, None).await.map(|()| false)
}

/// Deletes one page of a server's data, and says whether there is more to do.
async fn purge_page(db: &mut Connection, guild: GuildId, left_before: Timestamp) -> sqlx::Result<bool> {
    let is_due = "SELECT guild FROM memberships WHERE guild = $1 AND left_at < $2";
    if sql!(is_due, guild, left_before).row(db).await?.is_none() {
        return Ok(false);
    }
    let select = "SELECT id FROM matches WHERE guild = $1 AND phase IN ('over', 'unreadable') LIMIT $2";
    let rows = sql!(select, guild, PAGE / 10).rows(db).await?;
    for row in &rows {
        delete_match(db, MatchId(row.unsigned(0))).await?;
    }
    if rows.is_empty() {
        db.changed(Subject::Server(guild));
        for delete in [
            "DELETE FROM daily_attempts WHERE guild = $1",
            "DELETE FROM daily_puzzles WHERE guild = $1",
            "DELETE FROM daily_records WHERE guild = $1",
            "DELETE FROM daily_marks WHERE guild = $1",
            "DELETE FROM daily_posts WHERE guild = $1",
            "DELETE FROM standings WHERE guild = $1",
            "DELETE FROM ladders WHERE guild = $1",
            "DELETE FROM rivalries WHERE guild = $1",
            "DELETE FROM season_standings WHERE guild = $1",
            "DELETE FROM seasons WHERE guild = $1",
            "DELETE FROM bans WHERE guild = $1",
            "DELETE FROM alerts WHERE guild = $1",
            "DELETE FROM crew_votes WHERE game IN (SELECT id FROM crews WHERE guild = $1)",
            "DELETE FROM crews WHERE guild = $1",
            "DELETE FROM crew_records WHERE guild = $1",
            "DELETE FROM champion_roles WHERE guild = $1",
            "DELETE FROM role_holders WHERE guild = $1",
            "DELETE FROM entrants WHERE tournament_id IN (SELECT id FROM tournaments WHERE guild = $1)",
            "DELETE FROM tournaments WHERE guild = $1",
            "DELETE FROM servers WHERE id = $1",
            "DELETE FROM memberships WHERE guild = $1",
        ] {
            sql!(delete, guild).run(db).await?;
        }
    }
    Ok(!rows.is_empty())
}

/// Deletes a match. Its number is never used again, as old buttons hold it.
async fn delete_match(db: &mut Connection, id: MatchId) -> sqlx::Result<()> {
    for delete in [
        "DELETE FROM seats WHERE match_id = $1",
        "DELETE FROM battles WHERE match_id = $1",
        "DELETE FROM deliveries WHERE match_id = $1",
        "DELETE FROM matches WHERE id = $1",
    ] {
        sql!(delete, id).run(db).await?;
    }
    counters::raise(db, "last_match", id.0).await
}
