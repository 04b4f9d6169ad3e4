//! A match that a tournament has made. No one accepts it, and its clock waits until its players have been told.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::clock::{Reminder, Timer};
use super::{Challenge, GameTime, Match, MatchId, Player, Progress, Snowflake, Terms, TournamentId, Venue};
use crate::game::BySide;

/// A match whose players cannot be told of it in this long is called off.
const LONGEST_HOLD: Duration = Duration::from_hours(1);

/// Which pairing of which tournament a match is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    pub id: TournamentId,
    pub pairing: u32,
    /// In a knockout, how many places its round has: 2 in the final.
    pub round_of: Option<u8>,
}

impl TournamentId {
    /// The event that created the tournament.
    pub fn created_by(self) -> Snowflake {
        Snowflake(self.0)
    }
}

impl Match {
    /// A match whose fleets are dealt. It has no number yet.
    pub fn paired(
        paired: Paired,
        (venue, terms): (Venue, Terms),
        players: &BySide<Player>,
        now: GameTime,
        rng: &mut impl Rng,
    ) -> Self {
        let challenge = Challenge::new(players.host.clone(), None);
        let mut state = Self::new(MatchId(0), venue, terms, challenge, paired.id.created_by(), now);
        state.begin_placing(players, None, now, rng);
        state.timer = Timer::silent(state.timer.deadline, LONGEST_HOLD);
        Self { tournament: Some(paired), ..state }
    }

    /// Whether the time for placing has yet to start. A placing clock that runs always has a reminder.
    pub fn is_clock_held(&self) -> bool {
        self.tournament.is_some()
            && self.progress() == Progress::Placing
            && self.timer.reminder == Reminder::Never
    }

    /// The state once both players have been told, unless its clock runs already.
    pub fn with_clock_started(&self, now: GameTime) -> Option<Self> {
        let timer = Timer::with_reminder(now, self.terms.placing_time());
        self.is_clock_held().then(|| Self { timer, ..self.clone() })
    }
}
