use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::matches::{MatchId, Moment};

/// Each live match's next alarm, in time order, so that one task serves every clock.
#[derive(Default)]
pub(super) struct Alarms(Mutex<BTreeSet<(Moment, MatchId)>>);

impl Alarms {
    pub fn reset(&self, id: MatchId, old: Option<Moment>, new: Option<Moment>) {
        let mut alarms = self.lock();
        if let Some(old) = old {
            alarms.remove(&(old, id));
        }
        alarms.extend(new.map(|new| (new, id)));
    }

    pub fn next(&self) -> Option<Moment> {
        self.lock().first().map(|&(moment, _)| moment)
    }

    pub fn count(&self) -> usize {
        self.lock().len()
    }

    pub fn take_due(&self, now: Moment) -> Vec<MatchId> {
        self.lock().extract_if(..=(now, MatchId(u64::MAX)), |_| true).map(|(_, id)| id).collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeSet<(Moment, MatchId)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
