use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::clock::Clock;
use crate::matches::MatchId;
use crate::scheduler::Due;

/// The matches that will owe a call if nothing happens, in time order, so that one task serves them all.
#[derive(Default)]
pub struct CallTimers {
    timers: Mutex<BTreeSet<(Instant, MatchId)>>,
    has_earlier: Arc<Notify>,
}

impl CallTimers {
    pub(super) fn set(&self, id: MatchId, time: Instant) {
        let mut timers = self.timers.lock();
        timers.insert((time, id));
        if timers.first() == Some(&(time, id)) {
            self.has_earlier.notify_one();
        }
    }

    pub(super) fn next_due(&self, clock: &Clock) -> Due {
        let left = self.timers.lock().first().map(|&(time, _)| time - Instant::now());
        // Rounded up, as the clock counts whole milliseconds.
        let time = left.map(|left| clock.time() + left + Duration::from_millis(1));
        Due::Woken(Arc::clone(&self.has_earlier), time)
    }

    pub(super) fn take_due(&self, now: Instant) -> Vec<MatchId> {
        self.timers.lock().extract_if(..=(now, MatchId(u64::MAX)), |_| true).map(|(_, id)| id).collect()
    }
}
