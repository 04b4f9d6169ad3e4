//! Shots and their answers, in words.

use std::ops::Range;

use super::{Reader, RenderOptions, name};

use crate::game::{Answer, BySide, Class, Coord, Mark, Mode, Rules, Ship, Shot, Side, View, by_turn};
use crate::matches::{Progress, Seat};
use crate::players::Style;
use crate::render;
use crate::text::{Language, say};

/// How many turns a message tells of when its reader has fallen behind.
fn turns_told(mode: Mode) -> usize {
    match mode {
        Mode::Classic => 6,
        Mode::Salvo => 3,
    }
}

/// The turns that the reader has not seen.
#[derive(Default)]
pub(super) struct UnseenTurns {
    /// A line each.
    pub earlier: Vec<String>,
    pub latest: Vec<String>,
}

pub(super) fn unseen_turns(
    options: RenderOptions,
    seats: &BySide<Seat>,
    battle: &View,
    reader: Reader,
) -> UnseenTurns {
    if seats.guest.player.is_computer() {
        return exchange(options, seats, battle, reader);
    }
    let played = battle.turns_played();
    let unseen = match reader {
        Reader::Channel { saw, .. } | Reader::News { saw } => played.saturating_sub(turns_at(saw)),
        // The whole of an opponent's streak.
        Reader::Player(side) => battle.turns().rev().take_while(|turn| turn[0].by != side).count().max(1),
        Reader::Onlooker | Reader::Spectator => 1,
    };
    let tell = |turn: &[Shot], is_latest| tell(options, seats, battle.rules, turn, reader, is_latest);
    let mut turns = battle.turns().rev().take(unseen.min(turns_told(battle.rules.mode)));
    let latest = turns.next().map(|turn| tell(turn, true)).unwrap_or_default();
    let mut earlier: Vec<_> = turns.flat_map(|turn| tell(turn, false)).collect();
    if let Reader::Player(side) = reader {
        let streak = battle.turns().rev().take(unseen).skip(turns_told(battle.rules.mode));
        earlier.extend(streak_line(options.language, &seats[!side], streak.flatten()));
    }
    earlier.reverse();
    UnseenTurns { earlier, latest }
}

fn turns_at(progress: Progress) -> usize {
    if let Progress::Turn(turns) = progress { turns.into() } else { 0 }
}

/// One side's last turn. It has no lines if they have not fired.
pub(super) fn latest_turn_of(
    options: RenderOptions,
    seats: &BySide<Seat>,
    battle: &View,
    side: Side,
    reader: Reader,
    in_full: bool,
) -> Vec<String> {
    let turn = battle.turns().rev().find(|turn| turn[0].by == side);
    turn.map(|turn| tell(options, seats, battle.rules, turn, reader, in_full)).unwrap_or_default()
}

/// A player's last turn, and all that the computer has done since.
fn exchange(options: RenderOptions, seats: &BySide<Seat>, battle: &View, reader: Reader) -> UnseenTurns {
    let (rules, turns): (_, Vec<_>) = (battle.rules, battle.turns().collect());
    let seen = reader.saw().map(turns_at);
    if seen == Some(turns.len()) {
        return UnseenTurns::default();
    }
    let own = turns.iter().rposition(|turn| turn[0].by == Side::Host);
    let earlier = match (seen, own) {
        (Some(seen), Some(own)) => lines(
            options,
            seats,
            rules,
            &battle.shots,
            seen.max(own.saturating_sub(turns_told(rules.mode)))..own,
        ),
        _ => Vec::new(),
    };
    let mut latest = own.map(|own| tell(options, seats, rules, turns[own], reader, true)).unwrap_or_default();
    if let Some((last, streak)) = turns[own.map_or(0, |own| own + 1)..].split_last() {
        let streak = streak_line(options.language, &seats.guest, streak.iter().rev().copied().flatten());
        latest.extend(streak.map(|line| marked(options, Mark::Hit, line)));
        latest.extend(tell(options, seats, rules, last, reader, true));
    }
    UnseenTurns { earlier, latest }
}

/// These turns, a line each.
pub(super) fn lines(
    options: RenderOptions,
    seats: &BySide<Seat>,
    rules: Rules,
    shots: &[Shot],
    turns: Range<usize>,
) -> Vec<String> {
    let told = by_turn(shots).filter(|turn| turns.contains(&turn[0].turn.into()));
    told.flat_map(|turn| tell(options, seats, rules, turn, Reader::Onlooker, false)).collect()
}

