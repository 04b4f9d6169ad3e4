//! A match against the computer, which is always the guest.

use rand::RngExt;
use rand::rngs::StdRng;

use super::clock::Timer;
use super::player::COMPUTER;
use super::state::{Phase, PlacementState, Solo};
use super::{Challenge, GameTime, Match, MatchError, Player, Seat, UserId, Via};
use crate::game::{BySide, Coord, Draft, Side, View};
use crate::opponent::{Level, deploy};

impl Match {
    /// Has the computer accept this challenge, with its fleet ready at once.
    pub fn against_computer(
        &self,
        level: Level,
        now: GameTime,
        rng: &mut StdRng,
    ) -> Result<Self, MatchError> {
        let (Challenge { host, starter, .. }, rules) = (self.challenge()?, self.terms.rules);

        let (mut host, mut computer) = (host.clone(), Player::computer(level));
        Player::tell_apart([&mut host, &mut computer]);
        let phase = Phase::Placing {
            // `Via::Dm` keeps the computer from being pinged, and it gets no DM because it is no person.
            seats: BySide {
                host: Seat { player: host, via: Via::Channel },
                guest: Seat { player: computer, via: Via::Dm },
            },
            placing: Box::new(BySide {
                host: PlacementState::new(Draft::deal(rules, rng), false),
                guest: PlacementState::new(Draft::new(rules, deploy(level, rules, rng), &[]), true),
            }),
            starter: *starter,
        };
        let solo = Solo { level, seed: rng.random(), is_hinted: false };
        let timer = Timer::with_reminder(now, self.terms.placing_time());
        Ok(Self { phase, solo: Some(solo), timer, ..self.clone() })
    }

    pub fn waits_for_computer(&self) -> bool {
        self.solo.is_some() && self.waits_for(Side::Guest)
    }

    /// All that the computer is given to choose its turn by, if it is its turn.
    pub fn computers_view(&self) -> Option<(View, Solo)> {
        self.solo.filter(|_| self.waits_for_computer()).and_then(|solo| Some((self.battle()?, solo)))
    }

    pub fn computer_fires(&self, cells: &[Coord], now: GameTime) -> Result<Self, MatchError> {
        let Phase::Battle { turn_begun_by, .. } = self.phase else { return Err(MatchError::Over) };
        let mut next = self.clone();
        next.fire((COMPUTER, turn_begun_by), cells, Via::Dm, now)?;
        Ok(next)
    }

    pub(super) fn take_hint(&mut self, user: UserId) -> Result<(), MatchError> {
        self.shooter(user)?;
        self.solo.as_mut().ok_or(MatchError::NoHints)?.is_hinted = true;
        Ok(())
    }
}
