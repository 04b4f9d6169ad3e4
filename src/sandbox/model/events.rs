//! Tells the bot what has happened, as Discord would.

use serde_json::Value;

use super::session::{DIRECT_MESSAGES, Event, GUILD_MESSAGES, GUILDS};
use super::{BOT, Id, Message, World, items, markup, text, wire};

const INPUTS_KEPT: usize = 2000;

impl World {
    pub fn dispatch(&mut self, name: &'static str, intent: Option<u64>, data: Value) {
        let mut event = Event { name, intent, data };
        if name != "INTERACTION_CREATE" && event.data["author"]["bot"] != false {
            return self.send_event(&event);
        }
        if let Some((fields, more)) = event.data.as_object_mut().zip(self.input_more.as_object()) {
            fields.extend(more.clone());
            fields.retain(|name, _| more.get(name).is_none_or(|value| !value.is_null()));
        }
        match &mut self.held {
            Some(held) => held.push(event.clone()),
            None => self.send_event(&event),
        }
        if self.inputs.len() == INPUTS_KEPT {
            self.inputs.pop_front();
        }
        self.inputs.push_back(event);
    }

    /// Sends an event to the sessions that asked for its intent and hold its shard.
    pub fn send_event(&mut self, Event { name, intent, data }: &Event) {
        let guild = text(&data[if name.starts_with("GUILD_") { "id" } else { "guild_id" }]).parse().ok();
        for session in &mut self.sessions {
            if session.holds(guild) && intent.is_none_or(|intent| session.intents & intent != 0) {
                session.dispatch(name, data);
            }
        }
    }

    /// Announces a server that the bot is in.
    pub fn join(&mut self, guild: Id) {
        self.joined.push(guild);
        self.dispatch("GUILD_CREATE", Some(GUILDS), wire::guild(self, guild));
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }

    /// Stores a message that is new or edited, and tells the bot as Discord would.
    pub fn publish(&mut self, message: Message) -> Value {
        if message.is_from_bot() {
            self.violations.extend(markup::faults(&message.prose()));
        }
        let json = wire::message(self, &message);
        let event = if message.edits == 0 { "MESSAGE_CREATE" } else { "MESSAGE_UPDATE" };
        // An ephemeral message comes back looking like a DM.
        if let Some(channel) = self.channel(message.channel).filter(|channel| self.has_bot(channel)) {
            let (intent, data) = match channel.guild.filter(|_| message.only_for.is_none()) {
                Some(guild) => (GUILD_MESSAGES, wire::as_guild_event(json.clone(), &message, guild)),
                None => (DIRECT_MESSAGES, json.clone()),
            };
            self.dispatch(event, Some(intent), data);
        }
        if let Some(channel) = self.channel_mut(message.channel).filter(|_| message.only_for.is_none()) {
            channel.is_archived = false;
            channel.last_message = channel.last_message.max(Some(message.id));
        }
        self.history.push(message.clone());
        self.by_channel.insert((message.channel, message.id));
        self.by_nonce
            .extend(message.nonce.clone().filter(|_| message.edits == 0).map(|nonce| (nonce, message.id)));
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
        let is_pinged = |role: &super::Role| {
            message.content.contains(&format!("<@&{}>", role.id))
                && (parses("roles") || items(&allowed["roles"]).contains(&role.id.to_string().into()))
                && (role.is_mentionable || self.bot_may(super::permission::MENTION_EVERYONE))
        };
        let is_meant =
            |id: Id| everyone || self.roles_of(id).any(is_pinged) || (named.contains(&id) && is_allowed(id));
        let people = self.users.iter().map(|user| user.id).filter(|&id| id != BOT);
        people.filter(|&id| is_meant(id) && self.can_see(id, message)).collect()
    }
}
