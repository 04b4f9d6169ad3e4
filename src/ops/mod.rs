//! What running as a service needs.

pub mod check;
pub mod first_run;
pub mod health;
pub mod logs;
pub mod signals;
