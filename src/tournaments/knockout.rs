//! A knockout's bracket.

use super::{Slot, Tournament, TournamentPhase};

impl Tournament {
    /// Places the seeds so that the best meet last, and have the byes.
    pub(super) fn seed_bracket(&mut self) {
        let (count, mut seeds) = (self.entrants.len(), vec![0]);
        while seeds.len() < count {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        self.bracket = vec![Slot::Undecided; seeds.len()];
        self.bracket.extend(
            seeds.into_iter().map(|seed| if seed < count { Slot::Entrant(seed) } else { Slot::Empty }),
        );
    }

    /// Of the two who meet for a slot, one who alone is still in takes it. If both are, they play.
    pub(super) fn advance_bracket(&mut self) {
        for slot in (1..self.bracket.len() / 2).rev() {
            let meeting = [self.bracket[2 * slot], self.bracket[2 * slot + 1]];
            let entrants = || meeting.into_iter().filter_map(Slot::entrant);
            if self.bracket[slot] != Slot::Undecided
                || meeting.contains(&Slot::Undecided)
                || entrants().any(|entrant| self.pairing_of(entrant).is_some())
            {
                continue;
            }
            match entrants().filter(|&entrant| self.is_in(entrant)).collect::<Vec<_>>()[..] {
                [host, guest] => self.pair(host, guest, round_of(2 * slot).try_into().ok()),
                [only] => self.bracket[slot] = Slot::Entrant(only),
                _ => self.bracket[slot] = Slot::Empty,
            }
        }
        if self.bracket.get(1) != Some(&Slot::Undecided) {
            self.phase = TournamentPhase::Finished;
        }
    }

    /// How many places the last round that an entrant has reached has: 2 for a finalist, and 1 for the champion.
    pub fn round_reached(&self, entrant: usize) -> usize {
        self.bracket.iter().position(|&slot| slot == Slot::Entrant(entrant)).map_or(usize::MAX, round_of)
    }

    pub(super) fn by_round_reached(&self) -> Vec<usize> {
        let mut entrants: Vec<_> = (0..self.entrants.len()).collect();
        entrants.sort_by_cached_key(|&entrant| (!self.is_in(entrant), self.round_reached(entrant)));
        entrants
    }
}

/// How many places the round of this slot has.
fn round_of(slot: usize) -> usize {
    1 << slot.max(1).ilog2()
}
