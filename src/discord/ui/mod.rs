//! What the bot says. No I/O.

mod builder;
mod custom_id;
pub mod limits;
pub mod messages;
mod renderer;

pub use builder::{File, Message, button};
pub use custom_id::{Aim, CustomId, NO_MATCH, Privacy, Purpose};
pub use renderer::{Payload, Renderer};
