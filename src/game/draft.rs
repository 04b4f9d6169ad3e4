use rand::Rng;
use rand::seq::SliceRandom;

use super::{Coord, Fleet, Placement, Rules, Ship};

/// Puts a ship somewhere. With no ship named, the length says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub ship: Option<Ship>,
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
    Twice(Ship),
    Overlap {
        ship: Ship,
        other: Ship,
        at: Coord,
    },
    Touch {
        ship: Ship,
        other: Ship,
    },
    /// The ships placed by hand leave the others nowhere to go.
    NoRoom,
}

/// A fleet that its owner may still change. It is legal at every moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    fleet: Fleet,
    by_hand: [bool; 5],
}

/// The ships whose position is decided so far.
type PartialFleet = [Option<Placement>; 5];

impl Draft {
    /// `fleet` must be legal under `rules`.
    pub fn new(rules: Rules, fleet: Fleet, by_hand: [bool; 5]) -> Self {
        Self { rules, fleet, by_hand }
    }

    pub fn deal(rules: Rules, rng: &mut impl Rng) -> Self {
        Self { rules, fleet: Fleet::random(rules, rng), by_hand: [false; 5] }
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub fn is_by_hand(&self, ship: Ship) -> bool {
        self.by_hand[ship as usize]
    }

    /// Everywhere that an order for `ship` would be carried out.
    pub fn free_positions(&self, ship: Ship) -> impl Iterator<Item = Placement> {
        let (mut placed, rules) = (self.hand_placed(), self.rules);
        placed[ship as usize] = None;
        open_to(ship, placed, rules).filter(move |&at| has_room(with_ship(placed, ship, at), rules))
    }

    /// Carries out all of the orders or none. Ships not placed by hand move out of the way.
    pub fn place(&self, orders: &[Order], rng: &mut impl Rng) -> Result<Self, PlaceError> {
        let named = self.name_ships(orders)?;
        let mut placed = self.hand_placed();
        for &(ship, _) in &named {
            placed[ship as usize] = None;
        }
        for (ship, placement) in named {
            if placement.length() != ship.length() {
                return Err(PlaceError::WrongLength { ship, given: placement.length() });
            }
            if !placement.fits(self.rules.size) {
                return Err(PlaceError::OffBoard);
            }
            if let Some((other, taken)) = clash(&placed, placement, self.rules) {
                return Err(match placement.overlap(taken) {
                    Some(at) => PlaceError::Overlap { ship, other, at },
                    None => PlaceError::Touch { ship, other },
                });
            }
            placed[ship as usize] = Some(placement);
        }

        let mut undisturbed = placed;
        for (ship, placement) in self.fleet.ships() {
            if placed[ship as usize].is_none() && clash(&placed, placement, self.rules).is_none() {
                undisturbed[ship as usize] = Some(placement);
            }
        }
        let fleet = complete(undisturbed, self.rules, rng)
            .or_else(|| complete(placed, self.rules, rng))
            .ok_or(PlaceError::NoRoom)?;
        Ok(Self { fleet, by_hand: placed.map(|slot| slot.is_some()), ..*self })
    }

    fn hand_placed(&self) -> PartialFleet {
        Ship::ALL.map(|ship| self.is_by_hand(ship).then_some(self.fleet[ship]))
    }

    fn name_ships(&self, orders: &[Order]) -> Result<Vec<(Ship, Placement)>, PlaceError> {
        let mut named: Vec<(Ship, Placement)> = Vec::new();
        for (index, order) in orders.iter().enumerate() {
            let ship = match order.ship {
                Some(ship) => ship,
                None => self.ship_by_length(order.placement.length(), &named, &orders[index + 1..])?,
            };
            if named.iter().any(|&(earlier, _)| earlier == ship) {
                return Err(PlaceError::Twice(ship));
            }
            named.push((ship, order.placement));
        }
        Ok(named)
    }

    /// The ship that a length means. Three is the Cruiser, unless that is already named or placed by hand.
    fn ship_by_length(
        &self,
        length: u8,
        earlier: &[(Ship, Placement)],
        later: &[Order],
    ) -> Result<Ship, PlaceError> {
        let is_taken = |ship| {
            earlier.iter().any(|&(named, _)| named == ship)
                || later.iter().any(|order| order.ship == Some(ship))
        };
        let another_follows =
            later.iter().any(|order| order.ship.is_none() && order.placement.length() == length);
        let fitting = || Ship::ALL.into_iter().filter(|ship| ship.length() == length);
        fitting()
            .find(|&ship| !is_taken(ship) && (another_follows || !self.is_by_hand(ship)))
            .or_else(|| fitting().rfind(|&ship| !is_taken(ship)))
            .or_else(|| fitting().next_back())
            .ok_or(PlaceError::NoSuchLength(length))
    }
}

fn clash(placed: &PartialFleet, placement: Placement, rules: Rules) -> Option<(Ship, Placement)> {
    let mut taken = Ship::ALL.into_iter().zip(placed).filter_map(|(ship, slot)| Some((ship, (*slot)?)));
    taken.find(|&(_, other)| rules.forbids(placement, other))
}

fn open_to(ship: Ship, placed: PartialFleet, rules: Rules) -> impl Iterator<Item = Placement> {
    Placement::all(ship.length(), rules.size).filter(move |&at| clash(&placed, at, rules).is_none())
}

fn with_ship(mut placed: PartialFleet, ship: Ship, at: Placement) -> PartialFleet {
    placed[ship as usize] = Some(at);
    placed
}

fn undecided(placed: &PartialFleet) -> Option<Ship> {
    Ship::ALL.into_iter().find(|&ship| placed[ship as usize].is_none())
}

fn has_room(placed: PartialFleet, rules: Rules) -> bool {
    undecided(&placed).is_none_or(|ship| {
        open_to(ship, placed, rules).any(|at| has_room(with_ship(placed, ship, at), rules))
    })
}

/// Gives the undecided ships random positions, backtracking so that it fails only if none exist.
fn complete(placed: PartialFleet, rules: Rules, rng: &mut impl Rng) -> Option<Fleet> {
    let Some(ship) = undecided(&placed) else {
        let placements: Vec<_> = placed.into_iter().flatten().collect();
        return Fleet::new(placements.try_into().ok()?, rules);
    };
    let mut free: Vec<_> = open_to(ship, placed, rules).collect();
    free.shuffle(rng);
    free.into_iter().find_map(|at| complete(with_ship(placed, ship, at), rules, rng))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::game::Size;

    fn dealt() -> Draft {
        let fleet = ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"].into();
        Draft { rules: Rules::CLASSIC, fleet, by_hand: [false; 5] }
    }

    fn place(draft: &Draft, orders: &[(Option<Ship>, &str)]) -> Result<Draft, PlaceError> {
        let orders: Vec<_> =
            orders.iter().map(|&(ship, ends)| Order { ship, placement: ends.into() }).collect();
        draft.place(&orders, &mut StdRng::seed_from_u64(2))
    }

    #[test]
    fn only_the_ships_in_the_way_move() {
        let draft = place(&dealt(), &[(Some(Ship::Destroyer), "A5-A6")]).unwrap();
        let moved: Vec<_> =
            Ship::ALL.into_iter().filter(|&ship| draft.fleet[ship] != dealt().fleet[ship]).collect();
        assert_eq!(moved, [Ship::Carrier, Ship::Destroyer]);
        assert_eq!(draft.by_hand, [false, false, false, false, true]);
    }

    #[test]
    fn a_ship_placed_by_hand_stands_its_ground_unless_it_moves_too() {
        let draft = place(&dealt(), &[(None, "A1-A5")]).unwrap();
        assert_eq!(
            place(&draft, &[(None, "A3-D3")]),
            Err(PlaceError::Overlap { ship: Ship::Battleship, other: Ship::Carrier, at: "A3".into() })
        );
        assert!(place(&draft, &[(None, "A3-D3"), (None, "J1-J5")]).is_ok());
    }

    #[test]
    fn a_run_of_three_is_the_cruiser_and_then_the_submarine() {
        let one = place(&dealt(), &[(None, "G1-G3")]).unwrap();
        let both = place(&one, &[(None, "H1-H3")]).unwrap();
        assert_eq!(both.fleet[Ship::Cruiser], "G1-G3".into());
        assert_eq!(both.fleet[Ship::Submarine], "H1-H3".into());

        let retyped = place(&both, &[(None, "I1-I3"), (None, "J1-J3")]).unwrap();
        assert_eq!(retyped.fleet[Ship::Cruiser], "I1-I3".into());
        let mixed = place(&dealt(), &[(None, "I1-I3"), (Some(Ship::Cruiser), "J1-J3")]).unwrap();
        assert_eq!(mixed.fleet[Ship::Submarine], "I1-I3".into());
    }

    #[test]
    fn impossible_orders_name_their_fault() {
        assert_eq!(place(&dealt(), &[(None, "A1-A6")]), Err(PlaceError::NoSuchLength(6)));
        assert_eq!(place(&dealt(), &[(None, "A7-A11")]), Err(PlaceError::OffBoard));
        assert_eq!(
            place(&dealt(), &[(None, "A1-A5"), (None, "J1-J5")]),
            Err(PlaceError::Twice(Ship::Carrier))
        );
    }

    #[test]
    fn on_the_tightest_boards_the_positions_offered_are_exactly_those_accepted() {
        let rng = &mut StdRng::seed_from_u64(5);
        for (side, touching) in [(6, true), (8, false)].repeat(4) {
            let rules = Rules { size: Size::new(side).unwrap(), touching, ..Rules::CLASSIC };
            let (mut draft, mut ships) = (Draft::deal(rules, rng), Ship::ALL);
            ships.shuffle(rng);
            for ship in ships {
                let mut order = |placement| draft.place(&[Order { ship: Some(ship), placement }], rng).ok();
                let (accepted, mut drafts): (Vec<_>, Vec<_>) =
                    Placement::all(ship.length(), rules.size).filter_map(|at| Some((at, order(at)?))).unzip();
                assert_eq!(draft.free_positions(ship).collect::<Vec<_>>(), accepted);
                drafts.shuffle(rng);
                draft = drafts[0];
            }
        }
    }

    #[test]
    fn ships_that_wall_the_carrier_out_are_refused() {
        let rules = Rules { size: Size::new(6).unwrap(), ..Rules::CLASSIC };
        let draft = Draft::deal(rules, &mut StdRng::seed_from_u64(3));
        let blockers = [(None, "B3-B6"), (None, "A2-C2"), (None, "E1-E3"), (None, "E5-F5")];
        assert_eq!(place(&draft, &blockers).unwrap().fleet[Ship::Carrier].start().letter(), 'D');
        let blockers = [(None, "B3-B6"), (None, "A2-C2"), (None, "D5-F5"), (None, "E1-E2")];
        assert_eq!(place(&draft, &blockers), Err(PlaceError::NoRoom));
    }
}
