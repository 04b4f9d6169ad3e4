//! What a finished match counts for.

use super::state::Phase;
use super::{Ending, GuildId, Match, Pace, Player, RatingOutcome, UserId};
use crate::game::{Answer, BySide, Preset, Side};
use crate::opponent::Level;

/// A result, with nothing in it of where any ship lay.
#[derive(Clone)]
pub struct Outcome {
    pub guild: Option<GuildId>,
    pub players: BySide<Player>,
    pub winner: Side,
    pub shots: BySide<u64>,
    pub hits: BySide<u64>,
    /// The preset, if the winner sank its whole fleet on its usual board. Their shots can then be compared with others'.
    pub scored_in: Option<Preset>,
    /// It ended with at most half of the loser's ships sunk.
    pub is_early_forfeit: bool,
    pub is_daily_time_out: bool,
    pub is_rated: bool,
    pub computer: Option<Level>,
}

impl Outcome {
    /// The sides of those who have a standing: not the computer, nor anyone who has deleted their data.
    pub fn people(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.players[side].is_person())
    }

    /// The loser, if they ran out of time in a rated daily match.
    pub fn absent_player(&self) -> Option<UserId> {
        (self.is_rated && self.is_daily_time_out).then(|| self.players[!self.winner].id)
    }

    /// Whether it goes unrated, given whether the loser `was_absent` already. One absence then costs one loss.
    pub fn is_excused(&self, was_absent: bool) -> bool {
        was_absent && self.is_early_forfeit && self.absent_player().is_some()
    }
}

impl Match {
    pub fn is_rated(&self) -> bool {
        self.terms.is_rated && self.venue.guild.is_some() && self.solo.is_none()
    }

    /// `None` unless someone has won. A win with hints counts for nothing, but a loss with hints still counts.
    pub fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { seats, battle: Some(battle), ending } = &self.phase else { return None };
        let winner = ending
            .winner()
            .filter(|&winner| winner == Side::Guest || self.solo.is_none_or(|solo| !solo.is_hinted))?;
        let answers =
            |side| battle.shots().iter().filter(move |shot| shot.by == side).map(|shot| shot.answer);
        let sunk = answers(winner).filter(|answer| matches!(answer, Answer::Sunk(_))).count();
        let rules = self.terms.rules;
        let is_comparable =
            matches!(ending, Ending::Sunk { .. }) && rules.size == rules.preset.rules(rules.mode).size;
        Some(Outcome {
            guild: self.venue.guild,
            players: BySide::from_fn(|side| seats[side].player.clone()),
            winner,
            shots: BySide::from_fn(|side| answers(side).count() as u64),
            hits: BySide::from_fn(|side| {
                answers(side).filter(|&answer| answer != Answer::Miss).count() as u64
            }),
            scored_in: is_comparable.then_some(rules.preset),
            is_early_forfeit: 2 * sunk <= rules.ships().len(),
            is_daily_time_out: matches!(ending, Ending::OutOfTime { .. }) && self.terms.pace == Pace::Daily,
            is_rated: self.is_rated(),
            computer: self.solo.map(|solo| solo.level),
        })
    }

    pub fn with_counted(&self, counted: RatingOutcome) -> Self {
        Self { counted, ..self.clone() }
    }
}
