//! A console's keypad, and the row of buttons under it.

use serenity::all::CreateButton;

use super::keypad::{Keypad, Tap};
use super::{Console, ConsoleMode};
use crate::discord::ui::builder::menus_for;
use crate::discord::ui::{Aim, MatchButton, Message, numbered_button};
use crate::game::{Mode, Side};
use crate::matches::{Pace, Revision};
use crate::text::say;

impl Console<'_> {
    pub(super) fn with_buttons(self, message: Message, side: Side) -> Message {
        let keypad = Keypad {
            options: self.options,
            size: self.battle.battle.rules.size,
            row: self.aim.row,
            picked: &self.aim.cells,
            action: &|tap| Some(self.on_tap(side, tap)?.of(self.view.id)),
            disabled: MatchButton::OpenAim.of(self.view.id),
        };
        let last_row = if self.mode == ConsoleMode::More { self.more() } else { self.actions(side) };
        keypad.add_to(message).buttons(last_row.into_iter().flatten())
    }

    fn revision(self) -> Revision {
        let battle = &self.battle.battle;
        // Only the side to move has keys that fire, and in a race only their own shots outdate those.
        let own = battle.shots.iter().filter(|shot| shot.by == battle.to_move);
        Revision::Turn(if self.view.terms.is_race { own.count() } else { battle.turns_played() })
    }

    fn on_tap(self, side: Side, tap: Tap) -> Option<MatchButton> {
        let battle = &self.battle.battle;
        let (target, rules, mut cells) = (&battle.targets[side], battle.rules, self.aim.cells.clone());
        let row = match tap {
            Tap::OtherRows => None,
            _ if battle.to_move != side => return None,
            Tap::Row(row) => Some(target.untried().find(|cell| cell.row == row)?.row),
            Tap::Cell(cell) if !target.is_untried(cell) => return None,
            Tap::Cell(cell) if rules.mode == Mode::Classic => {
                return Some(MatchButton::Fire(self.revision(), vec![cell]));
            }
            Tap::Cell(cell) => {
                if cells.extract_if(.., |other| *other == cell).count() == 0 {
                    cells.push((cells.len() < battle.shots_due(side)).then_some(cell)?);
                }
                // The next cell may be in any row, and half of them are out of sight while one is picked.
                (menus_for(rules.size.width().into()) == 1).then_some(cell.row)
            }
        };
        Some(MatchButton::Aim(self.revision(), Aim { cells, row }))
    }

    fn button(self, action: MatchButton) -> CreateButton {
        action.button(self.options.language, self.view.id)
    }

    fn actions(self, side: Side) -> Vec<Option<CreateButton>> {
        let (battle, cells) = (&self.battle.battle, &self.aim.cells);
        let (may_fire, fire) = (battle.to_move == side, MatchButton::Fire(self.revision(), cells.clone()));
        let is_aimed = may_fire && cells.len() == battle.shots_due(side);
        let is_asked = self.view.pause_asked_by == Some(!side);
        vec![
            Some(self.button(MatchButton::More(self.revision(), self.aim.clone()))),
            self.view.is_solo().then(|| self.button(MatchButton::Hint).disabled(!may_fire)),
            // It stays when it cannot be pressed, or a double tap on it would give time.
            (battle.rules.mode == Mode::Salvo).then(|| self.button(fire).disabled(!is_aimed)),
            (self.view.may_give_time() && !may_fire && !is_asked).then(|| self.button(MatchButton::GiveTime)),
            is_asked.then(|| self.button(MatchButton::AcceptPause)),
            is_asked.then(|| self.button(MatchButton::DeclinePause)),
        ]
    }

    /// **Back** takes the place of **More**.
    fn more(self) -> Vec<Option<CreateButton>> {
        let back = MatchButton::Aim(self.revision(), self.aim.clone());
        let may_pause = self.view.terms.pace != Pace::Daily && self.view.tournament.is_none();
        vec![
            Some(numbered_button(&back.of(self.view.id), 0, say!(self.options.language, "button-back"))),
            Some(self.button(MatchButton::Board)),
            may_pause.then(|| self.button(MatchButton::AskPause)),
            Some(self.button(MatchButton::AskResign)),
        ]
    }
}
