//! Ids, tokens and JSON values.

use std::time::Duration;

use rand::distr::{Alphanumeric, SampleString};
use serde_json::Value;

pub type Id = u64;

pub const GUILD: Id = 900_000_000_000_000_001;
/// The application's id, and its bot user's.
pub const BOT: Id = 900_000_000_000_000_002;

pub const SLASH_COMMAND: u64 = 1;
/// A command that is offered when a person is right-clicked.
pub const USER_COMMAND: u64 = 2;
/// The command that launches an Activity. Discord makes it when Activities are enabled.
pub const ENTRY_POINT: u64 = 4;
/// A type of option.
pub const SUBCOMMAND: u64 = 1;

pub const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

/// When a snowflake was made, since 1970.
pub fn made_at(id: Id) -> Duration {
    Duration::from_millis((id >> 22) + DISCORD_EPOCH_MS)
}

pub fn secret() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 48)
}

/// The items of a JSON array, or none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string, or an empty one.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}
