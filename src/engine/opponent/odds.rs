//! Where the ships afloat are likely to be, taking every fleet that fits the clues to be as likely as any other.

use crate::game::{Placement, Ship, Size};

/// Work is reckoned in tenths of one count of three ships on 10×10. This covers any exact count there.
pub(super) const EXACT_WORK: usize = 500_000;
/// What the quick effort may take, and an exact count above 11×11, where approximating is very close.
pub(super) const QUICK_WORK: usize = 10_000;

pub struct Odds {
    pub(super) size: Size,
    /// How many fleets fit. Where they are sampled, this and the counts below are only in proportion.
    pub fleets: f64,
    /// Each placement that a ship afloat may have, and how many of the fleets have it there.
    pub(super) placements: Vec<(Ship, Placement, f64)>,
    pub is_exact: bool,
}

impl Odds {
    /// For each cell in reading order, how many fleets have a ship afloat on it.
    pub fn covering(&self) -> Vec<f64> {
        let mut covering = vec![0.0; self.size.area()];
        for &(_, place, fleets) in &self.placements {
            place.cells().for_each(|cell| covering[self.size.index(cell)] += fleets);
        }
        covering
    }

    /// For each cell in reading order, the chance that a shot at it would hit. It means nothing for a cell already tried.
    pub fn chances(&self) -> Vec<f64> {
        self.covering()
            .into_iter()
            .map(|fleets| (fleets / self.fleets.max(f64::MIN_POSITIVE)).min(1.0))
            .collect()
    }
}
