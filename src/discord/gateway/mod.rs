//! The connection to Discord, and its events.

mod application;
mod close;
mod connection;
mod dm_text;
mod early;
mod error;
mod events;
mod login;
mod registration;
mod relay;
mod session_limit;
mod undecoded;

pub use close::Close;
pub use connection::{Activity, Running};
pub use error::ConnectError;
pub use login::{Connection, Login, NO_PROXY_FOR_GATEWAY};
