use std::fmt;

use super::{Answer, Coord, MOST_SHIPS, Mode, Placement, Preset, Rules, Ship};

/// A preset's ships, each on the board and clear of the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fleet {
    preset: Preset,
    places: [Placement; MOST_SHIPS],
}

impl Fleet {
    /// `None` unless the placements, by slot, make a legal fleet.
    pub fn new(placements: &[Placement], rules: Rules) -> Option<Self> {
        let is_legal = placements.iter().zip(rules.ships()).enumerate().all(|(slot, (one, ship))| {
            one.length() == ship.length
                && one.fits(rules.size)
                && placements[..slot].iter().all(|other| !rules.forbids(*one, *other))
        });
        let places = std::array::from_fn(|slot| placements.get(slot).copied().unwrap_or(Placement::UNUSED));
        (is_legal && placements.len() == rules.ships().len()).then_some(Self { preset: rules.preset, places })
    }

    /// Reads what [`Self::names`] gives.
    pub fn from_names<'a>(names: impl Iterator<Item = &'a str>, rules: Rules) -> Option<Self> {
        Self::new(&names.map(Placement::from_name).collect::<Option<Vec<_>>>()?, rules)
    }

    /// Each ship's place, as in `A1-A5`, by slot.
    pub fn names(&self) -> Vec<String> {
        self.places().iter().map(ToString::to_string).collect()
    }

    pub fn ships(&self) -> impl Iterator<Item = (Ship, Placement)> + use<> {
        self.preset.ships().iter().copied().zip(self.places)
    }

    /// By slot.
    pub fn places(&self) -> &[Placement] {
        &self.places[..self.preset.ships().len()]
    }

    pub fn ship_at(&self, cell: Coord) -> Option<(Ship, Placement)> {
        self.ships().find(|(_, placement)| placement.covers(cell))
    }

    /// The answer to a shot, given the cells that have been fired at before.
    pub fn answer(&self, at: Coord, mode: Mode, was_fired_at: impl Fn(Coord) -> bool) -> Answer {
        match self.ship_at(at) {
            None => Answer::Miss,
            Some((ship, place)) if place.cells().all(|cell| cell == at || was_fired_at(cell)) => {
                Answer::Sunk(ship)
            }
            Some((ship, _)) => Answer::Hit((mode == Mode::Salvo).then_some(ship)),
        }
    }
}

/// Shows no position, so that a stray `{:?}` cannot put a fleet in a log.
impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Fleet(hidden)")
    }
}

#[cfg(any(test, feature = "testing"))]
impl From<[&str; 5]> for Fleet {
    fn from(ships: [&str; 5]) -> Self {
        Self::new(&ships.map(Placement::from), Rules::CLASSIC).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ships_may_touch_but_not_overlap_overhang_or_shrink() {
        let with_destroyer = |ends| {
            Fleet::new(&["A1-A5", "B1-B4", "C1-C3", "D1-D3", ends].map(Placement::from), Rules::CLASSIC)
        };
        assert!(with_destroyer("E1-E2").is_some());
        assert!(with_destroyer("D3-E3").is_none());
        assert!(with_destroyer("J10-J11").is_none());
        assert!(with_destroyer("E1-E3").is_none());
    }

    #[test]
    fn with_no_touching_a_corner_is_too_close() {
        let rules = Rules { touching: false, ..Rules::CLASSIC };
        let with_destroyer =
            |ends| Fleet::new(&["A1-A5", "C1-C4", "E1-E3", "G1-G3", ends].map(Placement::from), rules);
        assert!(with_destroyer("B7-B8").is_some());
        assert!(with_destroyer("B6-B7").is_none());
    }
}
