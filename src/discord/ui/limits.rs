//! Discord's limits that the bot must keep to at run time.

use std::time::Duration;

pub const BUTTONS_PER_ROW: usize = 5;
pub const ROWS: usize = 5;
pub const CONTENT_CHARS: usize = 2000;
/// The most choices in autocomplete, and options in a menu.
pub const CHOICES: usize = 25;
pub const CUSTOM_ID_CHARS: usize = 100;
pub const ANSWER_DEADLINE: Duration = Duration::from_secs(3);
/// How long an answer may take before an interim message is sent.
pub const INTERIM_AFTER: Duration = Duration::from_secs(2);
/// An interaction's token lasts 15 minutes; this leaves a margin.
pub const TOKEN_LIFE: Duration = Duration::from_mins(14);
/// Follow-ups allowed for each interaction, where the app is installed on a person and not on the server.
pub const FOLLOW_UPS: u8 = 5;
/// The longest name of a choice, a menu's option or a thread.
pub const NAME_CHARS: usize = 100;
/// The largest attachment.
pub const FILE_BYTES: usize = 10_000_000;
