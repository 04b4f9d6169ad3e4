//! Records and ratings. No answer reads more rows as matches pile up.

use super::bans;
use crate::game::BySide;
use crate::matches::{GuildId, Outcome, Player, RatingOutcome, Timestamp, UserId};
use crate::players::{self, Rivalry, Standing};
use crate::store::cache::mark_absent;
use crate::store::db::connection::Connection;
use crate::store::db::sql::{Row, json, sql};
use crate::store::{Store, StoreFailed};

/// Where the standings from outside all servers are kept.
pub const NO_SERVER: GuildId = GuildId(0);
pub const RANKS_A_PAGE: u64 = 10;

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

pub fn points(standing: &Standing) -> Option<i64> {
    standing.rating.as_ref().map(|rating| rating.shown(Timestamp(0)).points.into())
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
) -> sqlx::Result<()> {
    let save = "
        INSERT INTO standings (guild, person, points, standing) VALUES ($1, $2, $3, $4)
        ON CONFLICT (guild, person) DO UPDATE SET points = $3, standing = $4";
    let after = if bans::is_banned(db, guild, person).await? { None } else { points(standing) };
    sql!(save, guild, person, after, json(standing)?).run(db).await?;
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

pub async fn add_title(db: &mut Connection, guild: GuildId, champion: &Player) -> sqlx::Result<()> {
    let (mut own, before) = standing(db, guild, champion.id).await?;
    (own.name, own.titles) = (champion.name.to_string(), own.titles + 1);
    save_standing(db, (guild, champion.id), &own, before).await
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

pub async fn count(db: &mut Connection, outcome: Outcome, now: Timestamp) -> sqlx::Result<RatingOutcome> {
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
        save_standing(db, (guild, ids[side]), &standings[side], before[side]).await?;
        if outcome.players[!side].is_person() {
            save_rivalry(db, (guild, ids[side]), ids[!side], rivalries[side]).await?;
        }
    }
    let seasons_before = standings.host.seasons_before.max(standings.guest.seasons_before);
    Ok(RatingOutcome { rated, is_best_score, is_excused, has_banned_player, seasons_before, is_void: false })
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
        let select = "
            SELECT points, standing FROM standings WHERE guild = $1 AND points IS NOT NULL
            ORDER BY points DESC, person LIMIT $2 OFFSET $3";
        let mut rows = sql!(select, guild, RANKS_A_PAGE, page * RANKS_A_PAGE).rows(db).await?;
        if rows.is_empty() && page > 0 {
            (page, rows) = (0, sql!(select, guild, RANKS_A_PAGE, 0_u64).rows(db).await?);
        }
        let (own, points) = standing(db, guild, asker).await?;
        let [ahead, ahead_of_page, rated_people] =
            above(db, guild, [points, rows.first().and_then(|row| row.number(0))]).await?;

        let mut ranks = Vec::new();
        for tied in rows.chunk_by(|one, next| one.number(0) == next.number(0)) {
            let rank =
                1 + if ranks.is_empty() { ahead_of_page } else { page * RANKS_A_PAGE + ranks.len() as u64 };
            ranks.extend(tied.iter().map(|row: &Row| (rank, row.json(1))));
        }
        let (rank, season) = (points.map(|_| ahead + 1), own.seasons_before + 1);
        let asker = Profile { standing: own, rank, rated_people, rivalry: Rivalry::default() };
        let pages = rated_people.div_ceil(RANKS_A_PAGE).max(1);
        Ok(Leaderboard { season, ended_at: None, page, pages, ranks, asker })
    }
}
