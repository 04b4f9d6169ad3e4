use serde_json::Value;

use super::messages::RenderOptions;
use super::{CommandMentions, File, Message, Payload};
use crate::compute::PicturePool;
use crate::game::Side;
use crate::matches::{Match, UserId};
use crate::render;
use crate::store::Store;
use crate::tournaments::Tournament;

/// Chooses the language and style of a message, and finishes it for sending.
pub struct Renderer {
    pub pictures: PicturePool,
    /// Only its cache is read.
    store: Store,
    commands: CommandMentions,
}

impl Renderer {
    pub fn new(store: Store, commands: CommandMentions) -> Self {
        Self { pictures: PicturePool::new(), store, commands }
    }

    /// The options for what one person alone will read.
    pub fn for_person(&self, reader: UserId) -> RenderOptions {
        let chosen = self.store.preferences(reader);
        RenderOptions {
            language: chosen.language_in_use(),
            style: chosen.style,
            has_pictures: self.pictures.has_room(),
        }
    }

    /// The options for what a match's channel will read. Between friends, the language is the challenger's.
    pub fn for_channel(&self, state: &Match) -> RenderOptions {
        let chosen = self.store.settings(state.venue.guild);
        let host = state.player(Side::Host).filter(|_| state.venue.guild.is_none());
        let language = host.map_or(chosen.language_in_use(), |host| self.for_person(host.id).language);
        RenderOptions { language, style: chosen.style, has_pictures: self.pictures.has_room() }
    }

    /// A knockout's picture, if it has one and the reader takes pictures.
    pub async fn bracket(&self, options: RenderOptions, tournament: &Tournament) -> Option<Vec<u8>> {
        let tournament =
            (options.draws_pairs() && !tournament.bracket.is_empty()).then(|| tournament.clone())?;
        self.pictures.draw(move || render::bracket(&tournament)).await
    }

    /// Draws its picture, makes its commands clickable, and drops the pings of those who take none.
    pub async fn finish(&self, message: &Message) -> Payload {
        let (mut body, mut file) =
            (message.body(|user| self.store.preferences(user)), message.file().cloned());
        if let Some(content) = body["content"].as_str().and_then(|content| self.commands.link(content)) {
            body["content"] = content.into();
        }
        if let Some(picture) = &file
            && !self.draw(picture).await
        {
            tracing::error!("a picture was not drawn, so its message goes without it");
            (body["attachments"], file) = (Value::Array(Vec::new()), None);
        }
        Payload { body, file }
    }

    /// Draws a picture that has not been drawn yet, and says whether the file has its bytes.
    pub async fn draw(&self, file: &File) -> bool {
        let Some(scene) = file.scene.clone() else { return true };
        let draw = || async move { self.pictures.draw(move || scene.png()).await.ok_or(()) };
        file.bytes.get_or_try_init(draw).await.is_ok()
    }
}
