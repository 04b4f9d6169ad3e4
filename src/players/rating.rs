//! Glicko-2, with each match as its own rating period.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::matches::{Points, Timestamp};

/// A rating is provisional while its deviation is above this, which is for about a dozen matches.
const PROVISIONAL_ABOVE: f64 = 110.0;
/// Each period this long without a match makes a rating a little less certain.
const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);
const HISTORY_KEPT: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub points: f64,
    deviation: f64,
    volatility: f64,
    /// Oldest first, from the starting rating on. The older part is thinned as it grows.
    pub history: Vec<(Timestamp, i16)>,
    pub peak: i16,
}

impl Rating {
    /// A win over a provisional rating lifts no one above this. Deleting one's data makes a new one at will.
    pub const CEILING: i16 = 1800;

    pub fn new(now: Timestamp) -> Self {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        Self {
            points: rating,
            deviation,
            volatility,
            history: vec![(now, whole(rating))],
            peak: whole(rating),
        }
    }

    pub fn shown(&self, now: Timestamp) -> Points {
        Points { points: whole(self.points), is_provisional: self.at(now).deviation > PROVISIONAL_ABOVE }
    }

    /// When it is provisional again, if its owner plays no more. That is in the past if it is so already.
    pub fn settled_until(&self) -> Timestamp {
        let last = self.history.last().map_or(Timestamp(0), |&(then, _)| then);
        let decaying = std::iter::successors(Some(self.at(last)), |rating| Some(decay_deviation(rating)));
        let settled =
            (1..=1000).zip(decaying).take_while(|(_, rating)| rating.deviation <= PROVISIONAL_ABOVE);
        settled.last().map_or(Timestamp(0), |(periods, _)| last + IDLE_PERIOD * periods)
    }

    /// The winner's new rating, unless it stays as it is, and the loser's.
    pub fn after_a_match(winner: &Self, loser: &Self, now: Timestamp) -> (Option<Self>, Self) {
        let (won, lost) = glicko2(&winner.at(now), &loser.at(now), &Outcomes::WIN, &Glicko2Config::new());
        let ceiling = if loser.shown(now).is_provisional { Self::CEILING.into() } else { f64::INFINITY };
        let won = Glicko2Rating { rating: won.rating.min(ceiling), ..won };
        ((winner.points < ceiling).then(|| winner.moved_to(won, now)), loser.moved_to(lost, now))
    }

    /// Takes back the points that the match which ended `then` gave. The rating stays as certain as it was.
    pub(super) fn take_back(&mut self, gained: i16, then: Timestamp) {
        self.points -= f64::from(gained);
        let first = self.history.iter().skip(1).take_while(|&&(time, _)| time < then).count() + 1;
        let mut since = self.history.split_off(first.min(self.history.len()));
        let has_peaked_since = since.iter().any(|&(_, points)| points == self.peak);
        since.drain(..usize::from(since.first().is_some_and(|&(time, _)| time == then)));
        self.history.extend(since.into_iter().map(|(time, points)| (time, points.saturating_sub(gained))));
        // An older peak may have been thinned out of the history.
        let older = (!has_peaked_since).then_some(self.peak);
        self.peak = self.history.iter().map(|&(_, points)| points).chain(older).max().unwrap_or(self.peak);
    }

    fn at(&self, now: Timestamp) -> Glicko2Rating {
        let idle = self.history.last().map_or(Duration::ZERO, |&(then, _)| now.since(then));
        // Play never reaches these bounds. Far past them, as in a damaged row, Glicko-2 gives no number or never ends.
        let stored = Glicko2Rating {
            rating: self.points.clamp(-1000.0, 5000.0),
            deviation: self.deviation.clamp(1.0, 1000.0),
            volatility: self.volatility.clamp(0.001, 1.0),
        };
        (0..idle.as_secs() / IDLE_PERIOD.as_secs()).fold(stored, |rating, _| decay_deviation(&rating))
    }

    fn moved_to(
        &self,
        Glicko2Rating { rating, deviation, volatility }: Glicko2Rating,
        now: Timestamp,
    ) -> Self {
        let is_full = self.history.len() >= HISTORY_KEPT;
        let kept = (0..)
            .zip(&self.history)
            .filter(|&(index, _)| !is_full || index % 2 == 0 || index >= HISTORY_KEPT * 3 / 4);
        let history = kept.map(|(_, &point)| point).chain([(now, whole(rating))]).collect();
        Self { points: rating, deviation, volatility, history, peak: self.peak.max(whole(rating)) }
    }
}

#[expect(
    clippy::cast_possible_truncation,
    reason = "ratings are in the low thousands, and the cast saturates"
)]
fn whole(rating: f64) -> i16 {
    rating.round() as i16
}
