use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Clues, Effort, Level, *};
use crate::game::Answer::{Hit, Miss, Sunk};
use crate::game::{
    Answer, Battle, BySide, Coord, Fleet, Mode, Placement, Preset, Rules, Ship, Side, Size, View,
};

fn rules(side: u8, touching: bool) -> Rules {
    Rules { size: Size::new(side).unwrap(), touching, ..Rules::CLASSIC }
}

fn clues(rules: Rules, shots: &[(&str, Answer)]) -> Clues {
    let mut clues = Clues { rules, shots: Vec::new() };
    for &(cell, answer) in shots {
        clues.add(cell.into(), answer);
    }
    clues
}

/// What `fleet` answers to a shot at `cell`, after those in `clues`.
fn answer(fleet: &[Placement], clues: &Clues, fired: usize, cell: Coord) -> Answer {
    let is_hit = |each| each == cell || clues.shots[..fired].iter().any(|shot| shot.at == each);
    match fleet.iter().position(|place| place.covers(cell)) {
        None => Miss,
        Some(ship) if fleet[ship].cells().all(is_hit) => Sunk(clues.rules.ships()[ship]),
        Some(ship) => Hit((clues.rules.mode == Mode::Salvo).then_some(clues.rules.ships()[ship])),
    }
}

fn fire(fleet: &[Placement], clues: &mut Clues, cell: Coord) {
    clues.add(cell, answer(fleet, clues, clues.shots.len(), cell));
}

fn gives_the_answers(fleet: &[Placement], clues: &Clues) -> bool {
    (0..).zip(&clues.shots).all(|(fired, shot)| answer(fleet, clues, fired, shot.at) == shot.answer)
}

/// Every legal fleet that would have given the same answers.
fn brute_force(clues: &Clues) -> Vec<Vec<Placement>> {
    let mut fleets = vec![Vec::new()];
    for (slot, &ship) in clues.rules.ships().iter().enumerate() {
        let is_alone = clues.rules.preset.slots(ship.class).eq([slot]);
        let is_clear = |place: &Placement| {
            clues.shots.iter().all(|shot| match shot.answer {
                Miss => !place.covers(shot.at),
                Sunk(sunk) if sunk == ship && is_alone => place.covers(shot.at),
                _ => true,
            })
        };
        let open: Vec<_> = Placement::all(ship.length, clues.rules.size).filter(is_clear).collect();
        let extend = |fleet: &Vec<Placement>| {
            let free =
                open.iter().filter(|&&place| fleet.iter().all(|&other| !clues.rules.forbids(place, other)));
            free.map(|&place| [&fleet[..], &[place]].concat()).collect::<Vec<_>>()
        };
        fleets = fleets.iter().flat_map(extend).collect();
    }
    fleets.retain(|fleet| gives_the_answers(fleet, clues));
    fleets
}

/// A position with most of the open water tried, and about `hits` of the ships' cells.
fn crowded(rules: Rules, hits: f64, rng: &mut StdRng) -> Clues {
    let (fleet, mut clues) = (Fleet::random(rules, rng).places().to_vec(), clues(rules, &[]));
    let mut cells: Vec<_> = rules.size.cells().collect();
    cells.shuffle(rng);
    let misses = if rules.size.width() == 6 { 0.4 } else { 0.6 };
    for cell in cells {
        let is_ship = fleet.iter().any(|place| place.covers(cell));
        if rng.random_bool(if is_ship { hits } else { misses }) && clues.target().is_untried(cell) {
            fire(&fleet, &mut clues, cell);
        }
    }
    clues
}

#[test]
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the counts are whole")]
fn the_counter_gives_the_reference_figures() {
    let (standard, salvo, hit) = (Rules::CLASSIC, Rules { mode: Mode::Salvo, ..Rules::CLASSIC }, Hit(None));
    let sinking =
        [("F4", Miss), ("D6", Miss), ("E3", hit), ("E4", hit), ("E6", hit), ("E5", Sunk(Ship::DESTROYER))];
    let mut sunk_first = sinking;
    sunk_first.swap(4, 5);
    let named = [
        ("E5", Hit(Some(Ship::CARRIER))),
        ("D4", Hit(Some(Ship::DESTROYER))),
        ("F6", Miss),
        ("C7", Miss),
        ("G3", Miss),
    ];
    let check = |rules: Rules, shots: &[(&str, Answer)], fleets: u64, cells: &[(&str, u64)]| {
        let odds = odds(&clues(rules, shots), Effort::Exact);
        assert_eq!((odds.is_exact, odds.fleets as u64), (true, fleets));
        for &(cell, covering) in cells {
            assert_eq!(odds.covering()[rules.size.index(cell.into())] as u64, covering, "{cell} of {fleets}");
        }
    };
    check(
        standard,
        &[],
        30_093_975_536,
        &[("A1", 2_407_483_864), ("E5", 6_428_054_040), ("B7", 5_348_335_096)],
    );
    check(rules(10, false), &[], 3_851_502_784, &[("A1", 459_426_536)]);
    check(rules(6, true), &[], 6_687_136, &[("A1", 2_296_112)]);
    check(rules(6, false), &[], 0, &[]);
    check(rules(7, false), &[], 811_728, &[]);
    check(
        standard,
        &[("E5", Miss), ("F6", Miss), ("D4", Miss), ("C7", hit)],
        3_144_850_408,
        &[("C6", 1_560_514_962)],
    );
    check(standard, &sinking, 3_622_372, &[("E2", 2_550_940), ("E7", 794_210)]);
    check(standard, &sunk_first, 833_414, &[("D3", 574_208), ("E7", 450_650)]);
    check(Preset::Quick.rules(Mode::Classic), &[], 205_692, &[("A1", 20_522), ("D4", 51_236)]);
    check(salvo, &named, 28_767_640, &[("E4", 17_141_192)]);
}

