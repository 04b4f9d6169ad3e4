//! What the bot says. No I/O.

mod builder;
mod custom_id;
pub mod limits;
mod mentions;
pub mod messages;
mod payload;
mod renderer;

pub use builder::{File, Message, button};
pub use custom_id::{
    Aim, CustomId, Daily, HelpPage, NO_MATCH, Privacy, Purpose, TournamentButton, daily_grid, day_of_grid,
};
pub use mentions::CommandMentions;
pub use payload::Payload;
pub use renderer::Renderer;
