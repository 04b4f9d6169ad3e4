//! Opening a puzzle and firing at it, each in one transaction.

use super::{outages, posts, rows};
use crate::daily::{Attempt, AttemptSelector, AttemptView, DayNumber, Puzzle, Record};
use crate::game::{Coord, Fleet, ShotError};
use crate::matches::{ChannelId, GuildId, Player, Private, Snowflake, Timestamp, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{json, sql};
use crate::store::ratings::bans;
use crate::store::ratings::standings::NO_SERVER;
use crate::store::{Store, StoreFailed};

/// Whose record a server's own streak is.
const SERVER: UserId = UserId(0);

#[derive(Clone)]
pub struct DailyAction {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub by: Player,
    pub event: Snowflake,
    /// The day of an attempt that they have. With `None`, it is today's, which is begun if need be.
    pub day: Option<DayNumber>,
    pub shot: Option<Coord>,
    /// Today's fleet, if no one has opened the puzzle before.
    pub fleet: Fleet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyError {
    NoAttempt,
    Banned,
    /// They played today, and then deleted their data. The day ends at this time.
    Erased(Timestamp),
    Shot(ShotError),
}

/// People with the same score share a rank.
#[derive(Clone, Copy)]
pub struct Rank {
    pub place: u64,
    pub results: u64,
}

impl Store {
    /// Gives the attempt as it then stands. The puzzle with it is only for working out par.
    pub async fn play_daily(
        &self,
        action: DailyAction,
    ) -> Result<Result<(Private<AttemptView>, Puzzle), DailyError>, StoreFailed> {
        let person = action.by.id;
        let played = self.write(move |db| Box::pin(play(db, action.clone()))).await?;
        // A first shot makes the day's post due.
        if played.as_ref().is_ok_and(|(puzzle, attempt)| puzzle.view(attempt).shots.len() == 1) {
            self.posts_changed.notify_one();
        }
        Ok(played.map(|(puzzle, attempt)| (Private::new(person, puzzle.view(&attempt)), puzzle)))
    }

    pub async fn daily_attempt(
        &self,
        guild: Option<GuildId>,
        person: UserId,
        wanted: AttemptSelector,
    ) -> Result<Option<(Private<AttemptView>, Puzzle)>, StoreFailed> {
        let found =
            rows::attempt(&mut *self.reader().await?, guild.unwrap_or(NO_SERVER), person, wanted).await?;
        Ok(found.map(|(puzzle, attempt)| (Private::new(person, puzzle.view(&attempt)), puzzle)))
    }

    pub async fn daily_rank(
        &self,
        guild: Option<GuildId>,
        day: DayNumber,
        score: u32,
    ) -> Result<Rank, StoreFailed> {
        let select = "
            SELECT COUNT(*) FILTER (WHERE score < $3), COUNT(*) FROM daily_attempts
            WHERE guild = $1 AND day = $2 AND score IS NOT NULL
            AND person NOT IN (SELECT person FROM bans WHERE guild = $1)";
        let row = self.rows(sql!(select, guild.unwrap_or(NO_SERVER), day, score)).await?.pop();
        row.map(|row| Rank { place: row.unsigned(0) + 1, results: row.unsigned(1) }).ok_or(StoreFailed)
    }

    /// Stores par unless the puzzle has one, and gives the one that stands.
    pub async fn save_par(
        &self,
        guild: Option<GuildId>,
        day: DayNumber,
        par: u32,
    ) -> Result<Option<u32>, StoreFailed> {
        let update =
            "UPDATE daily_puzzles SET par = COALESCE(par, $3) WHERE guild = $1 AND day = $2 RETURNING par";
        let update = sql!(update, guild.unwrap_or(NO_SERVER), day, par);
        let par = self.write(move |db| Box::pin(update.clone().number(db))).await?;
        Ok(par.and_then(|par| par.try_into().ok()))
    }

    /// Where a person has begun a server's board that they can still finish in time.
    pub async fn daily_begun_in(
        &self,
        person: UserId,
        now: Timestamp,
    ) -> Result<Option<ChannelId>, StoreFailed> {
        let select = "
            SELECT attempt FROM daily_attempts JOIN daily_puzzles USING (guild, day)
            WHERE person = $1 AND guild <> 0 AND score IS NULL AND ends_at > $2";
        let rows = self.rows(sql!(select, person, now)).await?;
        let attempts = rows.iter().filter_map(|row| rows::read_attempt(row.text(0)).ok());
        Ok(attempts.max_by_key(|attempt| attempt.last_event).and_then(|attempt| attempt.channel))
    }

    /// A person's record, and their streak.
    pub async fn daily_record(
        &self,
        guild: Option<GuildId>,
        person: UserId,
        now: Timestamp,
    ) -> Result<(Record, u32), StoreFailed> {
        let (db, guild) = (&mut *self.reader().await?, guild.unwrap_or(NO_SERVER));
        let (record, today) =
            (rows::record(db, guild, person).await?, rows::today(db, guild, now).await?.number);
        Ok((record, record.streak(outages::day_needed(db, guild, today, now).await?)))
    }
}

async fn play(
    db: &mut Connection,
    DailyAction { guild, channel, by, event, day, shot, fleet }: DailyAction,
) -> sqlx::Result<Result<(Puzzle, Attempt), DailyError>> {
    let (guild, person) = (guild.unwrap_or(NO_SERVER), by.id);
    if bans::is_banned(db, guild, person).await? {
        return Ok(Err(DailyError::Banned));
    }
    let today = rows::today(db, guild, event.time()).await?;
    let number = day.unwrap_or(today.number);
    let (puzzle, mut attempt) = match rows::attempt(db, guild, person, AttemptSelector::On(number)).await? {
        Some(found) => found,
        None if day.is_some() => return Ok(Err(DailyError::NoAttempt)),
        None => {
            let mark = "SELECT 1 FROM daily_marks WHERE person = $1 AND guild = $2 AND day = $3";
            if sql!(mark, person, guild, number).row(db).await?.is_some() {
                return Ok(Err(DailyError::Erased(today.ends_at)));
            }
            let puzzle = rows::puzzle(db, guild, number).await?;
            (puzzle.unwrap_or(Puzzle::new(today, fleet)), Attempt::new(&by.name, event))
        }
    };
    (attempt.name, attempt.channel) = (by.name.to_string(), (guild != NO_SERVER).then_some(channel));
    let is_the_first_shot = shot.is_some() && attempt.cells().is_empty();
    let score = match shot.map(|cell| puzzle.fire(&mut attempt, cell, event)).transpose() {
        Ok(score) => score.flatten(),
        Err(error) => return Ok(Err(DailyError::Shot(error))),
    };

    let insert = "INSERT INTO daily_puzzles (guild, day, ends_at, fleet) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    sql!(insert, guild, number, puzzle.day.ends_at, puzzle.stored_fleet()).run(db).await?;
    if is_the_first_shot && puzzle.day == today && rows::settings(db, guild).await?.daily.is_some() {
        posts::owe(db, guild, today).await?;
    }
    if let Some(score) = score {
        let days = (number, outages::day_needed(db, guild, number, event.time()).await?);
        attempt.streak = Some(count(db, (guild, person), days, score).await?);
        let of_server = count(db, (guild, SERVER), days, score).await?;
        sql!("UPDATE daily_puzzles SET streak = $3 WHERE guild = $1 AND day = $2", guild, number, of_server)
            .run(db)
            .await?;
    }
    let upsert = "
        INSERT INTO daily_attempts (guild, day, person, score, attempt) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (person, guild, day) DO UPDATE SET score = COALESCE(daily_attempts.score, $4), attempt = $5";
    sql!(upsert, guild, number, person, score, json(&attempt)?).run(db).await?;
    counters::note_event(db, Some(event)).await?;
    Ok(Ok((puzzle, attempt)))
}

/// Adds a result to a record, and gives its streak.
async fn count(
    db: &mut Connection,
    (guild, person): (GuildId, UserId),
    (day, needed): (DayNumber, DayNumber),
    score: u32,
) -> sqlx::Result<u32> {
    let mut record = rows::record(db, guild, person).await?;
    let streak = record.add(day, needed, score);
    let upsert = "
        INSERT INTO daily_records (guild, person, record) VALUES ($1, $2, $3)
        ON CONFLICT (person, guild) DO UPDATE SET record = $3";
    sql!(upsert, guild, person, json(&record)?).run(db).await.map(|_| streak)
}
