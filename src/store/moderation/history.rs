//! A person's past results in one server, for its moderators.

use crate::matches::{GuildId, MatchId, Player, Timestamp, UserId};
use crate::players::{PastResult, Standing};
use crate::store::db::sql::{PAGE, Row, sql};
use crate::store::matches::reads::{read_all, readable};
use crate::store::ratings::{bans, standings};
use crate::store::{Store, StoreFailed};

const MATCHES_A_PAGE: u64 = 8;
const OPPONENTS_LISTED: u64 = 5;

/// One page of a person's rated matches, the latest first.
pub struct History {
    /// Counted from zero.
    pub page: u64,
    pub pages: u64,
    pub total: u64,
    pub results: Vec<(MatchId, PastResult)>,
    /// Those whom they have met most often, and how often.
    pub opponents: Vec<(Player, u64)>,
    pub is_banned: bool,
}

/// Reads a row of a match's id, version, body and `ended_at`.
fn past_result(row: &Row, person: UserId) -> Option<(MatchId, PastResult)> {
    let state = readable(row)?;
    let (outcome, side) = (state.outcome().filter(|it| it.computer.is_none())?, state.side_of(person)?);
    let ended_at = Timestamp(row.unsigned(3));
    Some((state.id, PastResult { outcome, counted: state.counted, ended_at, side }))
}

impl Store {
    /// A page past the end gives the first.
    pub async fn history(&self, guild: GuildId, person: UserId, page: u32) -> Result<History, StoreFailed> {
        let mut db = self.reader().await?;
        let select = "
            SELECT opponent, (SELECT standing FROM standings WHERE guild = $1 AND person = opponent), rated FROM rivalries
            WHERE guild = $1 AND person = $2 AND rated > 0 ORDER BY rated DESC, opponent LIMIT $3";
        let met = sql!(select, guild, person, OPPONENTS_LISTED).rows(&mut db).await?;
        let total = standings::history_length(&mut db, guild, person).await?;
        let pages = total.div_ceil(MATCHES_A_PAGE).max(1);
        let page = Some(u64::from(page)).filter(|&page| page < pages).unwrap_or(0);
        let select = "
            SELECT id, version, body, ended_at FROM seats JOIN matches ON id = match_id
            WHERE person = $2 AND rated_in = $1 AND line < $3 ORDER BY line DESC LIMIT $4";
        let rows =
            sql!(select, guild, person, total - page * MATCHES_A_PAGE, MATCHES_A_PAGE).rows(&mut db).await?;
        let is_banned = bans::is_banned(&mut db, guild, person).await?;
        drop(db);

        let mut results = read_all(rows, move |row| past_result(row, person)).await?;
        let opponent =
            |row: &Row| Player { id: UserId(row.unsigned(0)), name: row.json::<Standing>(1).name.into() };
        let mut opponents: Vec<_> = met.iter().map(|row| (opponent(row), row.unsigned(2))).collect();
        let played = results.iter_mut().map(|(_, result)| &mut result.outcome.players[!result.side]);
        Player::tell_apart(played.chain(opponents.iter_mut().map(|(player, _)| player)));
        Ok(History { page, pages, total, results, opponents, is_banned })
    }

    /// All of a person's results against people in a server. It reads a page at a time, so that moves can pass.
    pub(in crate::store) async fn all_results(
        &self,
        guild: GuildId,
        person: UserId,
    ) -> Result<Vec<(MatchId, PastResult)>, StoreFailed> {
        let select = "
            SELECT id, version, body, ended_at FROM seats JOIN matches ON id = match_id
            WHERE person = $2 AND guild = $1 AND match_id > $3 AND ended_at > 0 ORDER BY match_id LIMIT $4";
        let (mut all, mut after) = (Vec::new(), 0_u64);
        loop {
            let rows = self.rows(sql!(select, guild, person, after, PAGE / 5)).await?;
            let Some(last) = rows.last() else { return Ok(all) };
            after = last.unsigned(0);
            all.extend(read_all(rows, move |row| past_result(row, person)).await?);
        }
    }
}
