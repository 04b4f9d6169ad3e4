//! Events that serenity cannot decode, and would drop with no word. serenity is stricter than Discord's own schema.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Context, Event, EventHandler, RawEventHandler, UnknownEvent};

use super::events::{Handler, server_language};
use crate::discord::api::{Callback, InteractionToken, Repeats, SendRoute};
use crate::discord::background::{channel_deleted, leave_guild, welcome};
use crate::discord::ui::Message;
use crate::matches::{ChannelId, GuildId, Snowflake};
use crate::metrics::METRICS;
use crate::text::{Language, say};

/// The kinds of event that the bot acts on. Discord adds others often, and those are no fault.
const NEEDED: [&str; 10] = [
    "READY",
    "RESUMED",
    "INTERACTION_CREATE",
    "MESSAGE_CREATE",
    "MESSAGE_UPDATE",
    "GUILD_CREATE",
    "GUILD_UPDATE",
    "GUILD_DELETE",
    "CHANNEL_DELETE",
    "THREAD_DELETE",
];
/// All that the bot reads of a user.
const USER_FIELDS: [&str; 4] = ["id", "username", "global_name", "bot"];
/// Optional fields of members and messages that the bot never reads.
const UNREAD_FIELDS: [&str; 8] = [
    "avatar",
    "banner",
    "avatar_decoration_data",
    "collectibles",
    "poll",
    "sticker_items",
    "message_snapshots",
    "interaction_metadata",
];

pub struct Undecoded {
    pub handler: Arc<Handler>,
    /// How many there have been, of any kind.
    pub count: Arc<AtomicUsize>,
    pub repeats: Repeats,
}

#[serenity::async_trait]
impl RawEventHandler for Undecoded {
    async fn raw_event(&self, context: Context, event: Event) {
        let Event::Unknown(UnknownEvent { kind, mut value, .. }) = event else { return };
        self.count.fetch_add(1, Ordering::Relaxed);
        if !NEEDED.contains(&kind.as_str()) {
            return tracing::debug!(kind, "an event of no use could not be decoded");
        }
        METRICS.undecoded_events.inc();
        if kind == "READY" {
            return tracing::error!(
                kind,
                "an event could not be decoded, so the login cannot finish. Report this as a fault in the bot"
            );
        }
        if let Some(times) = self.repeats.note(kind.clone()) {
            // Not even the decoder's error, which can quote the event.
            tracing::warn!(
                kind,
                times,
                "an event could not be decoded whole, so only what can be read of it is used"
            );
        }
        let (handler, bot) = (&self.handler, &self.handler.bot);
        let _in_flight = bot.tasks.token();
        drop_unread_fields(&mut value, false);
        let Some(id) = id_in(&value["id"]) else { return };
        match kind.as_str() {
            "INTERACTION_CREATE" => match Deserialize::deserialize(&value) {
                Ok(interaction) => handler.interaction_create(context, interaction).await,
                // Type 4 is autocomplete, which has no way to say so.
                Err(_) if value["type"] != 4 => self.refuse(id, &value).await,
                Err(_) => {}
            },
            "MESSAGE_CREATE" => match Deserialize::deserialize(&value) {
                Ok(message) => handler.message(context, message).await,
                Err(_) if value["guild_id"].is_null() && value["author"]["bot"] != true => {
                    self.refuse(id, &value).await;
                }
                Err(_) => {}
            },
            "MESSAGE_UPDATE" => {
                if let Ok(edit) = Deserialize::deserialize(&value) {
                    handler.message_update(context, None, None, edit).await;
                }
            }
            "GUILD_CREATE" | "GUILD_UPDATE" => {
                let features = Vec::deserialize(&value["features"]).unwrap_or_default();
                let language =
                    value["preferred_locale"].as_str().map(|locale| server_language(locale, &features));
                match (kind == "GUILD_CREATE", language) {
                    (true, Some(language)) => bot.store.note_guild(GuildId(id), language).await,
                    (true, None) => bot.store.note_joined(GuildId(id)),
                    (false, Some(language)) => bot.store.store_language(GuildId(id), language).await,
                    (false, None) => {}
                }
                if let Ok(joined_at) = Deserialize::deserialize(&value["joined_at"]) {
                    Box::pin(welcome(bot, GuildId(id), joined_at)).await;
                }
            }
            "GUILD_DELETE" if value["unavailable"] != true => leave_guild(bot, GuildId(id)),
            "CHANNEL_DELETE" | "THREAD_DELETE" => match id_in(&value["guild_id"]) {
                Some(guild) => {
                    channel_deleted(bot, GuildId(guild), ChannelId(id), kind == "CHANNEL_DELETE").await;
                }
                None => bot.delivery.channel_deleted(ChannelId(id)),
            },
            _ => {}
        }
    }
}

impl Undecoded {
    /// Tells whoever sent an interaction or a DM that it did not count.
    async fn refuse(&self, id: u64, event: &Value) {
        let (bot, Some(channel)) = (&self.handler.bot, id_in(&event["channel_id"]).map(ChannelId)) else {
            return;
        };
        let Some(_permit) = bot.admission.admit_refusal().filter(|_| bot.dedup.is_new(Snowflake(id))) else {
            return;
        };
        let language = Language::of_locale(event["locale"].as_str().unwrap_or(""));
        let token = event["token"]
            .as_str()
            .map(|secret| InteractionToken::new(Snowflake(id), secret, channel, &bot.clock));
        let (message, nonce) = (Message::new(say!(language, "refuse-undecoded")), &format!("{id:x}-0"));
        let route = token.as_ref().map_or(SendRoute::Post { channel, nonce }, |token| {
            SendRoute::Callback(token, Callback::Ephemeral)
        });
        let _ = bot.sender.message(&message, [route]).send().await;
    }
}

fn id_in(field: &Value) -> Option<u64> {
    field.as_str()?.parse().ok().filter(|&id| id > 0)
}

/// Leaves out what only decorates, so that no one is kept from playing by their profile.
fn drop_unread_fields(value: &mut Value, is_a_user: bool) {
    match value {
        Value::Object(fields) if is_a_user => fields.retain(|name, _| USER_FIELDS.contains(&name.as_str())),
        Value::Object(fields) => {
            fields.retain(|name, _| !UNREAD_FIELDS.contains(&name.as_str()));
            for (name, field) in fields {
                match (name.as_str(), field) {
                    ("users", Value::Object(by_id)) => {
                        by_id.values_mut().for_each(|user| drop_unread_fields(user, true));
                    }
                    (name, field) => {
                        drop_unread_fields(field, matches!(name, "user" | "author" | "mentions"));
                    }
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| drop_unread_fields(item, is_a_user)),
        _ => {}
    }
}
