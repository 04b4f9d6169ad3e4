//! A message, and what happens when one is sent or edited.

use std::sync::Arc;

use serde_json::Value;

use super::gateway::{DIRECT_MESSAGES, GUILD_MESSAGES};
use super::world::{BOT, World, items, text};
use super::{Id, markup, wire};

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
    pub is_loading: bool,
    /// Who used which command, for the answer to one.
    pub invoked: Option<(Id, String)>,
    pub reply_to: Option<Id>,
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
    pub fn is_from_bot(&self) -> bool {
        self.author == BOT
    }

    /// Its buttons and menus, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.components.iter().flat_map(|row| items(&row["components"]))
    }

    /// The text of its content and embeds, all that a client parses as markdown.
    pub(super) fn prose(&self) -> Vec<&str> {
        let embeds = self.embeds.iter().flat_map(|embed| {
            let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
            [&embed["title"], &embed["description"]].into_iter().chain(fields).map(text)
        });
        [self.content.as_str()].into_iter().chain(embeds).collect()
    }
}

impl World {
    /// Stores a message that is new or edited, and tells the bot as Discord would.
    pub fn publish(&mut self, message: Message) -> Value {
        if message.is_from_bot() {
            self.violations.extend(markup::faults(&message.prose()));
        }
        let json = wire::message(self, &message);
        let event = if message.edits == 0 { "MESSAGE_CREATE" } else { "MESSAGE_UPDATE" };
        // An ephemeral message comes back looking like a DM.
        let heard_in = self.channel(message.channel).filter(|channel| self.has_bot(channel));
        match heard_in.map(|channel| channel.guild.filter(|_| message.only_for.is_none())) {
            Some(Some(guild)) => self.dispatch(
                event,
                Some(GUILD_MESSAGES),
                &wire::as_guild_event(json.clone(), &message, guild),
            ),
            Some(None) => self.dispatch(event, Some(DIRECT_MESSAGES), &json),
            None => {}
        }
        if let Some(channel) = self.channel_mut(message.channel).filter(|_| message.only_for.is_none()) {
            channel.is_archived = false;
        }
        self.history.push(message.clone());
        self.messages.insert(message.id, message);
        json
    }

    /// Who a new message notifies. `parsed` is what the route lets through when the bot does not say.
    pub fn notified(&self, message: &Message, allowed: &Value, parsed: &[&str]) -> Vec<Id> {
        let parses = |kind: &str| {
            if allowed.is_null() {
                parsed.contains(&kind)
            } else {
                items(&allowed["parse"]).contains(&kind.into())
            }
        };
        let everyone = parses("everyone") && markup::mentions_everyone(&message.content);
        let named = markup::mentioned_users(&message.content);
        let is_allowed =
            |id: Id| parses("users") || items(&allowed["users"]).contains(&id.to_string().into());
        let meant = self
            .users
            .iter()
            .map(|user| user.id)
            .filter(|&id| everyone || (named.contains(&id) && is_allowed(id)));
        meant.filter(|&id| id != BOT && self.can_see(id, message)).collect()
    }
}
