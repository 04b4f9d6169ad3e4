//! Crew games. None is kept in memory, and each is deleted with its votes once its ending has been shown.

use serde_json::{Value, json};

use super::db::connection::Connection;
use super::db::counters;
use super::db::sql::{Row, json, sql};
use super::db::writer::Write;
use super::ratings::bans;
use super::{Shards, Store, StoreFailed};
use crate::crew::{Crew, CrewEnding, CrewError, Voter};
use crate::game::Coord;
use crate::matches::{ChannelId, CrewId, GameTime, GuildId, Player, Snowflake, UserId};
use crate::opponent::Level;

pub struct StoredCrew {
    pub game: Crew,
    pub starter: Option<UserId>,
    pub version: u64,
    /// Its message, in whatever form it was saved. It is empty if none is known.
    pub message: String,
    /// The round that this message was last brought to the foot of the channel in, or found there.
    pub shown_round: u64,
}

/// A game that has something to do, now or later.
pub struct CrewWork {
    pub id: CrewId,
    pub due_at: Option<GameTime>,
    pub is_behind: bool,
    pub has_message: bool,
}

#[derive(Clone)]
pub struct Ballot {
    pub game: CrewId,
    pub by: Player,
    pub round: Option<u16>,
    pub cell: Coord,
    pub event: Snowflake,
}

/// Those who are banned have no vote and no credit.
const VOTERS: &str = "
    SELECT voter FROM crew_votes WHERE game = $1
    AND NOT EXISTS (SELECT 1 FROM bans WHERE guild = $2 AND bans.person = crew_votes.person)";

impl Store {
    /// Starts a game. `false` if its channel has one already.
    pub async fn start_crew(
        &self,
        game: Crew,
        starter: UserId,
    ) -> Result<Result<bool, CrewError>, StoreFailed> {
        self.write_crew(move |db| Box::pin(start(db, game.clone(), starter))).await
    }

    pub async fn crew(&self, id: CrewId) -> Result<Option<StoredCrew>, StoreFailed> {
        let select = "SELECT body, starter, version, message, shown_round FROM crews WHERE id = $1";
        Ok(self.rows(sql!(select, id)).await?.first().and_then(stored))
    }

    /// The game that is going on in a channel.
    pub async fn crew_in(&self, channel: ChannelId) -> Result<Option<StoredCrew>, StoreFailed> {
        let select = "SELECT body, starter, version, message, shown_round FROM crews WHERE occupies = $1";
        Ok(self.rows(sql!(select, channel)).await?.first().and_then(stored))
    }

    pub async fn crew_voter(&self, id: CrewId, person: UserId) -> Result<Option<Voter>, StoreFailed> {
        Ok(voter(&mut *self.reader().await?, id, person).await?)
    }

    pub async fn crew_voters(&self, game: &Crew) -> Result<Vec<Voter>, StoreFailed> {
        Ok(voters(&self.rows(sql!(VOTERS, game.setup.id, game.setup.guild)).await?))
    }

    /// A server's wins and losses against a level.
    pub async fn crew_record(&self, guild: GuildId, level: Level) -> Result<(u64, u64), StoreFailed> {
        let select = "SELECT wins, losses FROM crew_records WHERE guild = $1 AND level = $2";
        let rows = self.rows(sql!(select, guild, level.key().to_owned())).await?;
        Ok(rows.first().map_or((0, 0), |row| (row.unsigned(0), row.unsigned(1))))
    }

    pub async fn vote(&self, ballot: Ballot) -> Result<Result<(Crew, Voter), CrewError>, StoreFailed> {
        let now = self.clock.game.now();
        self.write_crew(move |db| Box::pin(vote(db, ballot.clone(), now))).await
    }

    /// Closes a round if it is due, with the computer's `reply`. Gives the game as it then stands.
    pub async fn close_round(
        &self,
        id: CrewId,
        round: u16,
        reply: Option<Coord>,
    ) -> Result<Option<Crew>, StoreFailed> {
        let now = (self.clock.game.now(), self.clock.now());
        self.write_crew(move |db| Box::pin(close(db, id, round, reply, now))).await
    }

