//! Runs the game clock while the bot is healthy, and hands deadlines that pass to `LiveMatches`.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::{ShardId, ShardManager};
use tokio::sync::watch;
use tokio::time::Instant;
use tokio::time::sleep;

use super::are_connected;
use crate::discord::bot::Bot;
use crate::matches::{GameTime, MatchId};
use crate::metrics::METRICS;

const TICK: Duration = Duration::from_millis(200);
/// The least gap between extra heartbeats: a third of the 120 frames a minute that the gateway takes.
const PROBE_EVERY: Duration = Duration::from_millis(1500);
pub const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// When the gateway last acknowledged a heartbeat, and so until when it is known to have been reachable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Acknowledged {
    /// `None` until the first on this connection.
    pub instant: Option<Instant>,
    time: GameTime,
}

impl Acknowledged {
    pub fn at(time: GameTime) -> Self {
        Self { instant: None, time }
    }
}

/// Ticks the clock, and sends the oldest of the shards' acknowledgements to `oldest`. When a deadline is
/// due, an extra heartbeat is sent so that it need not wait for the next.
pub async fn run(bot: Arc<Bot>, shards: Arc<ShardManager>, oldest: watch::Sender<Acknowledged>) {
    let (live, clock) = (&bot.live, &bot.clock.game);
    // serenity shows an acknowledgement only as a new latency.
    let mut by_shard: HashMap<ShardId, (Option<Duration>, Acknowledged)> = HashMap::new();
    let mut probed: Option<Instant> = None;
    loop {
        let before = Acknowledged { instant: Some(Instant::now()), time: clock.now() };
        sleep(TICK).await;
        METRICS.store_up.set(bot.store.is_healthy().into());
        METRICS.live_matches.set(live.live_count().try_into().unwrap_or(i64::MAX));
        let Ok(runners) = shards.runners.try_lock() else {
            clock.tick(false);
            continue;
        };
        let is_connected = are_connected(&runners, bot.shards);
        METRICS.gateway_up.set(is_connected.into());
        bot.is_connected.store(is_connected, Ordering::Relaxed);
        let is_healthy = bot.store.is_healthy() && bot.rest.transport.is_healthy();
        METRICS.clocks_running.set((is_connected && is_healthy && !clock.is_held_by_replicas()).into());
        if !is_connected {
            clock.give_back_unconfirmed();
            by_shard.clear();
            continue;
        }
        clock.tick(is_healthy && live.next_tick().is_some());

        for (&id, runner) in runners.iter() {
            let last = by_shard.entry(id).or_insert((runner.latency, Acknowledged::at(clock.confirmed())));
            if runner.latency.is_some() && runner.latency != last.0 {
                *last = (runner.latency, before);
            }
        }
        if !is_healthy {
            continue;
        }
        let acknowledged = by_shard.values().map(|last| last.1).min();
        oldest.send_replace(acknowledged.unwrap_or(Acknowledged::at(GameTime(0))));
        let is_own =
            |&id: &MatchId| live.get(id).is_some_and(|state| bot.delivery.ownership(&state).channels);
        for id in live.take_due().into_iter().filter(is_own) {
            let live = Arc::clone(live);
            bot.tasks.spawn(async move { live.on_deadline(id).await });
        }
        let is_due = live.next_tick().is_some_and(|next| next <= clock.now());
        if is_due && probed.is_none_or(|then| then.elapsed() > PROBE_EVERY) {
            probed = Some(Instant::now());
            runners.values().for_each(|runner| runner.runner_tx.websocket_message(HEARTBEAT.into()));
        }
    }
}

/// Confirms game time once REST has answered and the store has saved it. In a quiet bot, nothing else would show
/// that either is down, or back.
pub async fn confirm(bot: Arc<Bot>, acknowledged: watch::Receiver<Acknowledged>) {
    let (clock, transport) = (&bot.clock.game, &bot.rest.transport);
    loop {
        sleep(TICK).await;
        let time = clock.now().min(acknowledged.borrow().time).max(clock.confirmed());
        if time == clock.confirmed() && transport.is_healthy() && bot.store.is_healthy() {
            continue;
        }
        if transport.probe().await && bot.store.save_clock(time).await.is_ok() {
            clock.confirm(time);
        } else {
            clock.give_back_unconfirmed();
        }
        sleep(PROBE_EVERY / 2).await;
    }
}
