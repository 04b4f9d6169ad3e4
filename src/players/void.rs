//! Taking a result back.

use super::{Rivalry, Standing, Totals};
use crate::game::Side;
use crate::matches::{Outcome, RatingOutcome, Timestamp};

/// One side of a result that has been counted.
#[derive(Clone)]
pub struct PastResult {
    pub outcome: Outcome,
    pub counted: RatingOutcome,
    pub ended_at: Timestamp,
    pub side: Side,
}

/// What a person's other results in a server come to. A streak or a best score cannot be had by subtracting.
#[derive(Clone, Default)]
pub struct OtherResults {
    totals: Totals,
    last_rated_in: Option<u32>,
}

impl OtherResults {
    pub fn of(mut results: Vec<PastResult>) -> Self {
        results.sort_by_key(|result| result.ended_at);
        let mut others = Self::default();
        for PastResult { outcome, counted, side, .. } in results.iter().filter(|it| !it.counted.is_void) {
            others.totals.add(outcome, *side);
            others.last_rated_in = counted.rated.map(|_| counted.seasons_before).or(others.last_rated_in);
        }
        others
    }
}

/// Takes back what a result gave one side. A rating from an earlier season is left in that season's table.
pub fn take_back(result: &PastResult, others: OtherResults, standing: &mut Standing, rivalry: &mut Rivalry) {
    let &PastResult { ref outcome, counted, ended_at, side } = result;
    let (has_won, is_of_this_season) =
        (side == outcome.winner, counted.seasons_before == standing.seasons_before);
    let uncount = |wins: &mut u64, losses: &mut u64| {
        let tally = if has_won { wins } else { losses };
        *tally = tally.saturating_sub(1);
    };
    let Totals { mut wins, mut losses, shots, hits, .. } = standing.against_people;
    uncount(&mut wins, &mut losses);
    let (shots, hits) = (shots.saturating_sub(outcome.shots[side]), hits.saturating_sub(outcome.hits[side]));
    standing.against_people = Totals { wins, losses, shots, hits, ..others.totals };
    uncount(&mut rivalry.wins, &mut rivalry.losses);
    rivalry.forfeited_at.take_if(|then| *then == ended_at);
    standing.newcomer_forfeited_at.take_if(|then| *then == ended_at);
    if !is_of_this_season {
        let (wins, losses) = &mut standing.in_earlier_seasons;
        return uncount(wins, losses);
    }
    let Some(rated) = counted.rated else {
        let (wins, losses) = &mut standing.unrated;
        return uncount(wins, losses);
    };
    standing.rating.take_if(|_| others.last_rated_in != Some(standing.seasons_before));
    if let Some(rating) = standing.rating.as_mut().filter(|_| !(has_won && rated.is_without_gain)) {
        rating.take_back(rated.after[side].points.saturating_sub(rated.before[side].points), ended_at);
    }
}