    /// Makes a change that touches no voter. It must be safe to repeat.
    pub async fn amend_crew(
        &self,
        id: CrewId,
        edit: impl Fn(&mut Crew) + Copy + Send + Sync + 'static,
    ) -> Result<(), StoreFailed> {
        self.write_crew(move |db| {
            Box::pin(async move {
                let Some(old) = load(db, id).await? else { return Ok(()) };
                let mut new = old.clone();
                edit(&mut new);
                if new == old { Ok(()) } else { save(db, &new).await }
            })
        })
        .await
    }

    /// The games of these shards that are behind or due, and the next to be due.
    pub async fn crew_work(&self, own: Shards, now: GameTime) -> Result<Vec<CrewWork>, StoreFailed> {
        let select = "
            SELECT id, due_at, version - shown, LENGTH(message) + CAST(0 AS BIGINT) FROM crews WHERE id IN (
                SELECT id FROM crews WHERE shown < version
                UNION SELECT id FROM crews WHERE due_at <= COALESCE(
                    (SELECT MIN(due_at) FROM crews WHERE due_at > $1 AND (guild >> 22) % $2 BETWEEN $3 AND $4), $1)
            ) AND (guild >> 22) % $2 BETWEEN $3 AND $4";
        let work = |row: &Row| CrewWork {
            id: CrewId(row.unsigned(0)),
            due_at: row.number(1).map(|time| GameTime(time.cast_unsigned())),
            is_behind: row.unsigned(2) > 0,
            has_message: row.unsigned(3) > 0,
        };
        Ok(self.rows(sql!(select, now, own.total, own.first, own.last)).await?.iter().map(work).collect())
    }

    /// Records a game's message, and the version and the round that it shows.
    pub async fn note_crew_shown(
        &self,
        id: CrewId,
        message: String,
        (version, round): (u64, u16),
    ) -> Result<(), StoreFailed> {
        let update = "UPDATE crews SET message = $2, shown = $3, shown_round = $4 WHERE id = $1";
        let update = sql!(update, id, message, version, u32::from(round));
        self.write_crew(move |db| Box::pin(update.clone().run(db))).await.map(drop)
    }

    pub async fn delete_crew(&self, id: CrewId) -> Result<(), StoreFailed> {
        self.write_crew(move |db| {
            Box::pin(async move {
                sql!("DELETE FROM crew_votes WHERE game = $1", id).run(db).await?;
                sql!("DELETE FROM crews WHERE id = $1", id).run(db).await.map(drop)
            })
        })
        .await
    }

    pub(super) async fn crews_of(&self, person: UserId) -> Result<Value, StoreFailed> {
        let votes = self.rows(sql!("SELECT game, voter FROM crew_votes WHERE person = $1", person)).await?;
        let started = self.rows(sql!("SELECT id FROM crews WHERE starter = $1", person)).await?;
        let vote = |row: &Row| json!({ "game": row.unsigned(0), "voter": row.json::<Value>(1) });
        let started: Value = started.iter().map(|row| row.unsigned(0)).collect();
        Ok(json!({ "votes": votes.iter().map(vote).collect::<Value>(), "started": started }))
    }

    async fn write_crew<T: Send + 'static>(&self, write: impl Write<T>) -> Result<T, StoreFailed> {
        self.write(write).await.inspect(|_| self.crews_changed.notify_one())
    }
}

fn stored(row: &Row) -> Option<StoredCrew> {
    Some(StoredCrew {
        game: Crew::from_record(row.text(0))?,
        starter: row.number(1).map(|id| UserId(id.cast_unsigned())),
        version: row.unsigned(2),
        message: row.text(3).to_owned(),
        shown_round: row.unsigned(4),
    })
}

fn voters(rows: &[Row]) -> Vec<Voter> {
    rows.iter().filter_map(|row| row.json(0)).collect()
}

async fn voter(db: &mut Connection, id: CrewId, person: UserId) -> sqlx::Result<Option<Voter>> {
    sql!("SELECT voter FROM crew_votes WHERE game = $1 AND person = $2", id, person).json(db).await
}

async fn load(db: &mut Connection, id: CrewId) -> sqlx::Result<Option<Crew>> {
    Ok(sql!("SELECT body FROM crews WHERE id = $1", id)
        .row(db)
        .await?
        .and_then(|row| Crew::from_record(row.text(0))))
}

