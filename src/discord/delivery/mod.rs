//! Keeps each audience of a match up to date: its channel, its thread, each player's DM and its spectators.
//!
//! Nothing is queued. `state` holds what each audience last saw, `plan` decides what it is owed, and a
//! `worker` sends that. A retry after a failure therefore sends the latest position, not a backlog.

mod claim;
mod dispatch;
mod dm_context;
mod merge;
mod ownership;
mod plan;
mod service;
mod spectators;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod tidy;
mod worker;

pub use claim::Claim;
pub use dm_context::DmContexts;
pub use service::Delivery;
pub use spectators::{WatchOutcome, WatchReply};
pub use state::{Audience, DeliveryStates, Shows};
