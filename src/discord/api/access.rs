use serde::{Deserialize, Serialize};
use serenity::all::{ChannelType, Permissions};

use super::{ApiError, code};
use crate::discord::ui::messages::channel_link;
use crate::matches::ChannelId;
use crate::text::{Language, say};

/// Why the bot cannot post in a channel. It can still answer commands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PostError {
    NoView,
    NoSend,
    NoSendInThreads,
    /// In the text chat of a voice channel.
    NoConnect,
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
    pub is_thread: bool,
    pub can_open_threads: bool,
}

impl Access {
    pub fn new(permissions: Option<Permissions>, kind: Option<ChannelType>) -> Self {
        use ChannelType::{News, NewsThread, PrivateThread, PublicThread, Stage, Text, Voice};

        let lacks = |needed| permissions.is_some_and(|has| !has.administrator() && !has.contains(needed));
        let is_thread = matches!(kind, Some(PublicThread | PrivateThread | NewsThread));
        let post_error = if lacks(Permissions::VIEW_CHANNEL) {
            Some(PostError::NoView)
        } else if is_thread {
            lacks(Permissions::SEND_MESSAGES_IN_THREADS).then_some(PostError::NoSendInThreads)
        } else if matches!(kind, Some(Voice | Stage)) && lacks(Permissions::CONNECT) {
            Some(PostError::NoConnect)
        } else {
            lacks(Permissions::SEND_MESSAGES).then_some(PostError::NoSend)
        };
        let can_open_threads = matches!(kind, Some(Text | News))
            && post_error.is_none()
            && !lacks(Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS);
        Self { post_error, lacks_files: lacks(Permissions::ATTACH_FILES), is_thread, can_open_threads }
    }
}

impl PostError {
    pub fn of(failure: &ApiError, is_thread: bool) -> Self {
        match *failure {
            ApiError::Refused { code: code::MISSING_ACCESS, .. } => Self::NoView,
            ApiError::Refused { code: code::MISSING_PERMISSIONS, .. } if is_thread => Self::NoSendInThreads,
            ApiError::Refused { code: code::MISSING_PERMISSIONS, .. } => Self::NoSend,
            ApiError::Refused { code: code::THREAD_ARCHIVED | code::THREAD_LOCKED, .. } => Self::Locked,
            ApiError::Refused { code: code::UNKNOWN_CHANNEL, .. } => Self::Deleted,
            _ => Self::Other,
        }
    }

    pub fn explain(self, language: Language, channel: ChannelId) -> String {
        let key = match self {
            Self::NoView => "trouble-no-view",
            Self::NoSend => "trouble-no-send",
            Self::NoSendInThreads => "trouble-no-send-in-threads",
            Self::NoConnect => "trouble-no-connect",
            Self::Locked => "trouble-locked",
            Self::Deleted => "trouble-deleted",
            Self::Other => "trouble-other",
        };
        say!(language, key, channel = channel_link(channel))
    }
}
