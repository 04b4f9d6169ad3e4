//! What one side's shots have shown, and every way to account for their hits.

use crate::game::{Answer, Class, Coord, Mark, Placement, Rules, Ship, Shot, Side, TargetGrid, View};

#[derive(Clone)]
pub struct Clues {
    pub rules: Rules,
    /// One side's, in order.
    pub shots: Vec<Shot>,
}

impl Clues {
    pub fn of(view: &View, side: Side) -> Self {
        Self { rules: view.rules, shots: view.shots.iter().filter(|shot| shot.by == side).copied().collect() }
    }

    pub fn target(&self) -> TargetGrid {
        TargetGrid::new(self.rules, &self.shots)
    }

    pub fn add(&mut self, at: Coord, answer: Answer) {
        self.shots.push(Shot { by: Side::Host, turn: 0, at, answer });
    }
}

/// The ships that lie on a hit, by class. The others lie wholly on untried cells.
pub(super) type Pinned = [Option<Placement>; 5];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Untried,
    Empty,
    /// By the shot of this number, with the ship if the answer named it.
    Hit(usize, Option<Ship>),
}

/// For a fleet with at most one ship of a class. Its arrays are by class.
pub(super) struct Constraints {
    pub rules: Rules,
    pub is_sunk: [bool; 5],
    /// An answer has named it, so it must lie on a hit.
    pub is_named: [bool; 5],
    cells: Vec<Cell>,
    hits: Vec<Coord>,
    /// Where each ship could lie on at least one hit.
    placements: [Vec<Placement>; 5],
}

impl Constraints {
    pub fn new(clues: &Clues) -> Self {
        let (rules, size) = (clues.rules, clues.rules.size);
        let mut cells = vec![Cell::Untried; size.area()];
        if !rules.touching {
            clues.target().grid.marked(Mark::Empty).for_each(|cell| cells[size.index(cell)] = Cell::Empty);
        }
        let (mut hits, mut named, mut sunk_by) = (Vec::new(), [0; 5], [None; 5]);
        for (number, &Shot { at, answer, .. }) in clues.shots.iter().enumerate() {
            cells[size.index(at)] =
                if answer == Answer::Miss { Cell::Empty } else { Cell::Hit(number, answer.ship()) };
            hits.extend((answer != Answer::Miss).then_some(at));
            if let Some(ship) = answer.ship() {
                named[ship.class as usize] += 1;
                sunk_by[ship.class as usize] = (answer == Answer::Sunk(ship)).then_some(number);
            }
        }

        let is_possible = |ship: Ship, place: Placement| {
            let (mut own, mut untried, sunk_by) = (0, 0, sunk_by[ship.class as usize]);
            for cell in place.cells() {
                match cells[size.index(cell)] {
                    Cell::Untried => untried += 1,
                    Cell::Hit(_, Some(owner)) if owner == ship => own += 1,
                    // A wreck lies only on what was hit before it sank.
                    Cell::Hit(number, None) if sunk_by.is_none_or(|last| number < last) => {}
                    Cell::Hit(..) | Cell::Empty => return false,
                }
            }
            own == named[ship.class as usize] && (untried == 0) == sunk_by.is_some()
        };
        let placements = Class::ALL.map(|class| {
            let Some(ship) = rules.preset.ship(class) else { return Vec::new() };
            let may_be_on = |hit: Coord| matches!(cells[size.index(hit)], Cell::Hit(_, owner) if owner == Some(ship).filter(|_| named[ship.class as usize] > 0));
            let mut found = Vec::new();
            for place in hits.iter().filter(|&&hit| may_be_on(hit)).flat_map(|&hit| Placement::through(hit, ship.length)) {
                if place.fits(size) && is_possible(ship, place) && !found.contains(&place) {
                    found.push(place);
                }
            }
            found
        });
        Self {
            rules,
            is_sunk: sunk_by.map(|by| by.is_some()),
            is_named: named.map(|hits| hits > 0),
            cells,
            hits,
            placements,
        }
    }

    pub fn ships(&self) -> impl Iterator<Item = Ship> + use<> {
        self.rules.ships().iter().copied()
    }

    pub fn is_untried(&self, cell: Coord) -> bool {
        self.cells[self.rules.size.index(cell)] == Cell::Untried
    }

    /// Visits each way to put ships on all of the hits, once. It gives up, with `false`, after this many `steps`.
    pub fn branches(&self, mut steps: usize, visit: &mut impl FnMut(&Pinned)) -> bool {
        self.branch(&mut [None; 5], &self.hits, &mut steps, visit);
        steps > 0
    }

    /// The chance of each placement on the hits, if each hit is accounted for without regard to the others.
    pub fn guess(&self) -> Vec<(Ship, Placement, f64)> {
        /// How much likelier a placement is for each further hit that it explains.
        const PER_HIT: f64 = 20.0;

        let (sunk, afloat): (Vec<_>, Vec<_>) =
            self.ships().partition(|&ship| self.is_sunk[ship.class as usize]);
        let wrecks: Vec<_> =
            sunk.iter().filter_map(|&ship| self.placements[ship.class as usize].first().copied()).collect();
        let open = self.hits.iter().filter(|&&hit| wrecks.iter().all(|wreck| !wreck.covers(hit)));
        let mut places: Vec<_> = afloat
            .iter()
            .flat_map(|&ship| {
                self.placements[ship.class as usize].iter().map(move |&place| (ship, place, 0.0))
            })
            .collect();
        places.retain(|&(_, place, _)| wrecks.iter().all(|&wreck| !self.rules.forbids(place, wreck)));
        let hits_on =
            |place: Placement| place.cells().map(|cell| i32::from(!self.is_untried(cell))).sum::<i32>();
        let weight = |place: Placement| PER_HIT.powi(hits_on(place)) / f64::from(place.length());
        for &hit in open {
            let all: f64 = places.iter().filter(|each| each.1.covers(hit)).map(|each| weight(each.1)).sum();
            for (_, place, chance) in places.iter_mut().filter(|each| each.1.covers(hit)) {
                *chance += weight(*place) / all / f64::from(hits_on(*place));
            }
        }
        places
    }

    fn branch(
        &self,
        pinned: &mut Pinned,
        hits: &[Coord],
        steps: &mut usize,
        visit: &mut impl FnMut(&Pinned),
    ) {
        let Some(left) = steps.checked_sub(1) else { return };
        *steps = left;
        let explained =
            hits.iter().take_while(|&&hit| pinned.iter().flatten().any(|place| place.covers(hit)));
        let hits = &hits[explained.count()..];
        let (ships, must_cover) =
            match ((0..5).find(|&ship| self.is_named[ship] && pinned[ship].is_none()), hits.first()) {
                (Some(named), _) => (named..named + 1, None),
                (None, Some(&hit)) => (0..5, Some(hit)),
                (None, None) => return visit(pinned),
            };
        for ship in ships {
            if pinned[ship].is_some() {
                continue;
            }
            for &place in
                self.placements[ship].iter().filter(|place| must_cover.is_none_or(|hit| place.covers(hit)))
            {
                if pinned.iter().flatten().all(|&other| !self.rules.forbids(place, other)) {
                    pinned[ship] = Some(place);
                    self.branch(pinned, hits, steps, visit);
                    pinned[ship] = None;
                }
            }
        }
    }
}
