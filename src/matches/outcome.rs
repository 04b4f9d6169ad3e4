//! What a finished match counts for.

use super::state::Phase;
use super::{Counted, Ending, GuildId, Match, Pace, Player, UserId};
use crate::game::{Answer, BySide, Side, Size};
use crate::opponent::Level;

/// How many ships must be sunk for a resignation or a timeout to count as a battle lost, not an early forfeit.
const SUNK_IN_A_REAL_BATTLE: usize = 3;

/// A result, with nothing in it of where any ship lay.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Outcome {
    pub guild: Option<GuildId>,
    pub players: BySide<Player>,
    pub winner: Side,
    pub shots: BySide<u64>,
    pub hits: BySide<u64>,
    /// The winner sank a whole fleet on the standard board, so their shots can be compared with others'.
    pub is_standard_win: bool,
    pub is_early_forfeit: bool,
    pub is_daily_time_out: bool,
    pub is_rated: bool,
    pub computer: Option<Level>,
}

impl Outcome {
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
        Some(Outcome {
            guild: self.venue.guild,
            players: BySide::from_fn(|side| seats[side].player.clone()),
            winner,
            shots: BySide::from_fn(|side| answers(side).count() as u64),
            hits: BySide::from_fn(|side| {
                answers(side).filter(|&answer| answer != Answer::Miss).count() as u64
            }),
            is_standard_win: matches!(ending, Ending::Sunk { .. }) && self.terms.rules.size == Size::STANDARD,
            is_early_forfeit: sunk < SUNK_IN_A_REAL_BATTLE,
            is_daily_time_out: matches!(ending, Ending::OutOfTime { .. }) && self.terms.pace == Pace::Daily,
            is_rated: self.is_rated(),
            computer: self.solo.map(|solo| solo.level),
        })
    }

    pub fn with_counted(&self, counted: Counted) -> Self {
        Self { counted, ..self.clone() }
    }
}
