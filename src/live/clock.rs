use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::matches::{GameTime, Timestamp};
use crate::store::SharedClock;

/// A longer wait between two ticks is a frozen process, or a machine that slept.
const LONGEST_TICK: Duration = Duration::from_secs(1);

/// The clock that every deadline is set on. It runs only while the bot can take a move, and the store
/// keeps its reading, so time away counts against no one and no deadline has to be rewritten.
///
/// A connection can be dead for a minute before anyone can tell. So time counts against a player
/// only once it is confirmed, and what is not yet confirmed is given back when a connection is lost.
pub struct GameClock(Mutex<State>);

struct State {
    reading: GameTime,
    running_since: Option<Instant>,
    confirmed: GameTime,
    was_interrupted: bool,
    is_held_by_replicas: bool,
    epoch: Timestamp,
}

impl State {
    fn now(&self) -> GameTime {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| since.elapsed().min(LONGEST_TICK))
    }
}

impl GameClock {
    /// A clock that is stopped until the first tick.
    pub fn new(reading: GameTime) -> Self {
        let epoch = Timestamp(0);
        Self(
            State {
                reading,
                running_since: None,
                confirmed: reading,
                was_interrupted: false,
                is_held_by_replicas: false,
                epoch,
            }
            .into(),
        )
    }

    pub fn now(&self) -> GameTime {
        self.0.lock().now()
    }

    pub fn confirmed(&self) -> GameTime {
        self.0.lock().confirmed
    }

    /// Advances the clock if it `may_run`. Call it several times a second.
    pub fn tick(&self, may_run: bool) {
        let mut state = self.0.lock();
        (state.reading, state.running_since) = (state.now(), may_run.then(Instant::now));
    }

    /// Records that the bot was reachable until `moment`.
    pub fn confirm(&self, moment: GameTime) {
        let mut state = self.0.lock();
        state.confirmed = state.confirmed.max(moment.min(state.now()));
    }

    pub fn give_back_unconfirmed(&self) {
        let mut state = self.0.lock();
        (state.reading, state.running_since, state.was_interrupted) = (state.confirmed, None, true);
    }

    /// Whether time has been given back since this was last asked.
    pub fn take_interruption(&self) -> bool {
        std::mem::take(&mut self.0.lock().was_interrupted)
    }

    /// Takes the store's reading of a clock that replicas share. Ticks only fill in between such readings.
    pub fn follow(&self, SharedClock { reading, confirmed, is_running }: SharedClock) {
        let mut state = self.0.lock();
        (state.reading, state.confirmed, state.running_since) =
            (reading, confirmed, is_running.then(Instant::now));
        state.is_held_by_replicas = !is_running;
    }

    /// Whether the clock that replicas share was stopped when it was last read.
    pub fn is_held_by_replicas(&self) -> bool {
        self.0.lock().is_held_by_replicas
    }

    /// The date at which it would have read zero, had it never stopped. It moves only by a second or more,
    /// so that two messages show one deadline as the same time.
    pub fn epoch(&self) -> Timestamp {
        let mut state = self.0.lock();
        let exact = Timestamp::now().0.saturating_sub(state.now().0);
        if exact.abs_diff(state.epoch.0) >= 1000 {
            state.epoch = Timestamp(exact);
        }
        state.epoch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_epoch_ignores_a_moment_of_drift_and_follows_time_that_is_given_back() {
        let clock = GameClock::new(GameTime(60_000));
        let set = |reading| {
            clock.follow(SharedClock {
                reading: GameTime(reading),
                confirmed: GameTime(0),
                is_running: true,
            });
            clock.epoch()
        };
        let first = set(60_000);
        assert_eq!(set(60_500), first);
        assert!(set(50_000).0 >= first.0 + 9_000);
    }
}
