use std::fmt;
use std::ops::Index;

use rand::{Rng, RngExt};

use super::{Coord, Placement, Rules, Ship, Size};

/// Five ships, each on the board and clear of the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fleet([Placement; 5]);

impl Fleet {
    /// `None` unless the placements, in the order of [`Ship::ALL`], make a legal fleet.
    pub fn new(placements: [Placement; 5], rules: Rules) -> Option<Self> {
        let legal = placements.iter().zip(Ship::ALL).enumerate().all(|(index, (one, ship))| {
            one.length() == ship.length()
                && one.fits(rules.size)
                && placements[..index].iter().all(|other| one.overlap(*other).is_none())
        });
        legal.then_some(Self(placements))
    }

    /// Uniform over all legal fleets: any clash deals all five again, as redealing one would bias it.
    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        loop {
            let dealt = Ship::ALL.map(|ship| random_placement(ship, rules.size, rng));
            if let Some(fleet) = Self::new(dealt, rules) {
                return fleet;
            }
        }
    }

    pub fn ships(&self) -> impl Iterator<Item = (Ship, Placement)> + use<> {
        Ship::ALL.into_iter().zip(self.0)
    }

    pub fn ship_at(&self, cell: Coord) -> Option<Ship> {
        self.ships().find(|(_, placement)| placement.covers(cell)).map(|(ship, _)| ship)
    }
}

fn random_placement(ship: Ship, size: Size, rng: &mut impl Rng) -> Placement {
    let line = rng.random_range(0..size.side());
    let from = rng.random_range(0..=size.side() - ship.length());
    let to = from + ship.length() - 1;
    let (start, end) = if rng.random() {
        (Coord::new(line, from), Coord::new(line, to))
    } else {
        (Coord::new(from, line), Coord::new(to, line))
    };
    Placement::between(start, end).expect("both ends are on one line")
}

impl Index<Ship> for Fleet {
    type Output = Placement;

    fn index(&self, ship: Ship) -> &Placement {
        &self.0[ship as usize]
    }
}

/// Shows no position, so that a stray `{:?}` cannot put a fleet in a log.
impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Fleet(hidden)")
    }
}

#[cfg(test)]
impl From<[&str; 5]> for Fleet {
    fn from(ships: [&str; 5]) -> Self {
        Self::new(ships.map(Placement::from), Rules::CLASSIC).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn ships_may_touch_but_not_overlap_overhang_or_shrink() {
        let with_destroyer = |ends| {
            Fleet::new(["A1-A5", "B1-B4", "C1-C3", "D1-D3", ends].map(Placement::from), Rules::CLASSIC)
        };
        assert!(with_destroyer("E1-E2").is_some());
        assert!(with_destroyer("D3-E3").is_none());
        assert!(with_destroyer("J10-J11").is_none());
        assert!(with_destroyer("E1-E3").is_none());
    }

    #[test]
    fn every_position_turns_up_and_cells_are_covered_at_their_exact_frequency() {
        const DEALS: u32 = 100_000;
        // How many of the 30,093,975,536 fleets cover each cell; J10 mirrors A1.
        let exact = [
            ("A1", 2_407_483_864.0),
            ("J10", 2_407_483_864.0),
            ("E5", 6_428_054_040.0),
            ("B7", 5_348_335_096.0),
        ];
        let mut rng = StdRng::seed_from_u64(1);
        let fleets: Vec<_> = (0..DEALS).map(|_| Fleet::random(Rules::CLASSIC, &mut rng)).collect();

        let seen: HashSet<_> = fleets.iter().flat_map(Fleet::ships).collect();
        assert_eq!(seen.len(), 120 + 140 + 160 + 160 + 180);
        for (cell, covering) in exact {
            let expected: f64 = covering / 30_093_975_536.0;
            let covered: u32 = fleets.iter().map(|f| u32::from(f.ship_at(cell.into()).is_some())).sum();
            let standard_error = (expected * (1.0 - expected) / f64::from(DEALS)).sqrt();
            let miss = (f64::from(covered) / f64::from(DEALS) - expected).abs();
            assert!(miss < 3.5 * standard_error, "{cell} is off by {miss}");
        }
    }
}
