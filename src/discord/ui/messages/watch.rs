//! What a spectator sees: both sides at once, in one message.

use super::battle::their_turn;
use super::boards::TitledBoard;
use super::card::heading;
use super::lead::lead_bar;
use super::parts::{counted, deadline, match_location};
use super::shots::Narrator;
use super::{Reader, RenderOptions, status};
use crate::discord::ui::limits::{BUTTONS_PER_ROW, ROWS};
use crate::discord::ui::{ButtonAction, MatchButton, Message, button};
use crate::game::{Answer, Mode, Side};
use crate::matches::{BattleView, MatchId, MatchView, PhaseView};
use crate::text::{Language, say};

/// Where a spectator watches from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WatchMode {
    /// Their DM, where the message is kept up to date.
    Dm,
    /// An ephemeral message, which they refresh.
    Private,
    /// An ephemeral message, because their DM may be long in coming.
    DmFollows,
    /// The same, for someone who is watching already.
    Already,
    /// An ephemeral message, because no DM reaches them.
    DmsClosed,
    /// An ephemeral message, because the match has all the spectators that it may.
    Full,
}

pub fn spectate(options: RenderOptions, view: &MatchView, mode: WatchMode) -> Message {
    let language = options.language;
    let private = |key| Some(say!(language, key, number = view.id));
    let footer = match mode {
        WatchMode::Dm => Some(format!("-# {}", match_location(language, view))),
        WatchMode::Private => None,
        WatchMode::DmFollows => private("watch-sending"),
        WatchMode::Already => private("watch-already"),
        WatchMode::DmsClosed => private("watch-dms-closed"),
        WatchMode::Full => private("watch-full"),
    };
    let message = match &view.phase {
        PhaseView::Placing(seats) => {
            heading(language, view, seats).line(say!(language, "watch-placing")).optional_lines(footer)
        }
        PhaseView::Battle(battle) => both_sides(options, view, battle, footer),
        _ if mode == WatchMode::Dm => return status(options, view, Reader::Spectator),
        _ => return status(options, view, Reader::Onlooker),
    };
    message.buttons([match mode {
        WatchMode::Dm => button(ButtonAction::StopWatching(view.id), say!(language, "button-unwatch")),
        _ => MatchButton::Refresh.button(language, view.id),
    }])
}

/// Asks which of these matches to stop watching.
pub fn stop_which(language: Language, ids: &[MatchId]) -> Message {
    let stop =
        |&id| button(ButtonAction::StopWatching(id), format!("{} #{id}", say!(language, "button-unwatch")));
    Message::new(say!(language, "which-match")).buttons(ids.iter().take(ROWS * BUTTONS_PER_ROW).map(stop))
}

pub fn watch_stopped(language: Language, id: MatchId) -> Message {
    Message::new(say!(language, "watch-stopped", number = id))
}

/// Both target grids, last and next to their titles. Each side keeps its place, so an edit moves nothing.
fn both_sides(
    options: RenderOptions,
    view: &MatchView,
    whole: &BattleView,
    footer: Option<String>,
) -> Message {
    let BattleView { seats, battle } = whole;
    let (language, mode, played) = (options.language, battle.rules.mode, battle.turns_played());
    let told = if mode == Mode::Salvo { 2 } else { 4 };
    let narrator = Narrator { options, seats, battle, reader: Reader::Onlooker };
    let moves = narrator.lines(played.saturating_sub(told)..played);
    let mut message = heading(language, view, seats).optional_lines(moves).line(their_turn(language, whole));
    for side in Side::BOTH {
        let fired = || battle.shots.iter().filter(|shot| shot.by == side);
        let (shots, hits) = (fired().count(), fired().filter(|shot| shot.answer != Answer::Miss).count());
        let afloat: Vec<_> = battle.targets[!side].afloat().map(|ship| language.ship(ship)).collect();
        let afloat = if options.draws_pairs() {
            say!(language, "watch-afloat", count = afloat.len())
        } else {
            say!(language, "afloat", ships = counted(afloat.into_iter()).join(", "))
        };
        let (player, percent) = (&seats[side], (200 * hits + shots) / (2 * shots).max(1));
        message = message.note(&say!(language, "watch-side", player, afloat, hits, shots, percent));
    }
    let message = message.notes(lead_bar(options, seats, battle.rules, &battle.shots));
    let [host, guest] = Side::BOTH.map(|side| TitledBoard {
        title: say!(language, "watch-title", shooter = &seats[side]),
        board: (&battle.targets[side]).into(),
        is_fleet: false,
    });
    options.pair(message.note(&deadline(language, view)).optional_lines(footer), host, guest, true)
}
