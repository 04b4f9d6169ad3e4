use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::messages::RenderOptions;
use super::{CommandMentions, File, Message, Payload};
use crate::compute::{JobCache, PicturePool};
use crate::crew::CrewSetup;
use crate::game::Side;
use crate::matches::{GuildId, Match, UserId};
use crate::render;
use crate::store::Store;
use crate::text::Language;
use crate::tournaments::{Section, Tournament};

/// Chooses the language and style of a message, and finishes it for sending.
pub struct Renderer {
    pub pictures: PicturePool,
    /// Only its cache is read.
    store: Store,
    commands: CommandMentions,
    brackets: JobCache<File>,
    hasher: RandomState,
}

impl Renderer {
    pub fn new(store: Store, commands: CommandMentions) -> Self {
        Self {
            pictures: PicturePool::new(),
            store,
            commands,
            brackets: JobCache::keeping(64),
            hasher: RandomState::new(),
        }
    }

    /// The options for what one person alone will read.
    pub fn for_person(&self, reader: UserId) -> RenderOptions {
        let chosen = self.store.preferences(reader);
        RenderOptions {
            language: chosen.language_in_use(),
            style: chosen.style,
            has_pictures: self.pictures.has_room(),
            has_embeds: true,
        }
    }

    /// The options for what is public in a server. `theirs` is the language of whoever began it.
    pub fn for_server(&self, guild: Option<GuildId>, theirs: Language) -> RenderOptions {
        let chosen = self.store.settings(guild);
        RenderOptions {
            language: chosen.language_or(theirs),
            style: chosen.style,
            has_pictures: self.pictures.has_room(),
            has_embeds: false,
        }
    }

    /// The options for a crew game's message.
    pub fn for_crew(&self, setup: CrewSetup) -> RenderOptions {
        self.for_server(Some(setup.guild), setup.language).with_files(setup.has_files)
    }

    /// The options for what a match's channel will read.
    pub fn for_channel(&self, state: &Match) -> RenderOptions {
        let challengers = || Some(self.store.preferences(state.player(Side::Host)?.id).language_in_use());
        let theirs = state.tournament.map(|paired| paired.language).or_else(challengers);
        self.for_server(state.venue.guild, theirs.unwrap_or_default())
    }

    /// The picture of this section of a knockout, if the reader takes pictures. It is drawn once for each state.
    pub async fn bracket(
        &self,
        options: RenderOptions,
        tournament: &Tournament,
        section: Option<Section>,
    ) -> Option<Arc<File>> {
        let section = section.filter(|_| options.draws_pairs())?;
        let names: Vec<_> = tournament.entrants.iter().map(|entrant| &entrant.name).collect();
        let entry = self.brackets.entry(self.hasher.hash_one((&tournament.bracket, names, section)));
        let draw = async || {
            let tournament = tournament.clone();
            let drawn = self.pictures.draw(move || render::bracket(&tournament, section)).await.ok_or(())?;
            Ok::<_, ()>(Arc::new(File::ready("bracket.png".to_owned(), drawn)))
        };
        entry.get_or_try_init(draw).await.ok().cloned()
    }

    /// Draws its picture, makes its commands clickable, and drops the pings of those who take none.
    pub async fn finish(&self, message: &Message) -> Payload {
        let mut payload = message.payload(|user| self.store.preferences(user));
        if let Some(content) = self.commands.link(&payload.content) {
            payload.content = content;
        }
        if let Some(picture) = &payload.file
            && !self.draw(picture).await
        {
            tracing::error!("a picture was not drawn, so its message goes without it");
            (payload.attachments, payload.file) = (Vec::new(), None);
        }
        payload
    }

    /// Draws a picture that has not been drawn yet, and says whether the file has its bytes.
    pub async fn draw(&self, file: &File) -> bool {
        let Some(scene) = file.scene.clone() else { return true };
        let draw = || async move { self.pictures.draw(move || scene.png()).await.ok_or(()) };
        file.bytes.get_or_try_init(draw).await.is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournaments::Format;

    #[tokio::test]
    async fn a_bracket_is_drawn_once_for_each_state() {
        let renderer = Renderer::new(Store::scratch().await, CommandMentions::default());
        let mut state = Tournament::joined_by(Format::Knockout, 4, |number| number.to_string());
        state.start_now();
        let draw = async |state: &Tournament| {
            renderer.bracket(renderer.for_person(UserId(1)), state, state.whole_bracket()).await.unwrap()
        };

        let (first, again) = tokio::join!(draw(&state), draw(&state));
        state.erase(state.entrants[0].id);

        assert!(Arc::ptr_eq(&first, &again) && !Arc::ptr_eq(&first, &draw(&state).await));
    }
}
