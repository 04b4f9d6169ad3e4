//! A console's buttons. Rows and columns keep their places through a whole battle, so a second tap hits what
//! the first did.

use serenity::all::{ButtonStyle, CreateButton};

use super::RenderOptions;
use super::parts::give_time_button;
use crate::discord::ui::builder::{MenuOption, menus_for, numbered_button};
use crate::discord::ui::{Aim, CustomId, Message, Purpose, button};
use crate::game::{Coord, Mode, Side, View};
use crate::matches::{MatchView, Pace, Revision};
use crate::players::Style;
use crate::text::say;

pub(super) struct Keypad<'a> {
    pub options: RenderOptions,
    pub view: &'a MatchView,
    pub battle: &'a View,
    pub side: Side,
    pub aim: &'a Aim,
}

/// A row or a column.
struct Key {
    label: String,
    /// `None` while it cannot be tapped.
    purpose: Option<Purpose>,
    is_chosen: bool,
}

impl Keypad<'_> {
    /// Adds the rows, the columns and the last row of buttons, which is that of **More** if it `is_open`.
    pub fn add_to(&self, message: Message, is_open: bool) -> Message {
        let lines = 0..self.battle.rules.size.width();
        let rows: Vec<_> = lines.clone().map(|row| self.row(row)).collect();
        let columns: Vec<_> = lines.map(|column| self.column(column)).collect();
        let message = if self.battle.rules.size.is_big() {
            self.menus(self.menus(message, &rows, "menu-rows", 0), &columns, "menu-columns", rows.len())
        } else {
            message.even_buttons(&self.buttons(&rows, 0)).even_buttons(&self.buttons(&columns, rows.len()))
        };
        message.buttons(if is_open { self.more() } else { self.actions() })
    }

    fn revision(&self) -> Revision {
        Revision::Turn(self.battle.turns_played())
    }

    fn may_fire(&self) -> bool {
        self.battle.to_move == self.side
    }

    fn row(&self, row: u8) -> Key {
        let is_open = self.may_fire() && self.battle.targets[self.side].untried().any(|cell| cell.row == row);
        let aim = || Purpose::Aim(self.revision(), Aim { cells: self.aim.cells.clone(), row: Some(row) });
        Key {
            label: Coord::row_letter(row),
            purpose: is_open.then(aim),
            is_chosen: self.aim.row == Some(row),
        }
    }

    fn column(&self, column: u8) -> Key {
        let Aim { cells, row } = self.aim;
        let cell = row.map(|row| Coord::new(row, column));
        let is_chosen = cell.is_some_and(|cell| cells.contains(&cell));
        let free = cell.filter(|&cell| self.may_fire() && self.battle.targets[self.side].is_untried(cell));
        let aim = |cells| Purpose::Aim(self.revision(), Aim { cells, row: *row });
        let purpose = free.and_then(|cell| match self.battle.rules.mode {
            Mode::Classic => Some(Purpose::Fire(self.revision(), vec![cell])),
            Mode::Salvo if is_chosen => {
                Some(aim(cells.iter().copied().filter(|&other| other != cell).collect()))
            }
            Mode::Salvo => {
                (cells.len() < self.battle.shots_due(self.side)).then(|| aim([cells, &[cell][..]].concat()))
            }
        });
        // A longer label would widen the button, but a screen reader has no other way to tell the row.
        let is_named = self.options.style == Style::Words || self.battle.rules.size.is_big();
        let label =
            cell.filter(|_| is_named).map_or_else(|| (column + 1).to_string(), |cell| cell.to_string());
        Key { label, purpose, is_chosen }
    }

    /// `first` numbers the disabled ones, whose ids must differ.
    fn buttons(&self, keys: &[Key], first: usize) -> Vec<CreateButton> {
        let draw = |(number, Key { label, purpose, is_chosen }): (usize, &Key)| match purpose {
            Some(purpose @ Purpose::Aim(..)) if *is_chosen => {
                button(self.view.id, purpose.clone(), label.clone()).style(ButtonStyle::Primary)
            }
            Some(purpose) => button(self.view.id, purpose.clone(), label.clone()),
            None => numbered_button(self.view.id, Purpose::OpenAim, number, label.clone()).disabled(true),
        };
        (first..).zip(keys).map(draw).collect()
    }

    fn menus(&self, mut message: Message, keys: &[Key], prompt: &str, first: usize) -> Message {
        let (id, language) = (self.view.id, self.options.language);
        let is_rows = first == 0;
        let option = |Key { label, purpose, is_chosen }: &Key| {
            // A menu sends nothing when its chosen option is picked again, so an aimed cell is marked in words.
            let label = if *is_chosen && !is_rows {
                say!(language, "menu-take-back", cell = label)
            } else {
                label.clone()
            };
            let value = CustomId { id, purpose: purpose.clone()? }.to_string();
            Some(MenuOption { label, value, is_chosen: *is_chosen && is_rows })
        };
        for (number, part) in (first..).zip(keys.chunks(keys.len().div_ceil(menus_for(keys.len())))) {
            let custom_id = format!("{}#{number}", CustomId { id, purpose: Purpose::Menu });
            let prompt = say!(language, prompt, from = &part[0].label, to = &part[part.len() - 1].label);
            message = message.menu(custom_id, &part.iter().filter_map(option).collect::<Vec<_>>(), prompt);
        }
        message
    }

    fn button(&self, purpose: Purpose, key: &str) -> CreateButton {
        button(self.view.id, purpose, say!(self.options.language, key))
    }

    fn actions(&self) -> Vec<CreateButton> {
        let (is_solo, cells) = (self.view.is_solo(), &self.aim.cells);
        let is_aimed = self.may_fire() && cells.len() == self.battle.shots_due(self.side);
        let actions = [
            Some(self.button(Purpose::More(self.revision(), self.aim.clone()), "button-more")),
            is_solo.then(|| self.button(Purpose::Hint, "button-hint").disabled(!self.may_fire())),
            (self.battle.rules.mode == Mode::Salvo && self.may_fire()).then(|| {
                self.button(Purpose::Fire(self.revision(), cells.clone()), "button-fire-salvo")
                    .disabled(!is_aimed)
            }),
            (!is_solo && !self.may_fire()).then(|| give_time_button(self.options.language, self.view.id)),
        ];
        actions.into_iter().flatten().collect()
    }

    /// **Back** takes the place of **More**.
    fn more(&self) -> Vec<CreateButton> {
        let back = Purpose::Aim(self.revision(), self.aim.clone());
        let more = [
            Some(numbered_button(self.view.id, back, 0, say!(self.options.language, "button-back"))),
            Some(self.button(Purpose::Board, "button-board")),
            (self.view.terms.pace != Pace::Daily).then(|| self.button(Purpose::AskPause, "button-pause")),
            Some(self.button(Purpose::AskResign, "button-resign")),
        ];
        more.into_iter().flatten().collect()
    }
}
