//! The languages of servers that the bot is not in. It can speak there only in reply, so nothing is stored, and
//! each is kept for as long as an interaction's token lasts.

use std::time::Duration;

use tokio::time::Instant;

use crate::matches::GuildId;
use crate::store::Store;
use crate::store::handle::Visit;
use crate::text::Language;

const KEPT_FOR: Duration = Duration::from_mins(15);

impl Store {
    pub fn note_visit(&self, guild: GuildId, language: Language) {
        let stored = self.cache.settings.get(&guild).map(|chosen| chosen.discord_language);
        if language == stored.unwrap_or_default() {
            self.cache.visits.remove(&guild);
        } else {
            self.cache.visits.insert(guild, Visit { language, at: Instant::now() });
        }
    }

    pub fn forget_old_visits(&self) {
        self.cache.visits.retain(|_, visit| visit.at.elapsed() < KEPT_FOR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_server_without_the_bot_takes_memory_only_while_it_can_be_answered() {
        let (store, french) = (Store::scratch().await, Language::of_locale("fr"));
        store.note_visit(GuildId(1), Language::ENGLISH);
        store.note_visit(GuildId(2), french);
        store.forget_old_visits();
        assert_eq!(
            (store.settings(Some(GuildId(2))).language_in_use(), store.cache.visits.len()),
            (french, 1)
        );

        tokio::time::pause();
        tokio::time::advance(KEPT_FOR).await;
        store.forget_old_visits();

        assert!(store.cache.visits.is_empty() && store.cache.settings.is_empty());
    }
}
