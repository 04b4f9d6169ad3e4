//! Takes the events that come with every shot straight from the relay. serenity would build each as a tree of JSON
//! three times, and then copy it twice.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::from_str;
use serenity::all::{Interaction, InteractionId, InteractionType, MessageId};

use super::events::Handler;
use crate::matches::{ChannelId, Snowflake};

#[derive(Deserialize)]
struct MessageHead {
    author: Author,
}

#[derive(Deserialize)]
struct Author {
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
struct InteractionHead {
    id: InteractionId,
    #[serde(rename = "type")]
    kind: InteractionType,
    channel: Option<Channel>,
}

/// serenity's own leaves out the newest message.
#[derive(Deserialize)]
struct Channel {
    id: serenity::all::ChannelId,
    last_message_id: Option<MessageId>,
}

/// Says whether it has taken the event. One that does not decode is left to serenity, and so to `undecoded.rs`.
pub fn take(handler: &Arc<Handler>, kind: &str, json: &str) -> bool {
    match kind {
        // Each console and DM that the bot sends comes back to it.
        "MESSAGE_CREATE" | "MESSAGE_UPDATE" => from_str(json).is_ok_and(|MessageHead { author }| author.bot),
        "INTERACTION_CREATE" => {
            let Ok(InteractionHead { id, kind, channel }) = from_str(json) else { return false };
            if let Some(Channel { id: channel, last_message_id: Some(newest) }) = channel {
                let (channel, newest) = (ChannelId(channel.get()), Snowflake(newest.get()));
                handler.bot.delivery.note_newest(channel, newest, Snowflake(id.get()));
            }
            // It must not overtake the first READY, which tells the bot who it is.
            let knows_itself = handler.bot.rest.own_id.get().is_some();
            let Some(interaction) = decode(kind, json).filter(|_| knows_itself) else { return false };
            let own = Arc::clone(handler);
            handler.bot.tasks.spawn(Box::pin(async move { own.answer_interaction(&interaction).await }));
            true
        }
        _ => false,
    }
}

fn decode(kind: InteractionType, json: &str) -> Option<Box<Interaction>> {
    let decoded = match kind {
        InteractionType::Command => from_str(json).map(Interaction::Command),
        InteractionType::Autocomplete => from_str(json).map(Interaction::Autocomplete),
        InteractionType::Component => from_str(json).map(Interaction::Component),
        _ => return None,
    };
    decoded.ok().map(Box::new)
}
