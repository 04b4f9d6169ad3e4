//! The connection to Discord, and its events.

mod application;
mod closes;
mod connection;
mod dm_text;
mod error;
mod events;
mod login;
mod registration;
mod session_limit;
mod undecoded;

pub use closes::close_listener;
pub use connection::{Activity, Running};
pub use error::ConnectError;
pub use login::{Login, NO_PROXY_FOR_GATEWAY};
