//! Estimates the odds of a fleet of ten ships that may not touch, which are too many to count.
//!
//! A sample puts a ship on each open hit and then places the rest, each at random among its free places. It is weighted
//! by how many choices it had, which makes every fleet that fits count the same.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Clues;
use super::odds::Odds;
use crate::game::{Answer, Axis, Cells, Class, Coord, MOST_SHIPS, Mark, Placement, Room, Ship, Starts};

/// A step is adding to one placement's weight. This is what it costs to find a ship's places, for each word of a set of cells.
const STEPS_TO_PLACE: usize = 12;
const LEAST_STEPS: usize = 500_000;
const STEPS_PER_WORK: usize = 10;
/// The share of the odds that comes from taking each ship alone, so that no place is ruled out by chance.
const ALONE: f64 = 1e-4;

pub(super) fn sample(clues: &Clues, work: usize) -> Odds {
    let steps = (work * STEPS_PER_WORK).max(LEAST_STEPS);
    if clues.rules.size.fits_two_words() {
        Sampler::<2>::new(clues).run(clues, steps)
    } else {
        Sampler::<11>::new(clues).run(clues, steps)
    }
}

/// A placement that covers open hits, is not wholly hit, and touches no other hit.
struct OnHits<const W: usize> {
    ship: Ship,
    place: Placement,
    cells: Cells<W>,
    taken: Cells<W>,
}

/// For each class and axis, a weight by top left cell.
struct Weights(Vec<[Vec<f64>; 2]>);

impl Weights {
    fn new(area: usize) -> Self {
        Self(vec![[vec![0.0; area], vec![0.0; area]]; Class::ALL.len()])
    }

    /// Shares `weight` evenly among `starts`, and gives how many those are.
    fn spread<const W: usize>(&mut self, ship: Ship, starts: Starts<W>, weight: f64) -> usize {
        let count = starts.count();
        let (each, [across, down]) = (weight / f64::from(count), &mut self.0[ship.class as usize]);
        starts.across.each(|start| across[start] += each);
        starts.down.each(|start| down[start] += each);
        count as usize
    }

    fn of(&self, ship: Ship, axis: Axis, start: usize) -> f64 {
        self.0[ship.class as usize][axis as usize][start]
    }
}

struct Sampler<const W: usize> {
    room: Room<W>,
    /// Longest first.
    afloat: Vec<Ship>,
    untried: Cells<W>,
    /// Each hit that is on no wreck, and the placements that could account for it.
    hits: Vec<(usize, Vec<OnHits<W>>)>,
    rng: Xoshiro256PlusPlus,
    weights: Weights,
    steps: usize,
}

impl<const W: usize> Sampler<W> {
    fn new(clues: &Clues) -> Self {
        let (size, room, target) = (clues.rules.size, Room::new(clues.rules), clues.target());
        let marked = |mark| target.grid.marked(mark).map(|cell| size.index(cell)).collect::<Cells<W>>();
        let (untried, hit, afloat) =
            (marked(Mark::Water), marked(Mark::Hit), target.afloat().collect::<Vec<_>>());
        let mut classes = afloat.clone();
        classes.dedup();

        let on_hits = |ship: Ship, place: Placement| {
            let (cells, taken) = (room.cells(place), room.taken_by(place));
            let is_another = |shot: &crate::game::Shot| {
                matches!(shot.answer, Answer::Hit(Some(named)) if named != ship) && place.covers(shot.at)
            };
            let fits =
                !(cells & !(untried | hit)).any() && (cells & untried).any() && !(taken & !cells & hit).any();
            (fits && !clues.shots.iter().any(is_another)).then_some(OnHits { ship, place, cells, taken })
        };
        let accounting_for = |cell: Coord| {
            let through = |&ship: &Ship| {
                let places = Placement::through(cell, ship.length).filter(|place| place.fits(size));
                places.filter_map(move |place| on_hits(ship, place))
            };
            (size.index(cell), classes.iter().flat_map(through).collect())
        };
        let hits = target.grid.marked(Mark::Hit).map(accounting_for).collect();
        let rng = Xoshiro256PlusPlus::seed_from_u64(clues.shots.len() as u64);
        Self { room, afloat, untried, hits, rng, weights: Weights::new(size.area()), steps: 0 }
    }

