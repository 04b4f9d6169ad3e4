//! Shots, target grids and whose turn it is.

use super::{Reader, board_button, deadline, example_cell, match_label, mention, name, signed};
use crate::discord::message::{Message, Private};
use crate::game::{Answer, BySide, Condition, Mark, Shot, Side, View};
use crate::matches::{BattleView, MatchView, OwnFleet, Room, Seat, Stage};
use crate::render;
use crate::text::{Language, say};

/// How many shots a message tells of when the channel has fallen behind.
const SHOTS_TOLD: usize = 6;

pub(super) fn turn(language: Language, view: &MatchView, battle: &BattleView, reader: Reader) -> Message {
    let BattleView { seats, battle } = battle;
    let next = &seats[battle.to_move];
    let message = if battle.shots.is_empty() {
        let example = example_cell(&battle.targets[battle.to_move]).to_string();
        Message::new(say!(language, "battle-begins")).line(say!(
            language,
            "battle-first",
            player = mention(&next.player),
            example = example
        ))
    } else {
        let key = match reader {
            Reader::Player(_) => "their-turn-dm",
            _ if reader.pings(next) => "your-turn",
            _ => "their-turn",
        };
        Message::default()
            .lines(news(language, seats, battle, reader))
            .lines(target(language, seats, battle, !battle.to_move, reader))
            .line(say!(language, key, player = reader.address(language, next)))
    };
    // The grid above is the opponent's, and is easy to aim from by mistake.
    let must_aim = reader.pings(next) && !battle.shots.is_empty();
    let message = if must_aim { message.note(&say!(language, "your-grid")) } else { message };
    let footer = match reader {
        Reader::Player(side) => match_label(language, view, side),
        _ => deadline(language, view),
    };
    message
        .note(&footer)
        .ping(reader.pings(next).then_some(next.player.id))
        .buttons([board_button(language, view.id)])
}

/// Tells a player in their DM that it is their turn.
pub fn turn_notice(language: Language, view: &MatchView, battle: &BattleView, fleet: &OwnFleet) -> Private {
    let lead = Message::default()
        .lines(news(language, &battle.seats, &battle.battle, Reader::Player(fleet.side)))
        .note(&damage(language, fleet))
        .line(String::new());
    Private::showing(fleet, with_own_target(language, lead, view, battle, fleet.side, Room::Dm))
}

pub fn own_target(
    language: Language,
    view: &MatchView,
    battle: &BattleView,
    side: Side,
    room: Room,
) -> Message {
    with_own_target(language, Message::default(), view, battle, side, room)
}

fn with_own_target(
    language: Language,
    lead: Message,
    view: &MatchView,
    battle: &BattleView,
    side: Side,
    room: Room,
) -> Message {
    let BattleView { seats, battle } = battle;
    let example = example_cell(&battle.targets[side]).to_string();
    let status = match room {
        _ if battle.to_move != side => {
            say!(language, "their-turn", player = name(language, &seats[!side].player))
        }
        Room::Dm => say!(language, "your-turn-dm", example = example),
        Room::Channel => say!(language, "panel-your-turn-channel", example = example),
    };
    let message = lead
        .lines(target(language, seats, battle, side, Reader::Player(side)))
        .line(status)
        .note(&deadline(language, view));
    signed(language, message, view, side, room)
}

/// For a spectator: the grid of the player who waits, then that of the one to move.
pub fn both_targets(language: Language, view: &MatchView, battle: &BattleView) -> [Message; 2] {
    let BattleView { seats, battle } = battle;
    let grid = |side| Message::default().lines(target(language, seats, battle, side, Reader::Onlooker));
    let status = say!(language, "their-turn", player = name(language, &seats[battle.to_move].player));
    [grid(!battle.to_move), grid(battle.to_move).line(status).note(&deadline(language, view))]
}

/// The latest shot in words, after any that the channel missed.
pub(super) fn news(language: Language, seats: &BySide<Seat>, battle: &View, reader: Reader) -> Vec<String> {
    let fired = battle.shots.len();
    let from = match reader {
        Reader::Channel { saw: Some(Stage::Turn(seen)) } => seen,
        Reader::Channel { .. } => 0,
        Reader::Player(_) | Reader::Onlooker => fired.saturating_sub(1),
    };
    let unseen = battle.shots.iter().skip(from.max(fired.saturating_sub(SHOTS_TOLD)));
    unseen.map(|&shot| shot_line(language, seats, shot, reader)).collect()
}

fn shot_line(language: Language, seats: &BySide<Seat>, shot: Shot, reader: Reader) -> String {
    let is_own = matches!(reader, Reader::Player(side) if side == shot.by);
    let (mark, key, own_key, ship) = match shot.answer {
        Answer::Miss => (Mark::Miss, "shot-miss", "own-shot-miss", String::new()),
        Answer::Hit => (Mark::Hit, "shot-hit", "own-shot-hit", String::new()),
        Answer::Sunk(ship) => (Mark::Sunk, "shot-sunk", "own-shot-sunk", language.ship(ship)),
    };
    let shooter = name(language, &seats[shot.by].player);
    let words = say!(
        language,
        if is_own { own_key } else { key },
        shooter = shooter,
        cell = shot.at.to_string(),
        ship = ship
    );
    format!("{} {words}", render::glyph(mark, true))
}

/// A target grid under a title that says whose it is, and the ships left to find.
pub(super) fn target(
    language: Language,
    seats: &BySide<Seat>,
    battle: &View,
    shooter: Side,
    reader: Reader,
) -> Vec<String> {
    let target = &battle.targets[shooter];
    let is_own = matches!(reader, Reader::Player(side) if side == shooter);
    let title = say!(
        language,
        if is_own { "own-target-title" } else { "target-title" },
        shooter = name(language, &seats[shooter].player),
        opponent = name(language, &seats[!shooter].player),
    );
    let mut lines = vec![title, render::emoji(&target.grid)];
    let afloat: Vec<_> =
        target.afloat.iter().map(|&ship| format!("{}\u{a0}{}", language.ship(ship), ship.length())).collect();
    if !afloat.is_empty() {
        lines.push(format!("-# {}", say!(language, "afloat", ships = afloat.join(" · "))));
    }
    let doubts = target.unsettled.iter().map(|&ship| say!(language, "unsettled", ship = language.ship(ship)));
    lines.extend(doubts.map(|doubt| format!("-# {doubt}")));
    lines
}

pub(super) fn damage(language: Language, fleet: &OwnFleet) -> String {
    let describe = |condition: &Condition| {
        let key = if condition.is_sunk() { "ship-sunk" } else { "ship-damaged" };
        say!(
            language,
            key,
            ship = language.ship(condition.ship),
            hits = condition.hits,
            length = condition.ship.length()
        )
        .replace(' ', "\u{a0}")
    };
    let damaged: Vec<_> =
        fleet.ocean.ships.iter().filter(|condition| condition.hits > 0).map(describe).collect();
    if damaged.is_empty() {
        say!(language, "damage-none")
    } else {
        say!(language, "damage", ships = damaged.join(" · "))
    }
}
