//! A finished message, and its plainer forms for when Discord refuses it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::File;
use super::limits::CONTENT_CHARS;

/// A message's JSON, and the file that it names with the bytes drawn.
#[derive(Clone)]
pub struct Payload {
    pub body: Value,
    pub file: Option<Arc<File>>,
}

impl Payload {
    pub fn content(&self) -> &str {
        self.body["content"].as_str().unwrap_or("")
    }

    pub fn file_size(&self) -> usize {
        self.file.as_deref().map_or(0, File::size)
    }

    /// Adds a last line, if there is room.
    pub fn with_line(mut self, line: &str) -> Self {
        let content = format!("{}\n{line}", self.content());
        if content.chars().count() <= CONTENT_CHARS {
            self.body["content"] = content.into();
        }
        self
    }

    /// Drops the file. A picture leaves its grids as text or, if there is no room for those, its alt text.
    pub fn without_file(mut self) -> Self {
        let files = std::mem::replace(&mut self.body["attachments"], json!([]));
        let Some(scene) = self.file.take().and_then(|file| file.scene.clone()) else { return self };
        let grids = scene.on_paper();
        if self.content().chars().count() + grids.chars().count() < CONTENT_CHARS {
            return self.with_line(&grids);
        }
        // Alt text holds names as they were written.
        self.with_line(&crate::text::escape(files[0]["description"].as_str().unwrap_or("")))
    }

    pub fn text_only(mut self) -> Self {
        self.body["components"] = json!([]);
        let embeds = std::mem::replace(&mut self.body["embeds"], json!([]));
        embeds[0]["description"].as_str().into_iter().fold(self.without_file(), Self::with_line)
    }
}
