//! How the admiral picks a cell without searching. Most games end in a hunt for the smallest ship, so a chance of
//! finding one ship can be worth more than the same chance of another.

use super::cover::{Matching, Patterns};
use super::last_ship::LastShip;
use crate::game::{Axis, Cells, Placement, Preset, Rules, Ship, Size, Starts};

/// What a hit is worth. The figures were tuned in the strength benchmark.
#[derive(Clone, Copy)]
struct Worth {
    /// By the ship's length, from 1. They are whole numbers, so that a score comes out the same in whatever order it is added up.
    hunting: [f64; 5],
    /// While a ship is hit and not yet sunk.
    chasing: [f64; 5],
    /// Added to the chance of a cell that is in a shortest sure hunt for a ship of two or, with none left, of three.
    in_cover: f64,
    on_diagonal: f64,
}

impl Worth {
    fn of(preset: Preset) -> Self {
        let chasing = [0.0, 17.0, 12.0, 10.0, 10.0];
        let standard =
            Self { hunting: [0.0, 8.0, 3.0, 1.0, 1.0], chasing, in_cover: 0.15, on_diagonal: 0.02 };
        match preset {
            Preset::Standard => standard,
            Preset::Quick => Self { hunting: [0.0, 4.0, 2.0, 1.0, 1.0], ..standard },
            // Any wreck clears the cells around it, so no ship is worth much more than another.
            Preset::SeaBattle | Preset::German => {
                Self { hunting: [1.0; 5], chasing: [1.0; 5], in_cover: 0.0, on_diagonal: 0.0 }
            }
        }
    }
}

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
        is_alike.then_some(LastShip { length: ship.length, places, hits })
    }
}

pub struct Scorer<const W: usize> {
    worth: Worth,
    ships: &'static [Ship],
    pub patterns: Patterns<W>,
    /// For each cell, the fleets that cover it and its score, as of the last call to [`Self::best`].
    pub cells: Vec<[f64; 2]>,
    /// The untried cells that any fleet covers.
    pub live: Cells<W>,
}

impl<const W: usize> Scorer<W> {
    pub fn new(rules: Rules) -> Self {
        let (size, worth, ships) = (rules.size, Worth::of(rules.preset), rules.ships());
        Self {
            worth,
            ships,
            patterns: Patterns::new(size),
            cells: vec![[0.0; 2]; size.area()],
            live: Cells::NONE,
        }
    }

    /// The best cell. A sure hit comes first, as it costs nothing and may tell something. Ties go to the first in
    /// reading order, which keeps the shots in a pattern.
    pub fn best(&mut self, candidates: Candidates<'_, W>, skipping: Cells<W>) -> Option<usize> {
        let Candidates { masks, present, fleets, tried } = candidates;
        let (mut reach, mut twos) = ([Cells::NONE; 5], Starts::NONE);
        for mask in present.iter().map(|&(mask, _)| &masks[mask]) {
            reach[mask.ship.class as usize] |= mask.cells;
            if mask.ship.length == 2 && !(mask.cells & tried).any() {
                mask.add_to(&mut twos);
            }
        }
        let covered = reach.into_iter().fold(Cells::NONE, |all, each| all | each);
        let is_hunting = !(covered & tried).any();
        let worth = if is_hunting { self.worth.hunting } else { self.worth.chasing };
        let worth = |ship: Ship| worth[usize::from(ship.length) - 1];

        covered.each(|cell| self.cells[cell] = [0.0; 2]);
        for &(mask, count) in present {
            let ShipMask { ship, start, step, .. } = masks[mask];
            let score = count * worth(ship);
            for along in 0..usize::from(ship.length) {
                let cell = &mut self.cells[start + along * step];
                *cell = [cell[0] + count, cell[1] + score];
            }
        }

        let reach_of = |length| {
            let ships = self.ships.iter().filter(|ship| ship.length == length);
            ships.fold(Cells::NONE, |all, ship| all | reach[ship.class as usize])
        };
        let (favoured, bonus) = if reach_of(2).any() {
            (Matching::largest(twos, &self.patterns).cover(twos, self.patterns.side), self.worth.in_cover)
        } else if is_hunting {
            let threes = reach_of(3);
            (self.patterns.best_diagonals(threes) & threes, self.worth.on_diagonal)
        } else {
            (Cells::NONE, 0.0)
        };
        // In units of an average ship's cell, so that a bonus is worth the same whichever ships are left.
        let afloat = self.ships.iter().copied().filter(|&ship| reach[ship.class as usize].any());
        let (length, weight) = afloat.fold((0.0, 0.0), |(length, weight), ship| {
            (length + f64::from(ship.length), weight + f64::from(ship.length) * worth(ship))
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
