//! The tables of matches, and of what has been shown of them.

pub mod deliveries;
pub mod reads;
pub mod writes;
