//! What the bot says. No I/O.

mod builder;
mod buttons;
pub mod limits;
mod mentions;
pub mod messages;
mod payload;
mod renderer;

pub use builder::Message;
pub use buttons::{
    Aim, AlertButton, BoardId, ButtonAction, CrewButton, DailyButton, HelpButton, HelpPage, MatchButton,
    PrivacyButton, RatingsButton, SETTINGS_PAGES, SettingsButton, ShipPick, TournamentButton, button,
    numbered_button,
};
pub use mentions::CommandMentions;
pub use payload::{File, Payload};
pub use renderer::Renderer;
