//! The two levels that are meant to be beaten.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Clues, Effort, odds};
use crate::game::{Coord, Mark};

/// How often the cadet forgets that a ship has sunk, and fires next to the wreck.
const CADET_FORGETS: f64 = 0.4;
/// The captain weighs each cell by its chance to a power: this one while hunting, and the next after a hit.
const CAPTAIN_HUNTS: f64 = 0.7;
const CAPTAIN_CHASES: f64 = 6.0;

/// Fires anywhere until it hits, and then next to its hits.
pub fn cadet(clues: &Clues, due: usize, rng: &mut StdRng) -> Vec<Coord> {
    let (target, forgets) = (clues.target(), rng.random_bool(CADET_FORGETS));
    let appeal = |cell: Coord| {
        let beside = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(|(down, across)| {
            Some(Coord::new(cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(across)?))
        });
        let marks = beside.map(|each| target.grid.mark(each));
        marks.map(|mark| 2 * u8::from(mark == Mark::Hit) + u8::from(mark == Mark::Sunk && forgets)).max()
    };
    let mut cells: Vec<_> = target.untried().collect();
    cells.shuffle(rng);
    cells.sort_by_cached_key(|&cell| std::cmp::Reverse(appeal(cell)));
    cells.truncate(due);
    cells
}

/// Favours cells where ships fit, but does not always take the best one.
pub fn captain(clues: &Clues, due: usize, rng: &mut StdRng) -> Vec<Coord> {
    let (chances, target) = (odds(clues, Effort::Quick).chances(), clues.target());
    let sharpness =
        if target.grid.marked(Mark::Hit).next().is_some() { CAPTAIN_CHASES } else { CAPTAIN_HUNTS };
    // A little for every cell, so that a salvo can always be filled.
    let weight = |&cell: &Coord| chances[clues.rules.size.index(cell)].powf(sharpness) + 1e-40;
    let untried: Vec<_> = target.untried().collect();
    untried.sample_weighted(rng, due, weight).map(|cells| cells.copied().collect()).unwrap_or_default()
}
