//! The endgame. With few enough fleets left to list, each promising cell is tried against all of them,
//! playing on by the score, and the cell that leads to the fewest misses is taken.

use super::Clues;
use super::clues::{Constraints, Pinned};
use super::hash::{hash, mix};
use super::last_ship::{HuntCache, LastShip};
use super::odds::Odds;
use super::score::{Candidates, Scorer, ShipMask};
use crate::game::{Cells, Placement, Room, Ship};

const MOST_FLEETS: f64 = 500_000.0;
const MOST_CANDIDATES: usize = 16;
/// The work allowed, in checks of one ship of one fleet. The constants below price other steps in that unit.
const WORK: usize = 95_000_000;
const PER_MASK: usize = 6;
const PER_NODE: usize = 350;
const PER_LAST_SHIP: usize = 150;
const PER_LAST_SHIP_STEP: usize = 40;

/// The ships that were afloat when the search began, as packed indexes into the list of masks.
#[derive(Clone, Copy)]
struct PackedFleet(u64);

const MASK_BITS: usize = 12;
const MOST_MASKS: usize = 1 << MASK_BITS;

impl PackedFleet {
    fn mask(self, slot: usize) -> usize {
        ((self.0 >> (slot * MASK_BITS)) & 0xffff) as usize % MOST_MASKS
    }

    fn with(self, slot: usize, mask: u16) -> Self {
        Self(self.0 | u64::from(mask) << (slot * MASK_BITS))
    }
}

/// What a shot does to a mask: 0 is a miss, this is a hit, and from `SINKS` up it says which ship sinks.
const HITS: u8 = 1;
const SINKS: u8 = 2;

/// A better cell than `usual`, and the shots that it is expected to save. `scorer` has just scored `root`.
pub fn improve<const W: usize>(
    clues: &Clues,
    odds: &Odds,
    root: Candidates<'_, W>,
    scorer: &mut Scorer<W>,
    usual: usize,
) -> Option<(usize, f64)> {
    if !odds.is_exact
        || !(3.0..=MOST_FLEETS).contains(&odds.fleets)
        || root.masks.len() > MOST_MASKS
        || scorer.cells[usual][0] >= odds.fleets
    {
        return None;
    }
    let mut candidates = Vec::new();
    scorer.live.each(|cell| candidates.push(cell));
    candidates.sort_by(|&one, &other| {
        (other == usual).cmp(&(one == usual)).then(scorer.cells[other][1].total_cmp(&scorer.cells[one][1]))
    });

    let (mut fleets, afloat) = list(&Constraints::new(clues), odds, root.masks);
    let mut search = Search {
        masks: root.masks,
        scorer,
        counts: [0; _],
        outcomes: [0; _],
        known: vec![(0, 0); fleets.len().next_power_of_two().clamp(64, 1 << 16)],
        cache: HuntCache::new(),
        work: 0,
    };
    let mut misses = candidates.into_iter().take(MOST_CANDIDATES).map_while(|cell| {
        Some((search.after(cell, &mut fleets, root.present, (1 << afloat) - 1, root.tried)?, cell))
    });
    let (as_usual, _) = misses.next()?;
    let (fewest, cell) = misses.min_by_key(|&(misses, _)| misses).filter(|&(fewest, _)| fewest < as_usual)?;
    Some((cell, f64::from(as_usual - fewest) / odds.fleets))
}

