//! Saving a match, and the clock that its deadline is set on.

use std::sync::Arc;

use super::reads;
use crate::game::Side;
use crate::matches::{GameTime, Match, MatchId, Outcome, Progress, RatingOutcome, Snowflake, Timestamp};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{PAGE, Rejected, Sql, sql};
use crate::store::db::subject::Subject;
use crate::store::db::writer::WriteInfo;
use crate::store::ratings::standings;
use crate::store::{Store, StoreFailed, tournaments};
use crate::tournaments::Moment;

impl Store {
    /// Takes a match number that no other replica has. Only PostgreSQL can.
    pub async fn next_match_id(&self) -> Result<MatchId, StoreFailed> {
        let next = "
            INSERT INTO counters (name, value) SELECT 'last_match', COALESCE(MAX(id), 0) + 1 FROM matches
            ON CONFLICT (name) DO UPDATE SET value = GREATEST(counters.value + 1, excluded.value) RETURNING value";
        self.write(move |db| Box::pin(sql!(next).number(db))).await?.map(MatchId).ok_or(StoreFailed)
    }

    pub async fn save_clock(&self, reading: GameTime) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(counters::set_clock(db, reading))).await
    }

    /// Saves a new match, unless it [repeats](Match::repeats) a stored one, which it then gives. That is checked
    /// in the save's transaction, so it holds across replicas.
    pub async fn open_match(
        &self,
        state: Arc<Match>,
        cause: Snowflake,
    ) -> Result<Option<Match>, StoreFailed> {
        let info = WriteInfo { match_id: Some(state.id.0), is_one_statement: false };
        let now = self.moment(self.clock.time());
        self.writer.write(info, move |db| Box::pin(save_new(db, Arc::clone(&state), cause, now))).await
    }

    /// Saves a match. Version 1 is a new one; any other replaces the version before it, or fails. `cause` is the
    /// event behind the change. An ending gives what counting it did.
    pub async fn save_match(
        &self,
        state: Arc<Match>,
        version: i64,
        cause: Option<Snowflake>,
    ) -> Result<RatingOutcome, StoreFailed> {
        // Nearly every move is one statement that can break no constraint, with its event in its body.
        let is_one_statement = version >= 3 && state.is_under_way() && cause == Some(state.last_event());
        let info = WriteInfo { match_id: Some(state.id.0), is_one_statement };
        let (writer, now) = (&self.writer, self.clock.time());
        if is_one_statement {
            let saving =
                writer.write(info, move |db| Box::pin(save_move(db, Arc::clone(&state), version, now)));
            return saving.await.map(|()| RatingOutcome::default());
        }
        let absent = state.outcome().and_then(|outcome| outcome.absent_player());
        let (ended, now) = (Arc::clone(&state), self.moment(now));
        let counted = writer
            .write(info, move |db| Box::pin(save_change(db, Arc::clone(&state), version, cause, now)))
            .await?;
        if ended.tournament.is_some() {
            self.tournaments_changed.notify_one();
        }
        if let Some(outcome @ Outcome { guild: Some(guild), computer: None, .. }) = ended.outcome() {
            for side in outcome.people() {
                self.save_newer_name(guild, &outcome.players[side]).await;
            }
        }
        if let Some(absent) = absent {
            self.reread_preferences(absent, |chosen| chosen.is_absent = true).await;
        }
        Ok(counted)
    }
}

async fn save_new(
    db: &mut Connection,
    state: Arc<Match>,
    cause: Snowflake,
    now: Moment,
) -> sqlx::Result<Option<Match>> {
    // Reading a battle fires its shots again, so those are read only for a rematch.
    let select = "
        SELECT id, version, body FROM seats JOIN matches ON id = match_id
        WHERE person = $1 AND ended_at IS NULL AND id <> $2 AND (phase = 'challenge' OR phase IN ('placing', 'battle') AND $3 > 0)";
    let host = state.player(Side::Host).map(|host| host.id);
    let rows = sql!(select, host, state.id, state.rematch_of).rows(db).await?;
    let repeated = rows.iter().filter_map(reads::readable).find(|other| state.repeats(other));
    if repeated.is_none() {
        save_change(db, state, 1, Some(cause), now).await?;
    }
    Ok(repeated)
}

/// Saves anything but a plain move. A result is counted here, for its tournament too, so it and the ending are
/// saved together.
async fn save_change(
    db: &mut Connection,
    state: Arc<Match>,
    version: i64,
    cause: Option<Snowflake>,
    now: Moment,
) -> sqlx::Result<RatingOutcome> {
    let counted =
        if state.is_finished_battle() { count_battle(db, &state, now.time).await? } else { state.counted };
    save_row(db, &state.with_counted(counted), version, now.time).await?;
    let caused_at = cause.map(|event| Moment { time: event.time(), ..now });
    tournaments::follow_match(db, &state, version == 1, caused_at).await?;
    counters::note_event(db, cause).await.map(|()| counted)
}

