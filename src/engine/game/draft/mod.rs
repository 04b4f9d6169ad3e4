mod partial_fleet;
#[cfg(test)]
mod tests;

use partial_fleet::{Incomplete, PartialFleet};
use rand::RngExt;
use rand::rngs::StdRng;

use super::{Class, Coord, Fleet, MOST_SHIPS, Placement, Rules, Ship, ShipId};

/// The steps of a short search for room, of which a panel makes one for each position that it offers.
const SHORT_SEARCH: usize = 1000;
/// How many short searches in a random order come before the long one, which always runs in one order.
const RANDOM_SEARCHES: usize = 30;
const LONG_SEARCH: usize = 2_000_000;

/// Puts a ship somewhere. With no class named, the length says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub class: Option<Class>,
    /// Which of its class, from 1. Only a menu says.
    pub number: Option<u8>,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceError {
    OffBoard,
    WrongLength {
        ship: Ship,
        given: u8,
    },
    NoSuchLength(u8),
    NoSuchShip(Class),
    /// More of its class are placed than the fleet has.
    TooMany(Ship),
    Overlap {
        ship: Ship,
        other: Ship,
        at: Coord,
    },
    Touch {
        ship: Ship,
        other: Ship,
        /// The other's cell that is too close.
        at: Coord,
    },
    /// The ships placed by hand leave the others nowhere to go.
    NoRoom,
}

/// A fleet that its owner may still change. It is legal at every moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    fleet: Fleet,
    /// By slot.
    by_hand: [bool; MOST_SHIPS],
}

impl Draft {
    /// `fleet` must be legal under `rules`. A slot that `by_hand` leaves out is not placed by hand.
    pub fn new(rules: Rules, fleet: Fleet, by_hand: &[bool]) -> Self {
        let is_by_hand = |slot| slot < rules.ships().len() && by_hand.get(slot) == Some(&true);
        Self { rules, fleet, by_hand: std::array::from_fn(is_by_hand) }
    }