#[test]
fn the_counter_agrees_with_brute_force_on_small_positions_and_doubtful_wrecks() {
    let (rng, mut doubtful) = (&mut StdRng::seed_from_u64(1), 0);
    for round in 0..300 {
        let mode = if round % 5 == 4 { Mode::Salvo } else { Mode::Classic };
        let standard = [rules(6, true), rules(6, true), rules(7, true), rules(8, false)][round % 4];
        let rules =
            Rules { mode, preset: if round < 240 { Preset::Standard } else { Preset::Quick }, ..standard };
        let clues = crowded(rules, [0.0, 0.3, 0.75][round % 3], rng);
        let (fleets, odds) = (brute_force(&clues), odds(&clues, Effort::Exact));
        let as_counted = |count: usize| f64::from(u32::try_from(count).unwrap()).to_bits();

        assert_eq!(odds.fleets.to_bits(), as_counted(fleets.len()), "round {round}");
        for cell in clues.target().untried() {
            let covering = fleets.iter().filter(|fleet| fleet.iter().any(|place| place.covers(cell))).count();
            let counted = odds.covering()[rules.size.index(cell)];
            assert_eq!(counted.to_bits(), as_counted(covering), "round {round}, {cell}");
        }
        doubtful += clues.target().unlocated().count();
    }
    assert!(doubtful >= 10, "only {doubtful} wrecks were in doubt");
}

#[test]
fn the_approximations_are_close() {
    let worst_error = |clues: &Clues| {
        let [quick, exact] = [Effort::Quick, Effort::Exact].map(|effort| odds(clues, effort));
        assert!(exact.is_exact && !quick.is_exact);
        let (quick, exact) = (quick.chances(), exact.chances());
        clues
            .target()
            .untried()
            .map(|cell| clues.rules.size.index(cell))
            .map(|at| (quick[at] - exact[at]).abs())
            .fold(0.0, f64::max)
    };
    assert!(worst_error(&clues(Rules::CLASSIC, &[])) < 0.005);
    assert!(worst_error(&clues(Rules::CLASSIC, &[("E5", Miss), ("C7", Hit(None))])) < 0.02);
    assert!(
        worst_error(&clues(Rules::CLASSIC, &["B2", "C8", "H3", "I9"].map(|cell| (cell, Hit(None))))) < 0.05
    );
    let scattered = |side, cells: [&str; 5]| clues(rules(side, true), &cells.map(|cell| (cell, Hit(None))));
    assert!(worst_error(&scattered(10, ["B2", "B9", "E5", "I2", "I9"])) < 0.1);
    assert!(
        !odds(&scattered(26, ["F6", "F20", "M13", "T6", "T20"]), Effort::Full).is_exact,
        "its work has no bound"
    );
    let largest = odds(&clues(rules(26, true), &[]), Effort::Exact).fleets;
    assert!((largest / 2_433_727_993_286_544.0 - 1.0).abs() < 1e-3, "{largest}");
}

#[test]
fn the_sampled_odds_of_an_empty_board_are_close_to_the_exact_ones() {
    for (preset, corner, centre) in [(Preset::SeaBattle, 0.2363, 0.1825), (Preset::German, 0.3874, 0.2710)] {
        let chances = odds(&clues(preset.rules(Mode::Classic), &[]), Effort::Full).chances();
        for (cells, exact) in [([0, 9, 90, 99], corner), ([44, 45, 54, 55], centre)] {
            assert!(cells.iter().all(|&cell| (chances[cell] - exact).abs() < 0.04), "{preset:?}");
            assert!(
                (cells.map(|cell| chances[cell]).iter().sum::<f64>() / 4.0 - exact).abs() < 0.015,
                "{preset:?}"
            );
        }
    }
}

