use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::ownership::Ownership;
use super::{DeliveryStates, DmContexts};
use crate::arena::Arena;
use crate::discord::api::Rest;
use crate::discord::ui::Renderer;
use crate::matches::Match;
use crate::store::{Shards, Store};

/// Sends every message that is not the reply to a request. `dispatch.rs` starts its work.
pub struct Delivery {
    pub arena: Arc<Arena>,
    pub store: Store,
    pub rest: Arc<Rest>,
    pub renderer: Arc<Renderer>,
    pub tasks: TaskTracker,
    pub shards: Shards,
    pub spectators_per_match: usize,
    pub states: DeliveryStates,
    pub dm_contexts: DmContexts,
}

impl Delivery {
    pub fn ownership(&self, state: &Match) -> Ownership {
        Ownership::of(self.shards, state.venue)
    }
}
