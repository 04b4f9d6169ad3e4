//! Requests to Discord.

mod access;
mod budget;
mod dm_order;
mod error;
mod rest;
mod token;
mod transport;

pub use access::{Access, PostError};
pub use dm_order::DmOrder;
pub use error::{ApiError, FEW_TRIES, MANY_TRIES, code, with_retries};
pub use rest::{Callback, Rest, SentMessage};
pub use token::InteractionToken;
pub use transport::{SPACING, Transport, with_body};