/// The chance of each cell, from every way to place the ships afloat on a board that has few untried cells.
fn exact_chances(clues: &Clues) -> Vec<f64> {
    fn extend(
        clues: &Clues,
        open: &[(Ship, Vec<Placement>)],
        fleet: &mut Vec<Placement>,
        found: &mut dyn FnMut(&[Placement]),
    ) {
        let Some(((ship, places), rest)) = open.split_first() else { return found(fleet) };
        for (index, &place) in places.iter().enumerate() {
            if fleet.iter().all(|&other| !clues.rules.forbids(place, other)) {
                // Ships of a class are placed in order, so that each fleet comes once.
                let later = |(next, places): &(Ship, Vec<_>)| {
                    (*next, places[if next == ship { index } else { 0 }..].to_vec())
                };
                fleet.push(place);
                extend(clues, &rest.iter().map(later).collect::<Vec<_>>(), fleet, found);
                fleet.pop();
            }
        }
    }

    let (target, size) = (clues.target(), clues.rules.size);
    let may_hold = |cell| target.is_untried(cell) || target.grid.mark(cell) == crate::game::Mark::Hit;
    let places =
        |ship: Ship| Placement::all(ship.length, size).filter(|place| place.cells().all(may_hold)).collect();
    let open: Vec<_> = target.afloat().map(|ship| (ship, places(ship))).collect();
    let mut wrecks: Vec<_> = target.ships.iter().filter_map(|known| known.wreck).collect();
    let (mut covering, mut fleets) = (vec![0.0; size.area()], 0.0);
    extend(clues, &open, &mut wrecks, &mut |fleet| {
        let mut fleet = fleet.to_vec();
        fleet.sort_by_key(|place| std::cmp::Reverse(place.length()));
        if gives_the_answers(&fleet, clues) {
            fleets += 1.0;
            fleet.iter().flat_map(|place| place.cells()).for_each(|cell| covering[size.index(cell)] += 1.0);
        }
    });
    covering.into_iter().map(|count| count / fleets).collect()
}

#[test]
fn the_sampled_odds_agree_with_brute_force_late_in_a_game_with_hits_left_open() {
    let (rng, mut doubtful) = (&mut StdRng::seed_from_u64(7), 0);
    for round in 0..24 {
        let rules = [Preset::SeaBattle, Preset::German][round % 2].rules(Mode::ALL[round / 2 % 2]);
        let clues = crowded(rules, 0.75, rng);
        let (sampled, exact) = (odds(&clues, Effort::Full).chances(), exact_chances(&clues));
        for cell in clues.target().untried().map(|cell| rules.size.index(cell)) {
            let (sampled, exact) = (sampled[cell], exact[cell]);
            assert!((sampled - exact).abs() < 0.03, "round {round}: {sampled} is not {exact}");
            doubtful += usize::from((0.1..0.9).contains(&exact));
        }
    }
    assert!(doubtful > 100, "only {doubtful} cells were in doubt");
}

/// The benchmark adds these savings up, so they must be what playing every fleet out would show.
#[test]
fn what_the_search_says_that_it_saves_is_what_it_saves() {
    let (rng, mut changed) = (&mut StdRng::seed_from_u64(2), 0);
    for round in 0..24 {
        let (rules, seed) = ([rules(6, true), rules(7, true), rules(8, false)][round % 3], rng.random());
        let (fleet, mut clues) = (Fleet::random(rules, rng).places().to_vec(), clues(rules, &[]));
        let next = |clues: &Clues, effort| choose(clues, 1, Level::Admiral, seed, effort);
        let is_small = |clues: &Clues| odds(clues, Effort::Exact).fleets < 300.0;
        while clues.target().afloat().next().is_some()
            && !(is_small(&clues) && next(&clues, Effort::Full).saving > 0.0)
        {
            let cell = next(&clues, Effort::Exact).cells[0];
            fire(&fleet, &mut clues, cell);
        }
        if clues.target().afloat().next().is_none() {
            continue;
        }
        let (fleets, [usual, searched]) =
            (brute_force(&clues), [Effort::Exact, Effort::Full].map(|effort| next(&clues, effort)));
        let mean_shots = |first: Coord| {
            let play_out = |fleet: &Vec<Placement>| {
                let (mut clues, mut shots) = (clues.clone(), 1.0);
                fire(fleet, &mut clues, first);
                while clues.target().afloat().next().is_some() {
                    let cell = choose(&clues, 1, Level::Admiral, seed, Effort::Exact).cells[0];
                    fire(fleet, &mut clues, cell);
                    shots += 1.0;
                }
                shots
            };
            fleets.iter().map(play_out).sum::<f64>() / odds(&clues, Effort::Exact).fleets
        };
        let saved = mean_shots(usual.cells[0]) - mean_shots(searched.cells[0]);
        let claimed = searched.saving;
        assert!(saved > 0.0 && (saved - claimed).abs() < 1e-9, "round {round}: {saved}, not {claimed}");
        changed += 1;
    }
    assert!(changed >= 10, "the search changed only {changed} shots");
}

