//! Several processes on one PostgreSQL. Replicas never call each other.

mod changes;
mod heartbeat;

pub use changes::Change;
pub use heartbeat::{Heartbeat, OtherShards};
