//! Requests to Discord.

mod access;
mod budget;
mod callback;
mod channel_queues;
mod error;
mod failures;
mod pacing;
mod repeats;
mod rest;
mod roles;
mod send;
mod token;
mod transport;

pub use access::{Access, PERMISSIONS, PostError, invite_link, role_link};
pub use callback::Callback;
use channel_queues::ChannelQueues;
use error::MANY_TRIES;
pub use error::{ApiError, FEW_TRIES, code, with_brief_retries, with_retries};
pub use failures::{Failure, Origin};
pub use pacing::{SPACING, Urgency};
pub use repeats::Repeats;
pub use rest::{ChannelInfo, Rest, SentMessage};
pub use roles::RoleError;
pub use send::{Fallback, PublicRoutes, SendRoute, Sender};
pub use token::InteractionToken;
pub use transport::{REQUEST_TIMEOUT, Transport, get, with_body};
