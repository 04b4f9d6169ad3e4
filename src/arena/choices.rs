use std::sync::Arc;

use dashmap::DashMap;

use crate::matches::{EventId, GuildId, UserId};
use crate::players::{Preferences, ServerSettings};
use crate::store::{Edit, Snapshot, Store, StoreDown, Write};
use crate::text::Language;

/// What people and servers have chosen. Those who have chosen nothing take no room.
pub struct Choices {
    store: Store,
    people: DashMap<UserId, Preferences>,
    servers: DashMap<GuildId, ServerSettings>,
}

impl Choices {
    pub fn new(store: Store, snapshot: &Snapshot) -> Self {
        Self {
            store,
            people: snapshot.people.iter().copied().collect(),
            servers: snapshot.servers.iter().copied().collect(),
        }
    }

    pub fn of_person(&self, user: UserId) -> Preferences {
        self.people.get(&user).map(|chosen| *chosen).unwrap_or_default()
    }

    /// A DM has the defaults.
    pub fn of_server(&self, guild: Option<GuildId>) -> ServerSettings {
        guild.and_then(|guild| self.servers.get(&guild)).map(|chosen| *chosen).unwrap_or_default()
    }

    pub async fn edit_person(
        &self,
        user: UserId,
        edit: Edit<Preferences>,
        cause: Option<EventId>,
    ) -> Result<(), StoreDown> {
        self.store.write(Write::Preferences(user, Arc::clone(&edit), cause)).await?;
        edit(&mut self.people.entry(user).or_default());
        Ok(())
    }

    pub async fn edit_server(
        &self,
        guild: GuildId,
        edit: Edit<ServerSettings>,
        cause: Option<EventId>,
    ) -> Result<(), StoreDown> {
        self.store.write(Write::Settings(guild, Arc::clone(&edit), cause)).await?;
        edit(&mut self.servers.entry(guild).or_default());
        Ok(())
    }

    /// Keeps the language that Discord says a person has. If that fails, their next action tries again.
    pub async fn note_persons_language(&self, user: UserId, language: Language) {
        if self.of_person(user).discord_language != language && self.store.is_healthy() {
            let _ = self
                .edit_person(user, Arc::new(move |chosen| chosen.discord_language = language), None)
                .await;
        }
    }

    /// Nothing is stored for a server that the bot is not in: there, it speaks only after an interaction.
    pub async fn note_servers_language(&self, guild: GuildId, language: Language, is_member: bool) {
        if self.of_server(Some(guild)).discord_language == language {
            return;
        }
        let edit: Edit<ServerSettings> = Arc::new(move |chosen| chosen.discord_language = language);
        if !is_member {
            edit(&mut self.servers.entry(guild).or_default());
        } else if self.store.is_healthy() {
            let _ = self.edit_server(guild, edit, None).await;
        }
    }

    /// Takes them as the store now has them.
    pub fn apply_stored_person(&self, user: UserId, stored: Option<Preferences>) {
        match stored {
            Some(chosen) => _ = self.people.insert(user, chosen),
            None => _ = self.people.remove(&user),
        }
    }

    pub fn apply_stored_server(&self, guild: GuildId, stored: Option<ServerSettings>) {
        match stored {
            Some(chosen) => _ = self.servers.insert(guild, chosen),
            None => _ = self.servers.remove(&guild),
        }
    }
}
