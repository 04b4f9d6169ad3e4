//! Each server's standings and seasons, and who is banned from them.

pub mod bans;
pub mod seasons;
pub mod standings;
#[cfg(test)]
mod tests;
