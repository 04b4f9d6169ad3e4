//! A finished message, and its plainer forms for when Discord refuses it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serenity::all::CreateActionRow;
use tokio::sync::OnceCell;

use super::limits::CONTENT_CHARS;
use crate::render::Scene;

/// An attachment. A picture is drawn when it is first sent, and only once.
pub struct File {
    pub name: String,
    pub scene: Option<Arc<Scene>>,
    pub bytes: OnceCell<Vec<u8>>,
}

impl File {
    pub fn ready(name: String, bytes: Vec<u8>) -> Self {
        Self { name, scene: None, bytes: bytes.into() }
    }

    /// In bytes. A picture has none until it is drawn.
    pub fn size(&self) -> usize {
        self.bytes.get().map_or(0, Vec::len)
    }
}

/// A message as Discord takes it. It always has every field: an edit keeps what is left out, and re-parses mentions.
#[derive(Clone, Serialize)]
pub struct Payload {
    pub content: String,
    pub(super) embeds: Vec<Embed>,
    /// Written once, as each try sends the same.
    pub(super) components: Box<RawValue>,
    pub(super) attachments: Vec<Attachment>,
    pub(super) allowed_mentions: AllowedMentions,
    /// The file that `attachments` names.
    #[serde(skip)]
    pub file: Option<Arc<File>>,
}

#[derive(Clone, Serialize)]
pub(super) struct Embed {
    pub description: String,
}

#[derive(Clone, Serialize)]
pub(super) struct Attachment {
    pub id: &'static str,
    pub filename: String,
    pub description: String,
}

#[derive(Clone, Serialize)]
pub(super) struct AllowedMentions {
    /// Nothing that the text itself mentions is notified.
    pub parse: [(); 0],
    pub users: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<String>,
}

pub(super) fn components(rows: &[CreateActionRow]) -> Box<RawValue> {
    to_raw_value(rows).unwrap_or_default()
}

impl Payload {
    pub fn file_size(&self) -> usize {
        self.file.as_deref().map_or(0, File::size)
    }

    /// Adds a last line, if there is room.
    pub fn with_line(mut self, line: &str) -> Self {
        let content = format!("{}\n{line}", self.content);
        if content.chars().count() <= CONTENT_CHARS {
            self.content = content;
        }
        self
    }

    /// Drops the file. A picture leaves its grids as text or, if there is no room for those, its alt text.
    pub fn without_file(mut self) -> Self {
        let alt_text = self.attachments.pop().map(|file| file.description).unwrap_or_default();
        let Some(scene) = self.file.take().and_then(|file| file.scene.clone()) else { return self };
        let grids = scene.on_paper();
        if self.content.chars().count() + grids.chars().count() < CONTENT_CHARS {
            return self.with_line(&grids);
        }
        // Alt text holds names as they were written.
        self.with_line(&crate::text::escape(&alt_text))
    }

    pub fn text_only(mut self) -> Self {
        self.components = components(&[]);
        let embed = self.embeds.pop();
        embed.iter().fold(self.without_file(), |payload, embed| payload.with_line(&embed.description))
    }
}
