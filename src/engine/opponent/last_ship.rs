//! The hunt for the last ship, when all of its placements are equally likely. A search spends most of its time
//! here, so it is done on whole sets of cells at once.

use super::cover::{Matching, Patterns};
use crate::game::{Cells, Starts};

#[derive(Clone, Copy)]
pub struct LastShip<const W: usize> {
    pub length: u8,
    pub places: Starts<W>,
    /// Its own cells that are hit.
    pub hits: Cells<W>,
}

/// What is known of hunts already worked out.
pub struct HuntCache {
    /// The misses after a first hit, by the ship's length and by which placements through that cell are open.
    finishes: Vec<Option<u8>>,
    /// How many shots have been chosen.
    pub steps: usize,
}

impl HuntCache {
    pub fn new() -> Self {
        Self { finishes: vec![None; 6 << 10], steps: 0 }
    }
}

impl<const W: usize> LastShip<W> {
    pub fn shot(self, patterns: &Patterns<W>) -> Option<usize> {
        self.shot_with(self.matching(patterns).as_ref(), patterns)
    }

    /// The misses of playing on by [`Self::shot`], summed over all of its placements.
    pub fn misses(mut self, patterns: &Patterns<W>, cache: &mut HuntCache) -> u32 {
        let (mut matching, mut left, mut misses) = (self.matching(patterns), self.places.count(), 0);
        while left > 2
            && let Some(cell) = self.shot_with(matching.as_ref(), patterns)
        {
            let struck = self.places.through(cell, self.length, patterns.side);
            let count = struck.count();
            left -= count;
            misses += left + self.after_hit(cell, struck, count, patterns, cache);
            self.places = self.places.without(struck);
            if let Some(matching) = &mut matching {
                matching.rule_out(struck);
            }
            cache.steps += 1;
        }
        misses + u32::from(left == 2)
    }

    fn after_hit(
        self,
        cell: usize,
        struck: Starts<W>,
        count: u32,
        patterns: &Patterns<W>,
        cache: &mut HuntCache,
    ) -> u32 {
        if self.length == 2 || count <= 2 {
            return count * (count - 1) / 2;
        }
        let hit = Self { places: struck, hits: self.hits | Cells::only(cell), ..self };
        if self.hits.any() {
            return hit.misses(patterns, cache);
        }
        let mut pattern = usize::from(self.length) << 10;
        struck.across.each(|start| pattern |= 1 << (cell - start));
        struck.down.each(|start| pattern |= 32 << ((cell - start) / patterns.side));
        if let Some(misses) = cache.finishes[pattern] {
            return misses.into();
        }
        let misses = hit.misses(patterns, cache);
        cache.finishes[pattern] = misses.try_into().ok();
        misses
    }

    fn matching(self, patterns: &Patterns<W>) -> Option<Matching<W>> {
        (self.length == 2 && !self.hits.any()).then(|| Matching::largest(self.places, patterns))
    }

    /// The cell that the most placements cover, from among those that keep the hunt shortest.
    fn shot_with(self, matching: Option<&Matching<W>>, patterns: &Patterns<W>) -> Option<usize> {
        // How many placements cover each cell, one bit of that number in each set.
        let (mut bits, mut covered) = ([Cells::NONE; 4], self.places);
        for _ in 0..self.length {
            for mut carry in [covered.across, covered.down] {
                for bit in &mut bits {
                    (*bit, carry) = (*bit ^ carry, *bit & carry);
                }
            }
            covered = Starts { across: covered.across << 1, down: covered.down << patterns.side };
        }
        let live = (bits[0] | bits[1] | bits[2] | bits[3]) & !self.hits;
        let worthy = matching.map_or(live, |matching| matching.cover(self.places, patterns.side));
        let mut best = bits.into_iter().rev().fold(worthy, Cells::preferring);
        if self.length == 3 && !self.hits.any() {
            best = best.preferring(patterns.best_diagonals(live));
        }
        best.first()
    }
}
