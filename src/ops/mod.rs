//! What running as a service needs.

pub mod logs;
pub mod signals;
