//! Target grids with their notes, and whose turn it is.

use super::boards::TitledBoard;
use super::card::heading;
use super::shots::Narrator;
use super::{Reader, RenderOptions, deadline, example_shots, name, ship_list};
use crate::discord::ui::{MatchButton, Message};
use crate::game::{Coord, KnownShip, Mode, Side, TargetGrid, View};
use crate::matches::{BattleView, MatchView, Seat, Via};
use crate::text::{Language, say};

/// What follows "your turn" in Salvo: how many shots that is.
pub(super) fn shots_due(language: Language, battle: &View) -> String {
    match battle.rules.mode {
        Mode::Classic => String::new(),
        Mode::Salvo => say!(language, "shots-due", count = battle.shots_due(battle.to_move)),
    }
}

pub(super) fn their_turn(language: Language, BattleView { seats, battle }: &BattleView) -> String {
    let player = name(language, &seats[battle.to_move].player);
    say!(language, "their-turn", player, shots = shots_due(language, battle))
}

/// For a player who cannot fire. In a race, that is because they have sunk the whole fleet.
pub(super) fn waiting(
    language: Language,
    view: &MatchView,
    own @ BattleView { seats, battle }: &BattleView,
) -> String {
    if !view.terms.is_race {
        return their_turn(language, own);
    }
    let shots = battle.shots.iter().filter(|shot| shot.by != battle.to_move).count();
    say!(language, "race-run", shots, opponent = &seats[battle.to_move])
}

/// Tells the player to move how to fire. Where the bot can only reply, they may have no commands.
pub(super) fn your_turn(language: Language, view: &MatchView, battle: &View, via: Via) -> String {
    let key = match via {
        Via::Dm => "your-turn-dm",
        Via::Channel if view.venue.has_bot => "your-turn-channel",
        Via::Channel => "your-turn-tap",
    };
    let (example, count) = (example_shots(battle, battle.to_move, &[]), battle.shots_due(battle.to_move));
    say!(language, key, example, count, shots = shots_due(language, battle))
}

/// For someone who has just arrived: the rules, the last turn, the grid of the player who waits, then that of the one to move.
pub fn both_targets(
    options: RenderOptions,
    view: &MatchView,
    whole: &BattleView,
    area: Option<Coord>,
) -> (Message, Option<Message>) {
    let BattleView { seats, battle } = whole;
    let (language, moving, reader) = (options.language, battle.to_move, Reader::Onlooker);
    let latest = Narrator { options, seats, battle, reader }.unseen_turns().latest;
    let with_ships = |side: Side, message| {
        ship_notes(language, message, &battle.targets[side], options.shows_two().then_some(&seats[!side]))
    };
    let grid = |side: Side, lead: Message| {
        let sides = if options.shows_both(battle.rules.size) { Side::BOTH } else { [side, !side] };
        let [main, other] = sides.map(|side| target(language, whole, side, reader));
        options.board(with_ships(side, lead), main, Some(other), area)
    };
    let lead =
        || heading(language, view, seats).optional_lines((!latest.is_empty()).then(|| latest.join("\n")));
    let above = if options.shows_two() { with_ships(!moving, lead()) } else { Message::default() };
    let last = grid(moving, above)
        .line(their_turn(language, whole))
        .note(&deadline(language, view))
        .match_buttons(language, view.id, view.venue.has_bot.then_some(MatchButton::Watch));
    if options.shows_two() { (last, None) } else { (grid(!moving, lead()), Some(last)) }
}

pub(super) fn target(language: Language, whole: &BattleView, shooter: Side, reader: Reader) -> TitledBoard {
    let BattleView { seats, battle } = whole;
    let is_own = matches!(reader, Reader::Player(side) if side == shooter);
    let key = if is_own { "own-target-title" } else { "target-title" };
    let title = say!(language, key, shooter = &seats[shooter], opponent = &seats[!shooter]);
    TitledBoard { title, board: (&battle.targets[shooter]).into(), is_fleet: false }
}

/// The ships left to find and, in Salvo, the hits on each. Beside two grids, it says whose ships they are.
pub(super) fn ship_notes(
    language: Language,
    message: Message,
    target: &TargetGrid,
    owner: Option<&Seat>,
) -> Message {
    let entry = |KnownShip { ship, is_sunk, hits, .. }: &KnownShip| {
        let key = if *is_sunk { "ship-hits-sunk" } else { "ship-hits" };
        let cells = Coord::list(hits.iter().copied(), " ");
        say!(language, key, ship = *ship, hits = hits.len(), length = ship.length, cells)
    };
    // Ten wrecks would take ten lines, and the grid shows each of them whole.
    let is_listed = |known: &&KnownShip| !(known.hits.is_empty() || known.is_sunk && target.ships.len() > 5);
    let of_a_class = target.unassigned_hits.chunk_by(|one, next| one.0 == next.0).map(|hits| {
        say!(language, "class-hits", ship = hits[0].0, cells = Coord::list(hits.iter().map(|hit| hit.1), " "))
    });
    let hits = target.ships.iter().filter(is_listed).map(entry).chain(of_a_class);
    let doubts = target.unlocated().map(|ship| say!(language, "wreck-unlocated", ship));
    message.notes(target.afloat().next().map(|_| afloat(language, target, owner))).notes(hits).notes(doubts)
}

pub(super) fn afloat(language: Language, target: &TargetGrid, owner: Option<&Seat>) -> String {
    let ships = ship_list(language, target.afloat());
    let line = match owner {
        Some(owner) => say!(language, "afloat-of", owner, ships),
        None => say!(language, "afloat", ships),
    };
    with_last_ship(language, line, target.afloat().count())
}

/// Adds "Last ship!" to a line about a fleet, when it is so.
pub(super) fn with_last_ship(language: Language, line: String, afloat: usize) -> String {
    if afloat == 1 { format!("{line} · **{}**", say!(language, "last-ship")) } else { line }
}
