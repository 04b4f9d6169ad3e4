use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::plan::{Ownership, Planner};
use super::{CallTimers, DeliveryStates, DmContexts, RecentMatches};
use crate::clock::Clock;
use crate::discord::api::{Rest, Sender};
use crate::discord::ui::Renderer;
use crate::game::{BySide, Side};
use crate::live::LiveMatches;
use crate::matches::{Match, UserId};
use crate::store::{Shards, Store};

/// Sends every message that is not the reply to a request. `dispatch.rs` starts its work.
pub struct Delivery {
    pub clock: Arc<Clock>,
    pub live: Arc<LiveMatches>,
    pub store: Store,
    pub rest: Arc<Rest>,
    pub sender: Arc<Sender>,
    pub renderer: Arc<Renderer>,
    pub tasks: TaskTracker,
    pub shards: Shards,
    pub spectators_per_match: usize,
    pub states: DeliveryStates,
    pub dm_contexts: DmContexts,
    pub recent: RecentMatches,
    pub call_timers: CallTimers,
    /// Whether another replica has the DMs, and is down.
    pub are_dms_down: AtomicBool,
}

impl Delivery {
    pub fn ownership(&self, state: &Match) -> Ownership {
        let (shards, venue) = (self.shards, state.venue);
        // Any shard may be sent what happens in a server that the bot is not in, and only that one can reply.
        let is_any = venue.guild.is_some() && !venue.has_bot;
        Ownership { channels: is_any || shards.covers(venue.guild), dms: is_any || shards.covers(None) }
    }

    pub(super) fn planner<'a>(&self, state: &'a Match) -> Planner<'a> {
        let user = |side| state.player(side).map_or(UserId(0), |player| player.id);
        Planner {
            state,
            ownership: self.ownership(state),
            epoch: self.clock.epoch(),
            now: self.clock.now(),
            instant: Instant::now(),
            channel: self.renderer.for_channel(state),
            players: BySide::from_fn(|side| self.renderer.for_person(user(side))),
            is_tidy: self.store.settings(state.venue.guild).tidy,
            guest_takes_challenges: self.store.preferences(user(Side::Guest)).challenges,
            are_dms_down: self.are_dms_down.load(Ordering::Relaxed),
        }
    }
}
