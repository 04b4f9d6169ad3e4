//! Whole matches against a naive referee, which works from the rules as written and from plain
//! pairs of numbers. It shares no logic with the engine.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Answer, Battle, BySide, Coord, Fleet, Mark, Mode, Preset, Rules, Side};

type Cell = (i32, i32);

/// Each ship's name and length, as the rules list them.
fn fleet_of(preset: Preset) -> Vec<(&'static str, usize)> {
    let classes: &[_] = match preset.key() {
        "standard" => &[
            (1, "carrier", 5),
            (1, "battleship", 4),
            (1, "cruiser", 3),
            (1, "submarine", 3),
            (1, "destroyer", 2),
        ],
        "quick" => &[(1, "battleship", 4), (1, "cruiser", 3), (1, "destroyer", 2)],
        "sea-battle" => &[(1, "battleship", 4), (2, "cruiser", 3), (3, "destroyer", 2), (4, "submarine", 1)],
        _ => &[(1, "battleship", 5), (2, "cruiser", 4), (3, "destroyer", 3), (4, "submarine", 2)],
    };
    classes.iter().flat_map(|&(count, name, length)| vec![(name, length); count]).collect()
}

struct Referee {
    fleet: Vec<(&'static str, usize)>,
    side: i32,
    salvo: bool,
    touching: bool,
    streak: bool,
    /// Each player's ships, and the cells that they have fired at.
    ships: [Vec<BTreeSet<Cell>>; 2],
    fired: [BTreeSet<Cell>; 2],
    turn: usize,
}

fn is_near(one: Cell, other: Cell) -> bool {
    (one.0 - other.0).abs() <= 1 && (one.1 - other.1).abs() <= 1
}

impl Referee {
    fn wrecks_of(&self, owner: usize) -> Vec<&BTreeSet<Cell>> {
        self.ships[owner].iter().filter(|ship| ship.is_subset(&self.fired[1 - owner])).collect()
    }

    fn untried(&self, shooter: usize) -> Vec<Cell> {
        let wrecked: Vec<_> =
            self.wrecks_of(1 - shooter).into_iter().flatten().filter(|_| !self.touching).collect();
        let cells = (0..self.side).flat_map(|row| (0..self.side).map(move |column| (row, column)));
        cells
            .filter(|cell| {
                !self.fired[shooter].contains(cell) && !wrecked.iter().any(|&&wreck| is_near(wreck, *cell))
            })
            .collect()
    }

    fn winner(&self) -> Option<usize> {
        (0..2).find(|&player| self.wrecks_of(1 - player).len() == self.fleet.len())
    }

