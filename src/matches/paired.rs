//! A match that a tournament has made. No one accepts it, and its clock waits until its players have been told.

use std::time::Duration;

use rand::rngs::StdRng;

use super::clock::{Reminder, Timer};
use super::{Challenge, GameTime, Match, MatchId, Paired, Player, Progress, Terms, Venue};
use crate::game::BySide;

/// A match whose players cannot be told of it in this long is called off.
const LONGEST_HOLD: Duration = Duration::from_hours(1);

/// How long a match waits for Discord to open its thread, before it goes to the DMs.
pub const THREAD_WAIT: Duration = Duration::from_mins(10);

impl Match {
    /// A match whose fleets are dealt. It has no number yet.
    pub fn paired(
        paired: Paired,
        (venue, terms): (Venue, Terms),
        players: &BySide<Player>,
        now: GameTime,
        rng: &mut StdRng,
    ) -> Self {
        let challenge = Challenge::new(players.host.clone(), None);
        let mut state = Self::new(MatchId(0), venue, terms, challenge, paired.id.created_by(), now);
        state.begin_placing(players, None, now, rng);
        state.timer = Timer::silent(state.timer.deadline + LONGEST_HOLD);
        Self { tournament: Some(paired), ..state }
    }

    /// Whether the time for placing has yet to start. A placing clock that runs always has a reminder.
    pub fn is_clock_held(&self) -> bool {
        self.tournament.is_some()
            && self.progress() == Progress::Placing
            && self.timer.reminder == Reminder::Never
    }

    pub fn may_wait_for_thread(&self, now: GameTime) -> bool {
        let held_for = (now + self.terms.placing_time() + LONGEST_HOLD).since(self.timer.deadline);
        self.is_clock_held() && held_for < THREAD_WAIT
    }

    /// The state once both players have been told, unless its clock runs already.
    pub fn with_clock_started(&self, now: GameTime) -> Option<Self> {
        let timer = Timer::with_reminder(now, self.terms.placing_time());
        self.is_clock_held().then(|| Self { timer, ..self.clone() })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::game::Side;
    use crate::matches::{Ending, Pace, TournamentId, UserId};

    #[test]
    fn no_one_forfeits_until_their_whole_time_has_run_from_the_call() {
        let minute = |count| GameTime(0) + Duration::from_mins(count);
        let terms = Terms { pace: Pace::Blitz, ..Terms::classic(Duration::from_mins(1)) };
        let players = BySide::from_fn(|side: Side| Player { id: UserId(100 + side as u64), name: "".into() });
        let (paired, rng) = (
            Paired {
                id: TournamentId(9),
                pairing: 0,
                round_of: Some(2),
                language: crate::text::Language::ENGLISH,
            },
            &mut StdRng::seed_from_u64(1),
        );
        let held = Match::paired(paired, (Venue::in_channel(1), terms), &players, minute(0), rng);
        let ending = |state: &Match, now| state.tick(minute(now), LONGEST_HOLD)?.ending();

        let stored = Match::from_record(held.id, &held.to_record()).unwrap();
        let started = stored.with_clock_started(minute(30)).unwrap();

        assert_eq!([ending(&stored, 59), ending(&stored, 62)], [None, Some(Ending::Aborted)]);
        let neither = Ending::NoShow(BySide { host: true, guest: true });
        assert_eq!([ending(&started, 31), ending(&started, 32)], [None, Some(neither)]);
        assert_eq!(started.with_clock_started(minute(31)), None);
    }
}
