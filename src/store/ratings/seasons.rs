//! Ending a season, and reading its leaderboard afterwards.

use super::standings::{RANKS_A_PAGE, points, seasons_ended, standing};
use crate::matches::{GuildId, Snowflake, Timestamp, UserId};
use crate::players::Rivalry;
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{json, sql};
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
        let count = "
            SELECT COUNT(*) FROM season_standings
            WHERE guild = $1 AND season = $2 AND person NOT IN (SELECT person FROM bans WHERE guild = $1)";
        let rated_people = sql!(count, guild, season).number(db).await?.unwrap_or(0);
        let pages = rated_people.div_ceil(RANKS_A_PAGE).max(1);
        let page = Some(u64::from(page)).filter(|&page| page < pages).unwrap_or(0);
        let select = "
            SELECT place, standing, line, ranked.person FROM (
                SELECT person, RANK() OVER (ORDER BY points DESC) AS place,
                    ROW_NUMBER() OVER (ORDER BY points DESC, person) - 1 AS line
                FROM season_standings
                WHERE guild = $1 AND season = $2 AND person NOT IN (SELECT person FROM bans WHERE guild = $1)
            ) AS ranked JOIN season_standings AS kept ON kept.person = ranked.person AND guild = $1 AND season = $2
            WHERE line / $3 = $4 OR ranked.person = $5 ORDER BY line";
        let rows = sql!(select, guild, season, RANKS_A_PAGE, page, asker).rows(db).await?;
        let own = rows.iter().find(|row| row.unsigned(3) == asker.0);
        let (standing, rank) =
            (own.map(|row| row.json(1)).unwrap_or_default(), own.map(|row| row.unsigned(0)));
        let on_the_page = rows.iter().filter(|row| row.unsigned(2) / RANKS_A_PAGE == page);
        Ok(Some(Leaderboard {
            season,
            ended_at: Some(ended_at),
            page,
            pages,
            ranks: on_the_page.map(|row| (row.unsigned(0), row.json(1))).collect(),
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
        if let Some(points) = points(&banned) {
            let keep = "INSERT INTO season_standings (guild, season, person, points, standing) VALUES ($1, $2, $3, $4, $5)";
            sql!(keep, guild, season, row.unsigned(0), points, json(&banned)?).run(db).await?;
        }
    }
    let insert = "INSERT INTO seasons (guild, season, ended_at) VALUES ($1, $2, $3)";
    sql!(insert, guild, season, event.time()).run(db).await?;
    let keep = "
        INSERT INTO season_standings (guild, season, person, points, standing)
        SELECT guild, $2, person, points, standing FROM standings WHERE guild = $1 AND points IS NOT NULL";
    sql!(keep, guild, season).run(db).await?;
    sql!("UPDATE standings SET points = NULL WHERE guild = $1 AND points IS NOT NULL", guild).run(db).await?;
    sql!("DELETE FROM ladders WHERE guild = $1", guild).run(db).await?;
    counters::note_event(db, Some(event)).await.map(|()| true)
}
