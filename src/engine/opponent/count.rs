//! Counts the fleets that fit the clues, by where each ship lies in them. No two ships may be of one class.
//!
//! Once the hits are accounted for, the other ships are placed one by one until three are left, and
//! those are counted by inclusion and exclusion: rectangles that overlap pairwise share a cell.

use super::clues::{Constraints, Pinned};
use super::odds::{Odds, QUICK_WORK};
use super::planes::{self, LARGEST, PerPlacement, Planes, Tally, multiply, sum};
use crate::game::{Axis, Placement, Ship, Size};

pub(super) fn count(constraints: &Constraints, work: usize) -> Odds {
    match planes::cells_needed(constraints.rules) {
        ..=104 => Counter::<104>::count(constraints, work),
        105..=128 => Counter::<128>::count(constraints, work),
        129..=296 => Counter::<296>::count(constraints, work),
        _ => Counter::<LARGEST>::count(constraints, work),
    }
}

/// Rough odds, for so many scattered hits that the ways to account for them cannot be listed.
fn guess(constraints: &Constraints) -> Odds {
    /// The least chance that a ship is on none of the hits.
    const DOUBT: f64 = 0.01;

    let (size, mut placements) = (constraints.rules.size, constraints.guess());
    for ship in constraints.ships().filter(|&ship| !constraints.is_named[ship.class as usize]) {
        let on_a_hit: f64 = placements.iter().filter(|each| each.0 == ship).map(|each| each.2).sum();
        let open = || {
            Placement::all(ship.length, size)
                .filter(|place| place.cells().all(|cell| constraints.is_untried(cell)))
        };
        let each = (1.0 - on_a_hit).max(DOUBT) / open().map(|_| 1.0).sum::<f64>();
        placements.extend(open().map(|place| (ship, place, each)));
    }
    Odds { size, fleets: 1.0, placements, is_exact: false }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Exact,
    /// With four or five ships off the hits, their overlaps are taken to be independent.
    Pairwise,
    /// The ships off the hits are taken not to get in anyone's way. It is for many scattered hits.
    Coarse,
}

/// A ship that lies on no hit, and where it still may.
#[derive(Clone, Copy)]
struct Free<const N: usize> {
    ship: Ship,
    open: PerPlacement<N>,
}

struct Counter<const N: usize> {
    planes: Planes<N>,
    size: Size,
    method: Method,
    /// For each class and axis, by top left cell.
    fleets: Vec<[[f64; N]; 2]>,
}

impl<const N: usize> Counter<N> {
    fn count(constraints: &Constraints, work: usize) -> Odds {
        let (size, mut planes) = (constraints.rules.size, Planes::<N>::new(constraints.rules));
        let unnamed = constraints.ships().filter(|&ship| !constraints.is_named[ship.class as usize]);
        let unnamed: Vec<_> = unnamed
            .map(|ship| Free { ship, open: planes.open_to(ship.length, |cell| constraints.is_untried(cell)) })
            .collect();
        let Some(method) = Self::method(constraints, &unnamed, work) else { return guess(constraints) };
        let mut counter = Self { planes, size, method, fleets: vec![[[0.0; N]; 2]; 5] };

        let (mut total, mut free, mut shares) = (0.0, Vec::with_capacity(5), [0.0; 5]);
        let places: Vec<_> = unnamed.iter().map(|each| f64::from(sum(&each.open))).collect();
        constraints.branches(usize::MAX, &mut |pinned: &Pinned| {
            let is_free = |each: &Free<N>| pinned[each.ship.class as usize].is_none();
            let fleets = if method == Method::Coarse {
                let free = unnamed.iter().zip(&places).filter(|(each, _)| is_free(each));
                let fleets: f64 = free.clone().map(|(_, places)| places).product();
                free.for_each(|(each, places)| shares[each.ship.class as usize] += fleets / places.max(1.0));
                fleets
            } else {
                free.clear();
                free.extend(unnamed.iter().filter(|each| is_free(each)));
                pinned.iter().flatten().for_each(|&taken| counter.block(&mut free, taken));
                counter.place(&free)
            };
            for (ship, place) in
                constraints.ships().filter_map(|ship| Some((ship, pinned[ship.class as usize]?)))
            {
                counter.add(ship, place, fleets);
            }
            total += fleets;
        });
        for each in unnamed.iter().filter(|_| method == Method::Coarse) {
            counter.add_all(each, |_, _| shares[each.ship.class as usize]);
        }

        let mut placements = Vec::new();
        for ship in constraints.ships().filter(|&ship| !constraints.is_sunk[ship.class as usize]) {
            for place in counter.starts(ship) {
                let (axis, at) = counter.planes.slot(place);
                let fleets = counter.fleets[ship.class as usize][axis][at];
                if fleets > 0.0 {
                    placements.push((ship, place, fleets));
                }
            }
        }
        Odds { size, fleets: total, placements, is_exact: method == Method::Exact }
    }

