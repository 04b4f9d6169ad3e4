//! A server's roles, and who may do what with them.

use std::cmp::Reverse;

use serde::Deserialize;
use serenity::all::{self as discord, ChannelType, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::Access;
use super::rest::serenity_id;
use super::{ApiError, PostError, Rest, code, get};
use crate::matches::{ChannelId, GuildId, RoleId, UserId};
use crate::text::{Language, say};

const MODERATORS_POWERS: u64 = Permissions::ADMINISTRATOR.bits()
    | Permissions::KICK_MEMBERS.bits()
    | Permissions::BAN_MEMBERS.bits()
    | Permissions::MODERATE_MEMBERS.bits()
    | Permissions::MUTE_MEMBERS.bits()
    | Permissions::DEAFEN_MEMBERS.bits()
    | Permissions::MOVE_MEMBERS.bits()
    | Permissions::MENTION_EVERYONE.bits()
    | Permissions::VIEW_AUDIT_LOG.bits()
    | Permissions::VIEW_GUILD_INSIGHTS.bits()
    | Permissions::MANAGE_GUILD.bits()
    | Permissions::MANAGE_CHANNELS.bits()
    | Permissions::MANAGE_MESSAGES.bits()
    | Permissions::MANAGE_NICKNAMES.bits()
    | Permissions::MANAGE_ROLES.bits()
    | Permissions::MANAGE_WEBHOOKS.bits()
    | Permissions::MANAGE_GUILD_EXPRESSIONS.bits()
    | Permissions::MANAGE_EVENTS.bits()
    | Permissions::MANAGE_THREADS.bits()
    | PIN_MESSAGES;
/// serenity has no name for it, and would drop it, so permissions are read here as plain bits.
const PIN_MESSAGES: u64 = 1 << 51;

/// Why a role cannot be given, or pinged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleError {
    Gone,
    Managed,
    Powerful,
    /// Of whoever chose it.
    SetterMayNot,
    AboveSetter,
    BotMayNot,
    AboveBot,
    /// By Discord, for no reason that the roles show.
    Refused,
    Unread,
    PingsEveryone,
    MayNotPing,
    BotMayNotPing,
}

