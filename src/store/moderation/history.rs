//! A person's past results in one server, for its moderators.

use crate::matches::{GuildId, MatchId, Timestamp, UserId};
use crate::players::{PastResult, Standing};
use crate::store::db::sql::{PAGE, Row, sql};
use crate::store::matches::reads::{read_all, readable};
use crate::store::{Store, StoreFailed};

const MATCHES_A_PAGE: u64 = 8;
const OPPONENTS_LISTED: u64 = 5;
/// What the body of a match that changed ratings holds. No name can, as its quotation marks are escaped.
const IS_RATED: &str = r#"%"ratings":{%"#;

/// One page of a person's rated matches, the latest first.
pub struct History {
    /// Counted from zero.
    pub page: u64,
    pub pages: u64,
    pub total: u64,
    pub results: Vec<(MatchId, PastResult)>,
    /// The names of those whom they have met most often, and how often.
    pub opponents: Vec<(String, u64)>,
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
        let select = "
            SELECT (SELECT standing FROM standings WHERE guild = $1 AND person = opponent), met FROM (
                SELECT other.person AS opponent, COUNT(*) AS met FROM seats AS own JOIN matches ON id = own.match_id
                LEFT JOIN seats AS other ON other.match_id = id AND other.person <> $2
                WHERE own.person = $2 AND guild = $1 AND body LIKE $3 GROUP BY other.person
            ) AS opponents ORDER BY met DESC, opponent";
        let met = self.rows(sql!(select, guild, person, IS_RATED)).await?;
        let total = met.iter().map(|row| row.unsigned(1)).sum::<u64>();
        let named = met.iter().filter(|row| !row.text(0).is_empty()).zip(0..OPPONENTS_LISTED);
        let opponents = named.map(|(row, _)| (row.json::<Standing>(0).name, row.unsigned(1))).collect();

        let pages = total.div_ceil(MATCHES_A_PAGE).max(1);
        let page = Some(u64::from(page)).filter(|&page| page < pages).unwrap_or(0);
        let select = "
            SELECT id, version, body, ended_at FROM seats JOIN battles USING (match_id) JOIN matches ON id = match_id
            WHERE person = $2 AND guild = $1 AND body LIKE $3 ORDER BY ended_at DESC, id DESC LIMIT $4 OFFSET $5";
        let select = sql!(select, guild, person, IS_RATED, MATCHES_A_PAGE, page * MATCHES_A_PAGE);
        let results = read_all(self.rows(select).await?, move |row| past_result(row, person)).await?;
        let is_banned = self.is_banned(guild, person).await?;
        Ok(History { page, pages, total, results, opponents, is_banned })
    }

    /// All of a person's results against people in a server. It reads a page at a time, so that moves can pass.
    pub(in crate::store) async fn all_results(
        &self,
        guild: GuildId,
        person: UserId,
    ) -> Result<Vec<(MatchId, PastResult)>, StoreFailed> {
        let select = "
            SELECT id, version, body, ended_at FROM seats JOIN battles USING (match_id) JOIN matches ON id = match_id
            WHERE person = $2 AND guild = $1 AND match_id > $3 ORDER BY match_id LIMIT $4";
        let (mut all, mut after) = (Vec::new(), 0_u64);
        loop {
            let rows = self.rows(sql!(select, guild, person, after, PAGE / 5)).await?;
            let Some(last) = rows.last() else { return Ok(all) };
            after = last.unsigned(0);
            all.extend(read_all(rows, move |row| past_result(row, person)).await?);
        }
    }
}
