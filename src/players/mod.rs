//! What people and servers have chosen and won, as plain data and rules. It is stored as JSON under these names.

mod preferences;
mod rating;
mod standing;
mod terms;
#[cfg(test)]
mod tests;
mod void;

pub use preferences::{Preferences, ServerSettings, Style};
pub use rating::Rating;
pub use standing::{Rivalry, Standing, Totals, record_result};
pub use terms::MatchOptions;
pub use void::{OtherResults, PastResult, take_back};
