//! The fewest shots that are sure to find a ship.

use crate::game::{Cells, Size, Starts};

/// The sets of cells that a board's patterns are made of.
pub struct Patterns<const W: usize> {
    pub side: usize,
    /// As on a chessboard.
    black: Cells<W>,
    /// Every third diagonal, in each of the six ways. Any of them crosses every ship of three.
    thirds: [Cells<W>; 6],
}

impl<const W: usize> Patterns<W> {
    pub fn new(size: Size) -> Self {
        let (mut black, mut thirds) = (Cells::NONE, [Cells::NONE; 6]);
        for (index, cell) in size.cells().enumerate() {
            let (row, column, only) = (usize::from(cell.row), usize::from(cell.column), Cells::only(index));
            if (row + column) % 2 == 0 {
                black |= only;
            }
            thirds[(row + column) % 3] |= only;
            thirds[3 + (row + 2 * column) % 3] |= only;
        }
        Self { side: size.width().into(), black, thirds }
    }

    /// The diagonals that cross `cells` in the fewest shots.
    pub fn best_diagonals(&self, cells: Cells<W>) -> Cells<W> {
        let counts = self.thirds.map(|third| (third & cells).count());
        let fewest = counts.into_iter().min().unwrap_or(0);
        (0..6).filter(|&way| counts[way] == fewest).fold(Cells::NONE, |all, way| all | self.thirds[way])
    }
}

/// A maximum set of placements of a ship of two that do not overlap. It takes one shot on each to be sure of a hit.
pub struct Matching<const W: usize>(Starts<W>);

impl<const W: usize> Matching<W> {
    pub fn largest(places: Starts<W>, &Patterns { side, black, .. }: &Patterns<W>) -> Self {
        let (mut chosen, mut free) = (Starts::NONE, !Cells::NONE);
        for colour in [black, !black] {
            let across = places.across & colour & free & free >> 1;
            free = free & !(across | across << 1);
            chosen.across |= across;
        }
        for colour in [black, !black] {
            let down = places.down & colour & free & free >> side;
            free = free & !(down | down << side);
            chosen.down |= down;
        }

        // Finds a path from a free black cell to a free white one, and swaps the placements along it.
        let mut layers = Vec::new();
        loop {
            layers.clear();
            let (mut blacks, mut seen) = (free & black, Cells::NONE);
            let mut white = loop {
                let whites = places.partners(blacks, side) & !seen;
                layers.push(blacks);
                if let Some(white) = (whites & free).first() {
                    break white;
                }
                if !whites.any() {
                    return Self(chosen);
                }
                seen |= whites;
                blacks = chosen.partners(whites, side);
            };
            for &blacks in layers.iter().rev() {
                let Some(black) = (places.partners(Cells::only(white), side) & blacks).first() else { break };
                let previous = chosen.partners(Cells::only(black), side).first();
                chosen = chosen.without(chosen.through(black, 2, side));
                *(if white.abs_diff(black) == 1 { &mut chosen.across } else { &mut chosen.down }) |=
                    Cells::only(white.min(black));
                free = free & !(Cells::only(white) | Cells::only(black));
                white = previous.unwrap_or(white);
            }
        }
    }

    /// The cells that are among some smallest set of shots sure to find it: those that every largest matching uses.
    pub fn cover(&self, places: Starts<W>, side: usize) -> Cells<W> {
        let matched = self.0.partners(!Cells::NONE, side);
        let mut spare = places.partners(!Cells::NONE, side) & !matched;
        loop {
            let more = self.0.partners(places.partners(spare, side), side) & !spare;
            if !more.any() {
                return matched & !spare;
            }
            spare |= more;
        }
    }

    /// Drops placements. The matching stays a maximum one if the shot that ruled them out was in its cover.
    pub fn rule_out(&mut self, places: Starts<W>) {
        self.0 = self.0.without(places);
    }
}
