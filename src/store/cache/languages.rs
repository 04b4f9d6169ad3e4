//! The languages that Discord gives for servers. Where the bot is no member it can speak only in reply, so nothing
//! is stored, and the language is kept for as long as an interaction's token lasts.

use std::time::Duration;

use tokio::time::Instant;

use crate::matches::GuildId;
use crate::players::ServerSettings;
use crate::store::Store;
use crate::text::Language;

const KEPT_FOR: Duration = Duration::from_mins(15);

impl Store {
    /// Notes that the bot is in a server, and stores its language.
    pub async fn note_guild(&self, guild: GuildId, language: Option<Language>) {
        // Whoever sees that the bot is a member also sees the language.
        self.note_language(guild, language);
        self.note_joined(guild);
        self.store_language(guild, language).await;
    }

    /// The language is in use from before the write.
    pub async fn store_language(&self, guild: GuildId, language: Option<Language>) {
        self.note_language(guild, language);
        if self.cache.unstored_languages.contains_key(&guild) && self.is_healthy() {
            let edit = move |chosen: &mut ServerSettings| chosen.discord_language = language;
            let _ = self.edit_settings(guild, None, edit).await;
            self.note_language(guild, language);
        }
    }

    /// Puts a server's language in use, without storing it.
    pub fn note_language(&self, guild: GuildId, language: Option<Language>) {
        let stored = self.cache.settings.get(&guild).map(|chosen| chosen.discord_language);
        if language == stored.unwrap_or_default() {
            self.cache.unstored_languages.remove(&guild);
        } else {
            self.cache.unstored_languages.insert(guild, (language, Instant::now()));
        }
    }

    pub fn forget_old_languages(&self) {
        self.cache.unstored_languages.retain(|_, (_, noted_at)| noted_at.elapsed() < KEPT_FOR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_new_servers_language_is_in_use_while_it_is_being_stored() {
        let (store, guild, french) = (Store::scratch().await, GuildId(1), Some(Language::of_locale("fr")));
        let mut noting = Box::pin(store.note_guild(guild, french));

        assert!(futures_util::poll!(&mut noting).is_pending());
        assert!(store.is_member_of(guild));
        assert_eq!(store.settings(Some(guild)).discord_language, french);

        noting.await;
        assert!(store.cache.unstored_languages.is_empty());
        assert_eq!(store.settings(Some(guild)).discord_language, french);
    }

    #[tokio::test]
    async fn a_change_of_language_that_is_handled_after_a_removal_does_not_undo_it() {
        let (store, guild) = (Store::scratch().await, GuildId(1));
        store.note_guild(guild, None).await;
        store.note_left(guild);

        store.store_language(guild, Some(Language::of_locale("fr"))).await;

        assert!(!store.is_member_of(guild));
    }

    #[tokio::test]
    async fn a_server_without_the_bot_takes_memory_only_while_it_can_be_answered() {
        let (store, french) = (Store::scratch().await, Some(Language::of_locale("fr")));
        store.note_language(GuildId(1), None);
        store.note_language(GuildId(2), french);
        store.forget_old_languages();
        assert_eq!(
            (store.settings(Some(GuildId(2))).discord_language, store.cache.unstored_languages.len()),
            (french, 1)
        );

        tokio::time::pause();
        tokio::time::advance(KEPT_FOR).await;
        store.forget_old_languages();

        assert!(store.cache.unstored_languages.is_empty() && store.cache.settings.is_empty());
    }
}
