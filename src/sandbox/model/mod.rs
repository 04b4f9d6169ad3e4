//! The stand-in's state, which its API, its gateway and its people all work on.

mod error;
mod events;
mod interaction;
pub mod markup;
mod message;
pub mod permission;
mod rate_limits;
mod request;
mod role;
mod roles;
mod session;
mod values;
pub mod wire;
mod world;

pub use error::{ApiError, Outcome, require};
pub use interaction::{DEADLINE, Interaction, Kind};
pub use message::{Attachment, EPHEMERAL, Message};
pub use request::{ApiRequest, Exchange, Fault, Upload};
pub use role::Role;
pub use session::{GUILDS, IDENTIFIES_A_DAY, Outgoing, Session, Socket};
pub use values::{
    BOT, ENTRY_POINT, GUILD, Id, SLASH_COMMAND, SUBCOMMAND, USER_COMMAND, items, made_at, secret, text,
};
pub use world::{Channel, ChannelKind, ThreadPrivacy, User, World};
