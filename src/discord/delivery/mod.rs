//! Keeps each audience of a match up to date: its channel, its thread, each player's DM and console, and its
//! spectators.
//!
//! Nothing is queued. `state` holds what each audience last saw, `plan` decides what it is owed, and a
//! `worker` sends that. A retry after a failure therefore sends the latest position, not a backlog.

mod claim;
mod cursor;
mod dispatch;
mod dm_context;
mod fuzz;
mod keypads;
mod merge;
mod plan;
mod presence;
mod recent;
mod record;
mod service;
mod shown;
mod spectators;
mod state;
mod states;
mod storage;
#[cfg(test)]
mod tests;
mod tidy;
mod timers;
mod worker;

pub use claim::Claim;
pub use dm_context::{DmContexts, OnScreen, TIME_TO_READ};
pub use fuzz::plan_from_stored;
pub use keypads::Keypads;
pub use recent::RecentMatches;
pub use service::Delivery;
pub use shown::{Audience, MessageKind, TurnVersion};
pub use spectators::{WatchOutcome, WatchReply};
pub use states::DeliveryStates;
pub use timers::CallTimers;
