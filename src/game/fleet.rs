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
                && placements[..index].iter().all(|other| !rules.forbids(*one, *other))
        });
        legal.then_some(Self(placements))
    }

    /// A fleet drawn uniformly from all legal ones: any clash draws all five again, as redrawing one would bias it.
    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        'deal: loop {
            let mut dealt = [random_placement(Ship::Carrier, rules.size, rng); 5];
            for ship in Ship::ALL.into_iter().skip(1) {
                let placement = random_placement(ship, rules.size, rng);
                if dealt[..ship as usize].iter().any(|&other| rules.forbids(placement, other)) {
                    continue 'deal;
                }
                dealt[ship as usize] = placement;
            }
            return Self(dealt);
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
    let line = rng.random_range(0..size.width());
    let from = rng.random_range(0..=size.width() - ship.length());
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

    fn rules(side: u8, touching: bool) -> Rules {
        Rules { size: Size::new(side).unwrap(), touching, ..Rules::CLASSIC }
    }

    #[test]
    fn with_no_touching_a_corner_is_too_close() {
        let with_destroyer = |ends| {
            Fleet::new(["A1-A5", "C1-C4", "E1-E3", "G1-G3", ends].map(Placement::from), rules(10, false))
        };
        assert!(with_destroyer("B7-B8").is_some());
        assert!(with_destroyer("B6-B7").is_none());
    }

    #[test]
    fn every_position_turns_up() {
        let mut rng = StdRng::seed_from_u64(1);
        let seen: HashSet<_> =
            (0..10_000).flat_map(|_| Fleet::random(Rules::CLASSIC, &mut rng).ships()).collect();
        assert_eq!(seen.len(), 120 + 140 + 160 + 160 + 180);
    }

    #[test]
    fn cells_are_covered_at_their_exact_frequency() {
        const DEALS: u32 = 100_000;
        // The number of legal fleets, and how many of them cover a cell. The last cell mirrors the first.
        let standard = [
            ("A1", 2_407_483_864.0),
            ("E5", 6_428_054_040.0),
            ("B7", 5_348_335_096.0),
            ("J10", 2_407_483_864.0),
        ];
        let cases = [
            (Rules::CLASSIC, 30_093_975_536.0, &standard[..]),
            (rules(10, false), 3_851_502_784.0, &[("A1", 459_426_536.0), ("J10", 459_426_536.0)]),
            (rules(6, true), 6_687_136.0, &[("A1", 2_296_112.0), ("F6", 2_296_112.0)]),
        ];
        let mut rng = StdRng::seed_from_u64(1);
        for (rules, fleets, exact) in cases {
            let dealt: Vec<_> = (0..DEALS).map(|_| Fleet::random(rules, &mut rng)).collect();
            for &(cell, covering) in exact {
                let (expected, cell) = (covering / fleets, cell.into());
                let covered: u32 = dealt.iter().map(|fleet| u32::from(fleet.ship_at(cell).is_some())).sum();
                let standard_error = (expected * (1.0 - expected) / f64::from(DEALS)).sqrt();
                let miss = (f64::from(covered) / f64::from(DEALS) - expected).abs();
                assert!(miss < 3.5 * standard_error, "{cell} is off by {miss} under {rules:?}");
            }
        }
    }
}
