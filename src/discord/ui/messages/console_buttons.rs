//! A console's keypad, and the row of buttons under it.

use serenity::all::CreateButton;

use super::RenderOptions;
use super::keypad::{Keypad, Tap};
use super::parts::give_time_button;
use crate::discord::ui::builder::menus_for;
use crate::discord::ui::{Aim, MatchButton, Message, button, numbered_button};
use crate::game::{Mode, Side, View};
use crate::matches::{MatchView, Pace, Revision};
use crate::text::say;

pub(super) struct ConsoleButtons<'a> {
    pub options: RenderOptions,
    pub view: &'a MatchView,
    pub battle: &'a View,
    pub side: Side,
    pub aim: &'a Aim,
}

impl ConsoleButtons<'_> {
    /// The last row is that of **More** if that `is_open`.
    pub fn add_to(&self, message: Message, is_open: bool) -> Message {
        let keypad = Keypad {
            options: self.options,
            size: self.battle.rules.size,
            row: self.aim.row,
            picked: &self.aim.cells,
            action: &|tap| Some(self.on_tap(tap)?.of(self.view.id)),
            disabled: MatchButton::OpenAim.of(self.view.id),
        };
        keypad.add_to(message).buttons(if is_open { self.more() } else { self.actions() })
    }

    fn revision(&self) -> Revision {
        Revision::Turn(self.battle.turns_played())
    }

    fn may_fire(&self) -> bool {
        self.battle.to_move == self.side
    }

    fn on_tap(&self, tap: Tap) -> Option<MatchButton> {
        let (target, rules, mut cells) =
            (&self.battle.targets[self.side], self.battle.rules, self.aim.cells.clone());
        let row = match tap {
            Tap::OtherRows => None,
            _ if !self.may_fire() => return None,
            Tap::Row(row) => Some(target.untried().find(|cell| cell.row == row)?.row),
            Tap::Cell(cell) if !target.is_untried(cell) => return None,
            Tap::Cell(cell) if rules.mode == Mode::Classic => {
                return Some(MatchButton::Fire(self.revision(), vec![cell]));
            }
            Tap::Cell(cell) => {
                if cells.extract_if(.., |other| *other == cell).count() == 0 {
                    cells.push((cells.len() < self.battle.shots_due(self.side)).then_some(cell)?);
                }
                // The next cell may be in any row, and half of them are out of sight while one is picked.
                (menus_for(rules.size.width().into()) == 1).then_some(cell.row)
            }
        };
        Some(MatchButton::Aim(self.revision(), Aim { cells, row }))
    }

    fn button(&self, action: MatchButton, key: &str) -> CreateButton {
        button(action.of(self.view.id), say!(self.options.language, key))
    }

    fn actions(&self) -> Vec<CreateButton> {
        let (is_solo, cells) = (self.view.is_solo(), &self.aim.cells);
        let is_aimed = self.may_fire() && cells.len() == self.battle.shots_due(self.side);
        let actions = [
            Some(self.button(MatchButton::More(self.revision(), self.aim.clone()), "button-more")),
            is_solo.then(|| self.button(MatchButton::Hint, "button-hint").disabled(!self.may_fire())),
            // It stays when it cannot be pressed, or a double tap on it would give time.
            (self.battle.rules.mode == Mode::Salvo).then(|| {
                self.button(MatchButton::Fire(self.revision(), cells.clone()), "button-fire-salvo")
                    .disabled(!is_aimed)
            }),
            (self.view.may_give_time() && !self.may_fire())
                .then(|| give_time_button(self.options.language, self.view.id)),
        ];
        actions.into_iter().flatten().collect()
    }

    /// **Back** takes the place of **More**.
    fn more(&self) -> Vec<CreateButton> {
        let back = MatchButton::Aim(self.revision(), self.aim.clone());
        let more = [
            Some(numbered_button(&back.of(self.view.id), 0, say!(self.options.language, "button-back"))),
            Some(self.button(MatchButton::Board, "button-board")),
            (self.view.terms.pace != Pace::Daily && self.view.tournament.is_none())
                .then(|| self.button(MatchButton::AskPause, "button-pause")),
            Some(self.button(MatchButton::AskResign, "button-resign")),
        ];
        more.into_iter().flatten().collect()
    }
}
