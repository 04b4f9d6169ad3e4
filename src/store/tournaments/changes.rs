//! Each way in which a stored tournament changes.

use super::rows;
use crate::matches::{ChannelId, GuildId, Match, Player, Snowflake, TournamentId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{Rejected, sql};
use crate::store::ratings::bans;
use crate::store::{Store, StoreFailed};
use crate::tournaments::{MOST_AT_ONCE, Moment, Ratings, Tournament, TournamentAction, TournamentError};

#[derive(Clone)]
pub struct TournamentRequest {
    pub id: TournamentId,
    /// The server that it was made in, which must be the tournament's.
    pub guild: GuildId,
    pub by: Player,
    pub is_moderator: bool,
    pub event: Snowflake,
    pub action: TournamentAction,
    /// Whether the bot may attach a file in the channel that it came from.
    pub has_files: (ChannelId, bool),
}

/// The tournament as a request has left it, or why that was refused.
type Changed = Result<Tournament, TournamentError>;

impl Store {
    pub async fn create_tournament(&self, mut new: Tournament) -> Result<Changed, StoreFailed> {
        new.epoch = Some(self.clock.epoch());
        self.write_tournament(move |db| Box::pin(create(db, new.clone()))).await
    }

    pub async fn act_on_tournament(&self, request: TournamentRequest) -> Result<Changed, StoreFailed> {
        let now = self.moment(request.event.time());
        self.write_tournament(move |db| Box::pin(act(db, request.clone(), now))).await
    }

    /// Ticks a tournament, and gives it as it then stands.
    pub async fn tick_tournament(
        &self,
        id: TournamentId,
        now: Moment,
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

/// Why a person may not act on this tournament, whatever its state. `is_entering` if they create or join it.
async fn obstacle(
    db: &mut Connection,
    state: &Tournament,
    person: UserId,
    is_entering: bool,
) -> sqlx::Result<Option<TournamentError>> {
    if bans::is_banned(db, state.setup.guild, person).await? {
        return Ok(Some(TournamentError::Banned));
    }
    let select =
        "SELECT COUNT(*) FROM entrants WHERE person = $1 AND live_in IS NOT NULL AND tournament_id <> $2";
    let others = sql!(select, person, state.id).number(db).await?;
    Ok((is_entering && others >= Some(MOST_AT_ONCE)).then_some(TournamentError::TooMany))
}

async fn create(db: &mut Connection, new: Tournament) -> sqlx::Result<Changed> {
    if let Some(creator) = new.creator
        && let Some(error) = obstacle(db, &new, creator, true).await?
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

async fn act(db: &mut Connection, request: TournamentRequest, now: Moment) -> sqlx::Result<Changed> {
    let TournamentRequest { id, guild, by, is_moderator, event, action, has_files: (channel, has_files) } =
        request;
    let Some(old) = tick(db, id, now).await?.filter(|state| state.setup.guild == guild) else {
        return Ok(Err(TournamentError::Unknown));
    };
    if let Some(error) = obstacle(db, &old, by.id, action == TournamentAction::Join).await? {
        return Ok(Err(error));
    }
    let mut new = old.clone();
    if channel == new.setup.channel {
        new.setup.has_files = has_files;
    }
    let ratings =
        if action == TournamentAction::Start { rows::ratings(db, id).await? } else { Ratings::new() };
    if let Err(error) = new.apply((&by, is_moderator), action, now.time, &ratings) {
        return Ok(Err(error));
    }
    rows::save(db, Some(&old), &new).await?;
    counters::note_event(db, Some(event)).await.map(|()| Ok(new))
}

async fn tick(db: &mut Connection, id: TournamentId, now: Moment) -> sqlx::Result<Option<Tournament>> {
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
    caused_at: Option<Moment>,
) -> sqlx::Result<()> {
    let Some(paired) = state.tournament else { return Ok(()) };
    let follow = |tournament: &mut Tournament| {
        // A move that comes after an arena's end must not count, even if nothing has ticked it yet.
        if let Some(moment) = caused_at {
            tournament.tick(moment, &Ratings::new());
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

/// A person's tournaments in a server that are not over.
pub async fn live_ones(
    db: &mut Connection,
    guild: GuildId,
    person: UserId,
) -> sqlx::Result<Vec<TournamentId>> {
    let rows = sql!("SELECT tournament_id FROM entrants WHERE person = $1 AND live_in = $2", person, guild)
        .rows(db)
        .await?;
    Ok(rows.iter().map(|row| TournamentId(row.unsigned(0))).collect())
}

pub async fn change_live_ones(
    db: &mut Connection,
    guild: GuildId,
    person: UserId,
    edit: impl Fn(&mut Tournament),
) -> sqlx::Result<()> {
    for id in live_ones(db, guild, person).await? {
        rows::change(db, id, &edit).await?;
    }
    Ok(())
}
