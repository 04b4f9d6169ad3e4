use serde_json::{Value, json};

use super::{BOT, GUILD, Id, permission};

/// The role that Discord makes for the bot when it is invited, and the one that gives Cleo her powers.
const BOTS_ROLE: Id = GUILD + 50;
const MODERATORS: Id = GUILD + 51;

/// Every server has the same ones, besides its own `@everyone`.
#[derive(Clone, Default)]
pub struct Role {
    pub id: Id,
    pub name: String,
    pub position: u64,
    pub permissions: u64,
    pub is_managed: bool,
    pub is_mentionable: bool,
    /// What every channel allows it besides.
    pub allowed_in_channels: u64,
    pub members: Vec<Id>,
}

impl Role {
    pub(super) fn usual() -> Vec<Self> {
        let role = |id, name: &str, position| Self { id, name: name.to_owned(), position, ..Self::default() };
        vec![
            Self {
                permissions: permission::MODERATOR | permission::MANAGE_ROLES,
                members: vec![BOT + 22],
                ..role(MODERATORS, "Moderators", 5)
            },
            Self {
                permissions: permission::INVITED,
                is_managed: true,
                members: vec![BOT],
                ..role(BOTS_ROLE, "Battleship", 4)
            },
            role(GUILD + 52, "Champion", 3),
            role(GUILD + 53, "Hosts", 2),
            Self { is_mentionable: true, ..role(GUILD + 54, "Sailors", 1) },
        ]
    }

    pub fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "name": self.name, "permissions": self.permissions.to_string(), "color": 0,
            "colors": { "primary_color": 0 }, "position": self.position, "hoist": false, "managed": self.is_managed,
            "mentionable": self.is_mentionable,
        })
    }
}
