//! How strong each level is, and how long its moves take: `cargo bench --bench strength -- --help`.
//! `docs/computer.md` explains the estimates.

#![expect(clippy::disallowed_methods, reason = "it measures real time")]
#![expect(clippy::cast_precision_loss, reason = "counts of games and shots are far below 2^52")]

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use battleship_bot::testing::opponent::{Clues, Effort, Level, choose, deploy, odds};
use battleship_bot::testing::{Answer, Coord, Fleet, Mode, Preset, Rules, Size};
use clap::{Parser, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

#[derive(Parser)]
struct Arguments {
    /// What to measure [default: all of it]
    parts: Vec<Part>,
    /// Tune with one seed, and report another
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Multiplies the number of games
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Juniors,
    /// The admiral with no search
    Score,
    /// What its search saves
    Search,
    Salvo,
    /// What its own fleets cost a hunter
    Fleets,
    Time,
    /// The admiral with each other fleet
    Presets,
}

const CLASSIC: Rules = Rules::CLASSIC;

/// A mean and its standard error.
#[derive(Clone, Copy)]
struct Estimate {
    games: usize,
    mean: f64,
    error: f64,
}

impl Estimate {
    fn of(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { games: values.len(), mean, error: (variance / count).sqrt() }
    }

    fn print(self, what: &str) -> Self {
        println!("{what:<44}{:>8} games {:>8.3} ± {:.3}", self.games, self.mean, self.error);
        self
    }
}

fn answer(fleet: &Fleet, clues: &Clues, cell: Coord) -> Answer {
    let is_hit = |each| each == cell || clues.shots.iter().any(|shot| shot.at == each);
    match fleet.ship_at(cell) {
        None => Answer::Miss,
        Some((ship, place)) if place.cells().all(is_hit) => Answer::Sunk(ship),
        Some((ship, _)) => Answer::Hit((clues.rules.mode == Mode::Salvo).then_some(ship)),
    }
}

fn is_cleared(clues: &Clues) -> bool {
    clues.shots.iter().filter(|shot| matches!(shot.answer, Answer::Sunk(_))).count()
        == clues.rules.ships().len()
}

#[derive(Default)]
struct Game {
    turns: f64,
    saving: f64,
    /// How long each move took, and how many shots came before it.
    moves: Vec<(Duration, usize)>,
}

/// In Salvo, at five shots a turn throughout.
fn think(clues: &Clues, level: Level, seed: u64) -> (Vec<Coord>, f64, Duration) {
    let began = Instant::now();
    let choice =
        choose(clues, if clues.rules.mode == Mode::Salvo { 5 } else { 1 }, level, seed, Effort::Full);
    (choice.cells, choice.saving, began.elapsed())
}

fn play(rules: Rules, level: Level, fleet: &Fleet, seed: u64) -> (Game, Clues) {
    let (mut clues, mut game) = (Clues { rules, shots: Vec::new() }, Game::default());
    while !is_cleared(&clues) {
        let (cells, saving, time) = think(&clues, level, seed);
        (game.turns, game.saving) = (game.turns + 1.0, game.saving + saving);
        game.moves.push((time, clues.shots.len()));
        for cell in cells {
            clues.add(cell, answer(fleet, &clues, cell));
        }
    }
    (game, clues)
}

/// The length of each game with no search. Games that have gone alike share the work of their next move.
fn play_together(clues: &Clues, fleets: Vec<Fleet>, bar: &ProgressBar) -> Vec<f64> {
    if is_cleared(clues) {
        bar.inc(fleets.len() as u64);
        return vec![clues.shots.len() as f64; fleets.len()];
    }
    let cell = choose(clues, 1, Level::Admiral, 0, Effort::Exact).cells[0];
    let mut by_answer: Vec<(Answer, Vec<Fleet>)> = Vec::new();
    for fleet in fleets {
        let answer = answer(&fleet, clues, cell);
        match by_answer.iter_mut().find(|(each, _)| *each == answer) {
            Some((_, alike)) => alike.push(fleet),
            None => by_answer.push((answer, vec![fleet])),
        }
    }
    let play_on = |(answer, alike)| {
        let mut clues = clues.clone();
        clues.add(cell, answer);
        play_together(&clues, alike, bar)
    };
    if by_answer.iter().any(|(_, alike)| alike.len() > 500) {
        by_answer.into_par_iter().flat_map(play_on).collect()
    } else {
        by_answer.into_iter().flat_map(play_on).collect()
    }
}

struct Bench {
    seed: u64,
    scale: f64,
}

impl Bench {
    /// Each part has its own fleets, so that the estimates are independent.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a rough number of games")]
    fn deal(&self, part: Part, games: f64, rules: Rules, by: Level) -> (Vec<(Fleet, u64)>, ProgressBar) {
        let (rng, games) = (
            &mut StdRng::seed_from_u64(self.seed << 8 | part as u64),
            ((games * self.scale) as usize).max(2),
        );
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left").unwrap();
        (
            (0..games).map(|_| (deploy(by, rules, rng), rng.random())).collect(),
            ProgressBar::new(games as u64).with_style(style),
        )
    }

    fn games(
        &self,
        part: Part,
        games: f64,
        rules: Rules,
        level: Level,
        what: &str,
        measure: fn(&Game) -> f64,
    ) -> Estimate {
        let (fleets, bar) = self.deal(part, games, rules, Level::Captain);
        let games: Vec<_> = fleets
            .par_iter()
            .map(|(fleet, seed)| play(rules, level, fleet, *seed).0)
            .inspect(|_| bar.inc(1))
            .collect();
        bar.finish_and_clear();
        let estimate = Estimate::of(&games.iter().map(measure).collect::<Vec<_>>()).print(what);
        let thinking: Duration = games.iter().flat_map(|game| &game.moves).map(|&(time, _)| time).sum();
        println!("    {:.2?} a move", thinking.div_f64(games.iter().map(|game| game.turns).sum()));
        estimate
    }

    fn without_search(&self, part: Part, games: f64, rules: Rules, fleets_by: Level, what: &str) -> Estimate {
        let (fleets, bar) = self.deal(part, games, rules, fleets_by);
        let fleets = fleets.into_iter().map(|(fleet, _)| fleet).collect();
        let lengths = play_together(&Clues { rules, shots: Vec::new() }, fleets, &bar);
        bar.finish_and_clear();
        Estimate::of(&lengths).print(what)
    }

    /// The admiral as shipped, beside a hunter that counts each ship's placements alone and takes the top cell.
    fn presets(&self) {
        for (preset, games, hunter, hunters_error) in [
            (Preset::Quick, 300.0, 21.62, 0.03),
            (Preset::SeaBattle, 1500.0, 57.31, 0.07),
            (Preset::German, 400.0, 49.95, 0.13),
        ] {
            let (part, rules, name) = (Part::Presets, preset.rules(Mode::Classic), preset.key());
            let (mean, error) = if preset.is_crowded() {
                let shots =
                    self.games(part, games, rules, Level::Admiral, &format!("{name}, shots"), |game| {
                        game.turns
                    });
                (shots.mean, shots.error)
            } else {
                let score = self.without_search(
                    Part::Score,
                    200_000.0,
                    rules,
                    Level::Captain,
                    &format!("{name} with no search, shots"),
                );
                let saving =
                    self.games(part, games, rules, Level::Admiral, "shots that its search saves", |game| {
                        game.saving
                    });
                (score.mean - saving.mean, score.error.hypot(saving.error))
            };
            let lead = (hunter - mean) / error.hypot(hunters_error);
            println!(
                "    {mean:.3} ± {error:.3}: {lead:.1} standard errors better than the density hunter's {hunter}"
            );
        }
    }

    /// On one thread. A game's three slowest moves are timed twice more, and the lesser counts, to leave out hiccups.
    fn time(&self) {
        let least = |work: &dyn Fn() -> Duration, tries| (0..tries).map(|_| work()).min().unwrap();
        let count = || {
            let began = Instant::now();
            std::hint::black_box(odds(&Clues { rules: CLASSIC, shots: Vec::new() }, Effort::Exact));
            began.elapsed()
        };
        let count = least(&count, 20);
        println!("exact count of the empty 10×10 board: {count:.1?}");

        let mut slowest = BTreeMap::new();
        let others = Preset::ALL[1..]
            .iter()
            .flat_map(|&preset| [6, 7, 8, 10, 11, 12, 16, 26].map(|side| (preset, side)));
        for (preset, side) in (6..=26).map(|side| (Preset::Standard, side)).chain(others) {
            for (mode, touching) in Mode::ALL.into_iter().flat_map(|mode| [(mode, true), (mode, false)]) {
                // A streak changes whose turn it is, and no move.
                let Ok(rules) =
                    (Rules { preset, mode, size: Size::new(side).unwrap(), touching, streak: false })
                        .checked()
                else {
                    continue;
                };
                let (fleets, bar) =
                    self.deal(Part::Time, if side == 10 { 8.0 } else { 2.0 }, rules, Level::Captain);
                for (fleet, seed) in bar.wrap_iter(fleets.into_iter()) {
                    let (Game { mut moves, .. }, clues) = play(rules, Level::Admiral, &fleet, seed);
                    moves.sort();
                    for &(_, fired) in moves.iter().rev().take(3) {
                        let clues = Clues { rules, shots: clues.shots[..fired].to_vec() };
                        let worst =
                            slowest.entry((preset.key(), mode.key())).or_insert((Duration::ZERO, 0, true));
                        *worst =
                            (least(&|| think(&clues, Level::Admiral, seed).2, 2), side, touching).max(*worst);
                    }
                }
                bar.finish_and_clear();
            }
        }
        for ((preset, mode), (time, side, touching)) in slowest {
            println!(
                "slowest move in {preset} {mode}: {time:.1?}, {:.1} times that count (size {side}, touching {touching})",
                time.div_duration_f64(count)
            );
        }
    }
}

fn main() {
    let Arguments { parts, seed, scale, .. } = Arguments::parse();
    let (bench, wants) = (Bench { seed, scale }, |part| parts.is_empty() || parts.contains(&part));
    let turns = |game: &Game| game.turns;
    println!("seed {seed}");
    if wants(Part::Juniors) {
        for level in [Level::Cadet, Level::Captain] {
            bench.games(Part::Juniors, 4000.0, CLASSIC, level, &format!("{}, shots", level.key()), turns);
        }
    }
    let score = wants(Part::Score).then(|| {
        bench.without_search(Part::Score, 400_000.0, CLASSIC, Level::Captain, "admiral with no search, shots")
    });
    let saving = wants(Part::Search).then(|| {
        bench.games(Part::Search, 600.0, CLASSIC, Level::Admiral, "shots that its search saves", |game| {
            game.saving
        })
    });
    if let Some((score, saving)) = score.zip(saving) {
        println!(
            "{:<58} {:>8.3} ± {:.3}",
            "admiral as shipped, by subtraction",
            score.mean - saving.mean,
            score.error.hypot(saving.error)
        );
    }
    if wants(Part::Salvo) {
        bench.games(
            Part::Salvo,
            10_000.0,
            Rules { mode: Mode::Salvo, ..CLASSIC },
            Level::Admiral,
            "admiral, salvos of five",
            turns,
        );
    }
    if wants(Part::Fleets) {
        bench.without_search(
            Part::Fleets,
            20_000.0,
            CLASSIC,
            Level::Admiral,
            "no search, against the admiral's fleets",
        );
    }
    if wants(Part::Presets) {
        bench.presets();
    }
    if wants(Part::Time) {
        bench.time();
    }
}
