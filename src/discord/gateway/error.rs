use std::time::Duration;

use super::Close;
use crate::store::StoreError;

/// Why the bot cannot start or go on, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(
        "Discord rejected the token. Make a new one at https://discord.com/developers/applications \
         (your application, Bot, Reset Token) and put it in DISCORD_TOKEN."
    )]
    BadToken,
    #[error(
        "Could not reach Discord at {address} ({cause}). Check the network and api_url, then start again."
    )]
    Unreachable { address: String, cause: String },
    #[error("{address} failed to {doing} ({cause}). See https://discordstatus.com, and start again later.")]
    Failing { address: String, doing: &'static str, cause: String },
    #[error(
        "{address} refused to {doing} ({cause}). Trying again will not help. If those words name no setting of \
         yours, check api_url, or report this as a fault in the bot."
    )]
    Refused { address: String, doing: &'static str, cause: String },
    #[error(
        "Discord will not {doing} for another {} (HTTP 429). A short wait follows quick restarts. A long one means \
         that this address has sent too many bad requests, as happens on shared hosts: wait, or move to another address.",
        humantime::format_duration(Duration::from_secs(wait.as_secs()))
    )]
    RateLimited { doing: &'static str, wait: Duration },
    /// A setting in the Developer Portal keeps the bot from working.
    #[error("{0}")]
    Portal(&'static str),
    #[error("The connection to Discord ended ({0}). Start the bot again.")]
    Lost(String),
    #[error(
        "Discord keeps ending the connection, and today's logins are nearly used up. Start the bot again: it will wait for more."
    )]
    OutOfLogins,
    #[error("Discord now wants more shards. Raise shards.total if it is set, and start the bot again.")]
    TooFewShards,
    #[error(
        "Discord rejected these shards. Unset shards.total, or make it a multiple of the number that Discord has given you."
    )]
    InvalidShards,
    #[error(
        "Another battleship-bot took over these shards while this one was cut off from the store. Run only one for each shard."
    )]
    Displaced,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl ConnectError {
    /// Whether starting again cannot help.
    pub fn is_permanent(&self) -> bool {
        matches!(
            self,
            Self::BadToken | Self::Refused { .. } | Self::Portal(_) | Self::Store(StoreError::Permanent(_))
        )
    }

    pub fn lost(why: impl std::fmt::Display) -> Self {
        Self::Lost(why.to_string())
    }
}

impl From<Close> for ConnectError {
    fn from(close: Close) -> Self {
        match close.code {
            Some(4004) => Self::BadToken,
            Some(4010) => Self::InvalidShards,
            Some(4011) => Self::TooFewShards,
            _ => Self::lost(close),
        }
    }
}
