//! The channel routes: where the bot's own permissions, and closed DMs, apply.

use std::time::Duration;

use serde_json::Value;

use super::compose::unknown_message;
use super::limits;
use crate::sandbox::model::{
    ApiError, ApiRequest, Channel, ChannelKind, GUILDS, Id, Message, Outcome, ThreadPrivacy, World, items,
    made_at, permission, require, text, wire,
};

const NONCE_LIFE: Duration = Duration::from_mins(2);

fn archived_after(body: &Value, usual: u64) -> Result<u64, ApiError> {
    let minutes = body["auto_archive_duration"].as_u64().unwrap_or(usual);
    require([60, 1440, 4320, 10_080].contains(&minutes), "auto_archive_duration", "not a choice")
        .map(|()| minutes)
}

impl World {
    /// Whether the bot has no reason to think that a post of its own here would be refused.
    pub(super) fn takes_posts(&self, id: Id) -> bool {
        let route = format!("/channels/{id}/messages");
        let has_refused =
            self.exchanges.iter().any(|it| it.route.starts_with(&route) && matches!(it.status, 400..=403));
        let may_send = |channel: &Channel| {
            let needed =
                if channel.is_thread() { permission::SEND_IN_THREADS } else { permission::SEND_MESSAGES };
            channel.bot_permissions & needed != 0 && channel.kind != ChannelKind::Voice && !channel.is_dm()
        };
        !has_refused && !self.moderation.is_bot_timed_out && self.reachable(id).is_ok_and(may_send)
    }

    /// Opening succeeds even when their DMs are closed.
    pub(super) fn open_dm(&self, body: &Value) -> Outcome {
        let dm = text(&body["recipient_id"]).parse().ok().and_then(|id| self.channel(self.user(id)?.dm));
        Ok(wire::channel(self, dm.ok_or_else(|| ApiError::invalid("recipient_id", "no such person"))?))
    }

    pub(super) fn get_message(&self, channel: Id, message: Id) -> Outcome {
        if self.reachable(channel)?.bot_permissions & permission::READ_HISTORY == 0 {
            return Err(ApiError::new(403, 50001, "Missing Access"));
        }
        Ok(wire::message(self, self.public_message(channel, message).ok_or_else(unknown_message)?))
    }

    pub(super) fn post(&mut self, channel: Id, request: &ApiRequest) -> Outcome {
        let (body, reachable) = (&request.body, self.reachable(channel)?);
        let mut needed = match reachable.kind {
            ChannelKind::Dm { user } if self.user(user).is_none_or(|user| !user.dms_open) => {
                return Err(ApiError::new(403, 50007, "Cannot send messages to this user"));
            }
            ChannelKind::Thread { .. } if reachable.is_locked => {
                return Err(ApiError::new(403, 160_005, "Thread is locked"));
            }
            ChannelKind::Thread { .. } => permission::SEND_IN_THREADS,
            ChannelKind::Voice if reachable.bot_permissions & permission::CONNECT == 0 => {
                return Err(ApiError::new(403, 50001, "Missing Access"));
            }
            ChannelKind::Forum => {
                return Err(ApiError::new(400, 50008, "Cannot send messages in a non-text channel"));
            }
            ChannelKind::Text | ChannelKind::Voice => permission::SEND_MESSAGES,
            ChannelKind::Dm { .. } | ChannelKind::Friends(_) => 0,
        };
        if !request.uploads.is_empty() {
            needed |= permission::ATTACH_FILES;
        }
        if !items(&body["embeds"]).is_empty() {
            needed |= permission::EMBED_LINKS;
        }
        let is_timed_out = reachable.guild.is_some() && self.moderation.is_bot_timed_out;
        if reachable.bot_permissions & needed != needed || is_timed_out {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        }

        let nonce = body["nonce"].as_str().map(str::to_owned);
        let earlier = nonce.as_ref().and_then(|nonce| self.by_nonce.get(nonce));
        if let Some(earlier) =
            earlier.filter(|&&id| self.now() < made_at(id) + NONCE_LIFE && body["enforce_nonce"] == true)
        {
            return Ok(wire::message(self, self.messages.get(earlier).ok_or_else(unknown_message)?));
        }
        let blank = Message { nonce, ..self.blank(channel) };
        self.send(blank, body, request, &["users", "roles", "everyone"])
    }

    /// The thread takes the id of the message.
    pub(super) fn open_thread(&mut self, channel: Id, message: Id, body: &Value) -> Outcome {
        let parent = self.reachable(channel)?;
        limits::length(body, "name", 1..=100)?;
        let Some(guild) = parent.guild.filter(|_| parent.kind == ChannelKind::Text) else {
            return Err(ApiError::new(400, 50024, "Cannot execute action on this channel type"));
        };
        let needed = permission::CREATE_THREADS | permission::READ_HISTORY;
        if parent.bot_permissions & needed != needed {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        }
        self.public_message(channel, message).ok_or_else(unknown_message)?;
        if self.channel(message).is_some() {
            return Err(ApiError::new(400, 160_004, "A thread has already been created for this message"));
        }
        let kind = ChannelKind::Thread { parent: channel };
        let mut thread = Channel::new(message, text(&body["name"]), kind, guild);
        (thread.bot_permissions, thread.archived_after) =
            (parent.bot_permissions, archived_after(body, 1440)?);
        let json = wire::channel(self, &thread);
        self.channels.push(thread);
        self.dispatch("THREAD_CREATE", Some(GUILDS), json.clone());
        Ok(json)
    }

    /// The bot may edit a thread that it opened. An archived one takes no edit but one that reopens it.
    pub(super) fn edit_thread(&mut self, id: Id, body: &Value) -> Outcome {
        let thread = self.reachable(id)?;
        if !thread.is_thread() || thread.is_locked || !self.history.iter().any(|under| under.id == id) {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        }
        if thread.is_archived && body["archived"] != false {
            return Err(ApiError::new(400, 50083, "Thread is archived"));
        }
        let name = body.get("name").map(|name| limits::length(body, "name", 1..=100).map(|_| text(name)));
        let name = name.transpose()?.unwrap_or(&thread.name).to_owned();
        let minutes = archived_after(body, thread.archived_after)?;
        if let Some(thread) = self.channel_mut(id) {
            (thread.name, thread.is_archived, thread.archived_after) =
                (name, body["archived"] == true, minutes);
        }
        Ok(wire::channel(self, self.reachable(id)?))
    }

    /// An ephemeral message cannot be reached by a channel route.
    pub(super) fn check_own_message(
        &self,
        channel: Id,
        message: Id,
        request: &ApiRequest,
    ) -> Result<(), ApiError> {
        if self.reachable(channel)?.bot_permissions & permission::ATTACH_FILES == 0
            && !request.uploads.is_empty()
        {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        }
        if self.public_message(channel, message).ok_or_else(unknown_message)?.is_from_bot() {
            Ok(())
        } else {
            Err(ApiError::new(403, 50005, "Cannot edit a message authored by another user"))
        }
    }

    pub(super) fn reachable(&self, channel: Id) -> Result<&Channel, ApiError> {
        let channel = self.channel(channel).ok_or_else(|| ApiError::new(404, 10003, "Unknown Channel"))?;
        if !self.has_bot(channel)
            || channel.privacy == ThreadPrivacy::WithoutBot
            || (!channel.is_dm() && channel.bot_permissions & permission::VIEW_CHANNEL == 0)
        {
            return Err(ApiError::new(403, 50001, "Missing Access"));
        }
        Ok(channel)
    }
}
