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

/// As many as fit in each menu, evenly.
fn parts(keys: &[Key]) -> impl Iterator<Item = &[Key]> {
    keys.chunks(keys.len().div_ceil(menus_for(keys.len())))
}

impl Keypad<'_> {
    /// Adds the rows, the columns and the last row of buttons, which is that of **More** if it `is_open`.
    pub fn add_to(&self, message: Message, is_open: bool) -> Message {
        let lines = 0..self.battle.rules.size.width();
        let rows: Vec<_> = lines.clone().map(|row| self.row(row)).collect();
        let columns: Vec<_> = lines.map(|column| self.column(column)).collect();
        let message = if self.battle.rules.size.is_big() {
            self.column_menus(self.row_menus(message, &rows), &columns)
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
        // The next cell may be in any row, and half of them are out of sight while one is picked.
        let row = row.filter(|_| menus_for(self.battle.rules.size.width().into()) == 1);
        let aim = |cells| Purpose::Aim(self.revision(), Aim { cells, row });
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

    /// Where the rows need two menus, one gives way to the columns' second, so that the grid stays on the screen.
    fn row_menus(&self, mut message: Message, rows: &[Key]) -> Message {
        let (picked, others): (Vec<_>, Vec<_>) =
            parts(rows).partition(|part| part.iter().any(|key| key.is_chosen));
        let Some(part) = picked.first() else {
            for (number, part) in others.into_iter().enumerate() {
                message = self.menu(message, number, self.range("menu-rows", part), part.iter());
            }
            return message;
        };
        let unpick = Purpose::Aim(self.revision(), Aim { cells: self.aim.cells.clone(), row: None });
        let rest = others.first().map(|rest| Key {
            label: self.range("menu-rows", rest),
            purpose: Some(unpick),
            is_chosen: false,
        });
        self.menu(message, 0, self.range("menu-rows", part), part.iter().chain(&rest))
    }

    fn column_menus(&self, mut message: Message, columns: &[Key]) -> Message {
        let parts = if self.aim.row.is_some() { parts(columns).collect() } else { vec![columns] };
        for (number, part) in (columns.len()..).zip(parts) {
            // A menu sends nothing when its chosen option is picked again, so an aimed cell is marked in words.
            let mark = |Key { label, purpose, is_chosen }: &Key| Key {
                label: if *is_chosen {
                    say!(self.options.language, "menu-take-back", cell = label)
                } else {
                    label.clone()
                },
                purpose: purpose.clone(),
                is_chosen: false,
            };
            let keys: Vec<_> = part.iter().map(mark).collect();
            message = self.menu(message, number, self.range("menu-columns", part), keys.iter());
        }
        message
    }

    fn range(&self, prompt: &str, part: &[Key]) -> String {
        say!(self.options.language, prompt, from = &part[0].label, to = &part[part.len() - 1].label)
    }

    /// `number` tells it from the console's other menus.
    fn menu<'k>(
        &self,
        message: Message,
        number: usize,
        prompt: String,
        keys: impl Iterator<Item = &'k Key>,
    ) -> Message {
        let id = self.view.id;
        let option = |Key { label, purpose, is_chosen }: &Key| {
            let value = CustomId { id, purpose: purpose.clone()? }.to_string();
            Some(MenuOption { label: label.clone(), value, is_chosen: *is_chosen })
        };
        let custom_id = format!("{}#{number}", CustomId { id, purpose: Purpose::Menu });
        message.menu(custom_id, &keys.filter_map(option).collect::<Vec<_>>(), prompt)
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
            // It stays when it cannot be pressed, or a double tap on it would give time.
            (self.battle.rules.mode == Mode::Salvo).then(|| {
                self.button(Purpose::Fire(self.revision(), cells.clone()), "button-fire-salvo")
                    .disabled(!is_aimed)
            }),
            (self.view.may_give_time() && !self.may_fire())
                .then(|| give_time_button(self.options.language, self.view.id)),
        ];
        actions.into_iter().flatten().collect()
    }

    /// **Back** takes the place of **More**.
    fn more(&self) -> Vec<CreateButton> {
        let back = Purpose::Aim(self.revision(), self.aim.clone());
        let more = [
            Some(numbered_button(self.view.id, back, 0, say!(self.options.language, "button-back"))),
            Some(self.button(Purpose::Board, "button-board")),
            (self.view.terms.pace != Pace::Daily && self.view.tournament.is_none())
                .then(|| self.button(Purpose::AskPause, "button-pause")),
            Some(self.button(Purpose::AskResign, "button-resign")),
        ];
        more.into_iter().flatten().collect()
    }
}