/// Every fleet that fits, and how many ships are afloat. Fleets that differ only in a wreck are listed as often.
fn list<const W: usize>(
    constraints: &Constraints,
    odds: &Odds,
    masks: &[ShipMask<W>],
) -> (Vec<PackedFleet>, usize) {
    struct Place<const W: usize> {
        mask: u16,
        at: Placement,
        cells: Cells<W>,
        keeps_clear: Cells<W>,
    }

    fn fill<const W: usize>(
        fleet: PackedFleet,
        free: &[(usize, &[&Place<W>])],
        taken: Cells<W>,
        fleets: &mut Vec<PackedFleet>,
    ) {
        let Some((&(slot, places), rest)) = free.split_first() else { return fleets.push(fleet) };
        for place in places.iter().filter(|place| !(place.cells & taken).any()) {
            fill(fleet.with(slot, place.mask), rest, taken | place.keeps_clear, fleets);
        }
    }

    let room = Room::<W>::new(constraints.rules);
    let afloat: Vec<_> =
        constraints.ships().filter(|&ship| !constraints.is_sunk[ship.class as usize]).collect();
    let places_of = |&ship: &Ship| -> Vec<_> {
        let own = (0..).zip(odds.placements.iter().zip(masks)).filter(|(_, (_, mask))| mask.ship == ship);
        own.map(|(mask, (&(_, place, _), each))| Place {
            mask,
            at: place,
            cells: each.cells,
            keeps_clear: room.taken_by(place),
        })
        .collect()
    };
    let places: Vec<_> = afloat.iter().map(places_of).collect();
    let is_off_the_hits = |each: &&Place<W>| each.at.cells().all(|cell| constraints.is_untried(cell));
    let off_the_hits: Vec<Vec<_>> =
        places.iter().map(|own| own.iter().filter(is_off_the_hits).collect()).collect();

    let mut fleets = Vec::new();
    constraints.branches(usize::MAX, &mut |pinned: &Pinned| {
        let (mut fleet, mut free) = (PackedFleet(0), Vec::new());
        for (slot, &ship) in afloat.iter().enumerate() {
            match pinned[ship.class as usize].map(|at| places[slot].iter().find(|each| each.at == at)) {
                Some(Some(found)) => fleet = fleet.with(slot, found.mask),
                Some(None) => return,
                None => free.push((slot, off_the_hits[slot].as_slice())),
            }
        }
        let taken = pinned.iter().flatten().fold(Cells::NONE, |all, &at| all | room.taken_by(at));
        fill(fleet, &free, taken, &mut fleets);
    });
    (fleets, afloat.len())
}

/// One search. Misses are summed over the fleets, `afloat` has a bit for each ship of a [`PackedFleet`], and a result of
/// `None` means that the work has run out.
struct Search<'a, const W: usize> {
    masks: &'a [ShipMask<W>],
    scorer: &'a mut Scorer<W>,
    /// A count for each mask. They are all zero between uses.
    counts: [u32; MOST_MASKS],
    outcomes: [u8; MOST_MASKS],
    /// The misses from positions seen before, by their hash. A newer one takes an older one's place.
    known: Vec<(u64, u32)>,
    cache: HuntCache,
    work: usize,
}

fn slots(afloat: u8) -> impl Iterator<Item = usize> + Clone {
    (0..5).filter(move |slot| afloat >> slot & 1 == 1)
}

/// Puts the fleets that are struck first, and counts them. It swaps every time, as a branch would be mispredicted.
fn strike<const AFLOAT: usize>(fleets: &mut [PackedFleet], afloat: u8, outcomes: &[u8; MOST_MASKS]) -> usize {
    let mut each = slots(afloat);
    let slots: [usize; AFLOAT] = std::array::from_fn(|_| each.next().unwrap_or(0));
    let mut struck = 0;
    for index in 0..fleets.len() {
        let fleet = fleets[index];
        (fleets[index], fleets[struck]) = (fleets[struck], fleet);
        struck +=
            usize::from(slots.iter().fold(0, |outcome, &slot| outcome | outcomes[fleet.mask(slot)]) != 0);
    }
    struck
}

