//! A tournament's life, its pairing and its scoring, as a pure state machine. It is stored as JSON under these names.
//!
//! It never starts a match. It lists the [`Pairing`]s that need one, and is told how each ended.

mod actions;
mod arena_format;
mod knockout;
mod results;
mod schedule;
#[cfg(test)]
mod schedule_tests;
mod state;
#[cfg(test)]
mod tests;

pub use actions::{Ratings, TournamentAction, TournamentError};
pub use knockout::Section;
pub use results::{MatchResult, PLAYERS_FOR_A_TITLE};
pub use schedule::LAPSES_THAT_END_A_SERIES;
pub use state::{
    Entrant, Format, MOST_AT_ONCE, MOST_PLAYERS, Moment, Pairing, Place, Reminder, Schedule, Setup, Status,
    Tournament, TournamentPhase,
};