async fn save(db: &mut Connection, game: &Crew) -> sqlx::Result<()> {
    let update =
        "UPDATE crews SET occupies = $2, due_at = $3, version = version + 1, body = $4 WHERE id = $1";
    let occupies = game.ending().is_none().then_some(game.setup.channel);
    sql!(update, game.setup.id, occupies, game.due_at(), json(&game.to_record())?).run(db).await.map(drop)
}

async fn save_voter(db: &mut Connection, id: CrewId, voter: &Voter) -> sqlx::Result<()> {
    let upsert = "INSERT INTO crew_votes (game, person, voter) VALUES ($1, $2, $3) ON CONFLICT (game, person) DO UPDATE SET voter = $3";
    sql!(upsert, id, voter.id, json(voter)?).run(db).await.map(drop)
}

async fn start(db: &mut Connection, game: Crew, starter: UserId) -> sqlx::Result<Result<bool, CrewError>> {
    let (id, guild, channel) = (game.setup.id, game.setup.guild, game.setup.channel);
    if bans::is_banned(db, guild, starter).await? {
        return Ok(Err(CrewError::Banned));
    }
    let insert = "
        INSERT INTO crews (id, guild, occupies, starter, due_at, version, shown, shown_round, message, body)
        VALUES ($1, $2, $3, $4, $5, 1, 0, 0, '', $6) ON CONFLICT DO NOTHING";
    sql!(insert, id, guild, channel, starter, game.due_at(), json(&game.to_record())?).run(db).await?;
    counters::note_event(db, Some(Snowflake(id.0))).await?;
    Ok(Ok(sql!("SELECT id FROM crews WHERE occupies = $1", channel).number(db).await? == Some(id.0)))
}

async fn vote(
    db: &mut Connection,
    ballot: Ballot,
    now: GameTime,
) -> sqlx::Result<Result<(Crew, Voter), CrewError>> {
    let Ballot { game: id, by, round, cell, event } = ballot;
    let Some(mut game) = load(db, id).await? else { return Ok(Err(CrewError::Over)) };
    if bans::is_banned(db, game.setup.guild, by.id).await? {
        return Ok(Err(CrewError::Banned));
    }
    let own = match game.vote((&by, voter(db, id, by.id).await?), (round, cell), event, now) {
        Ok(own) => own,
        Err(error) => return Ok(Err(error)),
    };
    save_voter(db, id, &own).await?;
    save(db, &game).await?;
    counters::note_event(db, Some(event)).await.map(|()| Ok((game, own)))
}

async fn close(
    db: &mut Connection,
    id: CrewId,
    round: u16,
    reply: Option<Coord>,
    now: (GameTime, Snowflake),
) -> sqlx::Result<Option<Crew>> {
    let Some(old) = load(db, id).await? else { return Ok(None) };
    let before = voters(&sql!(VOTERS, id, old.setup.guild).rows(db).await?);
    let (mut game, mut after) = (old.clone(), before.clone());
    game.close(round, &mut after, reply, now);
    if game == old {
        return Ok(Some(game));
    }
    for (_, credited) in before.iter().zip(&after).filter(|(before, after)| before != after) {
        save_voter(db, id, credited).await?;
    }
    if let Some(has_won) = game.ending().map(|ending| ending == CrewEnding::Won) {
        let upsert = "
            INSERT INTO crew_records (guild, level, wins, losses) VALUES ($1, $2, $3, $4)
            ON CONFLICT (guild, level) DO UPDATE SET wins = crew_records.wins + $3, losses = crew_records.losses + $4";
        sql!(
            upsert,
            game.setup.guild,
            game.terms.level.key().to_owned(),
            u32::from(has_won),
            u32::from(!has_won)
        )
        .run(db)
        .await?;
    }
    save(db, &game).await.map(|()| Some(game))
}

/// Takes a person's vote and credits out of every game, whose message is then edited.
pub(super) async fn erase(db: &mut Connection, person: UserId) -> sqlx::Result<()> {
    for change in [
        "UPDATE crews SET version = version + 1 WHERE id IN (SELECT game FROM crew_votes WHERE person = $1)",
        "DELETE FROM crew_votes WHERE person = $1",
        "UPDATE crews SET starter = NULL WHERE starter = $1",
    ] {
        sql!(change, person).run(db).await?;
    }
    Ok(())
}
