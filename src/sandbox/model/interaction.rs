use std::time::Duration;

use serde_json::Value;

use super::{Id, made_at};

pub const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

#[derive(Default)]
pub struct Interaction {
    pub id: Id,
    pub token: String,
    pub kind: Kind,
    pub user: Id,
    pub channel: Id,
    /// The command's name, or the component's id.
    pub label: String,
    /// The message whose component began it.
    pub source: Option<Id>,
    /// Whose account the app is on, where the bot is no member.
    pub installer: Option<Id>,
    /// What the bot could do in the channel when it was made.
    pub bot_permissions: u64,
    pub suggestions: Option<Vec<Value>>,
    pub is_acknowledged: bool,
    /// Its token no longer works, though its time is not up.
    pub has_lapsed: bool,
    pub original: Option<Id>,
    pub follow_ups: Vec<Id>,
}

impl Interaction {
    pub fn is_overdue(&self, now: Duration) -> bool {
        !self.is_acknowledged && now > made_at(self.id) + DEADLINE
    }

    pub fn messages(&self) -> impl Iterator<Item = Id> {
        self.original.iter().chain(&self.follow_ups).copied()
    }

    pub fn allows(&self, callback: u64) -> bool {
        match callback {
            4 | 5 => self.kind != Kind::Autocomplete,
            6 | 7 => self.source.is_some(),
            8 => self.kind == Kind::Autocomplete,
            9 => matches!(self.kind, Kind::Command | Kind::Component),
            _ => false,
        }
    }
}
