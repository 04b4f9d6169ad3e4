use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::game::{Mode, Preset, Size};

fn dealt() -> Draft {
    Draft::new(Rules::CLASSIC, ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"].into(), &[])
}

fn place(draft: &Draft, orders: &[(Option<Class>, &str)]) -> Result<Draft, PlaceError> {
    let orders: Vec<_> =
        orders.iter().map(|&(class, ends)| Order { class, number: None, placement: ends.into() }).collect();
    draft.place(&orders, &mut StdRng::seed_from_u64(2))
}

/// Where the ships of a class lie, if they were placed by hand.
fn by_hand(draft: &Draft, class: Class) -> String {
    let slots = draft.rules.preset.slots(class).filter(|&slot| draft.by_hand[slot]);
    let mut places: Vec<_> = slots.map(|slot| draft.fleet.places()[slot].to_string()).collect();
    places.sort();
    places.join(" ")
}

#[test]
fn only_the_ships_in_the_way_move() {
    let draft = place(&dealt(), &[(Some(Class::Destroyer), "A5-A6")]).unwrap();
    let moved = draft.fleet.ships().zip(dealt().fleet.ships()).filter(|(now, before)| now != before);
    assert!(moved.map(|((ship, _), _)| ship).eq([Ship::CARRIER, Ship::DESTROYER]));
    assert_eq!(draft.by_hand(), [false, false, false, false, true]);
}

#[test]
fn a_ship_placed_by_hand_stands_its_ground_unless_it_moves_too() {
    let draft = place(&dealt(), &[(None, "A1-A5")]).unwrap();
    assert_eq!(
        place(&draft, &[(None, "A3-D3")]),
        Err(PlaceError::Overlap { ship: Ship::BATTLESHIP, other: Ship::CARRIER, at: "A3".into() })
    );
    assert!(place(&draft, &[(None, "A3-D3"), (None, "J1-J5")]).is_ok());
}

#[test]
fn a_run_of_three_is_the_cruiser_and_then_the_submarine() {
    let one = place(&dealt(), &[(None, "G1-G3")]).unwrap();
    let both = place(&one, &[(None, "H1-H3")]).unwrap();
    assert_eq!([Class::Cruiser, Class::Submarine].map(|class| by_hand(&both, class)), ["G1-G3", "H1-H3"]);

    let retyped = place(&both, &[(None, "I1-I3"), (None, "J1-J3")]).unwrap();
    assert_eq!(by_hand(&retyped, Class::Cruiser), "I1-I3");
    let mixed = place(&dealt(), &[(None, "I1-I3"), (Some(Class::Cruiser), "J1-J3")]).unwrap();
    assert_eq!(by_hand(&mixed, Class::Submarine), "I1-I3");
}

#[test]
fn an_order_moves_a_ship_that_is_not_placed_by_hand_and_then_the_nearest() {
    let mut draft = Draft::deal(Preset::SeaBattle.rules(Mode::Classic), &mut StdRng::seed_from_u64(1));
    for (orders, expected) in [
        (&["A1-A2"][..], "A1-A2"),
        (&["E5-E6", "J9-J10"], "A1-A2 E5-E6 J9-J10"),
        (&["E6-F6"], "A1-A2 E6-F6 J9-J10"),
    ] {
        draft = place(&draft, &orders.iter().map(|&ends| (None, ends)).collect::<Vec<_>>()).unwrap();
        assert_eq!(by_hand(&draft, Class::Destroyer), expected);
    }
    let four = ["A1-A2", "C1-C2", "E1-E2", "G1-G2"].map(|ends| (Some(Class::Destroyer), ends));
    assert_eq!(place(&draft, &four), Err(PlaceError::TooMany(Ship::DESTROYER)));
    assert_eq!(
        place(&draft, &[(Some(Class::Carrier), "C1-C5")]),
        Err(PlaceError::NoSuchShip(Class::Carrier))
    );
}

#[test]
fn impossible_orders_name_their_fault() {
    assert_eq!(place(&dealt(), &[(None, "A1-A6")]), Err(PlaceError::NoSuchLength(6)));
    assert_eq!(place(&dealt(), &[(None, "A7-A11")]), Err(PlaceError::OffBoard));
    assert_eq!(place(&dealt(), &[(None, "A1-A5"), (None, "J1-J5")]), Err(PlaceError::TooMany(Ship::CARRIER)));
}

fn picked(id: ShipId, placement: Placement) -> [Order; 1] {
    [Order { class: Some(id.class), number: Some(id.number), placement }]
}

#[test]
fn on_the_tightest_boards_the_positions_offered_are_exactly_those_accepted() {
    let rng = &mut StdRng::seed_from_u64(5);
    for (preset, side, touching) in
        [(Preset::Standard, 6, true), (Preset::Standard, 8, false), (Preset::Quick, 6, false)].repeat(4)
    {
        let rules = Rules { preset, size: Size::new(side).unwrap(), touching, ..Rules::CLASSIC };
        let (mut draft, mut ids) = (Draft::deal(rules, rng), preset.ids().collect::<Vec<_>>());
        ids.shuffle(rng);
        for id in ids {
            let all = Placement::all(preset.ship(id.class).unwrap().length, rules.size);
            let (accepted, mut drafts): (Vec<_>, Vec<_>) =
                all.filter_map(|at| Some((at, draft.place(&picked(id, at), rng).ok()?))).unzip();
            assert_eq!(draft.free_positions(id).collect::<Vec<_>>(), accepted);
            drafts.shuffle(rng);
            draft = drafts[0];
        }
    }
}

#[test]
fn any_fleet_of_ten_can_be_placed_ship_by_ship_in_any_order_and_every_example_is_accepted() {
    let rng = &mut StdRng::seed_from_u64(6);
    for preset in [Preset::SeaBattle, Preset::German].repeat(25) {
        let rules = preset.rules(Mode::Classic);
        let (mut draft, wanted) = (Draft::deal(rules, rng), Fleet::random(rules, rng));
        let mut ships: Vec<_> = wanted.ships().collect();
        ships.shuffle(rng);
        for (ship, at) in ships {
            let mut unplaced = preset.ids().zip(draft.by_hand).filter(|&(_, is_by_hand)| !is_by_hand);
            let (id, _) = unplaced.find(|(id, _)| id.class == ship.class).unwrap();
            assert!(draft.free_positions(id).any(|free| free == at));
            draft = draft.place(&picked(id, at), rng).unwrap();
            let class = preset.ships().choose(rng).unwrap().class;
            let placement = draft.example(class, None).unwrap();
            assert!(draft.place(&[Order { class: Some(class), number: None, placement }], rng).is_ok());
        }
        assert_eq!(draft.fleet, Draft::new(rules, wanted, &[]).in_reading_order().fleet);
    }
}

#[test]
fn ships_that_wall_the_carrier_out_are_refused() {
    let rules = Rules { size: Size::new(6).unwrap(), ..Rules::CLASSIC };
    let draft = Draft::deal(rules, &mut StdRng::seed_from_u64(3));
    let blockers = [(None, "B3-B6"), (None, "A2-C2"), (None, "E1-E3"), (None, "E5-F5")];
    assert_eq!(place(&draft, &blockers).unwrap().fleet.places()[0].start().letter(), 'D');
    let blockers = [(None, "B3-B6"), (None, "A2-C2"), (None, "D5-F5"), (None, "E1-E2")];
    assert_eq!(place(&draft, &blockers), Err(PlaceError::NoRoom));
}
