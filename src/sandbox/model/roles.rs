//! Roles, their order, and the errors of giving one.

use std::cmp::Reverse;

use serde_json::Value;

use super::{ApiError, BOT, Id, Outcome, Role, World, permission};

impl World {
    pub fn roles_in(&self, guild: Id) -> impl Iterator<Item = Role> {
        let everyone = Role {
            id: guild,
            name: "@everyone".to_owned(),
            permissions: permission::MEMBER,
            ..Role::default()
        };
        self.roles.iter().cloned().chain([everyone])
    }

    pub fn roles_of(&self, user: Id) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(move |role| role.members.contains(&user))
    }

    /// Whether one of the bot's roles has this permission, or Administrator.
    pub fn bot_may(&self, needed: u64) -> bool {
        self.roles_of(BOT).any(|role| role.permissions & (needed | permission::ADMINISTRATOR) != 0)
    }

    /// The bot gives a role, or takes it. It needs Manage Roles and a higher role, even as an administrator.
    pub fn set_role(&mut self, (guild, user, role): (Id, Id, Id), is_given: bool) -> Outcome {
        self.get_member(guild, user)?;
        let rank = |role: &Role| (role.position, Reverse(role.id));
        let highest = self.roles_of(BOT).map(rank).max().filter(|_| self.bot_may(permission::MANAGE_ROLES));
        let role = self
            .roles
            .iter_mut()
            .find(|it| it.id == role)
            .ok_or_else(|| ApiError::new(404, 10011, "Unknown Role"))?;
        if role.is_managed || highest <= Some(rank(role)) {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        }
        role.members.retain(|&member| member != user);
        role.members.extend(is_given.then_some(user));
        Ok(Value::Null)
    }

    pub fn get_guild(&self, guild: Id) -> Outcome {
        if self.joined.contains(&guild) {
            Ok(super::wire::guild(self, guild))
        } else {
            Err(ApiError::new(404, 10004, "Unknown Guild"))
        }
    }

    pub fn get_member(&self, guild: Id, user: Id) -> Outcome {
        if !self.joined.contains(&guild) {
            return Err(ApiError::new(404, 10004, "Unknown Guild"));
        }
        let found = self.user(user).filter(|user| !user.banned_from.contains(&guild));
        let mut member =
            super::wire::member(self, found.ok_or_else(|| ApiError::new(404, 10007, "Unknown Member"))?);
        if user == BOT && self.moderation.is_bot_timed_out {
            member["communication_disabled_until"] =
                super::wire::date(self.now() + std::time::Duration::from_hours(1)).into();
        }
        Ok(member)
    }

    /// The menus that Discord fills itself, of roles or of channels: each option as its name and its id.
    pub fn options_of(&self, menu: &Value, guild: Option<Id>) -> Option<Vec<(String, Id)>> {
        match menu["type"].as_u64()? {
            6 => Some(self.roles.iter().map(|role| (format!("@{}", role.name), role.id)).collect()),
            8 => {
                let listed = self
                    .channels
                    .iter()
                    .filter(|it| it.guild == guild && it.kind == super::ChannelKind::Text);
                Some(listed.map(|channel| (format!("#{}", channel.name), channel.id)).collect())
            }
            _ => None,
        }
    }
}