    /// For each shot: whether it hit, the ship named, and whether that sank. `None` refuses the turn.
    fn fire(
        &mut self,
        shooter: usize,
        cells: &[Cell],
        due: usize,
        untried: &[Cell],
    ) -> Option<Vec<(bool, Option<&'static str>, bool)>> {
        let distinct: BTreeSet<_> = cells.iter().collect();
        if shooter != self.turn
            || cells.len() != due
            || distinct.len() != due
            || !cells.iter().all(|cell| untried.contains(cell))
        {
            return None;
        }
        let mut answers = Vec::new();
        for &cell in cells {
            self.fired[shooter].insert(cell);
            let struck = self.ships[1 - shooter].iter().position(|ship| ship.contains(&cell));
            let sank =
                struck.is_some_and(|ship| self.ships[1 - shooter][ship].is_subset(&self.fired[shooter]));
            let named = struck.filter(|_| self.salvo || sank).map(|ship| self.fleet[ship].0);
            answers.push((struck.is_some(), named, sank));
        }
        if !(self.streak && answers[0].0) {
            self.turn = 1 - shooter;
        }
        Some(answers)
    }
}

fn cell(at: Coord) -> Cell {
    (at.row.into(), at.column.into())
}

fn coord((row, column): Cell) -> Coord {
    Coord::new(row.try_into().unwrap(), column.try_into().unwrap())
}

/// What came up in the matches, to show that the rare rules were reached.
#[derive(Default)]
struct Reached {
    refusals: u32,
    short_salvos: u32,
    doubtful_wrecks: u32,
}

/// `skill` is the chance that a shot is at a ship.
fn play(rules: Rules, skill: f64, rng: &mut StdRng, reached: &mut Reached) {
    let (fleets, first) = (BySide::from_fn(|_| Fleet::random(rules, rng)), rng.random_range(0..2));
    let mut battle = Battle::new(rules, fleets, Side::BOTH[first]);
    let mut referee = Referee {
        fleet: fleet_of(rules.preset),
        side: rules.size.width().into(),
        salvo: rules.mode == Mode::Salvo,
        touching: rules.touching,
        streak: rules.streak,
        ships: Side::BOTH
            .map(|side| fleets[side].ships().map(|(_, at)| at.cells().map(cell).collect()).collect()),
        fired: Default::default(),
        turn: first,
    };
    for ships in &referee.ships {
        let cells: BTreeSet<_> =
            ships.iter().flatten().filter(|cell| cell.0.max(cell.1) < referee.side).collect();
        let lengths = || referee.fleet.iter().map(|&(_, length)| length);
        assert!(ships.iter().map(BTreeSet::len).eq(lengths()) && cells.len() == lengths().sum::<usize>());
        let near_another = |ship: &BTreeSet<_>| {
            ship.iter().any(|&own| cells.iter().any(|&&other| !ship.contains(&other) && is_near(own, other)))
        };
        assert!(rules.touching || !ships.iter().any(near_another));
    }

    while referee.winner().is_none() {
        let (turn, view) = (referee.turn, battle.view());
        let (side, mut untried) = (Side::BOTH[turn], referee.untried(turn));
        let afloat = (referee.fleet.len() - referee.wrecks_of(turn).len()).min(5);
        let due = if referee.salvo { afloat.min(untried.len()) } else { 1 };
        reached.short_salvos += u32::from(referee.salvo && due < afloat);
        assert_eq!((view.to_move, view.shots_due(side), battle.winner()), (side, due, None), "{rules:?}");
        assert!(view.targets[side].untried().map(cell).eq(untried.iter().copied()), "{rules:?}");

        let wrecked: BTreeSet<_> = referee.wrecks_of(1 - turn).into_iter().flatten().copied().collect();
        let skulls: BTreeSet<_> = view.targets[side].grid.marked(Mark::Sunk).map(cell).collect();
        assert!(skulls == wrecked || (skulls.is_subset(&wrecked) && rules.touching && !referee.salvo));
        reached.doubtful_wrecks += u32::from(skulls != wrecked);

        untried.shuffle(rng);
        if rng.random_bool(skill) {
            untried.sort_by_key(|cell| !referee.ships[1 - turn].iter().any(|ship| ship.contains(cell)));
        }
        let (mut shooter, mut cells) = (turn, untried[..due].to_vec());
        match rng.random_range(0..25) {
            0 => shooter = 1 - turn,
            1 => drop(cells.pop()),
            2 => cells.extend(untried.choose(rng)),
            3 => cells[0] = cells[due - 1],
            4 | 5 => cells[0] = (rng.random_range(0..=referee.side), rng.random_range(0..=referee.side)),
            _ => {}
        }

        let before = battle.clone();
        let outcome = battle.fire(Side::BOTH[shooter], &cells.iter().copied().map(coord).collect::<Vec<_>>());
        let expected = referee.fire(shooter, &cells, due, &untried);
        let told = |answer: Answer| {
            let named = answer.ship().map(|ship| ship.class.key());
            (answer != Answer::Miss, named, matches!(answer, Answer::Sunk(_)))
        };
        let answers = battle.view().shots[view.shots.len()..].iter().map(|shot| told(shot.answer)).collect();
        assert_eq!(outcome.ok().map(|()| answers), expected, "{rules:?} {cells:?}");
        if expected.is_none() {
            assert_eq!(battle, before);
            reached.refusals += 1;
        }
    }
    assert_eq!(battle.winner(), referee.winner().map(|player| Side::BOTH[player]));
    assert!(Side::BOTH.into_iter().all(|side| battle.fire(side, &[Coord::new(0, 0)]).is_err()));
}

#[test]
fn the_engine_agrees_with_the_referee_under_every_preset_mode_size_and_house_rule() {
    let (rng, mut reached) = (&mut StdRng::seed_from_u64(4), Reached::default());
    assert_eq!(Rules::all().count(), 3 * (21 + 19) + 3 * (21 + 21) + 2 * 3 * 17);
    for rules in Rules::all_on(&[6, 7, 8, 10, 11, 12, 26]) {
        // Blind play fills a small board, and would take too long on a big one.
        let skills = if rules.size.is_big() { vec![0.4] } else { [0.0, 0.0, 0.3].repeat(3) };
        for skill in skills {
            play(rules, skill, rng, &mut reached);
        }
    }
    assert!(reached.refusals > 1000 && reached.short_salvos > 0 && reached.doubtful_wrecks > 0);
}
