//! A message before it is sent, and the wrapper that keeps a live fleet from the wrong reader.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::button::{Button, Purpose};
use super::limits;
use crate::matches::{MatchId, OwnFleet, UserId};

#[derive(Default)]
pub struct Message {
    lines: Vec<String>,
    rows: Vec<CreateActionRow>,
    pings: Vec<UserId>,
}

impl Message {
    pub fn new(line: String) -> Self {
        Self::default().line(line)
    }

    pub fn line(self, line: String) -> Self {
        self.lines([line])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// A line in small print.
    pub fn note(self, line: &str) -> Self {
        self.line(format!("-# {line}"))
    }

    /// Lets these people's mentions notify them. No other mention ever does.
    pub fn ping(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.chunks(limits::BUTTONS_PER_ROW);
        self.rows.extend(rows.map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    pub fn menu(
        mut self,
        id: MatchId,
        purpose: Purpose,
        prompt: String,
        options: Vec<CreateSelectMenuOption>,
    ) -> Self {
        let menu = CreateSelectMenu::new(
            Button { id, purpose }.to_string(),
            CreateSelectMenuKind::String { options },
        );
        self.rows.push(CreateActionRow::SelectMenu(menu.placeholder(prompt)));
        self
    }

    /// Every field is always sent: an edit keeps the buttons left out, and re-parses mentions.
    pub fn body(&self) -> Value {
        let pinged: Vec<_> = self.pings.iter().map(ToString::to_string).collect();
        json!({
            "content": self.lines.join("\n"),
            "components": self.rows,
            "allowed_mentions": { "parse": [], "users": pinged },
        })
    }
}

pub fn button(id: MatchId, purpose: Purpose, label: String) -> CreateButton {
    let style = match purpose {
        Purpose::Accept | Purpose::Ready(_) => ButtonStyle::Success,
        Purpose::Panel | Purpose::Rematch => ButtonStyle::Primary,
        Purpose::Resign(_) => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    };
    CreateButton::new(Button { id, purpose }.to_string()).label(label).style(style)
}

/// A message for one reader. Whatever draws an [`OwnFleet`] returns this, and the ways to send to a
/// channel do not take it.
pub struct Private {
    owner: Option<UserId>,
    message: Message,
}

impl Private {
    pub fn showing(fleet: &OwnFleet, message: Message) -> Self {
        Self { owner: Some(fleet.owner), message }
    }

    /// Call this only to send it where `reader` alone can see it.
    pub fn open_for(self, reader: UserId) -> Option<Message> {
        if self.owner.is_some_and(|owner| owner != reader) {
            tracing::error!("withheld a fleet that was addressed to someone other than its owner");
            return None;
        }
        Some(self.message)
    }
}

impl From<Message> for Private {
    fn from(message: Message) -> Self {
        Self { owner: None, message }
    }
}
