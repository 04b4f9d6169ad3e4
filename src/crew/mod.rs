//! A channel against the computer, by vote, as a pure state machine.
//!
//! A vote needs only the game and that voter, so it costs the same however many vote.

mod game;
mod record;
#[cfg(test)]
mod tests;
mod voter;

pub use game::{Crew, CrewEnding, CrewError, CrewSetup, CrewTerms, CrewView};
pub use voter::{Voter, tally};