impl RoleError {
    /// `link` adds the bot again, with Manage Roles.
    pub fn explain(self, language: Language, role: RoleId, link: &str) -> String {
        let key = match self {
            Self::Gone => "role-gone",
            Self::Managed => "role-managed",
            Self::Powerful => "role-powerful",
            Self::SetterMayNot => "role-setter-may-not",
            Self::AboveSetter => "role-above-setter",
            Self::BotMayNot => "role-bot-may-not",
            Self::AboveBot => "role-above-bot",
            Self::Refused => "role-refused",
            Self::Unread => "role-unread",
            Self::PingsEveryone => "role-pings-everyone",
            Self::MayNotPing => "role-may-not-ping",
            Self::BotMayNotPing => "role-bot-may-not-ping",
        };
        say!(language, key, role = format!("<@&{role}>"), link)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
#[derive(Clone, Copy)]
struct Bits(u64);

impl TryFrom<String> for Bits {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

#[derive(Deserialize)]
struct Role {
    id: discord::RoleId,
    permissions: Bits,
    position: i64,
    managed: bool,
    mentionable: bool,
}

impl Role {
    /// Of two roles at one position, the older is the higher.
    fn rank(&self) -> (i64, Reverse<u64>) {
        (self.position, Reverse(self.id.get()))
    }
}

#[derive(Deserialize)]
struct Guild {
    id: discord::GuildId,
    owner_id: discord::UserId,
    system_channel_id: Option<discord::ChannelId>,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Channel {
    id: discord::ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    position: i64,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

/// What a channel changes for one role, or one member.
#[derive(Deserialize)]
struct Overwrite {
    id: discord::GenericId,
    allow: Bits,
    deny: Bits,
}

#[derive(Deserialize)]
pub struct Member {
    user: User,
    roles: Vec<discord::RoleId>,
}

#[derive(Deserialize)]
struct User {
    id: discord::UserId,
}

impl Member {
    pub fn has(&self, role: RoleId) -> bool {
        self.roles.iter().any(|own| own.get() == role.0)
    }
}

/// A server, as Discord has just described it.
pub struct Server {
    guild: Guild,
    channels: Vec<Channel>,
    bot: Member,
}

impl Server {
    /// Whether the bot may give a role for `setter`, who must be able to give it by hand.
    pub fn check_giving(&self, role: RoleId, setter: Option<&Member>) -> Result<(), RoleError> {
        let (role, everyone) = (self.role(role)?, self.role(RoleId(self.guild.id.get()))?);
        let overwrites = self.channels.iter().flat_map(|channel| &channel.permission_overwrites);
        let in_channels =
            overwrites.filter(|it| it.id.get() == role.id.get()).fold(0, |all, it| all | it.allow.0);
        let may_give = |member: &Member| self.permissions(member) & Permissions::MANAGE_ROLES.bits() != 0;
        let is_above = |member: &Member| {
            self.is_owner(member) || self.roles_of(member).any(|own| own.rank() > role.rank())
        };
        let faults = [
            (role.managed || role.id == everyone.id, RoleError::Managed),
            (
                (role.permissions.0 & !everyone.permissions.0 | in_channels) & MODERATORS_POWERS != 0,
                RoleError::Powerful,
            ),
            (!setter.is_some_and(may_give), RoleError::SetterMayNot),
            (!setter.is_some_and(is_above), RoleError::AboveSetter),
            (!may_give(&self.bot), RoleError::BotMayNot),
            (!is_above(&self.bot), RoleError::AboveBot),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }

    /// Whether the bot may ping a role in a channel for `asker`, who must be able to do so there themselves.
    pub fn check_pinging(
        &self,
        role: RoleId,
        channel: ChannelId,
        asker: Option<&Member>,
    ) -> Result<(), RoleError> {
        let is_open = self.role(role)?.mentionable;
        // Which channel a thread is in is not known, so every channel must allow it.
        let there: Vec<_> =
            self.channel(channel).map_or_else(|| self.channels.iter().collect(), |own| vec![own]);
        let may_ping = |member: &Member| {
            is_open || there.iter().all(|it| self.permissions_in(it, member).mention_everyone())
        };
        match asker {
            _ if role.0 == self.guild.id.get() => Err(RoleError::PingsEveryone),
            _ if !is_open && !asker.is_some_and(may_ping) => Err(RoleError::MayNotPing),
            _ if !may_ping(&self.bot) => Err(RoleError::BotMayNotPing),
            _ => Ok(()),
        }
    }

    /// Why the bot cannot post in a channel that is no thread.
    pub fn post_error(&self, channel: ChannelId) -> Option<PostError> {
        // Discord may leave out a channel that the bot cannot see.
        let Some(channel) = self.channel(channel) else { return Some(PostError::NoView) };
        Access::new(Some(self.permissions_in(channel, &self.bot)), Some(channel.kind)).post_error
    }

    /// The text channels that the bot may post in. First come those where a newcomer may write, if there are any: the one
    /// for Discord's own greetings, and then from the top down.
    pub fn channels_for_a_welcome(&self) -> Vec<ChannelId> {
        let newcomer = Member { user: User { id: self.guild.id.get().into() }, roles: Vec::new() };
        let mut found: Vec<_> = self.channels.iter().filter(|it| it.kind == ChannelType::Text).collect();
        found.sort_by_key(|it| {
            (
                !self.permissions_in(it, &newcomer).send_messages(),
                Some(it.id) != self.guild.system_channel_id,
                it.position,
                it.id,
            )
        });
        found
            .into_iter()
            .map(|it| ChannelId(it.id.get()))
            .filter(|&id| self.post_error(id).is_none())
            .collect()
    }

    pub fn has_channel(&self, channel: ChannelId) -> bool {
        self.channel(channel).is_some()
    }

    pub fn has_role(&self, role: RoleId) -> bool {
        self.role(role).is_ok()
    }

    fn channel(&self, id: ChannelId) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.id.get() == id.0)
    }

    fn role(&self, id: RoleId) -> Result<&Role, RoleError> {
        self.guild.roles.iter().find(|role| role.id.get() == id.0).ok_or(RoleError::Gone)
    }

    fn roles_of(&self, member: &Member) -> impl Iterator<Item = &Role> {
        self.guild
            .roles
            .iter()
            .filter(|role| role.id.get() == self.guild.id.get() || member.roles.contains(&role.id))
    }

    fn is_owner(&self, member: &Member) -> bool {
        member.user.id == self.guild.owner_id
    }

    fn permissions(&self, member: &Member) -> u64 {
        let own = self.roles_of(member).fold(0, |all, role| all | role.permissions.0);
        if self.is_owner(member) || own & Permissions::ADMINISTRATOR.bits() != 0 { u64::MAX } else { own }
    }

    /// Everyone's overwrite applies first, then those of their roles together, and then their own. Nothing is
    /// allowed in a channel that they cannot see.
    fn permissions_in(&self, channel: &Channel, member: &Member) -> Permissions {
        let steps = [
            vec![self.guild.id.get()],
            member.roles.iter().map(|id| id.get()).collect(),
            vec![member.user.id.get()],
        ];
        let apply = |before: u64, ids: &Vec<u64>| {
            let own = channel.permission_overwrites.iter().filter(|it| ids.contains(&it.id.get()));
            let (deny, allow) = own.fold((0, 0), |(deny, allow), it| (deny | it.deny.0, allow | it.allow.0));
            before & !deny | allow
        };
        let usual = self.permissions(member);
        let there = Permissions::from_bits_truncate(if usual == u64::MAX {
            usual
        } else {
            steps.iter().fold(usual, apply)
        });
        if there.view_channel() { there } else { Permissions::empty() }
    }
}

impl Rest {
    pub async fn server(&self, guild: GuildId) -> Result<Server, ApiError> {
        let guild_id = serenity_id(guild.0);
        let (guild, channels, bot) = tokio::try_join!(
            Box::pin(self.transport.paced(get(Route::Guild { guild_id }))),
            Box::pin(self.transport.paced(get(Route::GuildChannels { guild_id }))),
            Box::pin(self.transport.paced(self.own_member(guild))),
        )?;
        Ok(Server { guild, channels, bot })
    }

    /// `None` if there is no such person, or they are not in the server.
    pub async fn member(&self, guild: GuildId, user: Option<UserId>) -> Result<Option<Member>, ApiError> {
        let Some(user) = user else { return Ok(None) };
        let route = Route::GuildMember { guild_id: serenity_id(guild.0), user_id: serenity_id(user.0) };
        match Box::pin(self.transport.paced(get(route))).await {
            Err(failure) if failure.has_code(code::UNKNOWN_MEMBER) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// A server, and one of its members.
    pub async fn server_with(
        &self,
        guild: GuildId,
        user: Option<UserId>,
    ) -> Result<(Server, Option<Member>), ApiError> {
        tokio::try_join!(self.server(guild), self.member(guild, user))
    }

    pub async fn set_role(
        &self,
        guild: GuildId,
        (user, role): (UserId, RoleId),
        is_given: bool,
    ) -> Result<(), ApiError> {
        let (guild_id, user_id, role_id) = (serenity_id(guild.0), serenity_id(user.0), serenity_id(role.0));
        let method = if is_given { LightMethod::Put } else { LightMethod::Delete };
        Box::pin(
            self.transport
                .send_paced(Request::new(Route::GuildMemberRole { guild_id, user_id, role_id }, method)),
        )
        .await
        .map(drop)
    }
}
