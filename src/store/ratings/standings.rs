//! Records and ratings. No answer reads more rows as matches pile up.

use super::bans;
use crate::game::BySide;
use crate::matches::{GuildId, MatchId, Outcome, RatingOutcome, Timestamp, UserId};
use crate::players::{self, Rating, Rivalry, Standing};
use crate::store::cache::mark_absent;
use crate::store::db::connection::Connection;
use crate::store::db::sql::{PAGE, Row, json, sql};
use crate::store::{Store, StoreFailed};
use crate::text::told_apart;

/// Where the standings from outside all servers are kept.
pub const NO_SERVER: GuildId = GuildId(0);
pub const RANKS_A_PAGE: u64 = 10;
/// Added to the points by which a settled rating is ranked, so that it comes before every provisional one.
const SETTLED: i64 = 100_000;

/// One person, as another sees them in one server or outside all.
pub struct Profile {
    pub standing: Standing,
    /// People with the same rating share a rank.
    pub rank: Option<u64>,
    pub rated_people: u64,
    /// The asker's results against them.
    pub rivalry: Rivalry,
}

pub struct Leaderboard {
    /// Counted from one.
    pub season: u32,
    /// `None` for the season that is going on.
    pub ended_at: Option<Timestamp>,
    /// Counted from zero.
    pub page: u64,
    pub pages: u64,
    pub ranks: Vec<(u64, Standing)>,
    pub asker: Profile,
}

/// The points by which the leaderboard ranks it.
pub fn points(standing: &Standing, now: Timestamp) -> Option<i64> {
    let shown = standing.rating.as_ref()?.shown(now);
    Some(i64::from(shown.points) + if shown.is_provisional { 0 } else { SETTLED })
}

/// The ranks of a page, from rows of a person's id and standing.
pub fn named_apart<'a>(rows: impl Iterator<Item = (u64, &'a Row)>) -> Vec<(u64, Standing)> {
    let (ids, mut ranks): (Vec<_>, Vec<(_, Standing)>) =
        rows.map(|(rank, row)| (row.unsigned(0), (rank, row.json(1)))).unzip();
    let names = told_apart(&ids.into_iter().zip(ranks.iter().map(|(_, it)| &*it.name)).collect::<Vec<_>>());
    ranks.iter_mut().zip(names).for_each(|((_, standing), name)| standing.name = name);
    ranks
}

/// A person's standing, and the points that the leaderboard has them at.
pub async fn standing(
    db: &mut Connection,
    guild: GuildId,
    person: UserId,
) -> sqlx::Result<(Standing, Option<i64>)> {
    let select = "SELECT standing, points FROM standings WHERE guild = $1 AND person = $2";
    let row = sql!(select, guild, person).row(db).await?;
    let (mut standing, points): (Standing, _) =
        row.map(|row| (row.json(0), row.number(1))).unwrap_or_default();
    standing.enter_season(seasons_ended(db, guild).await?);
    Ok((standing, points))
}

pub async fn seasons_ended(db: &mut Connection, guild: GuildId) -> sqlx::Result<u32> {
    let last = sql!("SELECT MAX(season) FROM seasons WHERE guild = $1", guild).number(db).await?;
    Ok(last.and_then(|last| last.try_into().ok()).unwrap_or(0))
}

/// Saves a standing that the leaderboard had at `before`. Someone who is banned is left off that.
pub async fn save_standing(
    db: &mut Connection,
    (guild, person): (GuildId, UserId),
    standing: &Standing,
    before: Option<i64>,
    now: Timestamp,
) -> sqlx::Result<()> {
    let save = "
        INSERT INTO standings (guild, person, points, standing, settled_until) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (guild, person) DO UPDATE SET points = $3, standing = $4, settled_until = $5";
    let after = if bans::is_banned(db, guild, person).await? { None } else { points(standing, now) };
    let settled_until = standing.rating.as_ref().map(Rating::settled_until).filter(|&until| until > now);
    sql!(save, guild, person, after, json(standing)?, settled_until).run(db).await?;
    move_on_ladder(db, guild, before, after).await
}

pub async fn save_rivalry(
    db: &mut Connection,
    (guild, person): (GuildId, UserId),
    opponent: UserId,
    rivalry: Rivalry,
) -> sqlx::Result<()> {
    let save = "
        INSERT INTO rivalries (guild, person, opponent, rivalry) VALUES ($1, $2, $3, $4)
        ON CONFLICT (guild, person, opponent) DO UPDATE SET rivalry = $4";
    sql!(save, guild, person, opponent, json(&rivalry)?).run(db).await.map(drop)
}

