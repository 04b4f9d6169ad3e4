use serde::{Deserialize, Serialize};
use serenity::all::Permissions;

use super::messages::channel_link;
use super::transport::{Failure, code};
use crate::matches::ChannelId;
use crate::text::{Language, say};

/// Why the bot cannot post in a channel. It can still answer commands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    NoView,
    NoSend,
    NoSendInThreads,
    Locked,
    Deleted,
    /// Such as a server's own filter.
    Other,
}

/// What an interaction says that the bot may do in its channel.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Access {
    pub trouble: Option<Trouble>,
    pub lacks_files: bool,
    pub is_thread: bool,
}

impl Access {
    pub fn new(permissions: Option<Permissions>, is_thread: bool) -> Self {
        let lacks = |needed| permissions.is_some_and(|has| !has.administrator() && !has.contains(needed));
        let trouble = if lacks(Permissions::VIEW_CHANNEL) {
            Some(Trouble::NoView)
        } else if is_thread {
            lacks(Permissions::SEND_MESSAGES_IN_THREADS).then_some(Trouble::NoSendInThreads)
        } else {
            lacks(Permissions::SEND_MESSAGES).then_some(Trouble::NoSend)
        };
        Self { trouble, lacks_files: lacks(Permissions::ATTACH_FILES), is_thread }
    }
}

impl Trouble {
    pub fn behind(failure: &Failure, is_thread: bool) -> Self {
        match *failure {
            Failure::Refused { code: code::MISSING_ACCESS, .. } => Self::NoView,
            Failure::Refused { code: code::MISSING_PERMISSIONS, .. } if is_thread => Self::NoSendInThreads,
            Failure::Refused { code: code::MISSING_PERMISSIONS, .. } => Self::NoSend,
            Failure::Refused { code: code::THREAD_ARCHIVED | code::THREAD_LOCKED, .. } => Self::Locked,
            Failure::Refused { code: code::UNKNOWN_CHANNEL, .. } => Self::Deleted,
            _ => Self::Other,
        }
    }

    pub fn explain(self, language: Language, channel: ChannelId) -> String {
        let key = match self {
            Self::NoView => "trouble-no-view",
            Self::NoSend => "trouble-no-send",
            Self::NoSendInThreads => "trouble-no-send-in-threads",
            Self::Locked => "trouble-locked",
            Self::Deleted => "trouble-deleted",
            Self::Other => "trouble-other",
        };
        say!(language, key, channel = channel_link(channel))
    }
}
