//! Quick hashes, for the search's table of positions.

use crate::game::Cells;

pub fn hash<const W: usize>(cells: Cells<W>, seed: u64) -> u64 {
    cells.words().iter().fold(seed, |hash, word| mix(hash ^ word))
}

/// Every bit of the result depends on every bit of `number`.
pub fn mix(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

    let once = (number ^ number >> 31).wrapping_add(ODD).wrapping_mul(ODD);
    let twice = (once ^ once >> 32).wrapping_mul(ODD);
    twice ^ twice >> 29
}
