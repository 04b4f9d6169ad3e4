//! The panel that places a fleet.

use super::card::why_by_dm;
use super::own_boards::ocean;
use super::parts::{battle_buttons, deadline};
use super::{RenderOptions, channel_link, match_label};
use crate::discord::ui::builder::{MenuOption, menus_for};
use crate::discord::ui::limits::ROWS;
use crate::discord::ui::{MatchButton, Message};
use crate::game::{Axis, Coord, OceanGrid, OwnShip, Placement, Ship, ShipId};
use crate::matches::{Drafting, MatchView, OwnFleet, PhaseView, Private, Revision, Via};
use crate::players::Style;
use crate::render::{self, Scene};
use crate::text::{Language, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelMode {
    Fleet,

    /// A ship is picked, and perhaps the row that it will start in.
    Moving {
        ship: ShipId,
        row: Option<u8>,
    },
    /// The press that this answers was on an old panel.
    Outdated,
    /// The change that this answers cleared **Ready**.
    Unready,
}

pub fn panel(
    options: RenderOptions,
    view: &MatchView,
    fleet: &Private<OwnFleet>,
    via: Via,
    mode: PanelMode,
) -> Private<Message> {
    fleet.as_ref().map(|fleet| draw(options, view, fleet, via, mode))
}

fn draw(options: RenderOptions, view: &MatchView, fleet: &OwnFleet, via: Via, mode: PanelMode) -> Message {
    let language = options.language;
    let lead =
        Message::default().lines((mode == PanelMode::Outdated).then(|| say!(language, "panel-outdated")));
    let title = say!(language, if fleet.drafting.is_some() { "panel-title" } else { "fleet-title" });

    let title = format!("{title}\n-# {}", match_label(language, view, fleet.side));
    let own = ocean(title, fleet);
    // As emoji, ships that touch cannot be told apart.
    let message = if options.draws_pairs() {
        let alt_text = render::alt_text(language, &own.board);
        lead.line(own.title).picture(Scene::new(own.board, None), alt_text)
    } else {
        options.board(lead, own, None, None)
    };
    match (&fleet.drafting, &view.phase) {
        (Some(drafting), PhaseView::Placing(seats)) => {
            let status = match via {
                _ if drafting.ready => say!(language, "panel-ready", opponent = &seats[!fleet.side]),
                _ if mode == PanelMode::Unready => say!(language, "panel-unready"),
                Via::Channel if !view.venue.has_bot => say!(language, "panel-help-tap"),
                via => {
                    let key = if via == Via::Dm { "panel-help-dm" } else { "panel-help-channel" };
                    let placement =
                        example_placement(language, Some(drafting), view.terms.rules.ships()[0], None, via);
                    say!(language, key, placement)
                }
            };
            let roster = (options.style != Style::Words).then(|| roster(language, &fleet.ocean));
            let apart = (!view.terms.rules.touching).then(|| say!(language, "panel-no-touching"));
            let message = message
                .notes(why_by_dm(language, view.venue))
                .lines(roster)
                .lines(apart)
                .line(status)
                .note(&deadline(language, view));
            controls(language, message, view, drafting, mode)
        }
        // The panel is not edited again, so this must stay true to the end of the match and after.
        (_, PhaseView::Battle(battle)) => {
            let first = battle.battle.shots.first().map_or(battle.battle.to_move, |shot| shot.by);
            let starter = if first == fleet.side { "panel-first-yours" } else { "panel-first-theirs" };
            message
                .line(say!(language, "panel-battle", place = view.venue))
                .line(say!(language, starter, player = &battle.seats[first]))
                .match_buttons(language, view.id, battle_buttons(view, true))
        }
        _ => message,
    }
}

/// Replaces a panel whose match ended while it was open.
pub fn panel_over(language: Language, view: &MatchView) -> Message {
    let key = if view.venue.guild.is_some() { "panel-over-see" } else { "panel-over" };
    Message::new(say!(language, key, number = view.id, channel = channel_link(view.venue.main_channel())))
}

/// An order that would be accepted if pasted, starting at `wanted` if it can. It depends on the
/// fleet, so it is for the owner alone. In a channel it is a command, as plain text there is public.
pub fn example_placement(
    language: Language,
    drafting: Option<&Drafting>,
    ship: Ship,
    wanted: Option<Coord>,
    via: Via,
) -> String {
    let free = drafting.and_then(|own| own.draft.example(ship.class, wanted));
    let (cell, axis) = free.map_or((Coord::new(0, 0), Axis::Across), |at| (at.start(), at.axis()));
    let key = if via == Via::Dm { "example-placement-dm" } else { "example-placement-channel" };
    let heading = say!(language, if axis == Axis::Across { "example-across" } else { "example-down" });
    let heading = if ship.length > 1 { heading } else { String::new() };
    say!(language, key, ship = language.ship(ship).to_lowercase(), cell, heading).trim_end().to_owned()
}

/// Two classes a line, so that the whole panel fits on a phone.
pub(super) fn roster(language: Language, ocean: &OceanGrid) -> String {
    let of_a_class = |ships: &[OwnShip]| {
        let places: Vec<_> = ships.iter().map(|own| own.placement.to_string()).collect();
        format!("{} {}", language.ship(ships[0].ship), places.join(", "))
    };
    let classes: Vec<_> = ocean.ships.chunk_by(|one, next| one.ship == next.ship).map(of_a_class).collect();
    classes.chunks(2).map(|pair| format!("-# {}", pair.join(" · "))).collect::<Vec<_>>().join("\n")
}

/// The panel's buttons and menus, which pick a ship, a row and a position. Only legal positions are offered.
fn controls(
    language: Language,
    message: Message,
    view: &MatchView,
    drafting: &Drafting,
    mode: PanelMode,
) -> Message {
    let (id, preset, revision) = (view.id, view.terms.rules.preset, Revision::Fleet(drafting.revision));
    let (moving, row) = match mode {
        PanelMode::Moving { ship, row } => (Some(ship), row),
        _ => (None, None),
    };
    let letter = Coord::row_letter;
    let mut free: Vec<_> = moving.iter().flat_map(|&ship| drafting.draft.free_positions(ship)).collect();
    let rows = free.chunk_by(|one, next| one.start().row == next.start().row).map(|starts| {
        let each = starts[0].start().row;
        let label = say!(language, "menu-row-option", letter = letter(each));
        MenuOption { label, value: each.to_string(), is_chosen: row == Some(each) }
    });
    let mut rows: Vec<_> = rows.collect();
    free.retain(|at| Some(at.start().row) == row);
    free.sort_by_key(|at| at.axis() == Axis::Down);
    let positions: Vec<_> = free.into_iter().map(|at| position_option(language, at)).collect();
    // On 26×26 the position menus can leave no room for the row menus. Picking the ship again shows those.
    if menus_for(rows.len()) + menus_for(positions.len()) > ROWS - 2 {
        rows.clear();
    }
    let ships = preset.ids().zip(drafting.draft.fleet().ships()).map(|(own, (ship, place))| {
        let name = format!("{} ({})", language.ship(ship), ship.length);
        let label = if preset.is_crowded() { format!("{name} {place}") } else { name };
        MenuOption { label, value: own.to_string(), is_chosen: moving == Some(own) && !rows.is_empty() }
    });
    let ships: Vec<_> = ships.collect();

    let mut message =
        message.menus(&MatchButton::PickShip(revision).of(id), &ships, |_, _| say!(language, "menu-ship"));
    if let Some(ship) = moving {
        let menus = [
            (MatchButton::PickRow(revision, ship), rows, "menu-row"),
            (MatchButton::PickPosition(revision, ship), positions, "menu-position"),
        ];
        for (action, options, prompt) in menus {
            let key = if menus_for(options.len()) == 1 { prompt } else { "menu-part" };
            let letter = row.map(letter).unwrap_or_default();
            message = message
                .menus(&action.of(id), &options, |from, to| say!(language, key, letter = &letter, from, to));
        }
    }
    let buttons = [
        Some(MatchButton::Ready(revision).button(language, id).disabled(drafting.ready)),
        Some(MatchButton::Shuffle(revision).button(language, id)),
        drafting.can_undo.then(|| MatchButton::Undo(revision).button(language, id)),
        (drafting.ready && view.may_give_time()).then(|| MatchButton::GiveTime.button(language, id)),
    ];
    message.buttons(buttons.into_iter().flatten())
}

fn position_option(language: Language, at: Placement) -> MenuOption {
    let key = if at.axis() == Axis::Across { "menu-across" } else { "menu-down" };
    let label = if at.length() > 1 { say!(language, key, cells = at.to_string()) } else { at.to_string() };
    MenuOption { label, value: at.to_string(), is_chosen: false }
}
