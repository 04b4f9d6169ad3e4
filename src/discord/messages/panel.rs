//! A player's own fleet: the panel that places it, and the ocean grid in battle.

use serenity::all::CreateSelectMenuOption;

use super::battle::damage;
use super::{board_button, channel_link, deadline, example_cell, match_label, name, signed};
use crate::discord::button::Purpose;
use crate::discord::message::{Message, Private, button};
use crate::game::{Axis, Condition, Coord, Placement, Ship};
use crate::matches::{BattleView, Drafting, MatchId, MatchView, OwnFleet, PhaseView, Room, Version};
use crate::render;
use crate::text::{Language, say};

#[derive(Clone, Copy)]
pub struct Panel {
    pub room: Room,
    pub focus: Focus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Fleet,
    /// A ship is picked, and perhaps the row that it will start in.
    Moving {
        ship: Ship,
        row: Option<u8>,
    },
    /// The press that this answers was on an old panel.
    Outdated,
    /// The change that this answers took Ready back.
    Unready,
}

pub fn panel(language: Language, view: &MatchView, fleet: &OwnFleet, panel: Panel) -> Private {
    let lead =
        Message::default().lines((panel.focus == Focus::Outdated).then(|| say!(language, "panel-outdated")));
    let title = if fleet.drafting.is_some() { "panel-title" } else { "fleet-title" };
    let message = lead
        .line(say!(language, title))
        .note(&match_label(language, view, fleet.side))
        .line(render::emoji(&fleet.ocean.grid));
    let message = match (&fleet.drafting, &view.phase) {
        (Some(drafting), PhaseView::Placing(seats)) => {
            let status = match panel.room {
                _ if drafting.ready => {
                    say!(language, "panel-ready", opponent = name(language, &seats[!fleet.side].player))
                }
                _ if panel.focus == Focus::Unready => say!(language, "panel-unready"),
                room => {
                    let key = if room == Room::Dm { "panel-help-dm" } else { "panel-help-channel" };
                    say!(
                        language,
                        key,
                        placement = example_placement(language, Some(drafting), Ship::Carrier, None, room)
                    )
                }
            };
            let message = message.line(roster(language, fleet)).line(status).note(&deadline(language, view));
            controls(language, message, view.id, drafting, panel.focus)
        }
        (_, PhaseView::Battle(battle)) => message
            .line(say!(language, "panel-battle", channel = channel_link(view.channel)))
            .line(whose_turn(language, battle, fleet, panel.room))
            .buttons([board_button(language, view.id)]),
        _ => message,
    };
    Private::showing(fleet, message)
}

/// Replaces a panel whose match ended while it was open.
pub fn panel_over(language: Language, view: &MatchView) -> Message {
    Message::new(say!(language, "panel-over", number = view.id.0, channel = channel_link(view.channel)))
}

pub fn own_ocean(language: Language, view: &MatchView, fleet: &OwnFleet, room: Room) -> Private {
    let message = Message::new(say!(language, "fleet-title"))
        .line(render::emoji(&fleet.ocean.grid))
        .note(&damage(language, fleet));
    Private::showing(fleet, signed(language, message, view, fleet.side, room))
}

/// An order that would be accepted if pasted, starting at `wanted` if it can. It depends on the
/// fleet, so it is for the owner alone. In a channel it is a command, as plain text there is public.
pub fn example_placement(
    language: Language,
    drafting: Option<&Drafting>,
    ship: Ship,
    wanted: Option<Coord>,
    room: Room,
) -> String {
    let free =
        drafting.and_then(|own| own.draft.free_positions(ship).min_by_key(|at| Some(at.start()) != wanted));
    let (cell, axis) = free.map_or((Coord::new(0, 0), Axis::Across), |at| (at.start(), at.axis()));
    let key = match room {
        Room::Dm => "example-placement-dm",
        Room::Channel => "example-placement-channel",
    };
    let heading = say!(language, if axis == Axis::Across { "example-across" } else { "example-down" });
    say!(language, key, ship = language.ship(ship).to_lowercase(), cell = cell.to_string(), heading = heading)
}

fn whose_turn(
    language: Language,
    BattleView { seats, battle }: &BattleView,
    fleet: &OwnFleet,
    room: Room,
) -> String {
    let example = example_cell(&battle.targets[fleet.side]).to_string();
    match room {
        _ if battle.to_move != fleet.side => {
            say!(language, "their-turn", player = name(language, &seats[!fleet.side].player))
        }
        Room::Dm => say!(language, "panel-your-turn-dm", example = example),
        Room::Channel => say!(language, "panel-your-turn-channel", example = example),
    }
}

/// Two ships a line, so that the whole panel fits on a phone.
fn roster(language: Language, fleet: &OwnFleet) -> String {
    let line = |&Condition { ship, placement, .. }| format!("{} {placement}", language.ship(ship));
    let pairs = fleet.ocean.ships.chunks(2).map(|pair| pair.iter().map(line).collect::<Vec<_>>().join(" · "));
    pairs.map(|pair| format!("-# {pair}")).collect::<Vec<_>>().join("\n")
}

/// Moving by tap takes a ship, a row and a position. Only positions that would be accepted are offered.
fn controls(language: Language, message: Message, id: MatchId, drafting: &Drafting, focus: Focus) -> Message {
    let version = Version::Fleet(drafting.revision);
    let (moving, row) = match focus {
        Focus::Moving { ship, row } => (Some(ship), row),
        Focus::Fleet | Focus::Outdated | Focus::Unready => (None, None),
    };
    let ships = Ship::ALL.map(|ship| {
        let label = format!("{} ({})", language.ship(ship), ship.length());
        CreateSelectMenuOption::new(label, ship.key()).default_selection(moving == Some(ship))
    });
    let mut message = message.menu(id, Purpose::PickShip(version), say!(language, "menu-ship"), ships.into());

    if let Some(ship) = moving {
        let mut free: Vec<_> = drafting.draft.free_positions(ship).collect();
        let mut rows: Vec<_> = free.iter().map(|at| at.start().row).collect();
        rows.dedup();
        let letter = |row| Coord::new(row, 0).letter().to_string();
        let options = rows.iter().map(|&each| {
            let label = say!(language, "menu-row-option", letter = letter(each));
            CreateSelectMenuOption::new(label, each.to_string()).default_selection(row == Some(each))
        });
        message =
            message.menu(id, Purpose::PickRow(version, ship), say!(language, "menu-row"), options.collect());

        if let Some(row) = row.filter(|row| rows.contains(row)) {
            free.retain(|at| at.start().row == row);
            free.sort_by_key(|at| at.axis() == Axis::Down);
            let options = free.into_iter().map(|at| position_option(language, at)).collect();
            let prompt = say!(language, "menu-position", letter = letter(row));
            message = message.menu(id, Purpose::PickPosition(version, ship), prompt, options);
        }
    }
    message.buttons([
        button(id, Purpose::Ready(version), say!(language, "button-ready")).disabled(drafting.ready),
        button(id, Purpose::Shuffle(version), say!(language, "button-shuffle")),
    ])
}

fn position_option(language: Language, at: Placement) -> CreateSelectMenuOption {
    let key = if at.axis() == Axis::Across { "menu-across" } else { "menu-down" };
    CreateSelectMenuOption::new(say!(language, key, cells = at.to_string()), at.to_string())
}
