//! What `/mod` reads and changes.

pub mod banning;
pub mod history;
pub mod void;
