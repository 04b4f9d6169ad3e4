use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::matches::{Moment, Timestamp};
use crate::store::SharedClock;

/// A longer wait between two ticks is a frozen process, or a machine that slept.
const LONGEST_TICK: Duration = Duration::from_secs(1);

/// The clock that every deadline is set on. It runs only while the bot can take a move, and the store
/// keeps its reading, so time away counts against no one and no deadline has to be rewritten.
///
/// A connection can be dead for a minute before anyone can tell. So time counts against a player
/// only once it is confirmed, and what is not yet confirmed is given back when a connection is lost.
pub struct GameClock(Mutex<Dial>);

struct Dial {
    reading: Moment,
    running_since: Option<Instant>,
    confirmed: Moment,
    was_interrupted: bool,
}

impl Dial {
    fn now(&self) -> Moment {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| since.elapsed().min(LONGEST_TICK))
    }
}

impl GameClock {
    /// It is stopped until the first tick.
    pub fn new(reading: Moment) -> Self {
        Self(Mutex::new(Dial { reading, running_since: None, confirmed: reading, was_interrupted: false }))
    }

    pub fn now(&self) -> Moment {
        self.dial().now()
    }

    pub fn confirmed(&self) -> Moment {
        self.dial().confirmed
    }

    /// Must be called several times a second.
    pub fn tick(&self, may_run: bool) {
        let mut dial = self.dial();
        (dial.reading, dial.running_since) = (dial.now(), may_run.then(Instant::now));
    }

    /// The bot is known to have been reachable until `moment`.
    pub fn confirm(&self, moment: Moment) {
        let mut dial = self.dial();
        dial.confirmed = dial.confirmed.max(moment.min(dial.now()));
    }

    pub fn give_back_unconfirmed(&self) {
        let mut dial = self.dial();
        (dial.reading, dial.running_since, dial.was_interrupted) = (dial.confirmed, None, true);
    }

    /// Whether time has been given back since this was last asked.
    pub fn take_interruption(&self) -> bool {
        std::mem::take(&mut self.dial().was_interrupted)
    }

    /// Where replicas share the clock, this one only fills in between the store's readings.
    pub fn follow(&self, SharedClock { reading, confirmed, is_running }: SharedClock) {
        let mut dial = self.dial();
        (dial.reading, dial.confirmed, dial.running_since) =
            (reading, confirmed, is_running.then(Instant::now));
    }

    /// The date at which it would have read zero, had it never stopped.
    pub fn epoch(&self) -> Timestamp {
        Timestamp(Timestamp::now().0.saturating_sub(self.now().0))
    }

    fn dial(&self) -> MutexGuard<'_, Dial> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
