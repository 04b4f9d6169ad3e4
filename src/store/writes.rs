//! Every change to the store. Each that SQLite is given is safe to repeat.

use std::sync::Arc;

use super::changes::Subject;
use super::sql::{Connection, Sql, json, sql};
use super::{Heartbeat, SharedClock, erasure, shards, standings};
use crate::game::Side;
use crate::matches::{EventId, GameTime, GuildId, Match, MatchId, Progress, Rated, Timestamp, UserId};
use crate::players::{Preferences, ServerSettings};

/// It is made on the stored value, so that two changes to different fields both count.
pub type Edit<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

pub enum Write {
    /// Version 1 is a new match. Any other replaces the version before it, or fails.
    Match {
        state: Arc<Match>,
        version: i64,
        cause: Option<EventId>,
    },
    /// What these matches' audiences have been shown, as `cursors` and `dm_cursors`. `None` leaves one as it is.
    Cursors(Vec<(MatchId, Option<String>, Option<String>)>),
    /// Takes a spectator out of one match, or all, whichever replica has it.
    Dismiss(UserId, Option<MatchId>),
    /// Takes a match number that no other replica has.
    Number,
    Heartbeat(Heartbeat),
    /// These matches are over and everyone has been told, so no start need load them.
    Settled(Vec<MatchId>),
    Preferences(UserId, Edit<Preferences>, Option<EventId>),
    Settings(GuildId, Edit<ServerSettings>, Option<EventId>),
    Clock(GameTime),
    /// Whether the bot is now in each of these servers.
    Memberships(Vec<(GuildId, bool)>),
    /// Erases part of what is stored about a person whose matches are all over.
    Erase(UserId),
    /// Deletes part of the data of a server that the bot left before this date.
    Purge(GuildId, Timestamp),
}

/// What the store worked out while it made a write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub rated: Option<Rated>,
    /// The same write must be made again to finish the job.
    pub has_more: bool,
    pub number: Option<MatchId>,
    pub clock: Option<SharedClock>,
}

impl Write {
    /// Whether it is one statement that breaks no constraint, as nearly every move is. Its event is in its body.
    pub(super) fn is_plain_move(&self) -> bool {
        matches!(self, Self::Match { state, version: 3.., cause: Some(event) } if state.is_under_way() && state.last_event() == *event)
    }

    pub(super) fn match_id(&self) -> Option<u64> {
        if let Self::Match { state, .. } = self { Some(state.id.0) } else { None }
    }

    pub(super) async fn apply(&self, db: &mut Connection) -> sqlx::Result<Receipt> {
        let mut receipt = Receipt::default();
        match self {
            Self::Match { state, version, .. } if self.is_plain_move() => {
                save_move(db, state, *version).await?;
            }
            Self::Match { state, version, .. } => receipt.rated = save_match(db, state, *version).await?,
            Self::Cursors(matches) => save_cursors(db, matches).await?,
            Self::Dismiss(person, id) => erasure::dismiss(db, *person, *id).await?,
            Self::Number => {
                let next = "
                    INSERT INTO counters (name, value) SELECT 'last_match', COALESCE(MAX(id), 0) + 1 FROM matches
                    ON CONFLICT (name) DO UPDATE SET value = GREATEST(counters.value + 1, excluded.value) RETURNING value";
                receipt.number = sql!(next).number(db).await?.map(MatchId);
            }
            Self::Heartbeat(heartbeat) => receipt.clock = Some(shards::heartbeat(db, *heartbeat).await?),
            Self::Settled(ids) => {
                for &id in ids {
                    db.changed(Subject::Match(id));
                    sql!("DELETE FROM deliveries WHERE match_id = $1", id).run(db).await?;
                }
            }
            Self::Preferences(user, edit, _) => {
                let mut chosen = sql!("SELECT preferences FROM people WHERE id = $1", *user).json(db).await?;
                edit(&mut chosen);
                db.changed(Subject::Person(*user));
                let upsert = "INSERT INTO people (id, preferences) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET preferences = $2";
                sql!(upsert, *user, json(&chosen)?).run(db).await?;
            }
            Self::Settings(guild, edit, _) => {
                let mut chosen = sql!("SELECT settings FROM servers WHERE id = $1", *guild).json(db).await?;
                edit(&mut chosen);
                db.changed(Subject::Server(*guild));
                let upsert = "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2";
                sql!(upsert, *guild, json(&chosen)?).run(db).await?;
            }
            Self::Clock(moment) => {
                // SQLite skips writing a row that has not changed, and this write must reach the disk.
                sql!("DELETE FROM counters WHERE name = 'game_clock'").run(db).await?;
                sql!("INSERT INTO counters (name, value) VALUES ('game_clock', $1)", *moment).run(db).await?;
            }
            Self::Memberships(servers) => {
                let upsert = "INSERT INTO memberships (guild, left_at) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET left_at = $2";
                for &(guild, is_member) in servers {
                    db.changed(Subject::Server(guild));
                    sql!(upsert, guild, (!is_member).then(Timestamp::now)).run(db).await?;
                }
            }
            Self::Erase(person) => receipt.has_more = erasure::erase(db, *person).await?,
            Self::Purge(guild, before) => receipt.has_more = erasure::purge(db, *guild, *before).await?,
        }
        if let Self::Match { cause: Some(event), .. }
        | Self::Preferences(.., Some(event))
        | Self::Settings(.., Some(event)) = self
            && !self.is_plain_move()
        {
            raise(db, "last_event", event.0).await?;
        }
        Ok(receipt)
    }
}

