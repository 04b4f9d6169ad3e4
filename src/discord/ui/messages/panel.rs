//! The panel that places a fleet.

use super::card::why_by_dm;
use super::fleet::{roster, with_fleet};
use super::parts::{battle_buttons, deadline};
use super::ship_keypad::ShipKeypad;
use super::{RenderOptions, channel_link, match_label};
use crate::discord::ui::builder::MenuOption;
use crate::discord::ui::{MatchButton, Message, ShipPick};
use crate::game::{Axis, Coord, Ship, Side};
use crate::matches::{Drafting, MatchId, MatchView, OwnFleet, PhaseView, Private, Revision, Via};
use crate::players::Style;

use crate::render::Scene;
use crate::text::{Language, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelMode {
    Fleet,

    /// The keypad, for one ship.
    Placing(ShipPick),
    /// The keypad, for the next ship that has not been placed by hand. After the last, the fleet.
    ByHand,
    /// It is the fleet that they had in this match.
    Reused(MatchId),
    /// The press that this answers was on an old panel.
    Outdated,
    /// The change that this answers cleared **Ready**.
    Unready,
}

impl PanelMode {
    fn pick(self, drafting: &Drafting) -> Option<ShipPick> {
        match self {
            Self::Placing(pick) => Some(pick),
            Self::ByHand => Some(ShipPick::new(drafting.draft.next_to_place()?, true)),
            _ => None,
        }
    }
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
    if let Some(drafting) = &fleet.drafting
        && let Some(pick) = mode.pick(drafting)
    {
        return ShipKeypad { options, view, drafting, pick }.message(title, &fleet.ocean);
    }
    let message = with_fleet(options, lead, title, &fleet.ocean, Scene::single);

    match (&fleet.drafting, &view.phase) {
        (Some(drafting), _) => {
            let status = match via {
                _ if drafting.ready => match view.seats() {
                    Some(seats) => say!(language, "panel-ready", opponent = &seats[!fleet.side]),
                    None => say!(language, "panel-ready-early"),
                },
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
            let known = if let PanelMode::Reused(number) = mode {
                Some(say!(language, "panel-reused", number))
            } else {
                None
            };
            let message = message
                .notes(why_by_dm(language, view.venue))
                .lines(roster)
                .lines(apart)
                .lines(known)
                .line(status)
                .note(&deadline(language, view));
            controls(language, message, view, drafting)
        }
        // The panel is not edited again, so this must stay true to the end of the match and after.
        (_, PhaseView::Battle(_)) if view.terms.is_race => message
            .line(say!(language, "race-begins"))
            .match_buttons(language, view.id, battle_buttons(view, true)),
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

/// Replaces the panel in a DM, once its fleet has been changed from somewhere else.
pub fn panel_outdated(language: Language, view: &MatchView, side: Side) -> Message {
    Message::new(say!(language, "panel-elsewhere")).note(&match_label(language, view, side)).match_buttons(
        language,
        view.id,
        [MatchButton::Panel],
    )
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

/// No row has more than two buttons, so that every label can be read on a phone.
fn controls(language: Language, message: Message, view: &MatchView, drafting: &Drafting) -> Message {
    let (id, preset, revision) = (view.id, view.terms.rules.preset, Revision::Fleet(drafting.revision));
    let ships = preset.ids().zip(drafting.draft.fleet().ships()).map(|(own, (ship, place))| {
        let name = format!("{} ({})", language.ship(ship), ship.length);
        let label = if preset.is_crowded() { format!("{name} {place}") } else { name };
        MenuOption { label, value: own.to_string(), is_chosen: false }
    });
    let undo = drafting.can_undo.then_some(MatchButton::Undo(revision));
    let ready = MatchButton::Ready(revision).button(language, id).disabled(drafting.ready);
    let give_time = (drafting.ready && view.may_give_time()).then_some(MatchButton::GiveTime);
    message
        .match_buttons(language, id, [MatchButton::ByHand(revision), MatchButton::LastFleet(revision)])
        .menu(
            MatchButton::PickShip(revision).of(id).to_string(),
            &ships.collect::<Vec<_>>(),
            say!(language, "menu-ship"),
        )
        .match_buttons(language, id, undo.into_iter().chain(give_time))
        .buttons([ready, MatchButton::Shuffle(revision).button(language, id)])
}
