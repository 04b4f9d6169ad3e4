//! Running totals of results, so that no answer has to read old matches.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::game::{BySide, Preset, Side};
use crate::matches::{Outcome, RatingChange, Timestamp};

/// After an early forfeit, another to the same opponent within this long earns that opponent nothing.
const FORFEIT_REMEMBERED: Duration = Duration::from_hours(30 * 24);

/// One person's results in one server, or outside all servers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// The newest name that the bot has been told. Escape it before showing it.
    pub name: String,
    pub against_people: Totals,
    /// Totals by level. They are kept outside all servers, wherever the match was played.
    pub against_computer: BTreeMap<String, Totals>,
    pub rating: Option<Rating>,
    /// When an unrated opponent last forfeited early to them. Deleting one's data makes one unrated again.
    pub newcomer_forfeited_at: Option<Timestamp>,
    /// Tournaments won.
    pub titles: u64,
    /// How many of the server's seasons had ended when `rating` began.
    pub seasons_before: u32,
    /// The wins and losses against people in those.
    pub in_earlier_seasons: (u64, u64),
    /// Those of this season that were not rated.
    pub unrated: (u64, u64),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub wins: u64,
    pub losses: u64,
    #[serde(rename = "streak")]
    pub win_streak: u64,
    pub best_streak: u64,
    pub shots: u64,
    pub hits: u64,
    /// With the standard fleet.
    pub fewest_shots: Option<u64>,
    /// With each other preset.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub fewest_shots_in: BTreeMap<Preset, u64>,
}

/// One person's results against one other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rivalry {
    pub wins: u64,
    pub losses: u64,
    /// When they last forfeited a rated match early to this opponent.
    pub forfeited_at: Option<Timestamp>,
}

impl Standing {
    /// Starts the rating afresh if a season has ended since it was saved. So ending one need rewrite no standing.
    pub fn enter_season(&mut self, seasons_before: u32) {
        if self.seasons_before != seasons_before {
            (self.rating, self.seasons_before, self.unrated) = (None, seasons_before, (0, 0));
            self.in_earlier_seasons = (self.against_people.wins, self.against_people.losses);
        }
    }

    /// The rated wins and losses in the season of `rating`.
    pub fn season_score(&self) -> (u64, u64) {
        let (Totals { wins, losses, .. }, earlier) = (&self.against_people, self.in_earlier_seasons);
        (
            wins.saturating_sub(earlier.0).saturating_sub(self.unrated.0),
            losses.saturating_sub(earlier.1).saturating_sub(self.unrated.1),
        )
    }

    fn is_newcomer(&self) -> bool {
        self.rating.is_none() && self.in_earlier_seasons == (0, 0)
    }

    /// Whether this result, which is not yet counted, is a win in fewer shots than any earlier one.
    pub fn is_bettered_by(&self, outcome: &Outcome) -> bool {
        let totals = match outcome.computer {
            Some(level) => self.against_computer.get(level.key()),
            None => Some(&self.against_people),
        };
        let fewest = totals.and_then(|totals| totals.fewest(outcome.scored_in?));
        fewest.is_some_and(|fewest| outcome.shots[outcome.winner] < fewest)
    }
}

impl Totals {
    pub fn fewest(&self, preset: Preset) -> Option<u64> {
        if preset == Preset::Standard {
            self.fewest_shots
        } else {
            self.fewest_shots_in.get(&preset).copied()
        }
    }

    pub(super) fn add(&mut self, outcome: &Outcome, side: Side) {
        let (has_won, shots) = (side == outcome.winner, outcome.shots[side]);
        count(&mut self.wins, u64::from(has_won));
        count(&mut self.losses, u64::from(!has_won));
        self.win_streak = if has_won { self.win_streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.win_streak);
        count(&mut self.shots, shots);
        count(&mut self.hits, outcome.hits[side]);
        let fewest = match outcome.scored_in.filter(|_| has_won) {
            None => return,
            Some(Preset::Standard) => self.fewest_shots.get_or_insert(shots),
            Some(preset) => self.fewest_shots_in.entry(preset).or_insert(shots),
        };
        *fewest = shots.min(*fewest);
    }
}

/// A damaged row can hold any number.
fn count(total: &mut u64, more: u64) {
    *total = total.saturating_add(more);
}

/// Adds a result to both sides' standings and to their rivalry, and says what it did to their ratings.
pub fn record_result(
    outcome: &Outcome,
    standings: &mut BySide<Standing>,
    rivalry: &mut BySide<Rivalry>,
    now: Timestamp,
) -> Option<RatingChange> {
    let (winner, loser) = (outcome.winner, !outcome.winner);
    for side in Side::BOTH {
        let standing = &mut standings[side];
        // The match has the name that they began it with, and a server's table may have a newer.
        if standing.name.is_empty() || outcome.guild.is_none() || outcome.computer.is_some() {
            standing.name = outcome.players[side].name.to_string();
        }
        match outcome.computer {
            Some(level) => standing.against_computer.entry(level.key().to_owned()).or_default(),
            None => &mut standing.against_people,
        }
        .add(outcome, side);
    }
    count(&mut rivalry[winner].wins, 1);
    count(&mut rivalry[loser].losses, 1);
    if !outcome.is_rated {
        count(&mut standings[winner].unrated.0, u64::from(outcome.computer.is_none()));
        count(&mut standings[loser].unrated.1, u64::from(outcome.computer.is_none()));
        return None;
    }

    // The loser still loses points, or resigning would be a way out of a match that is going badly.
    let mut is_without_gain = false;
    if outcome.is_early_forfeit {
        let was_lately = |last: &mut Option<Timestamp>| {
            last.replace(now).is_some_and(|then| now.since(then) < FORFEIT_REMEMBERED)
        };
        is_without_gain = was_lately(&mut rivalry[loser].forfeited_at);
        is_without_gain |=
            standings[loser].is_newcomer() && was_lately(&mut standings[winner].newcomer_forfeited_at);
    }
    let before = BySide::from_fn(|side| standings[side].rating.clone().unwrap_or_else(|| Rating::new(now)));
    let mut after = before.clone();
    let (won, lost) = Rating::after_a_match(&before[winner], &before[loser], now);
    after[loser] = lost;
    match won.filter(|_| !is_without_gain) {
        Some(won) => after[winner] = won,
        None => is_without_gain = true,
    }
    let shown = |ratings: &BySide<Rating>| BySide::from_fn(|side| ratings[side].shown(now));
    let rated = RatingChange { before: shown(&before), after: shown(&after), is_without_gain };
    (standings.host.rating, standings.guest.rating) = (Some(after.host), Some(after.guest));
    Some(rated)
}
