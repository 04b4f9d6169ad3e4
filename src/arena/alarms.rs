use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::matches::{MatchId, Timestamp};

/// Each match's next alarm, in time order, so that one task serves every clock.
#[derive(Default)]
pub(super) struct Alarms(Mutex<BTreeSet<(Timestamp, MatchId)>>);

impl Alarms {
    pub fn reset(&self, id: MatchId, old: Option<Timestamp>, new: Timestamp) {
        let mut alarms = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(old) = old {
            alarms.remove(&(old, id));
        }
        alarms.insert((new, id));
    }

    pub fn take_due(&self, now: Timestamp) -> Vec<MatchId> {
        let mut alarms = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        alarms.extract_if(..=(now, MatchId(u64::MAX)), |_| true).map(|(_, id)| id).collect()
    }
}
