//! The posts that servers are owed. A row stays until its post has been made, so none is lost.

use std::time::Duration;

use super::rows;
use crate::daily::{Calendar, Day, DayNumber};
use crate::game::OceanGrid;
use crate::matches::{ChannelId, GuildId, Player, Snowflake, Timestamp, UserId};
use crate::players::ServerSettings;
use crate::store::cache::edit_settings_row;
use crate::store::db::connection::Connection;
use crate::store::db::sql::{Rejected, Row, sql};
use crate::store::db::writer::QUEUE_TIMEOUT;
use crate::store::{Shards, Store, StoreFailed};

/// How long after the turn a post is due, so that the day's last results have been saved.
const DELAY: Duration = QUEUE_TIMEOUT.saturating_mul(2);
const RESULTS_POSTED: u64 = 10;

#[derive(Clone, Copy)]
pub struct OwedPost {
    pub guild: GuildId,
    pub day: DayNumber,
}

/// A day that is over, on which someone played.
pub struct DaySummary {
    pub fleet: OceanGrid,
    pub par: Option<u32>,
    pub table: DayTable,
    /// The server's.
    pub streak: u64,
}

/// A day's results. It tells nothing of the fleet.
pub struct DayTable {
    /// Scores and players, the best first.
    pub best: Vec<(u64, Player)>,
    pub results: u64,
}

pub async fn owe(db: &mut Connection, guild: GuildId, day: Day) -> sqlx::Result<()> {
    let insert = "INSERT INTO daily_posts (guild, day, due_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    sql!(insert, guild, day.number, day.ends_at + DELAY).run(db).await.map(drop)
}

impl Store {
    /// Changes a server's settings, and in the same transaction the `channel` of its posts and its `hour`. A new
    /// channel is owed a post at the next turn, whether or not anyone plays.
    pub async fn edit_settings_and_daily(
        &self,
        guild: GuildId,
        event: Snowflake,
        (channel, hour): (Option<ChannelId>, Option<i64>),
        edit: impl Fn(&mut ServerSettings) + Copy + Send + Sync + 'static,
    ) -> Result<(), StoreFailed> {
        let whole = move |today: Day| {
            move |chosen: &mut ServerSettings| {
                edit(chosen);
                chosen.daily = channel.or(chosen.daily);
                chosen.calendar = hour.map_or(chosen.calendar, |hour| Calendar::with_hour(today, hour));
            }
        };
        let saving = self.write(move |db| {
            Box::pin(async move {
                let today = rows::today(db, guild, event.time()).await?;
                if channel.is_some() && channel != rows::settings(db, guild).await?.daily {
                    owe(db, guild, today).await?;
                }
                edit_settings_row(db, guild, Some(event), whole(today)).await.map(|()| today)
            })
        });
        self.reread_settings(guild, whole(saving.await?)).await;
        self.posts_changed.notify_one();
        Ok(())
    }

    /// Up to `most` of those that are due on these shards, and when the next will be. The last to fall due come
    /// first, so that a retry is made while its nonce lasts.
    pub async fn due_posts(
        &self,
        own: Shards,
        now: Timestamp,
        most: u32,
    ) -> Result<(Vec<OwedPost>, Option<Timestamp>), StoreFailed> {
        let db = &mut *self.reader().await?;
        let select = "
            SELECT guild, day FROM daily_posts WHERE due_at <= $1 AND (guild >> 22) % $2 BETWEEN $3 AND $4
            ORDER BY due_at DESC LIMIT $5";
        let rows = sql!(select, now, own.total, own.first, own.last, most).rows(db).await?;
        let due = rows
            .iter()
            .map(|row| OwedPost { guild: GuildId(row.unsigned(0)), day: row.number(1).unwrap_or(0) });
        let next = sql!("SELECT MIN(due_at) FROM daily_posts WHERE due_at > $1", now).number(db).await?;
        Ok((due.collect(), next.map(Timestamp)))
    }

    /// `None` if the day has no puzzle that may be shown.
    pub async fn day_summary(
        &self,
        OwedPost { guild, day }: OwedPost,
        now: Timestamp,
    ) -> Result<Option<DaySummary>, StoreFailed> {
        let db = &mut *self.reader().await?;
        let puzzle = match rows::puzzle(db, guild, day).await {
            Err(error) if Rejected::of(&error) == Some(&Rejected::Unreadable) => None,
            puzzle => puzzle?,
        };
        let Some((fleet, par)) = puzzle.and_then(|puzzle| Some((puzzle.revealed(now)?, puzzle.par))) else {
            return Ok(None);
        };
        let (table, streak) = (table(db, guild, day).await?, rows::streak(db, guild, day).await?);
        Ok(Some(DaySummary { fleet, par, table, streak }))
    }

    pub async fn day_table(&self, guild: GuildId, day: DayNumber) -> Result<DayTable, StoreFailed> {
        Ok(table(&mut *self.reader().await?, guild, day).await?)
    }

    /// Records that a post has been made or given up or, with `retry_at`, that it is to be tried again.
    pub async fn finish_post(
        &self,
        OwedPost { guild, day }: OwedPost,
        retry_at: Option<Timestamp>,
    ) -> Result<(), StoreFailed> {
        let statement = match retry_at {
            Some(time) => {
                sql!("UPDATE daily_posts SET due_at = $3 WHERE guild = $1 AND day = $2", guild, day, time)
            }
            None => sql!("DELETE FROM daily_posts WHERE guild = $1 AND day = $2", guild, day),
        };
        self.write(move |db| Box::pin(statement.clone().run(db))).await.map(drop)
    }
}

async fn table(db: &mut Connection, guild: GuildId, day: DayNumber) -> sqlx::Result<DayTable> {
    let select = "
        SELECT score, attempt, COUNT(*) OVER (), person FROM daily_attempts
        WHERE guild = $1 AND day = $2 AND score IS NOT NULL
            AND person NOT IN (SELECT person FROM bans WHERE guild = $1) ORDER BY score, person LIMIT $3";
    let best = sql!(select, guild, day, RESULTS_POSTED).rows(db).await?;
    let results = best.first().map_or(0, |row| row.unsigned(2));
    let named = |row: &Row| {
        let name = rows::read_attempt(row.text(1)).ok()?.name.into();
        Some((row.unsigned(0), Player { id: UserId(row.unsigned(3)), name }))
    };
    let mut best: Vec<_> = best.iter().filter_map(named).collect();
    Player::tell_apart(best.iter_mut().map(|(_, player)| player));
    Ok(DayTable { best, results })
}
