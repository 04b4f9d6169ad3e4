//! A knockout's bracket.

use super::{Place, Tournament, TournamentPhase};

/// The most places that a picture can show, and be read on a phone.
const SECTION: usize = 16;

/// A part of the bracket: the place that it leads to, and how many places it starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Section {
    pub root: usize,
    pub places: usize,
}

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

    /// The whole bracket, less its early rounds once those are decided. `None` while that is too big for one picture.
    pub fn whole_bracket(&self) -> Option<Section> {
        Some(Section { root: 1, places: self.places_in_play() })
            .filter(|whole| (2..=SECTION).contains(&whole.places))
    }

    /// The whole bracket, or else the section that has this entrant. Anyone else gets one for each `page`.
    pub fn section_for(&self, entrant: Option<usize>, page: usize) -> Option<Section> {
        let (sections, first_round) = (self.places_in_play() / SECTION, self.bracket.len() / 2);
        let start =
            entrant.and_then(|own| self.bracket.iter().rposition(|&place| place == Place::Entrant(own)));
        self.whole_bracket().or_else(|| {
            let by_page = sections + page.checked_rem(sections)?;
            Some(Section {
                root: start.map_or(by_page, |start| start * sections / first_round),
                places: SECTION,
            })
        })
    }

    fn places_in_play(&self) -> usize {
        let mut places = self.bracket.len() / 2;
        while places > SECTION && !self.bracket[places / 2..places].contains(&Place::Undecided) {
            places /= 2;
        }
        places
    }

    /// Each round that an entrant has yet to win: how many places it has, and whom they may meet in it.
    pub fn way_to_the_final(&self, entrant: usize) -> Vec<(usize, Vec<usize>)> {
        let reached = self.bracket.iter().position(|&place| place == Place::Entrant(entrant));
        let places = std::iter::successors(reached.filter(|_| self.is_in(entrant)), |place| Some(place / 2));
        places
            .take_while(|&place| place > 1)
            .map(|place| (round_of(place), self.contenders(place ^ 1)))
            .collect()
    }

    /// Those who are still in, and hold this place or may yet take it.
    fn contenders(&self, place: usize) -> Vec<usize> {
        match self.bracket.get(place) {
            Some(Place::Undecided) => [self.contenders(2 * place), self.contenders(2 * place + 1)].concat(),
            held => held
                .and_then(|held| held.entrant())
                .filter(|&entrant| self.is_in(entrant))
                .into_iter()
                .collect(),
        }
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
