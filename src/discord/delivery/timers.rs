use std::collections::BTreeSet;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::matches::MatchId;

/// The matches that will owe a call if nothing happens, in time order, so that one task serves them all.
#[derive(Default)]
pub struct CallTimers(Mutex<BTreeSet<(Instant, MatchId)>>);

impl CallTimers {
    pub(super) fn set(&self, id: MatchId, time: Instant) {
        self.0.lock().insert((time, id));
    }

    pub(super) fn take_due(&self, now: Instant) -> Vec<MatchId> {
        self.0.lock().extract_if(..=(now, MatchId(u64::MAX)), |_| true).map(|(_, id)| id).collect()
    }
}