    /// The most exact method that fits within `work`, if any does.
    fn method(constraints: &Constraints, unnamed: &[Free<N>], work: usize) -> Option<Method> {
        let mut branches = [0_usize; 6];
        let ships = constraints.rules.ships().len();
        let tally = &mut |pinned: &Pinned| branches[ships - pinned.iter().flatten().count()] += 1;
        if !constraints.branches(2 * work, tally) {
            return None;
        }
        let places =
            |index: usize| unnamed.get(index).map_or(0, |each| sum(&each.open).unsigned_abs() as usize);
        let cost = |four, five| {
            let each =
                branches.into_iter().zip([0, 1, 4, 10, four, five]).map(|(branches, cost)| branches * cost);
            each.sum::<usize>() * N * if constraints.rules.touching { 1 } else { 2 } / 104
        };
        let exact_work = if N > 128 { work.min(QUICK_WORK) } else { work };
        Some(if cost(10 * places(0), 10 * places(0) * places(1)) <= exact_work {
            Method::Exact
        } else if cost(30, 40) > work {
            Method::Coarse
        } else if branches[4..] == [0, 0] {
            Method::Exact
        } else {
            Method::Pairwise
        })
    }

    /// A ship's placements from every cell, whether or not it fits there.
    fn starts(&self, ship: Ship) -> impl Iterator<Item = Placement> + use<N> {
        self.size.cells().flat_map(move |start| {
            [Axis::Across, Axis::Down].map(|axis| Placement::new(start, axis, ship.length))
        })
    }

    fn block(&self, free: &mut [Free<N>], taken: Placement) {
        for each in free {
            self.planes.block(&mut each.open, each.ship.length, taken);
        }
    }

    fn add(&mut self, ship: Ship, place: Placement, fleets: f64) {
        let (axis, at) = self.planes.slot(place);
        self.fleets[ship.class as usize][axis][at] += fleets;
    }

    /// Adds `fleets` of an axis and a cell to each placement that is open.
    fn add_all(&mut self, free: &Free<N>, fleets: impl Fn(usize, usize) -> f64) {
        for (axis, plane) in self.fleets[free.ship.class as usize].iter_mut().enumerate() {
            for (at, count) in plane.iter_mut().enumerate() {
                *count += f64::from(free.open[axis][at]) * fleets(axis, at);
            }
        }
    }

    /// Like [`Self::add_all`] in whole numbers, which is quicker. It returns their sum.
    fn add_exactly(&mut self, free: &Free<N>, fleets: impl Fn(usize, usize) -> i32) -> f64 {
        let mut total = 0.0;
        for (axis, plane) in self.fleets[free.ship.class as usize].iter_mut().enumerate() {
            let mut subtotal = 0_i32;
            for (at, count) in plane.iter_mut().enumerate() {
                let fleets = fleets(axis, at) & i32::from(free.open[axis][at]).wrapping_neg();
                *count += f64::from(fleets);
                subtotal = subtotal.wrapping_add(fleets);
            }
            total += f64::from(subtotal);
        }
        total
    }

    /// Counts the ways to place these ships clear of each other.
    fn place(&mut self, free: &[Free<N>]) -> f64 {
        match free {
            [] => 1.0,
            [only] => self.add_exactly(only, |_, _| 1),
            [one, other] => {
                self.beside(one, other);
                self.beside(other, one)
            }
            [a, b, c] => self.three([a, b, c]),
            _ if self.method == Method::Pairwise => self.approximate(free),
            [first, rest @ ..] => {
                let (mut total, mut left) = (0.0, rest.to_vec());
                for place in self.starts(first.ship) {
                    let (axis, at) = self.planes.slot(place);
                    if first.open[axis][at] == 1 {
                        left.copy_from_slice(rest);
                        self.block(&mut left, place);
                        let fleets = self.place(&left);
                        self.add(first.ship, place, fleets);
                        total += fleets;
                    }
                }
                total
            }
        }
    }

