use dashmap::DashMap;

use crate::matches::{GuildId, UserId};
use crate::players::{Preferences, ServerSettings};

/// What people and servers have chosen. Those who have chosen nothing take no room.
#[derive(Default)]
pub struct Choices {
    people: DashMap<UserId, Preferences>,
    servers: DashMap<GuildId, ServerSettings>,
}

impl Choices {
    pub fn of_person(&self, user: UserId) -> Preferences {
        self.people.get(&user).map(|chosen| *chosen).unwrap_or_default()
    }

    pub fn of_server(&self, guild: GuildId) -> ServerSettings {
        self.servers.get(&guild).map(|chosen| *chosen).unwrap_or_default()
    }

    pub fn set_for_person(&self, user: UserId, preferences: Preferences) {
        self.people.insert(user, preferences);
    }

    pub fn set_for_server(&self, guild: GuildId, settings: ServerSettings) {
        self.servers.insert(guild, settings);
    }
}
