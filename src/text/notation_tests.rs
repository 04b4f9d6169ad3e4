//! The notation, read with the words that really ship.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::vocabulary;
use crate::game::notation::{MAX_CHARS, NotationError, Typed, Verb};
use crate::game::{Class, Mode, Placement, Preset, Rules, Ship, Size};

fn read(text: &str) -> Typed {
    Typed::read(text, vocabulary()).unwrap()
}

fn shots(text: &str, side: u8) -> Result<String, NotationError> {
    let cells = read(text).shots(Size::new(side).unwrap())?;
    Ok(cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

fn orders(text: &str) -> Result<String, NotationError> {
    orders_in(Preset::Standard, text)
}

fn orders_in(preset: Preset, text: &str) -> Result<String, NotationError> {
    let orders = read(text).orders(preset.rules(Mode::Classic))?;
    let each =
        orders.iter().map(|order| format!("{} {}", order.class.map_or("?", Class::key), order.placement));
    Ok(each.collect::<Vec<_>>().join(", "))
}

#[test]
fn a_cell_is_read_however_it_is_dressed() {
    for text in [
        "d4",
        "4D",
        "d - 4",
        "D04?",
        "||d4||",
        "ｄ４",
        "shoot at D4",
        "/fire target: d4",
        "D4 🤞",
        "`/fire D4`",
        "row D, column 4",
        "column 4 row D",
        "fila D columna cuatro, por favor",
        "Delta four please",
        "D4 tiro",
    ] {
        assert_eq!(shots(text, 10).as_deref(), Ok("D4"), "{text}");
    }
}

#[test]
fn a_long_number_is_never_cut_short() {
    assert_eq!(shots("C12", 10), Err(NotationError::OffBoard));
    assert_eq!(shots("C12", 26).as_deref(), Ok("C12"));
    assert_eq!(shots("C257", 26), Err(NotationError::OffBoard));
}

#[test]
fn chatter_around_a_cell_fires_nothing() {
    for text in
        ["not D4", "i 8 a pizza", "D4.5", "D4 up", "", "D٤", "see you in a 5 min break", "bravo", "D four up"]
    {
        assert_eq!(shots(text, 10), Err(NotationError::NotACell), "{text}");
    }
}

#[test]
fn a_letter_of_another_alphabet_is_named_as_the_fault() {
    for text in ["Д4", "В7", "7В", "A1 Β2"] {
        assert_eq!(shots(text, 10), Err(NotationError::NotLatin), "{text}");
    }
    assert_eq!(orders("carrier А1 across"), Err(NotationError::NotLatin));
}

#[test]
fn a_range_may_leave_out_its_second_letter() {
    for text in ["d2-5, c1-3", "D2 to 5 C1-C3", "d2-5d 1c-3c", "2D-5D 1C-3C"] {
        assert_eq!(orders(text).as_deref(), Ok("? D2-D5, ? C1-C3"), "{text}");
    }
    assert_eq!(orders("patrol boat J10 west, p A1 south").as_deref(), Ok("destroyer J9-J10, carrier A1-E1"));
}

#[test]
fn several_cells_stay_several() {
    assert_eq!(shots("c1 to c3, j10", 10).as_deref(), Ok("C1 C2 C3 J10"));
    assert_eq!(shots("a1-c3 j10", 10), Err(NotationError::CrookedRange("A1".into(), "C3".into())));
}

#[test]
fn the_parts_of_an_order_come_in_any_arrangement() {
    for text in [
        "cruiser F2 down",
        "down F2 cru",
        "H2 up Cruiser",
        "cruiser: f2, g2, h2",
        "cruiser, H2 F2",
        "place the cruiser from F2 to H2",
    ] {
        assert_eq!(orders(text).as_deref(), Ok("cruiser F2-H2"), "{text}");
    }
}

#[test]
fn ships_are_told_apart_with_or_without_commas() {
    let expected = Ok("destroyer A1-A2, submarine A3-A5");
    for text in ["destroyer A1 across sub A3 across", "A1-A2 destroyer, A3-A5 sub", "des A1 A2\nsub A3 A4 A5"]
    {
        assert_eq!(orders(text).as_deref(), expected, "{text}");
    }
    assert_eq!(orders("A1-A2, A3-A5").as_deref(), Ok("? A1-A2, ? A3-A5"));
    assert_eq!(orders("A1-A2 A3-A5").as_deref(), Ok("? A1-A2, ? A3-A5"));
}

#[test]
fn every_position_on_the_board_is_accepted_and_no_other() {
    for ship in Rules::CLASSIC.ships() {
        let typed = Size::new(12)
            .unwrap()
            .cells()
            .flat_map(|cell| ["across", "down"].map(|way| format!("{} {cell} {way}", ship.class.key())));
        let accepted: Vec<_> = typed.filter_map(|text| orders(&text).ok()).collect();
        let legal: Vec<_> = Placement::all(ship.length, Size::STANDARD)
            .map(|at| format!("{} {at}", ship.class.key()))
            .collect();
        assert_eq!(accepted, legal);
    }
    assert_eq!(orders("destroyer A1 left"), Err(NotationError::RunsOffBoard(Ship::DESTROYER)));
}

#[test]
fn a_name_means_the_presets_own_ship_and_one_cell_needs_no_direction() {
    use Preset::{German, Quick, SeaBattle};

    for (preset, text, expected) in [
        (SeaBattle, "sub C4", Ok("submarine C4")),
        (SeaBattle, "C4 sub", Ok("submarine C4")),
        (SeaBattle, "sub C4 down", Ok("submarine C4")),
        (SeaBattle, "sub C4, C6 E8", Ok("submarine C4, ? C6, ? E8")),
        (SeaBattle, "sub C4 sub C6", Ok("submarine C4, submarine C6")),
        (SeaBattle, "A1-A4, J1, J3, cruiser C1 C3", Ok("? A1-A4, ? J1, ? J3, cruiser C1-C3")),
        (SeaBattle, "A1-A4, C1 across cruiser, E1 E2", Ok("? A1-A4, cruiser C1-C3, ? E1-E2")),
        (SeaBattle, "battleship A1-A4, C1 C3", Ok("battleship A1-A4, ? C1, ? C3")),
        (SeaBattle, "destroyer A1-A2, C1", Ok("destroyer A1-A2, ? C1")),
        (SeaBattle, "subs A1 A3", Ok("submarine A1, ? A3")),
        (SeaBattle, "destroyers A1 down, A3 down", Ok("destroyer A1-B1, destroyer A3-B3")),
        (SeaBattle, "A1 A4", Ok("? A1-A4")),
        (SeaBattle, "A1 A3 A5 A7", Ok("? A1, ? A3, ? A5, ? A7")),
        (SeaBattle, "A1, C3, E5", Ok("? A1, ? C3, ? E5")),
        (SeaBattle, "A1 C3 E5 G7", Ok("? A1, ? C3, ? E5, ? G7")),
        (SeaBattle, "A1 A3, A5 A7", Ok("? A1-A3, ? A5-A7")),
        (SeaBattle, "A1 A4 C1 C3", Ok("? A1-A4, ? C1-C3")),
        (SeaBattle, "A1 A2 A3 A4", Ok("? A1-A4")),
        (SeaBattle, "C1 C3 cruiser", Ok("cruiser C1-C3")),
        (SeaBattle, "C1 C3 cruiser, A1 A4 battleship", Ok("cruiser C1-C3, battleship A1-A4")),
        (SeaBattle, "J1, J3, C1 C3 cruiser", Ok("? J1, ? J3, cruiser C1-C3")),
        (SeaBattle, "C4", Err(NotationError::NoShip)),
        (German, "battleship A1 down", Ok("battleship A1-E1")),
        (German, "sub C4", Err(NotationError::NoDirection(German.ships()[9], "C4".into()))),
        (Quick, "c A1 down", Ok("cruiser A1-C1")),
        (Quick, "carrier A1 down", Err(NotationError::NoSuchShip(Class::Carrier))),
    ] {
        assert_eq!(orders_in(preset, text), expected.map(str::to_owned), "{text}");
    }
}

#[test]
fn the_last_verb_counts() {
    assert_eq!(read("/place ships: Ready!").verb, Some(Verb::Ready));
}

#[test]
fn input_is_read_up_to_the_limit_and_no_further() {
    assert!(Typed::read(&"é".repeat(MAX_CHARS), vocabulary()).is_ok());
    assert_eq!(Typed::read(&"é".repeat(MAX_CHARS + 1), vocabulary()), Err(NotationError::TooLong));
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_short_form_means_what_the_text_did(
        text in "(fire|place|ready|carrier|sub|down|left|to|and|[a-k][0-9]{1,2}|[a-k]|[-,;/\n. ]|\\PC| ){0,12}"
    ) {
        let (typed, size) = (read(&text), Size::STANDARD);
        let again = read(&typed.to_string());
        prop_assert_eq!(again.verb, typed.verb);
        prop_assert_eq!(again.shots(size).ok(), typed.shots(size).ok());
        prop_assert_eq!(again.orders(Rules::CLASSIC).ok(), typed.orders(Rules::CLASSIC).ok());
    }
}
