//! The battle's grids, and whose turn it is.

use super::boards::TitledBoard;
use super::card::heading;
use super::parts::{battle_buttons, deadline, last_public_button, mention};
use super::shots::{UnseenTurns, unseen_turns};
use super::{Reader, RenderOptions, example_shots, match_label, name};
use crate::discord::ui::Message;
use crate::game::{BySide, Coord, KnownShip, Mode, Side, TargetGrid, View};
use crate::matches::{BattleView, MatchView, Seat};
use crate::players::Style;
use crate::text::{Language, say};

pub(super) fn turn(options: RenderOptions, view: &MatchView, battle: &BattleView, reader: Reader) -> Message {
    let (language, BattleView { seats, battle }) = (options.language, battle);
    let (next, goes_again) = (&seats[battle.to_move], battle.last_shooter() == Some(battle.to_move));
    // A player who hit and goes again is not pinged, as they are looking at the answer already.
    let pings = reader.pings(next) && !goes_again;
    let player = if pings { mention(&next.player) } else { name(language, &next.player) };
    let example = example_shots(battle, battle.to_move, &[]);

    // Against the computer, the grid is always the player's own.
    let is_solo = view.is_solo();
    let shooter = battle.shots.iter().rfind(|shot| !is_solo || shot.by == Side::Host).map(|shot| shot.by);
    let message = match shooter {
        None if matches!(reader, Reader::Player(_)) => {
            Message::new(say!(language, "battle-begins")).line(say!(language, "battle-first-theirs", player))
        }
        None => {
            let prompt = if battle.shots.is_empty() { "battle-first" } else { "your-turn" };
            let key = if view.venue.has_bot { "battle-how" } else { "battle-how-tap" };
            Message::new(say!(language, "battle-begins"))
                .lines(unseen_turns(options, seats, battle, reader).latest)
                .line(say!(language, prompt, player, shots = ""))
                .line(say!(language, key, count = battle.shots_due(battle.to_move), example))
        }
        Some(shooter) => {
            let key = match reader {
                Reader::Player(side) if goes_again && side == shooter => "again-dm",
                _ if goes_again => "again",
                Reader::Player(_) => "their-turn-dm",
                _ if pings => "your-turn",
                _ => "their-turn",
            };
            let unseen = unseen_turns(options, seats, battle, reader);
            // A window and a picture together push whatever is above them off a phone's screen.
            let is_tall = options.style == Style::Emoji && battle.rules.size.is_big();
            let (above, below) =
                if is_tall { (UnseenTurns::default(), unseen) } else { (unseen, UnseenTurns::default()) };
            let lead = Message::default().optional_lines(above.earlier).lines(above.latest);
            let [main, other] = [shooter, !shooter].map(|side| target(language, seats, battle, side, reader));
            let grid = options.board(lead, main, Some(other), None);
            let owner = (is_solo || options.shows_two()).then_some(&seats[!shooter]);
            let message = ship_notes(language, grid, &battle.targets[shooter], owner)
                .notes(is_solo.then(|| afloat(language, &battle.targets.guest, Some(&seats.host))))
                .optional_lines(below.earlier)
                .lines(below.latest)
                .line(say!(language, key, player, example, shots = shots_due(language, battle)));
            // The grid above is the opponent's, and is easy to aim from by mistake.
            let may_mislead = pings && !is_solo && (!options.shows_two() || battle.rules.size.is_big());
            message.notes(may_mislead.then(|| say!(language, "your-grid")))
        }
    };
    let footer = match reader {
        Reader::Player(side) => match_label(language, view, side),
        _ => deadline(language, view),
    };
    let may_fire = !matches!(reader, Reader::Player(side) if side != battle.to_move);
    let last = matches!(reader, Reader::Channel { .. }).then(|| last_public_button(language, view));
    message
        .note(&footer)
        .ping(pings.then_some(next.player.id))
        .buttons(battle_buttons(language, view, may_fire).chain(last))
}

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

/// The text key for "your turn" in a channel. Where the bot can only reply, the player may have no commands.
pub(super) fn your_turn_in_a_channel(view: &MatchView) -> &'static str {
    if view.venue.has_bot { "panel-your-turn-channel" } else { "panel-your-turn-tap" }
}

/// One of the texts that tell the player to move how to fire.
pub(super) fn your_turn(language: Language, key: &str, battle: &View) -> String {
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
    let latest = unseen_turns(options, seats, battle, reader).latest;
    let with_ships = |side: Side, message| {
        ship_notes(language, message, &battle.targets[side], options.shows_two().then_some(&seats[!side]))
    };
    let grid = |side: Side, lead: Message| {
        let [main, other] = [side, !side].map(|side| target(language, seats, battle, side, reader));
        with_ships(side, options.board(lead, main, Some(other), area))
    };
    let lead =
        || heading(language, view, seats).optional_lines((!latest.is_empty()).then(|| latest.join("\n")));
    let last = if options.shows_two() {
        with_ships(!moving, grid(moving, lead()))
    } else {
        grid(moving, Message::default())
    };
    let watch = view.venue.has_bot.then(|| last_public_button(language, view));
    let last = last.line(their_turn(language, whole)).note(&deadline(language, view)).buttons(watch);
    if options.shows_two() { (last, None) } else { (grid(!moving, lead()), Some(last)) }
}

pub(super) fn target(
    language: Language,
    seats: &BySide<Seat>,
    battle: &View,
    shooter: Side,
    reader: Reader,
) -> TitledBoard {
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
        say!(language, key, ship = *ship, hits = hits.len(), length = ship.length(), cells)
    };
    let hits = target.ships.iter().filter(|known| !known.hits.is_empty()).map(entry);
    let doubts = target.unlocated().map(|ship| say!(language, "wreck-unlocated", ship));
    message.note(&afloat(language, target, owner)).notes(hits).notes(doubts)
}

fn afloat(language: Language, target: &TargetGrid, owner: Option<&Seat>) -> String {
    let ships: Vec<_> =
        target.afloat().map(|ship| format!("{}\u{a0}{}", language.ship(ship), ship.length())).collect();
    match owner {
        Some(owner) => {
            say!(language, "afloat-of", owner, ships = ships.join(" · "))
        }
        None => say!(language, "afloat", ships = ships.join(" · ")),
    }
}
