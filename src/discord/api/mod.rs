//! Requests to Discord.

mod access;
mod budget;
mod dm_order;
mod rest;
mod transport;

pub use access::{Access, Trouble};
pub use dm_order::Lines;
pub use rest::{Callback, Interaction, Rest, Sent};
pub use transport::{A_FEW, Failure, MANY, SPACING, Transport, code, with_body, with_retries};
