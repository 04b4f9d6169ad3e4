//! Discord's limits, where the bot has to mind them as it runs.

use std::time::Duration;

pub const BUTTONS_PER_ROW: usize = 5;
pub const ROWS: usize = 5;
pub const CONTENT_CHARS: usize = 2000;
/// Of autocomplete, and of a menu.
pub const CHOICES: usize = 25;
pub const CUSTOM_ID_CHARS: usize = 100;
pub const ANSWER_DEADLINE: Duration = Duration::from_secs(3);
/// What is not answered by then gets word that it is still being worked on.
pub const INTERIM_AFTER: Duration = Duration::from_secs(2);
/// An interaction's token lasts 15 minutes; this leaves a margin.
pub const TOKEN_LIFE: Duration = Duration::from_mins(14);
/// For each interaction, where the app is installed on a person and not on the server.
pub const FOLLOW_UPS: u8 = 5;
/// Of a choice, a menu's option and a thread.
pub const NAME_CHARS: usize = 100;
/// Of one attachment.
pub const FILE_BYTES: usize = 10_000_000;
