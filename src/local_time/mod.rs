//! Time zones, and times as people type them.

#[cfg(test)]
mod tests;
mod typed;
mod zone;

pub use typed::{LocalTime, TimeError, day_names};
pub use zone::{Weekly, Zone};
