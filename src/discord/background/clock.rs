//! Runs the game clock while the bot is healthy, and hands deadlines that pass to `LiveMatches`.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::{ShardId, ShardManager};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::are_connected;
use crate::discord::bot::Bot;
use crate::matches::{GameTime, MatchId};
use crate::metrics::METRICS;
use crate::scheduler::{Due, Job};

const TICK: Duration = Duration::from_millis(200);
/// The least gap between extra heartbeats: a third of the 120 frames a minute that the gateway takes.
const PROBE_EVERY: Duration = Duration::from_millis(1500);
/// An extra heartbeat. The relay puts the last sequence number in it.
pub const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// Until when Discord is known to have been reachable.
#[derive(Default)]
pub struct Reached {
    /// The oldest of the shards' acknowledgements.
    pub gateway: Mutex<Acknowledged>,
    /// The last of those after which REST has answered too. Only a replica keeps it.
    pub both: Mutex<Option<Instant>>,
    /// Woken when there is time to confirm, or an outage to check on.
    unconfirmed: Arc<Notify>,
}

/// When the gateway last acknowledged a heartbeat.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Acknowledged {
    /// `None` until the first on this connection.
    pub instant: Option<Instant>,
    time: GameTime,
}

/// Ticks the game clock. serenity tells of neither a lost connection nor an acknowledgement, so this has to look.
pub struct Ticks {
    bot: Arc<Bot>,
    shards: Arc<ShardManager>,
    reached: Arc<Reached>,
    /// serenity shows an acknowledgement only as a new latency.
    by_shard: HashMap<ShardId, (Option<Duration>, Acknowledged)>,
    last_tick: Acknowledged,
    probed: Option<Instant>,
}

impl Job for Ticks {
    async fn run(&mut self) -> Due {
        self.tick();
        self.last_tick = Acknowledged { instant: Some(Instant::now()), time: self.bot.clock.game.now() };
        Due::After(TICK)
    }
}

impl Ticks {
    pub fn new(bot: &Arc<Bot>, shards: &Arc<ShardManager>, reached: &Arc<Reached>) -> Self {
        let (bot, shards, reached) = (Arc::clone(bot), Arc::clone(shards), Arc::clone(reached));
        let (by_shard, last_tick, probed) = Default::default();
        Self { bot, shards, reached, by_shard, last_tick, probed }
    }

    fn tick(&mut self) {
        let Self { bot, shards, reached, by_shard, last_tick, probed } = self;
        let (live, clock) = (&bot.live, &bot.clock.game);
        METRICS.store_up.set(bot.store.is_healthy().into());
        METRICS.live_matches.set(live.live_count().try_into().unwrap_or(i64::MAX));
        let is_healthy = bot.store.is_healthy() && bot.rest.transport.is_healthy();
        if !is_healthy || reached.gateway.lock().time > clock.confirmed() {
            reached.unconfirmed.notify_one();
        }
        let Ok(runners) = shards.runners.try_lock() else { return clock.tick(false) };
        let is_connected = are_connected(&runners, bot.shards);
        METRICS.gateway_up.set(is_connected.into());
        bot.is_connected.store(is_connected, Ordering::Relaxed);
        METRICS.clocks_running.set((is_connected && is_healthy && !clock.is_held_by_replicas()).into());
        if !is_connected {
            by_shard.clear();
            return clock.give_back_unconfirmed();
        }
        clock.tick(is_healthy);
        for (&id, runner) in runners.iter() {
            let last = by_shard
                .entry(id)
                .or_insert((runner.latency, Acknowledged { instant: None, time: clock.confirmed() }));
            if runner.latency.is_some() && runner.latency != last.0 {
                *last = (runner.latency, *last_tick);
            }
        }
        if !is_healthy {
            return;
        }
        *reached.gateway.lock() = by_shard.values().map(|last| last.1).min().unwrap_or_default();
        let is_own =
            |&id: &MatchId| live.get(id).is_some_and(|state| bot.delivery.ownership(&state).channels);
        for id in live.take_due().into_iter().filter(is_own) {
            let live = Arc::clone(live);
            bot.tasks.spawn(async move { live.on_deadline(id).await });
        }
        // An extra heartbeat spares a deadline the wait for the next.
        let is_due =
            || clock.take_request_to_confirm() || live.next_tick().is_some_and(|next| next <= clock.now());
        if probed.is_none_or(|then| then.elapsed() > PROBE_EVERY) && is_due() {
            *probed = Some(Instant::now());
            runners.values().for_each(|runner| runner.runner_tx.websocket_message(HEARTBEAT.into()));
        }
    }
}

/// Confirms game time once REST has answered and the store has saved it. In a quiet bot, nothing else would show
/// that either is down, or back.
pub async fn confirm(bot: Arc<Bot>, reached: Arc<Reached>) -> Due {
    let (clock, transport) = (&bot.clock.game, &bot.rest.transport);
    let time = clock.now().min(reached.gateway.lock().time).max(clock.confirmed());
    if time == clock.confirmed() && transport.is_healthy() && bot.store.is_healthy() {
        return Due::Woken(Arc::clone(&reached.unconfirmed), None);
    }
    if transport.probe().await && bot.store.save_clock(time).await.is_ok() {
        clock.confirm(time);
    } else {
        clock.give_back_unconfirmed();
    }
    Due::After(PROBE_EVERY / 2 + TICK)
}
