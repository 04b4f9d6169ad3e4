//! The `arena` format: who leads, and who plays whom next.

use std::cmp::Reverse;

use super::{Entrant, Tournament};

impl Tournament {
    pub(super) fn by_points(&self) -> Vec<usize> {
        let mut entrants: Vec<_> = (0..self.entrants.len()).collect();
        entrants.sort_by_key(|&entrant| {
            let Entrant { points, losses, scored_at, .. } = self.entrants[entrant];
            (Reverse(points), points == 0 && !self.is_in(entrant), losses, scored_at)
        });
        entrants
    }

    /// Whoever has waited longest gets the free player who is nearest in rank, and so on.
    pub(super) fn pair_the_free(&mut self) {
        let is_free =
            |&(_, entrant): &(usize, usize)| self.is_in(entrant) && self.pairing_of(entrant).is_none();
        let mut free: Vec<_> = self.by_points().into_iter().enumerate().filter(is_free).collect();
        free.sort_by_key(|&(rank, entrant)| Reverse((self.entrants[entrant].free_since, rank)));
        let has_others = self.players_in() > 2;
        while let Some((rank, entrant)) = free.pop() {
            let has_just_met = |other: usize| {
                self.entrants[entrant].last_opponent == Some(other)
                    || self.entrants[other].last_opponent == Some(entrant)
            };
            let allowed = (0..free.len()).rev().filter(|&index| !(has_others && has_just_met(free[index].1)));
            if let Some(index) = allowed.min_by_key(|&index| free[index].0.abs_diff(rank)) {
                self.pair(entrant, free.remove(index).1, None);
            }
        }
    }
}
