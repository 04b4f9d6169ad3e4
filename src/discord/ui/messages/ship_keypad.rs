//! The fleet panel while a ship is being placed: a row, a column and a direction.

use super::fleet::{roster, with_fleet};
use super::keypad::{Keypad, Tap};
use super::{RenderOptions, deadline};
use crate::discord::ui::{MatchButton, Message, ShipPick, numbered_button};
use crate::game::{Axis, OceanGrid, Placement};
use crate::matches::{Drafting, MatchView, Revision};
use crate::players::Style;
use crate::render::Scene;
use crate::text::say;

#[derive(Clone, Copy)]
pub(super) struct ShipKeypad<'a> {
    pub options: RenderOptions,
    pub view: &'a MatchView,
    pub drafting: &'a Drafting,
    pub pick: ShipPick,
}

impl ShipKeypad<'_> {
    pub fn message(mut self, title: String, whole: &OceanGrid) -> Message {
        let (Self { options, view, drafting, pick }, language) = (self, self.options.language);
        let places: Vec<_> = if pick.is_whole_fleet {
            drafting.draft.free_positions(pick.ship).collect()
        } else {
            drafting.draft.clear_positions(pick.ship).collect()
        };
        self.pick.row = pick.row.filter(|&row| places.iter().any(|at| at.start().row == row));
        self.pick.column = pick.column.filter(|_| places.iter().any(|at| Some(at.start()) == pick.cell()));

        let (shown, rules) = (self.preview(whole), view.terms.rules);
        let roster =
            (options.style != Style::Words && !shown.ships.is_empty()).then(|| roster(language, &shown));
        let message = with_fleet(options, Message::default(), title, &shown, Scene::low)
            .lines(roster)
            .lines((!rules.touching).then(|| say!(language, "panel-no-touching")))
            .note(&deadline(language, view));
        let prompt = rules.preset.ship(pick.ship.class).map(|ship| match self.pick.cell() {
            Some(cell) => say!(language, "panel-direction", ship, length = ship.length, cell),
            None => say!(language, "panel-start", ship, length = ship.length),
        });
        self.with_buttons(options.under_board(message, Vec::from_iter(prompt)), &places)
    }

    /// The fleet so far. While all of it is placed by hand, the ships that were only dealt are left out.
    fn preview(self, whole: &OceanGrid) -> OceanGrid {
        let mut shown = OceanGrid { grid: whole.grid.clone(), ships: Vec::new() };
        for (&own, &is_by_hand) in whole.ships.iter().zip(self.drafting.draft.by_hand()) {
            if is_by_hand || !self.pick.is_whole_fleet {
                shown.ships.push(own);
            } else {
                shown.grid.remove_ship(own.placement);
            }
        }
        shown.grid.aim_at(self.pick.cell().as_slice());
        shown
    }

    fn with_buttons(self, message: Message, places: &[Placement]) -> Message {
        let (Self { options, view, drafting, pick }, language) = (self, self.options.language);
        let (revision, size) = (Revision::Fleet(drafting.revision), view.terms.rules.size);
        let picking = |row, column| MatchButton::Pick(revision, ShipPick { row, column, ..pick });
        let on_tap = |tap| match tap {
            Tap::OtherRows => Some(picking(None, None)),
            Tap::Row(row) => places.iter().any(|at| at.start().row == row).then(|| picking(Some(row), None)),
            // A menu offers to take its picked cell back.
            Tap::Cell(cell) if size.is_big() && Some(cell) == pick.cell() => Some(picking(pick.row, None)),
            Tap::Cell(cell) => {
                let (at, pick) = (
                    places.iter().find(|at| at.start() == cell)?,
                    ShipPick { column: Some(cell.column), ..pick },
                );
                Some(if at.length() == 1 {
                    MatchButton::Put(revision, pick, at.axis())
                } else {
                    MatchButton::Pick(revision, pick)
                })
            }
        };
        let (picked, disabled) = (pick.cell(), MatchButton::Panel.of(view.id));
        let directions = [(Axis::Across, "button-across"), (Axis::Down, "button-down")].map(|(axis, key)| {
            if places.iter().any(|at| Some(at.start()) == picked && at.axis() == axis && at.length() > 1) {
                MatchButton::Put(revision, pick, axis).button(language, view.id)
            } else {
                numbered_button(&disabled, size.area() + axis as usize, say!(language, key)).disabled(true)
            }
        });
        let action = &|tap| Some(on_tap(tap)?.of(view.id));
        Keypad { options, size, row: pick.row, picked: picked.as_slice(), action, disabled }
            .add_to(message)
            .buttons(
                directions.into_iter().chain([MatchButton::WholeFleet(revision).button(language, view.id)]),
            )
    }
}