    fn beside(&mut self, own: &Free<N>, other: &Free<N>) -> f64 {
        let (mut tally, mut clashes, places) = (Tally::ZERO, [[0; N]; 2], sum(&other.open));
        self.planes.tally(&other.open, other.ship.length, &mut tally);
        self.planes.overlaps(&tally, own.ship.length, &mut clashes);
        self.add_exactly(own, |axis, at| places.wrapping_sub(clashes[axis][at].into()))
    }

    /// Counts the ways to place three ships. A placement of `a` is completed by the pairs of `b` and `c` that are
    /// each clear of it, less those pairs that overlap each other.
    fn three(&mut self, ships: [&Free<N>; 3]) -> f64 {
        let lengths = ships.map(|each| each.ship.length);
        let places = ships.map(|each| i16::try_from(sum(&each.open)).unwrap_or(0));
        let mut tallies = [Tally::ZERO; 3];
        for a in 0..3 {
            self.planes.tally(&ships[a].open, lengths[a], &mut tallies[a]);
        }
        // For each ship, its clashes with the next and with the one after that.
        let mut clashes = [[[[0; N]; 2]; 2]; 3];
        for (a, on) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)] {
            self.planes.overlaps(&tallies[(a + 1 + on) % 3], lengths[a], &mut clashes[a][on]);
        }
        let (mut total, mut pairs, mut weights, mut in_the_way) =
            (0.0, Tally::ZERO, [[0; N]; 2], [[0; N]; 2]);
        for a in 0..3 {
            let (b, c) = ((a + 1) % 3, (a + 2) % 3);
            pairs.set_less_product(&tallies[b], &tallies[c]);
            for (ship, on) in [(b, 0), (c, 1)] {
                multiply(&mut weights, &ships[ship].open, &clashes[ship][on]);
                self.planes.tally(&weights, lengths[ship], &mut pairs);
            }
            let overlapping = sum(&weights);
            self.planes.overlaps(&pairs, lengths[a], &mut in_the_way);
            total = self.add_exactly(ships[a], |axis, at| {
                let clear =
                    |ship: usize, on: usize| i32::from(places[ship].wrapping_sub(clashes[a][on][axis][at]));
                clear(b, 0)
                    .wrapping_mul(clear(c, 1))
                    .wrapping_sub(overlapping)
                    .wrapping_add(in_the_way[axis][at].into())
            });
        }
        total
    }

    fn approximate(&mut self, free: &[Free<N>]) -> f64 {
        let places: Vec<_> = free.iter().map(|each| f64::from(sum(&each.open))).collect();
        let mut tallies = vec![Tally::ZERO; free.len()];
        for (each, tally) in free.iter().zip(&mut tallies) {
            self.planes.tally(&each.open, each.ship.length, tally);
        }
        let mut total: f64 = places.iter().product();
        if total == 0.0 {
            return 0.0;
        }
        let mut weights = Vec::new();
        for (a, own) in free.iter().enumerate() {
            let mut weight = own.open.map(|plane| plane.map(f64::from));
            for b in (0..free.len()).filter(|&b| b != a) {
                let (mut overlaps, mut clashes) = ([[0; N]; 2], [[0; N]; 2]);
                self.planes.overlaps(&tallies[b], own.ship.length, &mut overlaps);
                multiply(&mut clashes, &own.open, &overlaps);
                let each = weight.as_flattened_mut().iter_mut().zip(clashes.as_flattened());
                each.for_each(|(weight, &clashes)| *weight *= places[b] - f64::from(clashes));
                if a < b {
                    total *= 1.0 - f64::from(sum(&clashes)) / (places[a] * places[b]);
                }
            }
            weights.push((weight.as_flattened().iter().sum::<f64>(), weight));
        }
        if weights.iter().any(|&(all, _)| all == 0.0) {
            return 0.0;
        }
        for (own, (all, weight)) in free.iter().zip(&weights) {
            self.add_all(own, |axis, at| weight[axis][at] * (total / all));
        }
        total
    }
}
