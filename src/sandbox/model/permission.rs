//! Discord's permission bits.

pub const ADMINISTRATOR: u64 = 1 << 3;
pub const MENTION_EVERYONE: u64 = 1 << 17;
pub const MANAGE_ROLES: u64 = 1 << 28;
pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const MANAGE_MESSAGES: u64 = 1 << 13;
pub const EMBED_LINKS: u64 = 1 << 14;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const READ_HISTORY: u64 = 1 << 16;
pub const CONNECT: u64 = 1 << 20;
pub const USE_COMMANDS: u64 = 1 << 31;
pub const CREATE_THREADS: u64 = 1 << 35;
pub const SEND_IN_THREADS: u64 = 1 << 38;
pub const EXTERNAL_APPS: u64 = 1 << 50;
/// What the bot's invite link asks for, and no more.
pub const INVITED: u64 = VIEW_CHANNEL
    | SEND_MESSAGES
    | SEND_IN_THREADS
    | CREATE_THREADS
    | ATTACH_FILES
    | READ_HISTORY
    | EMBED_LINKS;
/// The bot's permissions in a DM. Neither viewing nor sending is listed there, and neither is needed.
pub const IN_A_DM: u64 = EMBED_LINKS | ATTACH_FILES;
pub const MEMBER: u64 = INVITED | USE_COMMANDS | EXTERNAL_APPS;
pub const MODERATOR: u64 = MEMBER | MANAGE_MESSAGES | 1 << 5;
