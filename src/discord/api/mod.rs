//! Requests to Discord.

mod access;
mod budget;
mod dm_order;
mod rest;
mod transport;

pub use access::{Access, PostError};
pub use dm_order::DmOrder;
pub use rest::{Callback, InteractionToken, Rest, SentMessage};
pub use transport::{ApiError, FEW_TRIES, MANY_TRIES, SPACING, Transport, code, with_body, with_retries};
