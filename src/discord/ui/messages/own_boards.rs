//! A player's own grids in battle. They show a live fleet, so each is private.

use super::battle::{ship_notes, target, waiting, with_last_ship, your_turn};
use super::boards::TitledBoard;
use super::fleet::{roster, with_fleet};
use super::parts::{counted, deadline, with_footer};
use super::{Reader, RenderOptions};
use crate::discord::ui::{MatchButton, Message};
use crate::game::{Coord, OwnShip};
use crate::matches::{BattleView, MatchView, OwnFleet, Private, Via};
use crate::players::Style;
use crate::render::Scene;
use crate::text::{Language, say};

/// A player's answer to `/board`.
#[derive(Clone, Copy)]
pub struct OwnBoards<'a> {
    pub options: RenderOptions,
    pub view: &'a MatchView,
    pub battle: &'a BattleView,
    pub via: Via,
    /// Where a big board's window is centred.
    pub area: Option<Coord>,
}

impl OwnBoards<'_> {
    /// One message or two. The grid to aim from comes last.
    pub fn messages(&self, fleet: &Private<OwnFleet>) -> (Private<Message>, Option<Private<Message>>) {
        let (Self { options, view, via, area, .. }, language) = (*self, self.options.language);
        let first = fleet.as_ref().map(|fleet| {
            if options.shows_two() {
                return self.target(Message::default().note(&damage(language, fleet)), fleet);
            }
            let title = say!(language, "fleet-title");
            let message = if area.is_some() {
                options.board(Message::default(), ocean(title, fleet), None, area)
            } else {
                with_fleet(options, Message::default(), title, &fleet.ocean, Scene::single)
            };
            let message = message
                .optional_lines((options.style != Style::Words).then(|| roster(language, &fleet.ocean)));
            with_footer(language, message.note(&damage(language, fleet)), view, fleet.side, via, false)
        });
        let second = || fleet.as_ref().map(|fleet| self.target(Message::default(), fleet));
        (first, (!options.shows_two()).then(second))
    }

    fn target(&self, lead: Message, fleet: &OwnFleet) -> Message {
        let Self { options, view, via, area, .. } = *self;
        let whole @ BattleView { seats, battle } = fleet.race.as_ref().unwrap_or(self.battle);
        let (language, side, may_fire) = (options.language, fleet.side, battle.to_move == fleet.side);
        let status =
            if may_fire { your_turn(language, view, battle, via) } else { waiting(language, view, whole) };
        let main = target(language, whole, side, Reader::Player(side));
        let lead =
            ship_notes(language, lead, &battle.targets[side], options.shows_two().then_some(&seats[!side]));
        let message = options.board(lead, main, Some(ocean(say!(language, "fleet-title"), fleet)), area);
        let give_time = (!may_fire && view.may_give_time()).then_some(MatchButton::GiveTime);
        with_footer(language, message.line(status).note(&deadline(language, view)), view, side, via, may_fire)
            .match_buttons(language, view.id, give_time)
    }
}

pub(super) fn damage(language: Language, fleet: &OwnFleet) -> String {
    let describe = |own: &OwnShip| {
        let key = if own.is_sunk() { "ship-sunk" } else { "ship-damaged" };
        say!(language, key, ship = own.ship, hits = own.hits, length = own.ship.length).replace(' ', "\u{a0}")
    };
    let mut damaged: Vec<_> = fleet.ocean.ships.iter().filter(|own| own.hits > 0).collect();
    // Ships of a class with the same damage are told as one.
    damaged.sort_by_key(|own| (own.ship, own.hits));
    let damaged = counted(damaged.into_iter().map(describe));
    let key = if damaged.is_empty() { "damage-none" } else { "damage" };
    let line = say!(language, key, ships = damaged.join(" · "));
    with_last_ship(language, line, fleet.ocean.ships.iter().filter(|own| !own.is_sunk()).count())
}

pub(super) fn ocean(title: String, fleet: &OwnFleet) -> TitledBoard {
    TitledBoard { title, board: (&fleet.ocean).into(), is_fleet: true }
}
