//! Every change to the store. Each is safe to repeat. Discord's ids are stored as signed numbers.

use std::sync::Arc;
use std::time::SystemTime;

use sqlx::{SqliteConnection, query};

use crate::game::Side;
use crate::matches::{EventId, GuildId, Match, MatchId, Moment, Stage, Timestamp, UserId};
use crate::players::{Preferences, ServerSettings};

pub enum Write {
    /// Version 1 is a new match. Any other replaces the version before it, or fails.
    Match {
        state: Arc<Match>,
        version: i64,
        cause: Option<EventId>,
    },
    /// What these matches' audiences have been shown.
    Cursors(Vec<(MatchId, String)>),
    /// These matches are over and everyone has been told, so no start need load them.
    Settled(Vec<MatchId>),
    Preferences(UserId, Preferences, EventId),
    Settings(GuildId, ServerSettings, EventId),
    Clock(Moment),
}

impl Write {
    pub(super) async fn apply(&self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let (statements, cause) = match self {
            Self::Match { state, version, cause } => {
                save_match(connection, state, *version).await?;
                (Vec::new(), *cause)
            }
            Self::Cursors(matches) => {
                let update = "UPDATE deliveries SET cursors = $2 WHERE match_id = $1";
                (
                    matches
                        .iter()
                        .map(|(id, cursors)| query(update).bind(id.0.cast_signed()).bind(cursors))
                        .collect(),
                    None,
                )
            }
            Self::Settled(ids) => {
                let delete = "DELETE FROM deliveries WHERE match_id = $1";
                (ids.iter().map(|id| query(delete).bind(id.0.cast_signed())).collect(), None)
            }
            Self::Preferences(user, preferences, cause) => {
                let upsert = "INSERT INTO people (id, preferences) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET preferences = $2";
                (vec![query(upsert).bind(user.0.cast_signed()).bind(json(preferences)?)], Some(*cause))
            }
            Self::Settings(guild, settings, cause) => {
                let upsert = "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2";
                (vec![query(upsert).bind(guild.0.cast_signed()).bind(json(settings)?)], Some(*cause))
            }
            Self::Clock(moment) => {
                // SQLite skips writing a row that has not changed, and this write must reach the disk.
                let replace = "INSERT INTO counters (name, value) VALUES ('game_clock', $1)";
                (
                    vec![
                        query("DELETE FROM counters WHERE name = 'game_clock'"),
                        query(replace).bind(moment.0.cast_signed()),
                    ],
                    None,
                )
            }
        };
        let raise = "INSERT INTO counters (name, value) VALUES ('last_event', $1) \
            ON CONFLICT (name) DO UPDATE SET value = $1 WHERE counters.value < $1";
        for statement in
            statements.into_iter().chain(cause.map(|event| query(raise).bind(event.0.cast_signed())))
        {
            statement.execute(&mut *connection).await?;
        }
        Ok(())
    }
}

fn json(value: &impl serde::Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

async fn save_match(connection: &mut SqliteConnection, state: &Match, version: i64) -> sqlx::Result<()> {
    let phase = match state.stage() {
        Stage::Challenge => "challenge",
        Stage::Placing => "placing",
        Stage::Turn(_) => "battle",
        Stage::Over => "over",
    };
    let (id, now) = (state.id.0.cast_signed(), Timestamp::from(SystemTime::now()).0.cast_signed());
    let compare_and_set = "
        INSERT INTO matches (id, version, phase, guild, occupies, deadline, saved_at, body)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (id) DO UPDATE SET version = $2, phase = $3, occupies = $5, deadline = $6, saved_at = $7, body = $8
        WHERE matches.version = $2 - 1 OR (matches.version = $2 AND matches.body = $8)";
    let saved = query(compare_and_set)
        .bind(id)
        .bind(version)
        .bind(phase)
        .bind(state.venue.guild.map(|guild| guild.0.cast_signed()))
        .bind(state.occupies().map(|channel| channel.0.cast_signed()))
        .bind(state.deadline().map(|moment| moment.0.cast_signed()))
        .bind(now)
        .bind(state.to_record())
        .execute(&mut *connection)
        .await?;
    if saved.rows_affected() != 1 {
        return Err(sqlx::Error::RowNotFound);
    }

    if version == 1 {
        let open = "INSERT INTO deliveries (match_id, cursors) VALUES ($1, '{}') ON CONFLICT DO NOTHING";
        query(open).bind(id).execute(&mut *connection).await?;
    }
    if state.was_fought() {
        let list = "INSERT INTO battles (match_id, channel, thread, ended_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let [channel, thread] = [Some(state.venue.channel), state.venue.thread()]
            .map(|each| each.map(|each| each.0.cast_signed()));
        query(list).bind(id).bind(channel).bind(thread).bind(now).execute(&mut *connection).await?;
    }
    // People join only in the challenge and in its acceptance, which is the first change that it can have.
    let players = Side::BOTH.into_iter().filter(|_| version <= 2).filter_map(|side| state.player(side));
    for player in players.filter(|player| !player.is_computer()) {
        let seat = "INSERT INTO seats (person, match_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        query(seat).bind(player.id.0.cast_signed()).bind(id).execute(&mut *connection).await?;
    }
    Ok(())
}