/// Changes a standing, if the person has one, in a way that moves no one on the leaderboard.
pub async fn edit(
    db: &mut Connection,
    (guild, person): (GuildId, UserId),
    change: impl FnOnce(&mut Standing),
) -> sqlx::Result<()> {
    let (mut own, _) = standing(db, guild, person).await?;
    change(&mut own);
    let update = "UPDATE standings SET standing = $3 WHERE guild = $1 AND person = $2";
    sql!(update, guild, person, json(&own)?).run(db).await.map(drop)
}

/// Adds a rated match to the end of a person's history.
async fn add_to_history(
    db: &mut Connection,
    id: MatchId,
    guild: GuildId,
    [person, opponent]: [UserId; 2],
) -> sqlx::Result<()> {
    let line = history_length(db, guild, person).await?;
    let update = "UPDATE seats SET rated_in = $3, line = $4 WHERE person = $1 AND match_id = $2";
    sql!(update, person, id, guild, line).run(db).await?;
    let update = "UPDATE rivalries SET rated = rated + 1 WHERE guild = $1 AND person = $2 AND opponent = $3";
    sql!(update, guild, person, opponent).run(db).await.map(drop)
}

/// How many rated matches a person has played in a server.
pub async fn history_length(db: &mut Connection, guild: GuildId, person: UserId) -> sqlx::Result<u64> {
    let select = "SELECT line + 1 FROM seats WHERE person = $1 AND rated_in = $2 AND line IS NOT NULL ORDER BY line DESC LIMIT 1";
    Ok(sql!(select, person, guild).number(db).await?.unwrap_or(0))
}

pub async fn rivalry(
    db: &mut Connection,
    guild: GuildId,
    person: UserId,
    opponent: UserId,
) -> sqlx::Result<Rivalry> {
    let select = "SELECT rivalry FROM rivalries WHERE guild = $1 AND person = $2 AND opponent = $3";
    sql!(select, guild, person, opponent).json(db).await
}

/// Moves one person from one rating to another, or onto the ladder or off it.
pub async fn move_on_ladder(
    db: &mut Connection,
    guild: GuildId,
    from: Option<i64>,
    to: Option<i64>,
) -> sqlx::Result<()> {
    let add = "
        INSERT INTO ladders (guild, points, people) VALUES ($1, $2, $3)
        ON CONFLICT (guild, points) DO UPDATE SET people = ladders.people + $3";
    for (points, change) in [(from, -1_i64), (to, 1)] {
        if points.is_some() && from != to {
            sql!(add, guild, points, change).run(db).await?;
        }
    }
    let delete = "DELETE FROM ladders WHERE guild = $1 AND points = $2 AND people <= 0";
    sql!(delete, guild, from).run(db).await.map(drop)
}

pub async fn count(
    db: &mut Connection,
    id: MatchId,
    outcome: Outcome,
    now: Timestamp,
) -> sqlx::Result<RatingOutcome> {
    let is_excused = match outcome.absent_player() {
        Some(loser) => outcome.is_excused(mark_absent(db, loser).await?),
        None => false,
    };
    let guild = outcome.guild.filter(|_| outcome.computer.is_none()).unwrap_or(NO_SERVER);
    let ids = BySide::from_fn(|side| outcome.players[side].id);
    let has_banned_player = outcome.is_rated
        && (bans::is_banned(db, guild, ids.host).await? || bans::is_banned(db, guild, ids.guest).await?);
    let outcome = &Outcome { is_rated: outcome.is_rated && !is_excused && !has_banned_player, ..outcome };
    let (mut standings, mut rivalries, mut before) =
        (BySide::<Standing>::default(), BySide::default(), BySide::default());
    for side in outcome.people() {
        (standings[side], before[side]) = standing(db, guild, ids[side]).await?;
        rivalries[side] = rivalry(db, guild, ids[side], ids[!side]).await?;
    }

    let is_best_score = standings[outcome.winner].is_bettered_by(outcome);
    let rated = players::record_result(outcome, &mut standings, &mut rivalries, now);

    for side in outcome.people() {
        save_standing(db, (guild, ids[side]), &standings[side], before[side], now).await?;
        if outcome.players[!side].is_person() {
            save_rivalry(db, (guild, ids[side]), ids[!side], rivalries[side]).await?;
        }
        if rated.is_some() {
            add_to_history(db, id, guild, [ids[side], ids[!side]]).await?;
        }
    }
    let seasons_before = standings.host.seasons_before.max(standings.guest.seasons_before);
    Ok(RatingOutcome { rated, is_best_score, is_excused, has_banned_player, seasons_before, is_void: false })
}

