//! Reading and writing one tournament.

use std::collections::BTreeSet;

use super::champions;
use crate::matches::{Player, TournamentId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::{json, sql};
use crate::store::ratings::standings;
use crate::tournaments::{Ratings, Tournament};

/// Saves `new` if it differs from `old`. All that follows from its end is saved with that: the title, the role that is
/// owed, and the next of its series.
pub async fn save(db: &mut Connection, old: Option<&Tournament>, new: &Tournament) -> sqlx::Result<()> {
    if old == Some(new) {
        return Ok(());
    }
    write(db, old, new).await?;
    if !new.is_over() || old.is_none_or(Tournament::is_over) {
        return Ok(());
    }
    if let Some(champion) =
        new.title_winner().map(|entrant| new.entrants[entrant].player()).filter(Player::is_person)
    {
        standings::edit(db, (new.setup.guild, champion.id), |own| own.titles = own.titles.saturating_add(1))
            .await?;
        if new.is_official {
            champions::owe(db, new.setup.guild, champion.id, new.setup.channel).await?;
        }
    }
    if new.weekly().is_none() {
        return Ok(());
    }
    // No event created it, so it takes the first free id after this one's. Discord makes no more ids that old.
    let mut id = TournamentId(new.id.0 + 1);
    while sql!("SELECT id FROM tournaments WHERE id = $1", id).row(db).await?.is_some() {
        id.0 += 1;
    }
    match new.next_in_series(id) {
        Some(next) => write(db, None, &next).await,
        None => Ok(()),
    }
}

async fn write(db: &mut Connection, old: Option<&Tournament>, new: &Tournament) -> sqlx::Result<()> {
    let upsert = "
        INSERT INTO tournaments (id, guild, channel, occupies, due_at, version, shown, message, body, epoch)
        VALUES ($1, $2, $3, $4, $5, 1, 0, '', $6, COALESCE($7, 0))
        ON CONFLICT (id) DO UPDATE SET occupies = $4, due_at = $5, version = tournaments.version + 1, body = $6,
            epoch = excluded.epoch";
    let (id, guild, channel) = (new.id, new.setup.guild, new.setup.channel);
    sql!(
        upsert,
        id,
        guild,
        channel,
        (!new.is_over()).then_some(channel),
        new.due_at(),
        json(new)?,
        new.epoch
    )
    .run(db)
    .await?;

    let [before, after]: [BTreeSet<_>; 2] =
        [old, Some(new)].map(|state| state.into_iter().flat_map(Tournament::people).collect());
    for &person in after.difference(&before) {
        let insert = "INSERT INTO entrants (person, tournament_id, live_in) VALUES ($1, $2, $3)";
        sql!(insert, person, id, guild).run(db).await?;
    }
    for &person in before.difference(&after) {
        sql!("DELETE FROM entrants WHERE person = $1 AND tournament_id = $2", person, id).run(db).await?;
    }
    if new.is_over() {
        close_entries(db, id).await?;
    }
    Ok(())
}

async fn close_entries(db: &mut Connection, id: TournamentId) -> sqlx::Result<()> {
    sql!("UPDATE entrants SET live_in = NULL WHERE tournament_id = $1", id).run(db).await.map(drop)
}

/// Changes a tournament. `None` if there is none. One that cannot be read is logged and set aside, which frees its
/// channel.
pub async fn change<T>(
    db: &mut Connection,
    id: TournamentId,
    edit: impl FnOnce(&mut Tournament) -> T,
) -> sqlx::Result<Option<T>> {
    let Some(row) = sql!("SELECT body FROM tournaments WHERE id = $1", id).row(db).await? else {
        return Ok(None);
    };
    let Some(old) = Tournament::from_record(row.text(0)) else {
        tracing::error!(tournament = id.0, "a stored tournament cannot be read, and is set aside");
        let update = "UPDATE tournaments SET occupies = NULL, due_at = NULL, shown = NULL WHERE id = $1";
        sql!(update, id).run(db).await?;
        return close_entries(db, id).await.map(|()| None);
    };
    let mut new = old.clone();
    let outcome = edit(&mut new);
    save(db, Some(&old), &new).await.map(|()| Some(outcome))
}

pub async fn ratings(db: &mut Connection, id: TournamentId) -> sqlx::Result<Ratings> {
    let select = "
        SELECT person, (SELECT points FROM standings WHERE guild = live_in AND standings.person = entrants.person)
        FROM entrants WHERE tournament_id = $1";
    let rows = sql!(select, id).rows(db).await?;
    Ok(rows.iter().filter_map(|row| Some((UserId(row.unsigned(0)), row.number(1)?))).collect())
}
