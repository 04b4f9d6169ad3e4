//! How the admiral picks a cell without searching. Most games end in a hunt for the Destroyer, so a
//! chance of finding a small ship is worth more than the same chance of a big one.

use super::cells::Cells;
use super::cover::{Matching, Patterns, Starts};
use super::last_ship::LastShip;
use crate::game::{Axis, Placement, Ship, Size};

/// What a hit on each ship is worth, and then while a ship is hit and not yet sunk. They are whole
/// numbers, so that a score comes out the same in whatever order it is added up.
const HUNTING: [f64; 5] = [1.0, 1.0, 3.0, 3.0, 8.0];
const CHASING: [f64; 5] = [10.0, 10.0, 12.0, 12.0, 17.0];
/// Added to the chance of a cell that is in a shortest sure hunt for the Destroyer or, once that is sunk, for a ship of three.
const IN_COVER: f64 = 0.15;
const ON_DIAGONAL: f64 = 0.02;

/// The cells of one placement of one ship.
pub struct ShipMask<const W: usize> {
    pub ship: Ship,
    pub cells: Cells<W>,
    start: usize,
    step: usize,
}

impl<const W: usize> ShipMask<W> {
    pub fn new(ship: Ship, place: Placement, size: Size) -> Self {
        let step = if place.axis() == Axis::Across { 1 } else { size.width().into() };
        Self {
            ship,
            cells: place.cells().map(|cell| size.index(cell)).collect(),
            start: size.index(place.start()),
            step,
        }
    }

    fn add_to(&self, starts: &mut Starts<W>) {
        *(if self.step == 1 { &mut starts.across } else { &mut starts.down }) |= Cells::only(self.start);
    }
}

/// A position, as the placements that the ships afloat may have.
#[derive(Clone, Copy)]
pub struct Candidates<'a, const W: usize> {
    pub masks: &'a [ShipMask<W>],
    /// Indexes into `masks`, each with how many fleets have it.
    pub present: &'a [(usize, f64)],
    pub fleets: f64,
    pub tried: Cells<W>,
}

impl<const W: usize> Candidates<'_, W> {
    /// `None` unless one ship is afloat, and all of its placements are as likely.
    pub fn last_ship(self) -> Option<LastShip<W>> {
        let &(first, each) = self.present.first()?;
        let ship = self.masks[first].ship;
        let mut places = Starts::NONE;
        for &(mask, fleets) in self.present {
            if self.masks[mask].ship != ship || fleets.to_bits() != each.to_bits() {
                return None;
            }
            self.masks[mask].add_to(&mut places);
        }
        let hits = self.masks[first].cells & self.tried;
        // Beside a wreck that fits two ways, its placements need not all have the same hits.
        let is_alike = self.present.iter().all(|&(mask, _)| self.masks[mask].cells & self.tried == hits);
        is_alike.then_some(LastShip { length: ship.length(), places, hits })
    }
}

pub struct Scorer<const W: usize> {
    pub patterns: Patterns<W>,
    /// For each cell, the fleets that cover it and its score, as of the last call to [`Self::best`].
    pub cells: Vec<[f64; 2]>,
    /// The untried cells that any fleet covers.
    pub live: Cells<W>,
}

impl<const W: usize> Scorer<W> {
    pub fn new(size: Size) -> Self {
        Self { patterns: Patterns::new(size), cells: vec![[0.0; 2]; size.area()], live: Cells::NONE }
    }

    /// The best cell. A sure hit comes first, as it costs nothing and may tell something. Ties go to the first in
    /// reading order, which keeps the shots in a pattern.
    pub fn best(&mut self, candidates: Candidates<'_, W>, skipping: Cells<W>) -> Option<usize> {
        let Candidates { masks, present, fleets, tried } = candidates;
        let (mut reach, mut destroyers) = ([Cells::NONE; 5], Starts::NONE);
        for mask in present.iter().map(|&(mask, _)| &masks[mask]) {
            reach[mask.ship as usize] |= mask.cells;
            if mask.ship == Ship::Destroyer && !(mask.cells & tried).any() {
                mask.add_to(&mut destroyers);
            }
        }
        let covered = reach.into_iter().fold(Cells::NONE, |all, each| all | each);
        let is_hunting = !(covered & tried).any();
        let worth = if is_hunting { &HUNTING } else { &CHASING };

        covered.each(|cell| self.cells[cell] = [0.0; 2]);
        for &(mask, count) in present {
            let ShipMask { ship, start, step, .. } = masks[mask];
            let score = count * worth[ship as usize];
            for along in 0..usize::from(ship.length()) {
                let cell = &mut self.cells[start + along * step];
                *cell = [cell[0] + count, cell[1] + score];
            }
        }

        let (favoured, bonus) = if reach[Ship::Destroyer as usize].any() {
            (Matching::largest(destroyers, &self.patterns).cover(destroyers, self.patterns.side), IN_COVER)
        } else if is_hunting {
            let threes = reach[Ship::Cruiser as usize] | reach[Ship::Submarine as usize];
            (self.patterns.best_diagonals(threes) & threes, ON_DIAGONAL)
        } else {
            (Cells::NONE, 0.0)
        };
        // In units of an average ship's cell, so that a bonus is worth the same whichever ships are left.
        let afloat = Ship::ALL.into_iter().filter(|&ship| reach[ship as usize].any());
        let (length, weight) = afloat.fold((0.0, 0.0), |(length, weight), ship| {
            (length + f64::from(ship.length()), weight + f64::from(ship.length()) * worth[ship as usize])
        });
        let bonus = bonus * fleets * weight / length;

        self.live = covered & !tried & !skipping;
        let mut best = (0.0, None);
        self.live.each(|index| {
            let [covering, score] = &mut self.cells[index];
            *score = if *covering >= fleets {
                f64::MAX
            } else {
                *score + if favoured.has(index) { bonus } else { 0.0 }
            };
            if *score > best.0 {
                best = (*score, Some(index));
            }
        });
        best.1
    }
}
