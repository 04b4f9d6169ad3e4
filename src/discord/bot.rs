use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio_util::task::TaskTracker;

use super::api::{Rest, Sender};
use super::delivery::{CallTimers, Delivery, DeliveryStates, DmContexts, Keypads, RecentMatches};
use super::input::{Admission, Dedup, DoubleTaps, RefusedMessages, Shares};
use super::ui::messages::Review;
use super::ui::{CommandMentions, File, Renderer};
use crate::clock::Clock;
use crate::compute::{JobCache, Jobs};
use crate::config::Settings;
use crate::live::LiveMatches;
use crate::matches::MatchId;
use crate::store::{Shards, StartupCounters, Store, StoreError};

/// All that the command handlers and the background work share.
pub struct Bot {
    pub clock: Arc<Clock>,
    pub store: Store,
    pub live: Arc<LiveMatches>,
    pub renderer: Arc<Renderer>,
    pub rest: Arc<Rest>,
    pub sender: Arc<Sender>,
    pub delivery: Arc<Delivery>,
    pub keypads: Keypads,
    pub admission: Admission,
    pub dedup: Dedup,
    pub double_taps: DoubleTaps,
    pub shares: Shares,
    pub refused_messages: RefusedMessages,
    pub jobs: Jobs,
    pub replays: JobCache<File>,
    pub reviews: JobCache<Review>,
    /// Held while a daily board's par is worked out before anyone waits for it, so that this takes one job at most.
    pub precompute_par: tokio::sync::Mutex<()>,
    /// Every answer and delivery in flight, so that stopping can wait for them.
    pub tasks: TaskTracker,
    /// Held during a periodic save, so that the one at shutdown comes after any that is under way.
    pub saving: tokio::sync::Mutex<()>,
    pub shards: Shards,
    /// Whether every shard of this process is connected.
    pub is_connected: AtomicBool,
    pub privacy_url: Option<reqwest::Url>,
    pub support_url: Option<reqwest::Url>,
}

impl Bot {
    pub fn new(
        settings: &Settings,
        rest: Rest,
        store: Store,
        counters: &StartupCounters,
        shards: Shards,
        commands: CommandMentions,
    ) -> Self {
        let (limits, clock) = (settings.limits, Arc::clone(&store.clock));
        let a_player = limits.matches_per_player.get();
        let live = Arc::new(LiveMatches::new(store.clone(), counters, settings.time_limits, a_player));
        let (rest, renderer, tasks) =
            (Arc::new(rest), Arc::new(Renderer::new(store.clone(), commands)), TaskTracker::new());
        let sender = Arc::new(Sender::new(Arc::clone(&rest), Arc::clone(&renderer)));
        let delivery = Arc::new(Delivery {
            clock: Arc::clone(&clock),
            sender: Arc::clone(&sender),
            live: Arc::clone(&live),
            store: store.clone(),
            rest: Arc::clone(&rest),
            renderer: Arc::clone(&renderer),
            tasks: tasks.clone(),
            shards,
            spectators_per_match: limits.spectators_per_match,
            states: DeliveryStates::default(),
            dm_contexts: DmContexts::default(),
            recent: RecentMatches::default(),
            call_timers: CallTimers::default(),
            are_dms_down: false.into(),
        });
        Self {
            store,
            live,
            renderer,
            rest,
            delivery,
            admission: Admission::new(limits, &clock),
            clock,
            dedup: Dedup::after(counters.last_event),
            sender,
            double_taps: DoubleTaps::default(),
            shares: Shares::default(),
            keypads: Keypads::default(),
            refused_messages: RefusedMessages::default(),
            jobs: Jobs::new(),
            replays: JobCache::keeping(8),
            reviews: JobCache::keeping(8),
            precompute_par: ().into(),
            tasks,
            saving: ().into(),
            shards,
            is_connected: false.into(),
            privacy_url: settings.privacy_url.clone(),
            support_url: settings.support_url.clone(),
        }
    }

    /// Whether the store works and every shard has logged in. Until then, it is not known which servers have the bot.
    pub fn is_ready(&self) -> bool {
        self.rest.own_id.get().is_some()
            && self.is_connected.load(Ordering::Relaxed)
            && self.store.is_healthy()
    }

    pub fn are_clocks_running(&self) -> bool {
        self.is_ready() && self.rest.transport.is_healthy() && !self.clock.game.is_held_by_replicas()
    }

    /// Loads the matches a page at a time, so that starting needs little more memory than they do. Delivery
    /// subscribes only afterwards: what is owed from before the start is sent at a pace that Discord allows.
    pub async fn restore(&self) -> Result<Vec<MatchId>, StoreError> {
        let mut restored = Vec::new();
        loop {
            let page = self.store.active_matches(restored.last().copied().unwrap_or(MatchId(0))).await?;
            if page.is_empty() {
                self.delivery.subscribe();
                return Ok(restored);
            }
            // The page's rows are freed together afterwards. Freed one by one, they would fragment the heap.
            for stored in &page {
                restored.push(stored.state.id);
                self.dedup.mark_seen_through(stored.state.last_event());
                self.delivery.apply_stored(stored);
                self.live.apply_stored(Arc::clone(&stored.state), stored.version);
            }
        }
    }
}