    pub fn deal(rules: Rules, rng: &mut StdRng) -> Self {
        Self::new(rules, Fleet::random(rules, rng), &[]).in_reading_order()
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// By slot.
    pub fn by_hand(&self) -> &[bool] {
        &self.by_hand[..self.rules.ships().len()]
    }

    /// Everywhere that an order for this ship would be carried out. On a very crowded board there may be a few
    /// more, which only the long search would refuse.
    pub fn free_positions(&self, id: ShipId) -> impl Iterator<Item = Placement> {
        self.rules.preset.slot(id).into_iter().flat_map(move |slot| {
            self.open_to(slot).filter(move |&at| self.look_for_room(slot, at) != Err(Incomplete::NoRoom))
        })
    }

    /// Everywhere that this ship can go with no other moving.
    pub fn clear_positions(&self, id: ShipId) -> impl Iterator<Item = Placement> {
        let fixed = Self::new(self.rules, self.fleet, &[true; MOST_SHIPS]);
        self.rules.preset.slot(id).map_or_else(Vec::new, |slot| fixed.open_to(slot).collect()).into_iter()
    }

    /// The longest ship that has yet to be placed by hand.
    pub fn next_to_place(&self) -> Option<ShipId> {
        self.rules.preset.ids().zip(self.by_hand).find(|&(_, is_by_hand)| !is_by_hand).map(|(id, _)| id)
    }

    /// A place where a typed order for this class is sure to be carried out, starting at `wanted` if it can.
    pub fn example(&self, class: Class, wanted: Option<Coord>) -> Option<Placement> {
        let slot = self.rules.preset.slots(class).min_by_key(|&slot| self.by_hand[slot])?;
        let sure = |is_wanted: &dyn Fn(Placement) -> bool| {
            let mut open = self.open_to(slot).filter(|&at| is_wanted(at));
            open.find(|&at| {
                self.slot_for(class, at, &[]).is_some_and(|moved| self.look_for_room(moved, at).is_ok())
            })
        };
        let there = wanted.and_then(|cell| sure(&|at| at.start() == cell));
        there.or_else(|| sure(&|_| true)).or(Some(self.fleet.places()[slot]))
    }

    /// Carries out all of the orders or none. Ships not placed by hand move out of the way.
    pub fn place(&self, orders: &[Order], rng: &mut StdRng) -> Result<Self, PlaceError> {
        let named = self.name_ships(orders)?;
        let mut placed = named.iter().fold(self.hand_placed(), |placed, &(slot, _)| placed.with(slot, None));
        for (slot, placement) in named {
            let ship = self.rules.ships()[slot];
            if placement.length() != ship.length {
                return Err(PlaceError::WrongLength { ship, given: placement.length() });
            }
            if !placement.fits(self.rules.size) {
                return Err(PlaceError::OffBoard);
            }
            if let Some((other, taken)) = placed.clash(placement) {
                if let Some(at) = placement.overlap(taken) {
                    return Err(PlaceError::Overlap { ship, other, at });
                }
                let at = placement.ring().find(|&cell| taken.covers(cell)).unwrap_or(taken.start());
                return Err(PlaceError::Touch { ship, other, at });
            }
            placed.places[slot] = Some(placement);
        }

        let mut undisturbed = placed;
        for (slot, &placement) in self.fleet.places().iter().enumerate() {
            if placed.places[slot].is_none() && placed.clash(placement).is_none() {
                undisturbed.places[slot] = Some(placement);
            }
        }
        let fleet = [undisturbed]
            .into_iter()
            .chain([placed; RANDOM_SEARCHES])
            .find_map(|kept| kept.complete(SHORT_SEARCH, |count| rng.random_range(0..count)).ok())
            .or_else(|| placed.complete(LONG_SEARCH, |_| 0).ok())
            .ok_or(PlaceError::NoRoom)?;
        Ok(Self { fleet, by_hand: placed.places.map(|place| place.is_some()), ..*self }.in_reading_order())
    }

    /// Sorts the ships of each class, so that lists and menus do not depend on how they came to be there.
    fn in_reading_order(self) -> Self {
        let mut ships: Vec<_> = self.fleet.ships().zip(self.by_hand).collect();
        for alike in ships.chunk_by_mut(|one, next| one.0.0 == next.0.0) {
            alike.sort_by_key(|((_, place), _)| place.start());
        }
        let (places, by_hand): (Vec<_>, Vec<_>) =
            ships.into_iter().map(|((_, place), by_hand)| (place, by_hand)).unzip();
        Fleet::new(&places, self.rules).map_or(self, |fleet| Self::new(self.rules, fleet, &by_hand))
    }

    fn hand_placed(&self) -> PartialFleet {
        let places = std::array::from_fn(|slot| self.by_hand[slot].then(|| self.fleet.places()[slot]));
        PartialFleet { rules: self.rules, places }
    }

    /// Where this ship would be clear of the others that are placed by hand.
    fn open_to(&self, slot: usize) -> impl Iterator<Item = Placement> {
        let others = self.hand_placed().with(slot, None);
        Placement::all(self.rules.ships()[slot].length, self.rules.size)
            .filter(move |&at| others.clash(at).is_none())
    }

    /// A short search for room for the other ships, with this one there.
    fn look_for_room(&self, slot: usize, at: Placement) -> Result<Fleet, Incomplete> {
        self.hand_placed().with(slot, Some(at)).complete(SHORT_SEARCH, |_| 0)
    }

    /// The slot that each order is for, with its placement.
    fn name_ships(&self, orders: &[Order]) -> Result<Vec<(usize, Placement)>, PlaceError> {
        let (preset, mut named) = (self.rules.preset, Vec::new());
        for (index, &Order { class, number, placement }) in orders.iter().enumerate() {
            let class = match class {
                Some(class) => class,
                None => self.class_by_length(placement.length(), &named, &orders[index + 1..])?,
            };
            let ship = preset.ship(class).ok_or(PlaceError::NoSuchShip(class))?;
            let slot = match number {
                Some(number) => preset.slot(ShipId { class, number }),
                None => self.slot_for(class, placement, &named),
            };
            named.push((slot.ok_or(PlaceError::TooMany(ship))?, placement));
        }
        Ok(named)
    }

    /// The ship of a class that goes to `target`: the nearest that is not placed by hand, or else the nearest.
    fn slot_for(&self, class: Class, target: Placement, named: &[(usize, Placement)]) -> Option<usize> {
        let unnamed = self.rules.preset.slots(class).filter(|&slot| named.iter().all(|each| each.0 != slot));
        unnamed.min_by_key(|&slot| (self.by_hand[slot], self.fleet.places()[slot].distance(target)))
    }

    /// The class that a length means. In the standard fleet three is the Cruiser, unless that is already named or placed by hand.
    fn class_by_length(
        &self,
        length: u8,
        earlier: &[(usize, Placement)],
        later: &[Order],
    ) -> Result<Class, PlaceError> {
        let ships = self.rules.ships();
        let is_taken = |slot: usize| {
            earlier.iter().any(|&(named, _)| named == slot)
                || later.iter().any(|order| order.class == Some(ships[slot].class))
        };
        let another_follows =
            later.iter().any(|order| order.class.is_none() && order.placement.length() == length);
        let fitting = || (0..ships.len()).filter(|&slot| ships[slot].length == length);
        fitting()
            .find(|&slot| !is_taken(slot) && (another_follows || !self.by_hand[slot]))
            .or_else(|| fitting().rfind(|&slot| !is_taken(slot)))
            .or_else(|| fitting().next_back())
            .map(|slot| ships[slot].class)
            .ok_or(PlaceError::NoSuchLength(length))
    }
}
