//! The live matches: found by number, channel or player, and changed one action at a time.
//!
//! A change is saved before anyone can see it, so memory never holds what the store does not. It is
//! then announced to the subscribers, such as delivery.

mod actions;
mod crews;
mod erasure;
mod error;
mod index;
mod opening;
mod registry;
#[cfg(test)]
mod tests;

pub use actions::fresh_rng;
pub use error::LiveError;
pub use opening::Proposal;
pub use registry::LiveMatches;
