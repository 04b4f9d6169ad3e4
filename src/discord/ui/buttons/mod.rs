//! What buttons and menus do. Each id carries its whole meaning, so nothing is remembered about a message.
//!
//! An id is `name:match[:detail…]`, with 0 where there is no match. Messages already sent hold these ids, so a
//! spelling must never change its meaning. An id may end in `#` and a number, which means nothing: a message
//! cannot hold one id twice.

mod action;
mod aim;
mod crew;
mod features;
mod labels;
mod of_a_match;
mod settings;
#[cfg(test)]
mod tests;

pub use action::{BoardId, ButtonAction, button, numbered_button};
pub use aim::{Aim, ShipPick};
pub use crew::CrewButton;
pub use features::{
    AlertButton, DailyButton, HelpButton, HelpPage, PrivacyButton, RatingsButton, TournamentButton,
};
pub use of_a_match::MatchButton;
pub use settings::{SETTINGS_PAGES, SettingsButton};
