//! Shots and their answers, in words.

use std::ops::Range;

use super::{Reader, RenderOptions};
use crate::game::{Answer, BySide, Class, Coord, Mark, Mode, Ship, Shot, Side, View, by_turn};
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

/// Tells a battle's turns to one reader.
#[derive(Clone, Copy)]
pub(super) struct Narrator<'a> {
    pub options: RenderOptions,
    pub seats: &'a BySide<Seat>,
    pub battle: &'a View,
    pub reader: Reader,
}

impl Narrator<'_> {
    pub fn unseen_turns(self) -> UnseenTurns {
        let Self { seats, battle, reader, .. } = self;
        if seats.guest.player.is_computer() {
            return self.exchange(Side::Host);
        }
        if let Reader::Player(side) = reader {
            let turns: Vec<_> = battle.turns().collect();
            let streak = turns.iter().rev().take_while(|turn| turn[0].by != side).count().max(1);
            return UnseenTurns {
                earlier: Vec::new(),
                latest: self.streak(&turns[turns.len().saturating_sub(streak)..]),
            };
        }
        let unseen = reader.saw().map_or(1, |saw| battle.turns_played().saturating_sub(turns_at(saw)));
        let mut turns = battle.turns().rev().take(unseen.min(turns_told(battle.rules.mode)));
        let latest = turns.next().map(|turn| self.tell(turn, true)).unwrap_or_default();
        let mut earlier: Vec<_> = turns.flat_map(|turn| self.tell(turn, false)).collect();
        earlier.reverse();
        UnseenTurns { earlier, latest }
    }

    /// One side's turns in a row: all but the last in one line, and then that. A player's console has little room, so
    /// there a salvo's shots are in small print.
    fn streak(self, turns: &[&[Shot]]) -> Vec<String> {
        let Some((last, hits)) = turns.split_last() else { return Vec::new() };
        let hits =
            streak_line(self.options.language, &self.seats[last[0].by], hits.iter().copied().flatten());
        let hits = hits.map(|line| marked(self.options, Mark::Hit, line));
        hits.into_iter().chain(self.tell(last, !matches!(self.reader, Reader::Player(_)))).collect()
    }

    /// One side's last turn. It has no lines if they have not fired.
    pub fn latest_turn_of(self, side: Side, in_full: bool) -> Vec<String> {
        let turn = self.battle.turns().rev().find(|turn| turn[0].by == side);
        turn.map(|turn| self.tell(turn, in_full)).unwrap_or_default()
    }

    /// One side's last turn, and all that the other has done since.
    pub fn exchange(self, side: Side) -> UnseenTurns {
        let Self { battle, reader, .. } = self;
        let (seen, turns): (_, Vec<_>) = (reader.saw().map(turns_at), battle.turns().collect());
        if seen == Some(turns.len()) {
            return UnseenTurns::default();
        }
        let own = turns.iter().rposition(|turn| turn[0].by == side);
        let earlier = seen.zip(own).map_or_else(Vec::new, |(seen, own)| {
            let first = seen.max(own.saturating_sub(turns_told(battle.rules.mode)));
            Self { reader: Reader::Onlooker, ..self }.lines(first..own)
        });
        let mut latest = own.map(|own| self.streak(&turns[own..=own])).unwrap_or_default();
        latest.extend(self.streak(&turns[own.map_or(0, |own| own + 1)..]));
        UnseenTurns { earlier, latest }
    }

    /// These turns, a line each.
    pub fn lines(self, turns: Range<usize>) -> Vec<String> {
        let told = by_turn(&self.battle.shots).filter(|turn| turns.contains(&turn[0].turn.into()));
        told.flat_map(|turn| self.tell(turn, false)).collect()
    }

    fn tell(self, turn: &[Shot], in_full: bool) -> Vec<String> {
        if self.battle.rules.mode == Mode::Salvo {
            return self.salvo(turn, in_full);
        }
        let shooter = Some(&self.seats[turn[0].by]).filter(|_| !self.is_own(turn[0].by));
        let (mark, words) = single_shot(self.options.language, turn[0], shooter);
        vec![self.line(mark, words)]
    }

    fn is_own(self, shooter: Side) -> bool {
        matches!(self.reader, Reader::Player(side) if side == shooter)
    }

    /// In a channel's news, a sinking is a heading.
    fn line(self, mark: Mark, words: String) -> String {
        let (line, is_news) = (marked(self.options, mark, words), matches!(self.reader, Reader::News { .. }));
        if is_news && mark == Mark::Sunk { format!("### {line}") } else { line }
    }

    /// The shots, gathered by the ship that they hit: a line for each, or all on one.
    fn salvo(self, shots: &[Shot], in_full: bool) -> Vec<String> {
        let (language, by) = (self.options.language, shots[0].by);
        let has_alike_ships = self.battle.rules.preset.is_crowded();
        let parts = Class::ALL.map(Some).into_iter().chain([None]).flat_map(|class| {
            let on_it: Vec<_> =
                shots.iter().filter(|shot| shot.answer.ship().map(|ship| ship.class) == class).collect();
            // Where a class has several ships, a hit may be on any of them, so only the last shot is said to sink one.
            let is_apart = |one: &&Shot, next: &&Shot| {
                has_alike_ships && [one, next].iter().any(|shot| matches!(shot.answer, Answer::Sunk(_)))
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
        let key = if self.is_own(by) { "own-salvo" } else { "salvo" };
        let lead = say!(language, key, shooter = &self.seats[by], hits);
        if in_full {
            let parts = parts.map(|(mark, words)| self.line(mark, words));
            return [lead].into_iter().chain(parts).collect();
        }
        let parts: Vec<_> = parts.map(|(_, words)| words.replace("**", "")).collect();
        let gap = if matches!(self.reader, Reader::Player(_)) { "\n-#" } else { "" };
        vec![format!("{lead}{gap} {}", parts.join(" · "))]
    }
}

fn turns_at(progress: Progress) -> usize {
    if let Progress::Turn(turns) = progress { turns.into() } else { 0 }
}

/// The beginning of a streak, in one line.
fn streak_line<'a>(
    language: Language,
    shooter: &Seat,
    shots: impl Iterator<Item = &'a Shot>,
) -> Option<String> {
    let told = shots.map(|shot| match shot.answer {
        Answer::Sunk(ship) => say!(language, "streak-sunk", cell = shot.at, ship),
        _ => shot.at.to_string(),
    });
    let cells: Vec<_> = told.collect();
    (!cells.is_empty()).then(|| say!(language, "streak-hits", shooter, cells = cells.join(", ")))
}

/// The reader's own single shot.
pub(super) fn own_shot(options: RenderOptions, shot: Shot) -> String {
    let (mark, words) = single_shot(options.language, shot, None);
    marked(options, mark, words)
}

/// With no `shooter`, it is the reader's own.
fn single_shot(language: Language, shot: Shot, shooter: Option<&Seat>) -> (Mark, String) {
    let (mark, key, own_key) = match shot.answer {
        Answer::Miss => (Mark::Miss, "shot-miss", "own-shot-miss"),
        Answer::Hit(_) => (Mark::Hit, "shot-hit", "own-shot-hit"),
        Answer::Sunk(_) => (Mark::Sunk, "shot-sunk", "own-shot-sunk"),
    };
    let (cell, ship) = (shot.at, ship_name(language, shot.answer.ship()));
    match shooter {
        Some(shooter) => (mark, say!(language, key, shooter, cell, ship)),
        None => (mark, say!(language, own_key, cell, ship)),
    }
}

/// Puts the mark's emoji before the words, except for a screen reader, which would read its name each time.
pub(super) fn marked(options: RenderOptions, mark: Mark, words: String) -> String {
    if options.style == Style::Words { words } else { format!("{} {words}", render::glyph(mark, true)) }
}

fn ship_name(language: Language, ship: Option<Ship>) -> String {
    ship.map(|ship| language.ship(ship)).unwrap_or_default()
}
