//! A fleet with only some of its ships placed, and the search for places for the rest.

use crate::game::{Cells, Fleet, MOST_SHIPS, Placement, Room, Rules, Ship, Starts};

#[derive(Clone, Copy)]
pub struct PartialFleet {
    pub rules: Rules,
    /// By slot.
    pub places: [Option<Placement>; MOST_SHIPS],
}

/// Why a fleet was not completed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Incomplete {
    NoRoom,
    OutOfSteps,
}

impl PartialFleet {
    pub fn with(mut self, slot: usize, place: Option<Placement>) -> Self {
        self.places[slot] = place;
        self
    }

    /// A ship that is in the way of this placement.
    pub fn clash(&self, place: Placement) -> Option<(Ship, Placement)> {
        let mut placed =
            self.rules.ships().iter().zip(self.places).filter_map(|(&ship, at)| Some((ship, at?)));
        placed.find(|&(_, other)| self.rules.forbids(place, other))
    }

    /// Places the other ships, backtracking for at most this many `steps`. `pick` chooses which of so many places to try next.
    pub fn complete(self, steps: usize, pick: impl FnMut(u32) -> u32) -> Result<Fleet, Incomplete> {
        if self.rules.size.fits_two_words() {
            Search::<2, _>::run(self, steps, pick)
        } else {
            Search::<11, _>::run(self, steps, pick)
        }
    }
}

struct Search<const W: usize, Pick> {
    room: Room<W>,
    fleet: PartialFleet,
    steps: usize,
    pick: Pick,
}

impl<const W: usize, Pick: FnMut(u32) -> u32> Search<W, Pick> {
    fn run(fleet: PartialFleet, steps: usize, pick: Pick) -> Result<Fleet, Incomplete> {
        let (rules, room) = (fleet.rules, Room::new(fleet.rules));
        let free = fleet.places.into_iter().flatten().fold(room.all, |free, at| free & !room.taken_by(at));
        let lengths = rules.ships().iter().map(|ship| ship.length).enumerate();
        let unplaced: Vec<_> = lengths.filter(|&(slot, _)| fleet.places[slot].is_none()).collect();
        let mut search = Self { room, fleet, steps, pick };
        search.place(&unplaced, free, Starts::NONE)?;
        let places: Vec<_> = search.fleet.places.into_iter().flatten().collect();
        Fleet::new(&places, rules).ok_or(Incomplete::NoRoom)
    }

    /// `ships` are slots and lengths. A place that has `failed` for one ship would fail for the next of its length too.
    fn place(
        &mut self,
        ships: &[(usize, u8)],
        free: Cells<W>,
        mut failed: Starts<W>,
    ) -> Result<(), Incomplete> {
        let Some((&(slot, length), rest)) = ships.split_first() else { return Ok(()) };
        let alike = rest.iter().take_while(|next| next.1 == length).count();
        let mut open = self.room.starts(free, length).without(failed);
        while open.count() as usize > alike
            && let Some(at) = self.room.nth(open, length, (self.pick)(open.count()))
        {
            self.steps = self.steps.checked_sub(1).ok_or(Incomplete::OutOfSteps)?;
            self.fleet.places[slot] = Some(at);
            let ruled_out = if alike > 0 { failed } else { Starts::NONE };
            match self.place(rest, free & !self.room.taken_by(at), ruled_out) {
                Err(Incomplete::NoRoom) => {}
                outcome => return outcome,
            }
            let start = self.room.start_of(at);
            open = open.without(start);
            failed = Starts { across: failed.across | start.across, down: failed.down | start.down };
        }
        Err(Incomplete::NoRoom)
    }
}
