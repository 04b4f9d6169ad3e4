//! The connection to Discord, and its events.

mod connection;
mod events;
mod session_limit;

pub use connection::{ConnectError, Login, Running};