async fn count_battle(db: &mut Connection, state: &Match, now: Timestamp) -> sqlx::Result<RatingOutcome> {
    let list = "INSERT INTO battles (match_id, channel, thread, ended_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    let is_new = sql!(list, state.id, state.venue.channel, state.venue.thread(), now).run(db).await? == 1;
    match state.outcome() {
        Some(outcome) if is_new => standings::count(db, state.id, outcome, now).await,
        // A commit that was in doubt did go through.
        Some(_) => Ok(reads::find(db, state.id).await?.map(|saved| saved.counted).unwrap_or_default()),
        None => Ok(RatingOutcome::default()),
    }
}

/// Saves a plain move. It sets no indexed column, so only the row's own page goes to disk.
async fn save_move(db: &mut Connection, state: Arc<Match>, version: i64, now: Timestamp) -> sqlx::Result<()> {
    let compare_and_set = "
        UPDATE matches SET version = $2, phase = $3, deadline = $4, saved_at = $5, body = $6
        WHERE id = $1 AND (version = $2 - 1 OR (version = $2 AND body = $6))";
    let id = state.id;
    let save = sql!(compare_and_set, id, version, phase(&state), state.deadline(), now, state.to_record());
    save_one(db, id, save).await
}

fn phase(state: &Match) -> &'static str {
    match state.progress() {
        Progress::Challenge => "challenge",
        Progress::Placing => "placing",
        Progress::Turn(_) => "battle",
        Progress::Over => "over",
    }
}

async fn save_one(db: &mut Connection, id: MatchId, save: Sql) -> sqlx::Result<()> {
    if save.run(db).await? != 1 {
        return Err(Rejected::Conflict.into());
    }
    db.changed(Subject::Match(id));
    Ok(())
}

async fn save_row(db: &mut Connection, state: &Match, version: i64, now: Timestamp) -> sqlx::Result<()> {
    let insert = "
        INSERT INTO matches (id, version, phase, occupies, deadline, saved_at, body, guild) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (id) DO UPDATE SET saved_at = $6 WHERE matches.version = $2 AND matches.body = $7";
    let compare_and_set = "
        UPDATE matches SET version = $2, phase = $3, occupies = $4, deadline = $5, saved_at = $6, body = $7
        WHERE id = $1 AND (version = $2 - 1 OR (version = $2 AND body = $7))";
    let (id, text) = (state.id, if version == 1 { insert } else { compare_and_set });
    let mut save =
        sql!(text, id, version, phase(state), state.occupies(), state.deadline(), now, state.to_record());
    save.values.extend((version == 1).then(|| state.venue.guild.into()));
    save_one(db, id, save).await?;

    if version == 1 {
        let insert = "INSERT INTO deliveries (match_id, cursors) VALUES ($1, '{}') ON CONFLICT DO NOTHING";
        sql!(insert, id).run(db).await?;
    }
    // People join only in the challenge and in its acceptance.
    let may_have_joined = version == 1 || state.progress() == Progress::Placing;
    let players = Side::BOTH.into_iter().filter(|_| may_have_joined).filter_map(|side| state.player(side));
    for player in players.filter(|player| player.is_person()) {
        let insert = "INSERT INTO seats (person, match_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sql!(insert, player.id, id).run(db).await?;
    }
    if state.progress() == Progress::Over {
        let ended_at = if state.is_finished_battle() { now } else { Timestamp(0) };
        sql!("UPDATE seats SET ended_at = $2 WHERE match_id = $1 AND ended_at IS NULL", id, ended_at)
            .run(db)
            .await?;
    }
    Ok(())
}

/// Counts the battles from before there were standings, a page a transaction.
pub async fn count_old_battles(db: &mut Connection) -> sqlx::Result<()> {
    let select = "
        SELECT id, version, body, saved_at FROM uncounted JOIN matches ON id = match_id ORDER BY match_id LIMIT $1";
    loop {
        db.begin().await?;
        let rows = sql!(select, PAGE).rows(db).await?;
        for row in &rows {
            if let Some(outcome) = reads::readable(row).and_then(|state| state.outcome()) {
                standings::count(
                    db,
                    MatchId(row.unsigned(0)),
                    Outcome { is_rated: false, ..outcome },
                    Timestamp(row.unsigned(3)),
                )
                .await?;
            }
            sql!("DELETE FROM uncounted WHERE match_id = $1", row.unsigned(0)).run(db).await?;
        }
        db.commit().await?;
        if rows.is_empty() {
            return Ok(());
        }
    }
}
