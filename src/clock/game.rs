use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::matches::GameTime;

/// A longer wait between two ticks is a frozen process, or a machine that slept.
const LONGEST_TICK: Duration = Duration::from_secs(1);

/// The clock that every deadline is set on. It runs only while the bot can take a move, and the store
/// keeps its reading, so time away counts against no one and no deadline has to be rewritten.
///
/// A connection can be dead for a minute before anyone can tell. So time counts against a player
/// only once it is confirmed, and what is not yet confirmed is given back when a connection is lost.
pub struct GameClock(Mutex<State>);

/// The store's reading of a clock that replicas share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedClock {
    pub reading: GameTime,
    pub confirmed: GameTime,
    pub is_running: bool,
}

#[derive(Default)]
struct State {
    reading: GameTime,
    running_since: Option<Instant>,
    confirmed: GameTime,
    was_interrupted: bool,
    is_confirmation_wanted: bool,
    is_held_by_replicas: bool,
}

impl State {
    fn now(&self) -> GameTime {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| since.elapsed().min(LONGEST_TICK))
    }
}

impl GameClock {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    /// Takes the stored reading at a start. It is stopped until the first tick.
    pub fn set(&self, reading: GameTime) {
        *self.0.lock() = State { reading, confirmed: reading, ..State::default() };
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

    /// Says that something waits for the present moment to be confirmed.
    pub fn ask_to_confirm(&self) {
        self.0.lock().is_confirmation_wanted = true;
    }

    pub fn take_request_to_confirm(&self) -> bool {
        std::mem::take(&mut self.0.lock().is_confirmation_wanted)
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
}
