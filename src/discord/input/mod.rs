//! What a person sent, and whether it is let in.

mod admission;
mod dedup;
mod double_taps;
mod numbered;
mod read;
mod refused_messages;
mod request;
mod shares;
mod slash;

pub use admission::Admission;
pub use dedup::{Dedup, sent_before};
pub use double_taps::DoubleTaps;
pub use numbered::numbered;
pub use read::{named_match, player, read_choice, read_command};
pub use refused_messages::RefusedMessages;
pub use request::{
    Input, InteractionContext, ModCommand, NamedUser, Options, Request, Source, TournamentCommand,
    TournamentOptions,
};
pub use shares::{ShareKey, Shared, Shares};
pub use slash::slash_commands;
