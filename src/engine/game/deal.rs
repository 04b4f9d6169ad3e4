//! Deals a fleet, uniformly from all legal ones.
//!
//! Each ship draws a number below a bound on how many places can be free for it. If that many are, it takes that
//! place, and otherwise the whole deal starts again. So every fleet has the same chance: one over the bounds' product.

use rand::{Rng, RngExt};

use super::{Fleet, MOST_SHIPS, Placement, Room, Rules};

/// The German fleet on 10×10 is the hardest, and takes about 9,000 tries. The chance of needing this many is below 1e-18.
const MOST_TRIES: usize = 400_000;

impl Fleet {
    pub fn random(rules: Rules, rng: &mut dyn Rng) -> Self {
        if rules.size.fits_two_words() { deal::<2>(rules, rng) } else { deal::<11>(rules, rng) }
    }
}

fn deal<const W: usize>(rules: Rules, rng: &mut dyn Rng) -> Fleet {
    let (room, bounds) = (Room::<W>::new(rules), bounds(rules));
    (0..MOST_TRIES)
        .find_map(|_| try_once(&room, rules, |slot| rng.random_range(0..bounds[slot])))
        .or_else(|| try_once(&room, rules, |_| 0))
        .expect("under any legal rules, each ship can take the first place that is free")
}

fn try_once<const W: usize>(
    room: &Room<W>,
    rules: Rules,
    mut draw: impl FnMut(usize) -> u32,
) -> Option<Fleet> {
    let (ships, mut free, mut places) = (rules.ships(), room.all, [Placement::UNUSED; MOST_SHIPS]);
    for (slot, ship) in ships.iter().enumerate() {
        places[slot] = room.nth(room.starts(free, ship.length), ship.length, draw(slot))?;
        free = free & !room.taken_by(places[slot]);
    }
    Fleet::new(&places[..ships.len()], rules)
}

/// For each ship, the most places that can be free for it, wherever the ships before it lie.
///
/// Ships that may not touch are rectangles one cell longer and wider, which may not overlap, on a board that is one
/// cell larger. By the Brunn–Minkowski inequality, an area `A` has at most `(√A − √length)²` places along each axis.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is rounded up, and below 2,000"
)]
fn bounds(rules: Rules) -> [u32; MOST_SHIPS] {
    let (side, mut bounds) = (f64::from(rules.size.width()), [0; MOST_SHIPS]);
    let mut area = (side + 1.0).powi(2);
    for (bound, ship) in bounds.iter_mut().zip(rules.ships()) {
        let (length, axes) = (f64::from(ship.length), if ship.length > 1 { 2.0 } else { 1.0 });
        let on_the_board = side * (side - length + 1.0);
        let in_the_area = if rules.touching { on_the_board } else { (area.sqrt() - length.sqrt()).powi(2) };
        *bound = (axes * on_the_board.min(in_the_area)).ceil() as u32;
        area -= 2.0 * (length + 1.0);
    }
    bounds
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::game::{Mode, Preset, Size};

    #[test]
    fn every_position_turns_up() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let seen: HashSet<_> = (0..10_000).flat_map(|_| Fleet::random(Rules::CLASSIC, rng).ships()).collect();
        assert_eq!(seen.len(), 120 + 140 + 160 + 160 + 180);
    }

    /// Packing the ships into a corner leaves the most places free.
    #[test]
    fn under_all_rules_the_first_free_places_make_a_fleet_and_leave_no_more_than_the_bounds() {
        for rules in Rules::all() {
            let (room, bounds) = (Room::<11>::new(rules), bounds(rules));
            let mut free = room.all;
            for (slot, (ship, place)) in try_once(&room, rules, |_| 0).unwrap().ships().enumerate() {
                assert!(room.starts(free, ship.length).count() <= bounds[slot], "{rules:?}");
                free = free & !room.taken_by(place);
            }
        }
    }

    /// Checks each cell, and the one opposite, against how many of all the legal `fleets` cover it.
    fn check_frequencies(rules: Rules, deals: u32, fleets: f64, exact: &[(&str, f64)]) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let dealt: Vec<_> = (0..deals).map(|_| Fleet::random(rules, rng)).collect();
        for &(cell, covering) in exact {
            let (expected, cell, last) =
                (covering / fleets, crate::game::Coord::from(cell), rules.size.last());
            for cell in [cell, crate::game::Coord::new(last.row - cell.row, last.column - cell.column)] {
                let covered: u32 = dealt.iter().map(|fleet| u32::from(fleet.ship_at(cell).is_some())).sum();
                let standard_error = (expected * (1.0 - expected) / f64::from(deals)).sqrt();
                let errors = (f64::from(covered) / f64::from(deals) - expected) / standard_error;
                println!("{} {cell}: {errors:+.2} standard errors", rules.preset.key());
                assert!(errors.abs() < 3.5, "{cell} is off by {errors} standard errors under {rules:?}");
            }
        }
    }

    #[test]
    fn cells_are_covered_at_their_exact_frequency() {
        let standard = |side, touching| Rules { size: Size::new(side).unwrap(), touching, ..Rules::CLASSIC };
        let cells = [("A1", 2_407_483_864.0), ("E5", 6_428_054_040.0), ("B7", 5_348_335_096.0)];
        check_frequencies(Rules::CLASSIC, 100_000, 30_093_975_536.0, &cells);
        check_frequencies(standard(10, false), 100_000, 3_851_502_784.0, &[("A1", 459_426_536.0)]);
        check_frequencies(standard(6, true), 100_000, 6_687_136.0, &[("A1", 2_296_112.0)]);
    }

    #[test]
    fn so_are_they_under_each_preset() {
        let rules = |preset: Preset| preset.rules(Mode::Classic);
        check_frequencies(rules(Preset::Quick), 100_000, 205_692.0, &[("A1", 20_522.0), ("D4", 51_236.0)]);
        let cells = [("A1", 438_487_728_189_216.0), ("E5", 338_709_200_686_772.0)];
        check_frequencies(rules(Preset::SeaBattle), 20_000, 1_855_545_978_831_780.0, &cells);
        let cells = [("A1", 10_268_978_259_164.0), ("E5", 7_184_777_867_358.0)];
        check_frequencies(rules(Preset::German), 4_000, 26_509_655_816_984.0, &cells);
    }
}
