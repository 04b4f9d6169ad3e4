use std::collections::BTreeSet;

use parking_lot::Mutex;

use crate::matches::{GameTime, MatchId};

/// Each live match's next deadline, in time order, so that one task serves every clock.
#[derive(Default)]
pub(super) struct Deadlines(Mutex<BTreeSet<(GameTime, MatchId)>>);

impl Deadlines {
    pub fn reset(&self, id: MatchId, old: Option<GameTime>, new: Option<GameTime>) {
        let mut deadlines = self.0.lock();
        if let Some(old) = old {
            deadlines.remove(&(old, id));
        }
        deadlines.extend(new.map(|new| (new, id)));
    }

    pub fn next(&self) -> Option<GameTime> {
        self.0.lock().first().map(|&(moment, _)| moment)
    }

    pub fn count(&self) -> usize {
        self.0.lock().len()
    }

    pub fn take_due(&self, now: GameTime) -> Vec<MatchId> {
        self.0.lock().extract_if(..=(now, MatchId(u64::MAX)), |_| true).map(|(_, id)| id).collect()
    }
}