impl<const W: usize> Search<'_, W> {
    /// How much more a big board's sets of cells cost.
    const WIDTH: usize = if W > 2 { 8 } else { 1 };

    /// The misses from a shot at `cell` on.
    fn after(
        &mut self,
        cell: usize,
        fleets: &mut [PackedFleet],
        present: &[(usize, f64)],
        afloat: u8,
        tried: Cells<W>,
    ) -> Option<u32> {
        self.work +=
            fleets.len() * afloat.count_ones() as usize + (PER_NODE + present.len() * PER_MASK) * Self::WIDTH;
        if self.work + self.cache.steps * PER_LAST_SHIP_STEP * Self::WIDTH > WORK {
            return None;
        }
        let tried = tried | Cells::only(cell);
        let (struck, ends) = self.sort(cell, fleets, present, afloat, tried);
        let (struck, missed) = fleets.split_at_mut(struck);

        // Most fleets are missed, so their tally is what is left of the old one.
        let left = (missed.len() > 1).then(|| {
            for slot in slots(afloat) {
                for fleet in &*struck {
                    self.counts[fleet.mask(slot)] += 1;
                }
            }
            let rest = present
                .iter()
                .map(|&(mask, count)| (mask, count - f64::from(std::mem::take(&mut self.counts[mask]))));
            let mut left = Vec::with_capacity(present.len());
            left.extend(rest.filter(|&(_, count)| count > 0.0));
            left
        });
        let mut misses = u32::try_from(missed.len()).ok()?;
        let mut from = 0;
        for (outcome, end) in (HITS..).zip(ends) {
            let afloat = if outcome == HITS { afloat } else { afloat & !(1 << (outcome - SINKS)) };
            if end - from > 1 && afloat != 0 {
                let present = self.tally(&struck[from..end], afloat);
                misses += self.play_on(&mut struck[from..end], &present, afloat, tried)?;
            }
            from = end;
        }
        match left {
            Some(left) => Some(misses + self.play_on(missed, &left, afloat, tried)?),
            None => Some(misses),
        }
    }

    /// Puts the fleets that a shot strikes first, by its answer. Gives how many those are, and where each answer's end.
    fn sort(
        &mut self,
        cell: usize,
        fleets: &mut [PackedFleet],
        present: &[(usize, f64)],
        afloat: u8,
        tried: Cells<W>,
    ) -> (usize, [usize; 6]) {
        let mut may_sink = false;
        for &(index, _) in present {
            let cells = self.masks[index].cells;
            self.outcomes[index] = match (cells.has(cell), (cells & !tried).any()) {
                (false, _) => 0,
                (true, true) => HITS,
                (true, false) => {
                    may_sink = true;
                    SINKS
                }
            };
        }
        let outcomes = &self.outcomes;
        let struck = match afloat.count_ones() {
            1 => strike::<1>(fleets, afloat, outcomes),
            2 => strike::<2>(fleets, afloat, outcomes),
            3 => strike::<3>(fleets, afloat, outcomes),
            4 => strike::<4>(fleets, afloat, outcomes),
            _ => strike::<5>(fleets, afloat, outcomes),
        };
        let mut ends = [struck; 6];
        if may_sink {
            // Those in which the last ship sinks go to the back, and so on.
            for slot in (0..5).rev() {
                let mut end = ends[slot + 1];
                for index in (0..end).rev().filter(|_| afloat >> slot & 1 == 1) {
                    if outcomes[fleets[index].mask(slot)] == SINKS {
                        end -= 1;
                        fleets.swap(end, index);
                    }
                }
                ends[slot] = end;
            }
        }
        (struck, ends)
    }

    fn tally(&mut self, fleets: &[PackedFleet], afloat: u8) -> Vec<(usize, f64)> {
        let mut present = Vec::with_capacity(self.masks.len().min(fleets.len() * 3));
        for slot in slots(afloat) {
            for mask in fleets.iter().map(|fleet| fleet.mask(slot)) {
                if self.counts[mask] == 0 {
                    present.push((mask, 0.0));
                }
                self.counts[mask] += 1;
            }
        }
        for (mask, count) in &mut present {
            *count = std::mem::take(&mut self.counts[*mask]).into();
        }
        self.work += fleets.len() * afloat.count_ones() as usize;
        present
    }

    fn play_on(
        &mut self,
        fleets: &mut [PackedFleet],
        present: &[(usize, f64)],
        afloat: u8,
        tried: Cells<W>,
    ) -> Option<u32> {
        let count = u32::try_from(fleets.len()).ok()?;
        let candidates = Candidates { masks: self.masks, present, fleets: count.into(), tried };
        if afloat.is_power_of_two()
            && let Some(last_ship) = candidates.last_ship()
        {
            return Some(self.last_ship_misses(last_ship) * (count / last_ship.places.count()));
        }
        // The key is the placements and how often they occur, given which of their cells are hit.
        let (key, covered) = present.iter().fold((0_u64, Cells::NONE), |(key, covered), &(mask, count)| {
            (key.wrapping_add(mix(count.to_bits() ^ mask as u64)), covered | self.masks[mask].cells)
        });
        let key = hash(covered & tried, key);
        if let Some(misses) = self.recall(key) {
            return Some(misses);
        }
        let misses = match self.scorer.best(candidates, Cells::NONE) {
            Some(cell) => self.after(cell, fleets, present, afloat, tried)?,
            None => 0,
        };
        Some(self.remember(key, misses))
    }

    fn last_ship_misses(&mut self, last_ship: LastShip<W>) -> u32 {
        let key = hash(
            last_ship.hits,
            hash(last_ship.places.down, hash(last_ship.places.across, last_ship.length.into())),
        );
        self.work += PER_LAST_SHIP * Self::WIDTH;
        self.recall(key).unwrap_or_else(|| {
            let misses = last_ship.misses(&self.scorer.patterns, &mut self.cache);
            self.remember(key, misses)
        })
    }

    fn recall(&self, key: u64) -> Option<u32> {
        let (known, misses) = self.known[self.place_of(key)];
        (known == key).then_some(misses)
    }

    fn remember(&mut self, key: u64, misses: u32) -> u32 {
        let place = self.place_of(key);
        self.known[place] = (key, misses);
        misses
    }

    fn place_of(&self, key: u64) -> usize {
        (key >> 40) as usize & (self.known.len() - 1)
    }
}
