use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::{BOT, Id, items};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    /// Set for an ephemeral message.
    pub only_for: Option<Id>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub attachments: Vec<Attachment>,
    /// Who was notified when it was sent. An edit notifies no one.
    pub pinged: Vec<Id>,
    pub edits: u32,
    /// When a person last edited it, since 1970.
    pub edited_at: Option<Duration>,
    pub is_loading: bool,
    /// Who used which command, for the answer to one.
    pub invoked: Option<(Id, String)>,
    pub reply_to: Option<Id>,
    /// Whether it is a public follow-up of a private message. Discord draws those under "Original message was deleted".
    pub follows_a_private_one: bool,
    pub nonce: Option<String>,
    /// Whose install it was sent under, where the bot is no member. Anyone there may press its buttons.
    pub installer: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub id: Id,
    pub filename: String,
    pub description: String,
    pub bytes: Arc<[u8]>,
}

impl Message {
    pub(super) fn is_for(&self, viewer: Id) -> bool {
        self.only_for.is_none_or(|reader| reader == viewer)
    }

    pub fn is_from_bot(&self) -> bool {
        self.author == BOT
    }

    /// Its buttons and menus, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.components.iter().flat_map(|row| items(&row["components"]))
    }

    /// The text of its content and embeds, all that a client parses as markdown.
    pub fn prose(&self) -> Vec<&str> {
        let embeds = self.embeds.iter().flat_map(|embed| {
            let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
            [&embed["title"], &embed["description"]].into_iter().chain(fields).filter_map(Value::as_str)
        });
        [self.content.as_str()].into_iter().chain(embeds).collect()
    }
}
