use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, ChannelType, Permissions};

use super::{ApiError, code};
use crate::discord::ui::messages::channel_link;
use crate::matches::{ChannelId, GuildId};
use crate::text::{Language, say};

/// What the invite link asks for, each with the end of the keys of its texts.
pub const PERMISSIONS: [(Permissions, &str); 7] = [
    (Permissions::VIEW_CHANNEL, "view"),
    (Permissions::SEND_MESSAGES, "send"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "send-in-threads"),
    (Permissions::CREATE_PUBLIC_THREADS, "threads"),
    (Permissions::READ_MESSAGE_HISTORY, "history"),
    (Permissions::ATTACH_FILES, "files"),
    (Permissions::EMBED_LINKS, "embeds"),
];

pub fn invite_link(application: ApplicationId) -> String {
    link(application, Permissions::empty())
}

/// Adds the bot to a server again, with Manage Roles, which only the champion's role needs.
pub fn role_link(application: ApplicationId, guild: GuildId) -> String {
    format!("<{}&guild_id={guild}>", link(application, Permissions::MANAGE_ROLES))
}

fn link(application: ApplicationId, more: Permissions) -> String {
    let permissions = PERMISSIONS.into_iter().fold(more, |all, (permission, _)| all | permission).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={permissions}"
    )
}

/// Why the bot cannot post in a channel. It can still answer commands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PostError {
    NoView,
    NoSend,
    NoSendInThreads,
    /// In the text chat of a voice channel.
    NoConnect,
    /// The bot is no member of a private thread.
    NotInThread,
    TimedOut,
    Locked,
    Deleted,
    /// Any other refusal, such as by a server's own filter.
    Other,
}

/// What an interaction says that the bot may do in its channel.
#[derive(Clone, Copy, Default)]
pub struct Access {
    pub post_error: Option<PostError>,
    pub lacks_files: bool,
    pub can_open_threads: bool,
    pub lacks: Permissions,
    pub kind: Option<ChannelType>,
}

impl Access {
    pub fn new(permissions: Option<Permissions>, kind: Option<ChannelType>) -> Self {
        use ChannelType::{News, Stage, Text, Voice};

        let missing = permissions.filter(|has| !has.administrator()).map_or(Permissions::empty(), |has| !has);
        let (lacks, access) =
            (|needed| missing.intersects(needed), Self { lacks: missing, kind, ..Self::default() });
        let post_error = if lacks(Permissions::VIEW_CHANNEL) {
            Some(PostError::NoView)
        } else if access.is_thread() {
            lacks(Permissions::SEND_MESSAGES_IN_THREADS).then_some(PostError::NoSendInThreads)
        } else if matches!(kind, Some(Voice | Stage)) && lacks(Permissions::CONNECT) {
            Some(PostError::NoConnect)
        } else {
            lacks(Permissions::SEND_MESSAGES).then_some(PostError::NoSend)
        };
        let can_open_threads = matches!(kind, Some(Text | News))
            && post_error.is_none()
            && !lacks(
                Permissions::CREATE_PUBLIC_THREADS
                    | Permissions::READ_MESSAGE_HISTORY
                    | Permissions::SEND_MESSAGES_IN_THREADS,
            );
        Self { post_error, lacks_files: lacks(Permissions::ATTACH_FILES), can_open_threads, ..access }
    }

    /// The same permissions, once the kind of channel is known.
    pub fn in_a(self, kind: ChannelType) -> Self {
        Self { lacks_files: self.lacks_files, ..Self::new(Some(!self.lacks), Some(kind)) }
    }

    pub fn has_embeds(self) -> bool {
        !self.lacks.embed_links()
    }

    pub fn is_thread(self) -> bool {
        self.is_private_thread()
            || matches!(self.kind, Some(ChannelType::PublicThread | ChannelType::NewsThread))
    }

    pub fn is_private_thread(self) -> bool {
        self.kind == Some(ChannelType::PrivateThread)
    }
}

impl PostError {
    pub fn of(failure: &ApiError, is_thread: bool) -> Self {
        match failure.code() {
            Some(code::MISSING_ACCESS) => Self::NoView,
            Some(code::MISSING_PERMISSIONS) if is_thread => Self::NoSendInThreads,
            Some(code::MISSING_PERMISSIONS) => Self::NoSend,
            Some(code::THREAD_ARCHIVED | code::THREAD_LOCKED) => Self::Locked,
            Some(code::UNKNOWN_CHANNEL) => Self::Deleted,
            _ => Self::Other,
        }
    }

    pub fn blames_a_permission(self) -> bool {
        matches!(self, Self::NoView | Self::NoSend | Self::NoSendInThreads | Self::NoConnect)
    }

    pub fn explain(self, language: Language, channel: ChannelId) -> String {
        let key = match self {
            Self::NoView => "trouble-no-view",
            Self::NoSend => "trouble-no-send",
            Self::NoSendInThreads => "trouble-no-send-in-threads",
            Self::NoConnect => "trouble-no-connect",
            Self::NotInThread => "trouble-not-in-thread",
            Self::TimedOut => "trouble-timed-out",
            Self::Locked => "trouble-locked",
            Self::Deleted => "trouble-deleted",
            Self::Other => "trouble-other",
        };
        say!(language, key, channel = channel_link(channel))
    }
}
