//! Each way in which a stored tournament changes.

use super::rows;
use crate::matches::{GuildId, Match, Player, Snowflake, Timestamp, TournamentId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{Rejected, sql};
use crate::store::ratings::bans;
use crate::store::{Store, StoreFailed};
use crate::tournaments::{MOST_AT_ONCE, Ratings, Tournament, TournamentAction, TournamentError};

#[derive(Clone)]
pub struct TournamentRequest {
    pub id: TournamentId,
    /// The server that it was made in, which must be the tournament's.
    pub guild: GuildId,
    pub by: Player,
    pub is_moderator: bool,
    pub event: Snowflake,
    pub action: TournamentAction,
}

/// The tournament as a request has left it, or why that was refused.
type Changed = Result<Tournament, TournamentError>;

impl Store {
    pub async fn create_tournament(&self, new: Tournament) -> Result<Changed, StoreFailed> {
        self.write_tournament(move |db| Box::pin(create(db, new.clone()))).await
    }

    pub async fn act_on_tournament(&self, request: TournamentRequest) -> Result<Changed, StoreFailed> {
        self.write_tournament(move |db| Box::pin(act(db, request.clone()))).await
    }

    /// Ticks a tournament, and gives it as it then stands.
    pub async fn tick_tournament(
        &self,
        id: TournamentId,
        now: Timestamp,
    ) -> Result<Option<Tournament>, StoreFailed> {
        self.write_tournament(move |db| Box::pin(tick(db, id, now))).await
    }

    /// Makes a change that no person asked for. It must be safe to repeat.
    pub async fn amend_tournament(
        &self,
        id: TournamentId,
        edit: impl Fn(&mut Tournament) + Copy + Send + Sync + 'static,
    ) -> Result<(), StoreFailed> {
        self.write_tournament(move |db| Box::pin(rows::change(db, id, edit))).await.map(drop)
    }
}

/// Why a person may not create or join this tournament, whatever its state.
async fn obstacle(
    db: &mut Connection,
    state: &Tournament,
    person: UserId,
) -> sqlx::Result<Option<TournamentError>> {
    if bans::is_banned(db, state.setup.guild, person).await? {
        return Ok(Some(TournamentError::Banned));
    }
    let select = "
        SELECT COUNT(*) FROM entrants JOIN tournaments ON id = tournament_id
        WHERE person = $1 AND id <> $2 AND occupies IS NOT NULL";
    let others = sql!(select, person, state.id).number(db).await?;
    Ok((others >= Some(MOST_AT_ONCE)).then_some(TournamentError::TooMany))
}

async fn create(db: &mut Connection, new: Tournament) -> sqlx::Result<Changed> {
    if let Some(creator) = new.creator
        && let Some(error) = obstacle(db, &new, creator).await?
    {
        return Ok(Err(error));
    }
    match sql!("SELECT id FROM tournaments WHERE occupies = $1", new.setup.channel).number(db).await? {
        None => rows::save(db, None, &new).await?,
        Some(other) if other != new.id.0 => return Ok(Err(TournamentError::ChannelTaken)),
        // A commit that was in doubt did go through.
        Some(_) => {}
    }
    counters::note_event(db, Some(new.id.created_by())).await.map(|()| Ok(new))
}

async fn act(db: &mut Connection, request: TournamentRequest) -> sqlx::Result<Changed> {
    let TournamentRequest { id, guild, by, is_moderator, event, action } = request;
    let Some(old) = tick(db, id, event.time()).await?.filter(|state| state.setup.guild == guild) else {
        return Ok(Err(TournamentError::Unknown));
    };
    if action == TournamentAction::Join
        && let Some(error) = obstacle(db, &old, by.id).await?
    {
        return Ok(Err(error));
    }
    let mut new = old.clone();
    if let Err(error) = new.apply((&by, is_moderator), action, event.time(), &rows::ratings(db, id).await?) {
        return Ok(Err(error));
    }
    rows::save(db, Some(&old), &new).await?;
    counters::note_event(db, Some(event)).await.map(|()| Ok(new))
}

async fn tick(db: &mut Connection, id: TournamentId, now: Timestamp) -> sqlx::Result<Option<Tournament>> {
    let ratings = rows::ratings(db, id).await?;
    let tick = |state: &mut Tournament| {
        state.tick(now, &ratings);
        state.clone()
    };
    rows::change(db, id, tick).await
}

/// Tells a match's tournament of its start, its thread or its ending. It is called in the transaction that saves
/// the match, so a pairing gets one match, and a result counts once.
pub async fn follow_match(
    db: &mut Connection,
    state: &Match,
    is_new: bool,
    cause: Option<Snowflake>,
) -> sqlx::Result<()> {
    let Some(paired) = state.tournament else { return Ok(()) };
    let follow = |tournament: &mut Tournament| {
        // A move that comes after an arena's end must not count, even if nothing has ticked it yet.
        if let Some(event) = cause {
            tournament.tick(event.time(), &Ratings::new());
        }
        let is_wanted = tournament.note_match(paired.pairing, state.id, state.venue.thread());
        if let Some(ending) = state.ending().filter(|_| is_wanted) {
            tournament.record(paired.pairing, ending.into());
        }
        is_wanted
    };
    let is_wanted = rows::change(db, paired.id, follow).await? == Some(true);
    if is_new && !is_wanted { Err(Rejected::Conflict.into()) } else { Ok(()) }
}

/// Removes a person from each of a server's tournaments that is not over.
pub async fn remove_from_all(db: &mut Connection, guild: GuildId, person: UserId) -> sqlx::Result<()> {
    let select = "
        SELECT id FROM entrants JOIN tournaments ON id = tournament_id
        WHERE person = $1 AND guild = $2 AND occupies IS NOT NULL";
    for row in sql!(select, person, guild).rows(db).await? {
        rows::change(db, TournamentId(row.unsigned(0)), |state| state.remove(person).is_ok()).await?;
    }
    Ok(())
}