/// The battle refuses any illegal turn.
fn battle(
    rules: Rules,
    levels: BySide<Level>,
    fleets: BySide<Fleet>,
    effort: impl Fn(&View) -> Effort,
    seed: u64,
) -> View {
    let mut battle = Battle::new(rules, fleets, Side::Host);
    while battle.winner().is_none() {
        let view = battle.view();
        let cells = aim(&view, levels[view.to_move], seed, effort(&view));
        assert_eq!(battle.fire(view.to_move, &cells), Ok(()), "{rules:?}, {levels:?}");
    }
    battle.view()
}

#[test]
fn every_level_plays_every_rule_set_to_the_end_with_no_illegal_shot() {
    let rng = &mut StdRng::seed_from_u64(3);
    for rules in Rules::all_on(&[6, 7, 10, 12]) {
        for level in Level::ALL {
            let fleets = BySide { host: deploy(level, rules, rng), guest: Fleet::random(rules, rng) };
            // Every effort is tried, and the costly ones only in positions where they are quick.
            let effort = |view: &View| match view.targets[view.to_move].afloat().count() {
                1 => Effort::Full,
                2 | 3 => Effort::Exact,
                _ => Effort::Quick,
            };
            battle(rules, BySide { host: level, guest: level }, fleets, effort, rng.random());
        }
    }
}

#[test]
fn a_seeded_game_repeats_and_other_seeds_open_differently() {
    let (rules, rng) = (rules(7, true), &mut StdRng::seed_from_u64(4));
    let fleets = BySide::from_fn(|_| Fleet::random(rules, rng));
    for level in Level::ALL {
        let shots = |seed, effort| {
            battle(rules, BySide { host: level, guest: Level::Cadet }, fleets, |_| effort, seed).shots
        };
        assert_eq!(shots(1, Effort::Full), shots(1, Effort::Full));
        let openings: std::collections::HashSet<Vec<_>> = (0..8)
            .map(|seed| shots(seed, Effort::Quick).iter().step_by(2).take(6).map(|shot| shot.at).collect())
            .collect();
        assert!(openings.len() >= 6, "{level:?}");
    }
}

#[test]
fn the_admirals_ships_lie_where_a_hunter_looks_last() {
    let (chances, rng) =
        (odds(&clues(Rules::CLASSIC, &[]), Effort::Quick).chances(), &mut StdRng::seed_from_u64(5));
    let mut exposure = |level| {
        let fleets = (0..5000).flat_map(|_| deploy(level, Rules::CLASSIC, rng).places().to_vec());
        fleets.flat_map(Placement::cells).map(|cell| chances[Size::STANDARD.index(cell)]).sum::<f64>()
    };
    assert!(exposure(Level::Admiral) < 0.985 * exposure(Level::Captain));
}

#[test]
fn over_many_games_luck_averages_zero_and_the_review_ranks_the_levels() {
    let rng = &mut StdRng::seed_from_u64(6);
    let (mut luck, mut aims) = (Vec::new(), [const { Vec::new() }; 3]);
    for game in 0..240 {
        let rules = *[rules(8, true), rules(8, false), Rules { mode: Mode::Salvo, ..rules(8, true) }]
            .choose(rng)
            .unwrap();
        let levels = BySide { host: Level::ALL[game % 3], guest: Level::ALL[game / 3 % 3] };
        let fleets = BySide::from_fn(|_| Fleet::random(rules, rng));
        let review =
            review(&battle(rules, levels, fleets, |_| Effort::Quick, rng.random()), &|| Some(())).unwrap();
        for side in Side::BOTH {
            luck.push(review[side].luck());
            aims[levels[side] as usize].push(review[side].aim());
        }
    }
    let mean_and_error = |values: &[f64]| {
        let count = f64::from(u32::try_from(values.len()).unwrap());
        let mean = values.iter().sum::<f64>() / count;
        (mean, values.iter().map(|value| (value - mean).powi(2)).sum::<f64>().sqrt() / count)
    };
    let ((luck, error), [cadet, captain, admiral]) =
        (mean_and_error(&luck), aims.each_ref().map(|aims| mean_and_error(aims)));
    assert!(luck.abs() < 3.0 * error && error < 0.15, "luck is {luck} ± {error}");
    for (lower, higher) in [(cadet, captain), (captain, admiral)] {
        assert!(higher.0 - lower.0 > 5.0 * higher.1.hypot(lower.1), "{lower:?} and {higher:?}");
    }
}
