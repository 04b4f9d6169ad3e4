//! Makes and edits the bot's messages, by whichever route.

use serde_json::Value;

use super::limits;
use crate::sandbox::model::{
    ApiError, ApiRequest, Attachment, BOT, Id, Message, Outcome, World, items, require, text,
};

impl World {
    pub(super) fn blank(&mut self, channel: Id) -> Message {
        Message { id: self.next_id(), channel, author: BOT, ..Message::default() }
    }

    /// `parsed` is the kinds of mention that this route lets through by default.
    pub(super) fn send(
        &mut self,
        blank: Message,
        body: &Value,
        request: &ApiRequest,
        parsed: &[&str],
    ) -> Outcome {
        self.check_open(blank.channel, false)?;
        let is_public = blank.only_for.is_none() && self.guild_of(blank.channel).is_some();
        if is_public
            && self.moderation.blocked_word.as_ref().is_some_and(|word| text(&body["content"]).contains(word))
        {
            return Err(ApiError::new(400, 200_000, "Message was blocked by automatic moderation"));
        }
        let mut message = self.fill(blank, body, request)?;
        message.pinged = self.notified(&message, &body["allowed_mentions"], parsed);
        Ok(self.publish(message))
    }

    pub(super) fn edit(&mut self, id: Id, body: &Value, request: &ApiRequest) -> Outcome {
        let old = self.messages.get(&id).cloned().ok_or_else(unknown_message)?;
        self.check_open(old.channel, true)?;
        let message = self.fill(Message { edits: old.edits + 1, is_loading: false, ..old }, body, request)?;
        Ok(self.publish(message))
    }

    pub(super) fn edit_or_delete(&mut self, id: Id, request: &ApiRequest) -> Outcome {
        if request.method == "DELETE" {
            return self.messages.remove(&id).map(|_| Value::Null).ok_or_else(unknown_message);
        }
        self.edit(id, &request.body, request)
    }

    /// This holds for answers to interactions too. A new message reopens a thread that is only archived.
    fn check_open(&self, channel: Id, is_edit: bool) -> Result<(), ApiError> {
        let channel = self.channel(channel).ok_or_else(|| ApiError::new(404, 10003, "Unknown Channel"))?;
        if channel.is_locked || (channel.is_archived && is_edit) {
            return Err(ApiError::new(403, 50083, "Thread is archived"));
        }
        Ok(())
    }

    /// A field that the body leaves out keeps its value.
    fn fill(
        &mut self,
        mut message: Message,
        body: &Value,
        request: &ApiRequest,
    ) -> Result<Message, ApiError> {
        limits::body(body)?;
        let is_in_a_server = self.guild_of(message.channel).is_some();
        if is_in_a_server && self.moderation.are_uploads_limited && !request.uploads.is_empty() {
            let why = "Access to file uploads has been limited for this guild";
            return Err(ApiError::new(403, 400_001, why));
        }
        if let Some(content) = body.get("content") {
            text(content).trim().clone_into(&mut message.content);
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(components) = body.get("components") {
            message.components = items(components).to_vec();
        }
        let listed = |id: &str| {
            items(&body["attachments"]).iter().find(|entry| entry["id"].to_string().trim_matches('"') == id)
        };
        let is_kept = |id: &str| body["attachments"].is_null() || listed(id).is_some();
        message.attachments.retain(|file| is_kept(&file.id.to_string()));
        for upload in request.uploads.iter().filter(|upload| is_kept(&upload.index)) {
            let description =
                listed(&upload.index).map_or("", |entry| text(&entry["description"])).to_owned();
            let (filename, bytes) = (upload.filename.clone(), upload.bytes[..].into());
            message.attachments.push(Attachment { id: self.next_id(), filename, description, bytes });
        }
        for url in
            message.embeds.iter().flat_map(|embed| [&embed["image"]["url"], &embed["thumbnail"]["url"]])
        {
            let is_attached = |name| message.attachments.iter().any(|file| file.filename == name);
            let is_found = text(url).strip_prefix("attachment://").is_none_or(is_attached);
            require(is_found, "embeds", "no such attachment")?;
        }
        limits::whole(&message)?;
        Ok(message)
    }
}

pub(super) fn unknown_message() -> ApiError {
    ApiError::new(404, 10008, "Unknown Message")
}