pub(super) async fn raise(db: &mut Connection, counter: &str, to: u64) -> sqlx::Result<()> {
    let raise = "INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2 WHERE counters.value < $2";
    sql!(raise, counter, to).run(db).await.map(drop)
}

/// In one statement, as a busy bot saves thousands at a time.
async fn save_cursors(
    db: &mut Connection,
    matches: &[(MatchId, Option<String>, Option<String>)],
) -> sqlx::Result<()> {
    let update = db.dialect(
        "UPDATE deliveries SET cursors = COALESCE(value ->> 1, cursors), dm_cursors = COALESCE(value ->> 2, dm_cursors)
        FROM json_each($1) WHERE match_id = value ->> 0",
        "UPDATE deliveries SET cursors = COALESCE(value ->> 1, cursors), dm_cursors = COALESCE(value ->> 2, dm_cursors)
        FROM json_array_elements($1::json) WHERE match_id = (value ->> 0)::bigint",
    );
    // A replica that has both halves has no one to tell.
    for (id, ..) in matches.iter().filter(|(_, walls, dms)| walls.is_none() || dms.is_none()) {
        db.changed(Subject::Match(*id));
    }
    sql!(update, json(&matches)?).run(db).await.map(drop)
}

/// A result is counted here, so that it and the ending are saved together or not at all.
async fn save_match(db: &mut Connection, state: &Match, version: i64) -> sqlx::Result<Option<Rated>> {
    let now = Timestamp::now();
    if !state.is_finished_battle() {
        return save_row(db, state, version, now).await.map(|()| None);
    }
    let list = "INSERT INTO battles (match_id, channel, thread, ended_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    let is_new = sql!(list, state.id, state.venue.channel, state.venue.thread(), now).run(db).await? == 1;
    let rated = match state.outcome() {
        Some(outcome) if is_new => standings::count(db, &outcome, now).await?,
        // A commit that was in doubt did go through.
        Some(_) => {
            let row = super::reads::by_id(state.id).row(db).await?;
            row.as_ref().and_then(super::reads::readable).and_then(|(stored, _)| stored.rated)
        }
        None => None,
    };
    save_row(db, &state.with_ratings(rated), version, now).await.map(|()| rated)
}

fn phase(state: &Match) -> &'static str {
    match state.progress() {
        Progress::Challenge => "challenge",
        Progress::Placing => "placing",
        Progress::Turn(_) => "battle",
        Progress::Over => "over",
    }
}

/// It sets no indexed column, so only the row's own page goes to disk.
async fn save_move(db: &mut Connection, state: &Match, version: i64) -> sqlx::Result<()> {
    let compare_and_set = "
        UPDATE matches SET version = $2, phase = $3, deadline = $4, saved_at = $5, body = $6
        WHERE id = $1 AND (version = $2 - 1 OR (version = $2 AND body = $6))";
    let save = sql!(
        compare_and_set,
        state.id,
        version,
        phase(state),
        state.deadline(),
        Timestamp::now(),
        state.to_record()
    );
    save_one(db, state.id, save).await
}

async fn save_one(db: &mut Connection, id: MatchId, save: Sql) -> sqlx::Result<()> {
    if save.run(db).await? != 1 {
        return Err(sqlx::Error::RowNotFound);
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
        sql!("INSERT INTO deliveries (match_id, cursors) VALUES ($1, '{}') ON CONFLICT DO NOTHING", id)
            .run(db)
            .await?;
    }
    // People join only in the challenge and in its acceptance, which is the first change that it can have.
    let players = Side::BOTH.into_iter().filter(|_| version <= 2).filter_map(|side| state.player(side));
    for player in players.filter(|player| player.is_person()) {
        sql!("INSERT INTO seats (person, match_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", player.id, id)
            .run(db)
            .await?;
    }
    Ok(())
}