fn tell(
    options: RenderOptions,
    seats: &BySide<Seat>,
    rules: Rules,
    turn: &[Shot],
    reader: Reader,
    in_full: bool,
) -> Vec<String> {
    let is_own = matches!(reader, Reader::Player(side) if side == turn[0].by);
    let (shooter, is_news) =
        (name(options.language, &seats[turn[0].by].player), matches!(reader, Reader::News { .. }));
    let writer = ShotWriter { options, shooter, is_own, is_news, has_alike_ships: rules.preset.is_crowded() };
    match rules.mode {
        Mode::Classic => vec![writer.shot(turn[0])],
        Mode::Salvo => writer.salvo(turn, in_full),
    }
}

/// The beginning of a streak, in one line. `shots` come newest first.
fn streak_line<'a>(
    language: Language,
    shooter: &Seat,
    shots: impl Iterator<Item = &'a Shot>,
) -> Option<String> {
    let told = shots.map(|shot| match shot.answer {
        Answer::Sunk(ship) => {
            say!(language, "streak-sunk", cell = shot.at, ship)
        }
        _ => shot.at.to_string(),
    });
    let mut cells: Vec<_> = told.collect();
    cells.reverse();
    (!cells.is_empty()).then(|| say!(language, "streak-hits", shooter, cells = cells.join(", ")))
}

/// The reader's own single shot.
pub(super) fn own_shot(options: RenderOptions, shot: Shot) -> String {
    ShotWriter { options, shooter: String::new(), is_own: true, is_news: false, has_alike_ships: false }
        .shot(shot)
}

struct ShotWriter {
    options: RenderOptions,
    shooter: String,
    is_own: bool,
    is_news: bool,
    has_alike_ships: bool,
}

impl ShotWriter {
    fn shot(&self, shot: Shot) -> String {
        let language = self.options.language;
        let (mark, key, own_key) = match shot.answer {
            Answer::Miss => (Mark::Miss, "shot-miss", "own-shot-miss"),
            Answer::Hit(_) => (Mark::Hit, "shot-hit", "own-shot-hit"),
            Answer::Sunk(_) => (Mark::Sunk, "shot-sunk", "own-shot-sunk"),
        };
        let (key, ship) = (if self.is_own { own_key } else { key }, ship_name(language, shot.answer.ship()));
        self.line(mark, say!(language, key, shooter = &self.shooter, cell = shot.at, ship))
    }

    /// In a channel's news, a sinking is a heading.
    fn line(&self, mark: Mark, words: String) -> String {
        let line = marked(self.options, mark, words);
        if self.is_news && mark == Mark::Sunk { format!("### {line}") } else { line }
    }

    /// The shots, gathered by the ship that they hit: a line for each, or all on one.
    fn salvo(&self, shots: &[Shot], in_full: bool) -> Vec<String> {
        let language = self.options.language;
        let parts = Class::ALL.map(Some).into_iter().chain([None]).flat_map(|class| {
            let on_it: Vec<_> =
                shots.iter().filter(|shot| shot.answer.ship().map(|ship| ship.class) == class).collect();
            // Where a class has several ships, a hit may be on any of them, so only the last shot is said to sink one.
            let is_apart = |one: &&Shot, next: &&Shot| {
                self.has_alike_ships && [one, next].iter().any(|shot| matches!(shot.answer, Answer::Sunk(_)))
            };
            let part = |run: &[&Shot]| {
                let answer = run[run.len() - 1].answer;
                let (mark, key) = match answer {
                    Answer::Miss => (Mark::Miss, "salvo-miss"),
                    Answer::Hit(_) => (Mark::Hit, "salvo-hit"),
                    Answer::Sunk(_) => (Mark::Sunk, "salvo-sunk"),
                };
                let cells = Coord::list(run.iter().map(|shot| shot.at), " ");
                (mark, say!(language, key, cells, ship = ship_name(language, answer.ship())))
            };
            on_it.chunk_by(|one, next| !is_apart(one, next)).map(part).collect::<Vec<_>>()
        });
        let hits = shots.iter().filter(|shot| shot.answer != Answer::Miss).count();
        let lead =
            say!(language, if self.is_own { "own-salvo" } else { "salvo" }, shooter = &self.shooter, hits);
        if in_full {
            let parts = parts.map(|(mark, words)| self.line(mark, words));
            return [lead].into_iter().chain(parts).collect();
        }
        let parts: Vec<_> = parts.map(|(_, words)| words.replace("**", "")).collect();
        vec![format!("{lead} {}", parts.join(" · "))]
    }
}

/// Puts the mark's emoji before the words, except for a screen reader, which would read its name each time.
pub(super) fn marked(options: RenderOptions, mark: Mark, words: String) -> String {
    if options.style == Style::Words { words } else { format!("{} {words}", render::glyph(mark, true)) }
}

fn ship_name(language: Language, ship: Option<Ship>) -> String {
    ship.map(|ship| language.ship(ship)).unwrap_or_default()
}
