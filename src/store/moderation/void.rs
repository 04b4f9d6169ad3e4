//! Voiding a match.

use crate::game::BySide;
use crate::matches::{GuildId, Match, MatchId, Outcome, Player, Points, RatingOutcome, Snowflake, Timestamp};
use crate::players::{self, OtherResults, PastResult, Totals};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::sql;
use crate::store::db::subject::Subject;
use crate::store::matches::reads;
use crate::store::ratings::standings;
use crate::store::{Store, StoreFailed};

/// A try fails if one of the players finishes another match while their results are being read.
const TRIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoidError {
    /// This server has no match of that number.
    Unknown,
    NotOver,
    /// No one won it, or it was against the computer.
    NoResult,
    AlreadyVoid,
}

pub struct Voided {
    /// Those of its players who have not deleted their data, each with the rating that they now have.
    pub players: Vec<(Player, Option<Points>)>,
    pub is_of_an_earlier_season: bool,
}

/// Each side's stored totals, which must not have changed by the time of the save, and their other results.
type Read = BySide<(Totals, OtherResults)>;

impl Store {
    pub async fn void(
        &self,
        guild: GuildId,
        id: MatchId,
        event: Snowflake,
    ) -> Result<Result<Voided, VoidError>, StoreFailed> {
        for _ in 0..TRIES {
            let found = self.find(id).await?;
            let outcome = match outcome_to_void(found.as_ref().map(|(state, _)| state), guild) {
                Ok(outcome) => outcome,
                Err(error) => return Ok(Err(error)),
            };
            // Their other results are read outside the transaction, as there may be thousands.
            let mut read = Read::default();
            for side in outcome.people() {
                let person = outcome.players[side].id;
                let (standing, _) = standings::standing(&mut *self.reader().await?, guild, person).await?;
                let others =
                    self.all_results(guild, person).await?.into_iter().filter(|(other, _)| *other != id);
                read[side] =
                    (standing.against_people, OtherResults::of(others.map(|(_, result)| result).collect()));
            }
            if let Some(voided) =
                self.write(move |db| Box::pin(void(db, (guild, id), read.clone(), event))).await?
            {
                return Ok(Ok(voided));
            }
        }
        Err(StoreFailed)
    }
}

fn outcome_to_void(state: Option<&Match>, guild: GuildId) -> Result<Outcome, VoidError> {
    let state = state.filter(|state| state.venue.guild == Some(guild)).ok_or(VoidError::Unknown)?;
    state.ending().ok_or(VoidError::NotOver)?;
    let outcome = state.outcome().filter(|it| it.computer.is_none()).ok_or(VoidError::NoResult)?;
    if state.counted.is_void { Err(VoidError::AlreadyVoid) } else { Ok(outcome) }
}

/// `None`, with nothing changed, if what was read is out of date.
async fn void(
    db: &mut Connection,
    (guild, id): (GuildId, MatchId),
    read: Read,
    event: Snowflake,
) -> sqlx::Result<Option<Voided>> {
    let found = reads::find(db, id).await?;
    let (Ok(outcome), Some(state)) = (outcome_to_void(found.as_ref(), guild), found) else { return Ok(None) };
    let ended_at = sql!("SELECT ended_at FROM battles WHERE match_id = $1", id).number(db).await?;
    let (counted, ended_at, mut sides) = (state.counted, Timestamp(ended_at.unwrap_or(0)), Vec::new());
    for side in outcome.people() {
        let (standing, points) = standings::standing(db, guild, outcome.players[side].id).await?;
        if standing.against_people != read[side].0 {
            return Ok(None);
        }
        sides.push((side, standing, points));
    }

    let is_of_an_earlier_season = counted.seasons_before < standings::seasons_ended(db, guild).await?;
    let mut players = Vec::new();
    for (side, mut standing, points) in sides {
        let (player, opponent) = (&outcome.players[side], &outcome.players[!side]);
        let mut rivalry = standings::rivalry(db, guild, player.id, opponent.id).await?;
        let result = PastResult { outcome: outcome.clone(), counted, ended_at, side };
        players::take_back(&result, read[side].1.clone(), &mut standing, &mut rivalry);
        standings::save_standing(db, (guild, player.id), &standing, points, event.time()).await?;
        if opponent.is_person() {
            standings::save_rivalry(db, (guild, player.id), opponent.id, rivalry).await?;
        }
        players.push((player.clone(), standing.rating.map(|rating| rating.shown(event.time()))));
    }
    let body = state.with_counted(RatingOutcome { is_void: true, ..counted }).to_record();
    sql!("UPDATE matches SET version = version + 1, body = $2 WHERE id = $1", id, body).run(db).await?;
    db.changed(Subject::Match(id));
    counters::note_event(db, Some(event)).await?;
    Ok(Some(Voided { players, is_of_an_earlier_season }))
}
