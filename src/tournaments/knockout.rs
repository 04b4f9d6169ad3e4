//! A knockout's bracket.

use super::{Place, Tournament, TournamentPhase};

impl Tournament {
    /// Places the seeds so that the best meet last, and have the byes.
    pub(super) fn seed_bracket(&mut self) {
        let (count, mut seeds) = (self.entrants.len(), vec![0]);
        while seeds.len() < count {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        self.bracket = vec![Place::Undecided; seeds.len()];
        self.bracket.extend(
            seeds.into_iter().map(|seed| if seed < count { Place::Entrant(seed) } else { Place::Empty }),
        );
    }

    /// Of the two who meet for a place, one who alone is still in takes it. If both are, they play.
    pub(super) fn advance_bracket(&mut self) {
        for place in (1..self.bracket.len() / 2).rev() {
            let meeting = [self.bracket[2 * place], self.bracket[2 * place + 1]];
            let entrants = || meeting.into_iter().filter_map(Place::entrant);
            if self.bracket[place] != Place::Undecided
                || meeting.contains(&Place::Undecided)
                || entrants().any(|entrant| self.pairing_of(entrant).is_some())
            {
                continue;
            }
            match entrants().filter(|&entrant| self.is_in(entrant)).collect::<Vec<_>>()[..] {
                [host, guest] => self.pair(host, guest, round_of(2 * place).try_into().ok()),
                [only] => self.bracket[place] = Place::Entrant(only),
                _ => self.bracket[place] = Place::Empty,
            }
        }
        if self.bracket.get(1) != Some(&Place::Undecided) {
            self.end(TournamentPhase::Finished);
        }
    }

    /// How many places the last round that an entrant has reached has: 2 for a finalist, and 1 for the champion.
    pub fn round_reached(&self, entrant: usize) -> usize {
        self.bracket.iter().position(|&place| place == Place::Entrant(entrant)).map_or(usize::MAX, round_of)
    }

    pub(super) fn by_round_reached(&self) -> Vec<usize> {
        let mut entrants: Vec<_> = (0..self.entrants.len()).collect();
        entrants.sort_by_cached_key(|&entrant| (!self.is_in(entrant), self.round_reached(entrant)));
        entrants
    }
}

/// How many places the round of this place has.
fn round_of(place: usize) -> usize {
    1 << place.max(1).ilog2()
}
