//! What a person sent, and whether it is let in.

mod admission;
mod dedup;
mod request;
mod slash;

pub use admission::Gate;
pub use dedup::{Recent, sent_before};
pub use request::{Intent, Opponent, Options, Request, Setting, Source};
pub use slash::{intent, named_match, player, slash_commands};
