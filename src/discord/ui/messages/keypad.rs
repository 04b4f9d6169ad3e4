//! The rows and columns by which a cell is picked: buttons or, on a big board, menus. They keep their places
//! whatever is picked, so a second tap hits what the first did.

use serenity::all::{ButtonStyle, CreateButton};

use super::RenderOptions;
use crate::discord::ui::builder::{MenuOption, even_parts};
use crate::discord::ui::limits::CHOICES;
use crate::discord::ui::{BoardId, ButtonAction, Message, button, numbered_button};
use crate::game::{Coord, Size};
use crate::players::Style;
use crate::text::say;

pub(super) struct Keypad<'a> {
    pub options: RenderOptions,
    pub size: Size,
    /// The row that has been picked.
    pub row: Option<u8>,
    /// The cells that have been picked, and that another tap takes back.
    pub picked: &'a [Coord],
    /// What a tap does. With `None`, that key is disabled.
    pub action: &'a dyn Fn(Tap) -> Option<ButtonAction>,
    /// The action of a disabled key, as every button must have one.
    pub disabled: ButtonAction,
}

#[derive(Clone, Copy)]
pub(super) enum Tap {
    Row(u8),
    /// Goes back to the menus of all the rows.
    OtherRows,
    Cell(Coord),
}

/// A row or a column.
#[derive(Clone)]
struct Key {
    label: String,
    action: Option<ButtonAction>,
    is_chosen: bool,
}

impl Keypad<'_> {
    pub fn add_to(&self, message: Message) -> Message {
        let lines = 0..self.size.width();
        let rows: Vec<_> = lines.clone().map(|row| self.row(row)).collect();
        let columns: Vec<_> = lines.map(|column| self.column(column)).collect();
        if self.size.is_big() {
            self.column_menus(self.row_menus(message, &rows), &columns)
        } else {
            message.even_buttons(self.buttons(&rows, 0)).even_buttons(self.buttons(&columns, rows.len()))
        }
    }

    fn row(&self, row: u8) -> Key {
        let action = (self.action)(Tap::Row(row));
        Key { label: Coord::row_letter(row), action, is_chosen: self.row == Some(row) }
    }

    fn column(&self, column: u8) -> Key {
        let cell = self.row.map(|row| Coord::new(row, column));
        // A longer label would widen the button, but a screen reader has no other way to tell the row.
        let named = cell.filter(|_| self.options.style == Style::Words || self.size.is_big());
        Key {
            label: named.map_or_else(|| (column + 1).to_string(), |cell| cell.to_string()),
            action: cell.and_then(|cell| (self.action)(Tap::Cell(cell))),
            is_chosen: cell.is_some_and(|cell| self.picked.contains(&cell)),
        }
    }

    /// `first` numbers the disabled ones, whose ids must differ.
    fn buttons(&self, keys: &[Key], first: usize) -> Vec<CreateButton> {
        let draw = |(number, Key { label, action, is_chosen }): (usize, &Key)| match action {
            Some(action) if *is_chosen => button(action.clone(), label.clone()).style(ButtonStyle::Primary),
            Some(action) => button(action.clone(), label.clone()),
            None => numbered_button(&self.disabled, number, label.clone()).disabled(true),
        };
        (first..).zip(keys).map(draw).collect()
    }

    /// Where the rows need two menus, one gives way to the columns' second, so that the grid stays on the screen.
    fn row_menus(&self, mut message: Message, rows: &[Key]) -> Message {
        let (picked, others): (Vec<_>, Vec<_>) =
            even_parts(rows, CHOICES).partition(|part| part.iter().any(|key| key.is_chosen));
        let Some(part) = picked.first() else {
            for (number, part) in others.into_iter().enumerate() {
                message = self.menu(message, number, self.range("menu-rows", part), part);
            }
            return message;
        };

        let rest = others.first().map(|rest| Key {
            label: self.range("menu-rows", rest),
            action: (self.action)(Tap::OtherRows),
            is_chosen: false,
        });
        self.menu(message, 0, self.range("menu-rows", part), &[part, rest.as_slice()].concat())
    }

    fn column_menus(&self, mut message: Message, columns: &[Key]) -> Message {
        let parts = if self.row.is_some() { even_parts(columns, CHOICES).collect() } else { vec![columns] };
        for (number, part) in (columns.len()..).zip(parts) {
            // A menu sends nothing when its chosen option is picked again, so an aimed cell is marked in words.
            let mut keys = part.to_vec();
            for key in keys.iter_mut().filter(|key| key.is_chosen) {
                key.label = say!(self.options.language, "menu-take-back", cell = &key.label);
                key.is_chosen = false;
            }
            message = self.menu(message, number, self.range("menu-columns", part), &keys);
        }
        message
    }

    fn range(&self, prompt: &str, part: &[Key]) -> String {
        say!(self.options.language, prompt, from = &part[0].label, to = &part[part.len() - 1].label)
    }

    /// `number` tells it from the message's other menus.
    fn menu(&self, message: Message, number: usize, prompt: String, keys: &[Key]) -> Message {
        let option = |Key { label, action, is_chosen }: &Key| {
            let value = action.as_ref()?.to_string();
            Some(MenuOption { label: label.clone(), value, is_chosen: *is_chosen })
        };
        let custom_id =
            format!("{}#{number}", ButtonAction::Menu(self.disabled.board().and_then(BoardId::match_id)));
        message.menu(custom_id, &keys.iter().filter_map(option).collect::<Vec<_>>(), prompt)
    }
}