    fn run(mut self, clues: &Clues, steps: usize) -> Odds {
        let mut total = 0.0;
        while self.steps < steps {
            self.steps += STEPS_TO_PLACE * W;
            total += self.add_sample().unwrap_or(0.0);
        }
        let (size, alone) = (clues.rules.size, self.each_alone(clues));
        let (of_sampled, of_alone) = if total > 0.0 { ((1.0 - ALONE) / total, ALONE) } else { (0.0, 1.0) };
        self.afloat.dedup();
        let mut placements = Vec::new();
        for &ship in &self.afloat {
            for place in Placement::all(ship.length, size) {
                let weight = |weights: &Weights| weights.of(ship, place.axis(), size.index(place.start()));
                let chance = of_sampled * weight(&self.weights) + of_alone * weight(&alone);
                placements.extend((chance > 0.0).then_some((ship, place, chance)));
            }
        }
        Odds { size, fleets: 1.0, placements, is_exact: false }
    }

    /// Draws one fleet and gives its weight. `None` if a ship is left with no place.
    fn add_sample(&mut self) -> Option<f64> {
        let (mut left, mut taken, mut weight) = ([0_u32; Class::ALL.len()], Cells::NONE, 1.0);
        self.afloat.iter().for_each(|ship| left[ship.class as usize] += 1);

        let (mut pinned, mut pins) = ([None; MOST_SHIPS], 0);
        for (hit, places) in &self.hits {
            if taken.has(*hit) {
                continue;
            }
            self.steps += places.len() * W;
            // A placement counts once for each ship of its class that could be the one.
            let ways =
                |on: &OnHits<W>| if (on.cells & taken).any() { 0 } else { left[on.ship.class as usize] };
            let all: u32 = places.iter().map(ways).sum();
            let mut drawn = self.rng.random_range(0..all.max(1));
            let on =
                places.iter().find(|on| drawn.checked_sub(ways(on)).map(|rest| drawn = rest).is_none())?;
            left[on.ship.class as usize] -= 1;
            (taken, weight) = (taken | on.taken, weight * f64::from(all));
            (pinned[pins], pins) = (Some(on), pins + 1);
        }

        // Each ship that is on no hit, with what the ships before it take and what it takes itself.
        let (mut others, mut count) = ([None; MOST_SHIPS], 0);
        for &ship in &self.afloat {
            let Some(fewer) = left[ship.class as usize].checked_sub(1) else { continue };
            left[ship.class as usize] = fewer;
            self.steps += STEPS_TO_PLACE * W;
            let starts = self.room.starts(self.untried & !taken, ship.length);
            let choices = starts.count();
            let drawn = self.rng.random_range(0..choices.max(1));
            let own = self.room.taken_by(self.room.nth(starts, ship.length, drawn)?);
            (others[count], count) = (Some((ship, taken, own)), count + 1);
            (taken, weight) = (taken | own, weight * f64::from(choices));
        }

        for on in pinned.into_iter().flatten() {
            self.weights.spread(on.ship, self.room.start_of(on.place), weight);
        }
        // Given the rest of the fleet, a ship is as likely at any of its free places, and crediting them all takes out much noise.
        let mut after = Cells::NONE;
        for (ship, before, own) in others.into_iter().flatten().rev() {
            let starts = self.room.starts(self.untried & !(before | after), ship.length);
            self.steps += STEPS_TO_PLACE * W + self.weights.spread(ship, starts, weight);
            after |= own;
        }
        Some(weight)
    }

    /// The weights if each hit and each ship is taken alone. They stand in if no sample fits.
    fn each_alone(&self, clues: &Clues) -> Weights {
        let (mut weights, mut clear) = (Weights::new(clues.rules.size.area()), self.untried);
        for (hit, places) in &self.hits {
            let count: f64 = places.iter().map(|_| 1.0).sum();
            // A placement on several hits is counted at the first of them.
            for on in places.iter().filter(|on| (on.cells & !self.untried).first() == Some(*hit)) {
                weights.spread(on.ship, self.room.start_of(on.place), 1.0 / count);
            }
            clear = clear & !places.iter().fold(self.room.all, |common, on| common & on.taken);
        }
        for &ship in &self.afloat {
            weights.spread(ship, self.room.starts(clear, ship.length), 1.0);
        }
        weights
    }
}
