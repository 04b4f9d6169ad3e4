use dashmap::DashMap;

use crate::matches::{EventId, GuildId, UserId};
use crate::players::{Preferences, ServerSettings};
use crate::store::{Snapshot, Store, StoreDown, Write};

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

    pub async fn set_for_person(
        &self,
        user: UserId,
        preferences: Preferences,
        cause: EventId,
    ) -> Result<(), StoreDown> {
        self.store.write(Write::Preferences(user, preferences, cause)).await?;
        self.people.insert(user, preferences);
        Ok(())
    }

    pub async fn set_for_server(
        &self,
        guild: GuildId,
        settings: ServerSettings,
        cause: EventId,
    ) -> Result<(), StoreDown> {
        self.store.write(Write::Settings(guild, settings, cause)).await?;
        self.servers.insert(guild, settings);
        Ok(())
    }
}