pub async fn rank_again(
    db: &mut Connection,
    people: Vec<(GuildId, UserId)>,
    now: Timestamp,
) -> sqlx::Result<()> {
    for (guild, person) in people {
        let (own, before) = standing(db, guild, person).await?;
        save_standing(db, (guild, person), &own, before, now).await?;
    }
    Ok(())
}

/// How many people are rated above each of two ratings, and how many are rated at all.
async fn above(db: &mut Connection, guild: GuildId, points: [Option<i64>; 2]) -> sqlx::Result<[u64; 3]> {
    let select = "
        SELECT CAST(SUM(people) FILTER (WHERE points > $2) AS BIGINT),
            CAST(SUM(people) FILTER (WHERE points > $3) AS BIGINT), CAST(SUM(people) AS BIGINT)
        FROM ladders WHERE guild = $1";
    let row = sql!(select, guild, points[0], points[1]).row(db).await?;
    Ok([0, 1, 2].map(|column| row.as_ref().map_or(0, |row| row.unsigned(column))))
}

impl Store {
    /// Ranks again the ratings that have become provisional by going unused. It writes nothing while there are none.
    pub async fn rank_idle_ratings(&self, now: Timestamp) -> Result<(), StoreFailed> {
        let select = "SELECT guild, person FROM standings WHERE settled_until <= $1 LIMIT $2";
        loop {
            let rows = self.rows(sql!(select, now, PAGE / 25)).await?;
            let due: Vec<_> =
                rows.iter().map(|row| (GuildId(row.unsigned(0)), UserId(row.unsigned(1)))).collect();
            if due.is_empty() {
                return Ok(());
            }
            self.write(move |db| Box::pin(rank_again(db, due.clone(), now))).await?;
        }
    }

    pub async fn profile(
        &self,
        guild: Option<GuildId>,
        person: UserId,
        asker: UserId,
    ) -> Result<Profile, StoreFailed> {
        let db = &mut *self.reader().await?;
        let guild = guild.unwrap_or(NO_SERVER);
        let (mut own, points) = standing(db, guild, person).await?;
        own.against_computer = standing(db, NO_SERVER, person).await?.0.against_computer;
        let [ahead, _, rated_people] = above(db, guild, [points, None]).await?;
        let rivalry = rivalry(db, guild, asker, person).await?;
        Ok(Profile { standing: own, rank: points.map(|_| ahead + 1), rated_people, rivalry })
    }

    /// One page of this season's leaderboard. A page past the end gives the first.
    pub async fn leaderboard(
        &self,
        guild: GuildId,
        page: u32,
        asker: UserId,
    ) -> Result<Leaderboard, StoreFailed> {
        let (db, mut page) = (&mut *self.reader().await?, u64::from(page));
        // The rows before the page are passed over in the index alone.
        let select = "
            SELECT person, (SELECT standing FROM standings WHERE guild = $1 AND person = page.person), points FROM (
                SELECT person, points FROM standings WHERE guild = $1 AND points IS NOT NULL
                ORDER BY points DESC, person LIMIT $2 OFFSET $3
            ) AS page ORDER BY points DESC, person";
        let mut rows = sql!(select, guild, RANKS_A_PAGE, page * RANKS_A_PAGE).rows(db).await?;
        if rows.is_empty() && page > 0 {
            (page, rows) = (0, sql!(select, guild, RANKS_A_PAGE, 0_u64).rows(db).await?);
        }
        let (own, points) = standing(db, guild, asker).await?;
        let [ahead, ahead_of_page, rated_people] =
            above(db, guild, [points, rows.first().and_then(|row| row.number(2))]).await?;

        let mut ranks = Vec::new();
        for tied in rows.chunk_by(|one, next| one.number(2) == next.number(2)) {
            let rank =
                1 + if ranks.is_empty() { ahead_of_page } else { page * RANKS_A_PAGE + ranks.len() as u64 };
            ranks.extend(tied.iter().map(|row| (rank, row)));
        }
        let (rank, season) = (points.map(|_| ahead + 1), own.seasons_before + 1);
        let asker = Profile { standing: own, rank, rated_people, rivalry: Rivalry::default() };
        let pages = rated_people.div_ceil(RANKS_A_PAGE).max(1);
        Ok(Leaderboard { season, ended_at: None, page, pages, ranks: named_apart(ranks.into_iter()), asker })
    }
}
