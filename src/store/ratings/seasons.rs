//! Ending a season, and reading its leaderboard afterwards.

use super::standings::{RANKS_A_PAGE, named_apart, points, seasons_ended, standing};
use crate::matches::{GuildId, Snowflake, Timestamp, UserId};
use crate::players::Rivalry;
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{Row, sql};
use crate::store::{Leaderboard, Profile, Store, StoreFailed};

impl Store {
    /// Ends a season, and says whether it did: not if it has been ended already.
    pub async fn end_season(
        &self,
        guild: GuildId,
        season: u32,
        event: Snowflake,
    ) -> Result<bool, StoreFailed> {
        self.write(move |db| Box::pin(end(db, guild, season, event))).await
    }

    /// One page of the leaderboard that a season ended with, less those who are banned now. A page past the end
    /// gives the first. `None` unless that season has ended.
    pub async fn season_leaderboard(
        &self,
        (guild, season): (GuildId, u32),
        page: u32,
        asker: UserId,
    ) -> Result<Option<Leaderboard>, StoreFailed> {
        let db = &mut *self.reader().await?;
        let ended = sql!("SELECT ended_at FROM seasons WHERE guild = $1 AND season = $2", guild, season);
        let Some(ended_at) = ended.number(db).await?.map(Timestamp) else { return Ok(None) };
        // Rows are numbered as the season ended, so only those who are banned now have to be counted.
        let select = "
            SELECT line, points FROM bans CROSS JOIN season_standings AS kept
            WHERE bans.guild = $1 AND kept.person = bans.person AND kept.guild = $1 AND season = $2 ORDER BY line";
        let banned = sql!(select, guild, season).rows(db).await?;
        let select = "SELECT line + 1 FROM season_standings WHERE guild = $1 AND season = $2 ORDER BY line DESC LIMIT 1";
        let lines = sql!(select, guild, season).number(db).await?.unwrap_or(0);
        let rated_people = lines.saturating_sub(banned.len() as u64);
        let pages = rated_people.div_ceil(RANKS_A_PAGE).max(1);
        let page = Some(u64::from(page)).filter(|&page| page < pages).unwrap_or(0);
        let [from, to] = [page, page + 1].map(|page| {
            banned.iter().fold(page * RANKS_A_PAGE, |line, row| line + u64::from(row.unsigned(0) <= line))
        });
        let select = "
            SELECT person, standing, line, points, ahead FROM season_standings
            WHERE guild = $1 AND season = $2 AND line >= $3 AND line < $4 ORDER BY line";
        let rows = sql!(select, guild, season, from, to).rows(db).await?;
        let select = "
            SELECT person, standing, line, points, ahead FROM season_standings
            WHERE person = $3 AND guild = $1 AND season = $2";
        let own = sql!(select, guild, season, asker).row(db).await?;
        let rank_of = |row: &Row| {
            let above = banned.iter().filter(|other| other.number(1) > row.number(3)).count() as u64;
            banned
                .iter()
                .all(|other| other.number(0) != row.number(2))
                .then(|| row.unsigned(4).saturating_sub(above) + 1)
        };
        let rank = own.as_ref().and_then(rank_of);
        let standing = own.filter(|_| rank.is_some()).map(|row| row.json(1)).unwrap_or_default();
        Ok(Some(Leaderboard {
            season,
            ended_at: Some(ended_at),
            page,
            pages,
            ranks: named_apart(rows.iter().filter_map(|row| Some((rank_of(row)?, row)))),
            asker: Profile { standing, rank, rated_people, rivalry: Rivalry::default() },
        }))
    }
}

async fn end(db: &mut Connection, guild: GuildId, season: u32, event: Snowflake) -> sqlx::Result<bool> {
    if season.checked_sub(1) != Some(seasons_ended(db, guild).await?) {
        return Ok(false);
    }
    // Those who are banned are kept too, in case the ban is lifted.
    for row in sql!("SELECT person FROM bans WHERE guild = $1", guild).rows(db).await? {
        let (banned, _) = standing(db, guild, UserId(row.unsigned(0))).await?;
        let update = "UPDATE standings SET points = $3 WHERE guild = $1 AND person = $2";
        sql!(update, guild, row.unsigned(0), points(&banned, event.time())).run(db).await?;
    }
    let insert = "INSERT INTO seasons (guild, season, ended_at) VALUES ($1, $2, $3)";
    sql!(insert, guild, season, event.time()).run(db).await?;
    let keep = "
        INSERT INTO season_standings (guild, season, person, points, standing, line, ahead)
        SELECT guild, $2, person, points, standing,
            ROW_NUMBER() OVER (ORDER BY points DESC, person) - 1, RANK() OVER (ORDER BY points DESC) - 1
        FROM standings WHERE guild = $1 AND points IS NOT NULL";
    sql!(keep, guild, season).run(db).await?;
    sql!(
        "UPDATE standings SET points = NULL, settled_until = NULL WHERE guild = $1 AND points IS NOT NULL",
        guild
    )
    .run(db)
    .await?;
    sql!("DELETE FROM ladders WHERE guild = $1", guild).run(db).await?;
    counters::note_event(db, Some(event)).await.map(|()| true)
}

/// Takes a person out of one season that has ended, and moves up those below them. Says whether they were in any.
pub async fn erase_from_one(db: &mut Connection, person: UserId) -> sqlx::Result<bool> {
    let select = "SELECT guild, season, line, points FROM season_standings WHERE person = $1 LIMIT 1";
    let Some(row) = sql!(select, person).row(db).await? else { return Ok(false) };
    let [guild, season, line, points] = [0, 1, 2, 3].map(|column| row.number(column));
    sql!(
        "DELETE FROM season_standings WHERE person = $1 AND guild = $2 AND season = $3",
        person,
        guild,
        season
    )
    .run(db)
    .await?;
    let update = "
        UPDATE season_standings SET line = line - 1, ahead = ahead - CASE WHEN points < $4 THEN 1 ELSE 0 END
        WHERE guild = $1 AND season = $2 AND line > $3";
    sql!(update, guild, season, line, points).run(db).await.map(|_| true)
}
