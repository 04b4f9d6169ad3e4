//! Finds the odds by counting fleets or, where there are ten ships, by sampling them.

use super::clues::Constraints;
use super::odds::{EXACT_WORK, Odds, QUICK_WORK};
use super::{Clues, Effort, count, sample};

pub fn odds(clues: &Clues, effort: Effort) -> Odds {
    odds_within(clues, if effort == Effort::Quick { QUICK_WORK } else { EXACT_WORK })
}

pub(super) fn odds_within(clues: &Clues, work: usize) -> Odds {
    if clues.rules.preset.is_crowded() {
        sample::sample(clues, work)
    } else {
        count::count(&Constraints::new(clues), work)
    }
}
