//! The background work: running the game clock while the bot is healthy, and saving what can wait.

mod guilds;
mod replication;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

pub use guilds::Servers;
pub use replication::{Ownership, Replica};
use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::discord::api::SPACING;
use crate::discord::bot::Bot;
use crate::matches::{GameTime, MatchId};
use crate::metrics::METRICS;
use crate::store::{Heartbeat, Write};

const TICK: Duration = Duration::from_millis(200);
/// What a crash can make the bot say twice.
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// A third of the 120 frames a minute that the gateway takes.
const PROBE_EVERY: Duration = Duration::from_millis(1500);
/// More than two heartbeats, by when serenity would have reconnected by itself.
const SILENT_SHARD: Duration = Duration::from_secs(100);
const SWEEP_EVERY: Duration = Duration::from_mins(1);
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// Until when every shard is known to have been reachable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Heard {
    /// `None` until a heartbeat is acknowledged.
    instant: Option<Instant>,
    moment: GameTime,
}

impl Heard {
    fn since(moment: GameTime) -> Self {
        Self { instant: None, moment }
    }
}

/// It stops when the set is dropped.
pub fn start(
    bot: &Arc<Bot>,
    shards: &Arc<ShardManager>,
    shard_count: u32,
    restored: Vec<MatchId>,
) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    tasks.spawn(catch_up(Arc::clone(bot), restored));
    let (tell, heard) = watch::channel(Heard::since(GameTime(0)));
    tasks.spawn(keep_time(Arc::clone(bot), Arc::clone(shards), shard_count, tell));
    if bot.store.is_shared() {
        let (tell, reached) = watch::channel(None);
        tasks.spawn(probe_rest(Arc::clone(bot), heard, tell));
        tasks.spawn(share_time(Arc::clone(bot), reached));
        tasks.spawn(Arc::clone(bot).follow_replicas());
    } else {
        tasks.spawn(confirm_time(Arc::clone(bot), heard));
    }
    tasks.spawn(revive_shards(Arc::clone(shards)));
    tasks.spawn(keep_saved(Arc::clone(bot)));
    tasks.spawn(sweep(Arc::clone(bot)));
    tasks
}

/// Shows what was saved but not yet shown, one match at a time, as there may be thousands.
async fn catch_up(bot: Arc<Bot>, restored: Vec<MatchId>) {
    for id in restored {
        match bot.deliver(id) {
            0 => tokio::task::coop::consume_budget().await,
            workers => sleep(SPACING * workers).await,
        }
    }
}

pub fn are_connected(runners: &HashMap<ShardId, ShardRunnerInfo>, shard_count: u32) -> bool {
    runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
        >= shard_count as usize
}

/// Runs the clock, and tells until when every shard is known to have been reachable. When an alarm
/// is due, an extra heartbeat is sent so that it need not wait for the next.
async fn keep_time(bot: Arc<Bot>, shards: Arc<ShardManager>, shard_count: u32, tell: watch::Sender<Heard>) {
    let (arena, clock) = (&bot.arena, &bot.arena.clock);
    // serenity shows an acknowledgement only as a new latency.
    let mut heard: HashMap<ShardId, (Option<Duration>, Heard)> = HashMap::new();
    let mut probed: Option<Instant> = None;
    loop {
        let before = Heard { instant: Some(Instant::now()), moment: clock.now() };
        sleep(TICK).await;
        METRICS.store_up.set(bot.store.is_healthy().into());
        METRICS.live_matches.set(arena.live_count().try_into().unwrap_or(i64::MAX));
        let Ok(runners) = shards.runners.try_lock() else {
            clock.tick(false);
            continue;
        };
        let is_connected = are_connected(&runners, shard_count);
        METRICS.gateway_up.set(is_connected.into());
        if !is_connected {
            clock.give_back_unconfirmed();
            heard.clear();
            continue;
        }
        let is_healthy = bot.store.is_healthy() && bot.rest.transport.is_healthy();
        clock.tick(is_healthy && arena.next_tick().is_some());

        for (&id, runner) in runners.iter() {
            let last = heard.entry(id).or_insert((runner.latency, Heard::since(clock.confirmed())));
            if runner.latency.is_some() && runner.latency != last.0 {
                *last = (runner.latency, before);
            }
        }
        if !is_healthy {
            continue;
        }
        tell.send_replace(heard.values().map(|&(_, heard)| heard).min().unwrap_or(Heard::since(GameTime(0))));
        for id in arena.take_due() {
            bot.tasks.spawn(Arc::clone(&bot).on_deadline(id));
        }
        if arena.next_tick().is_some_and(|alarm| alarm <= clock.now())
            && probed.is_none_or(|then| then.elapsed() > PROBE_EVERY)
        {
            probed = Some(Instant::now());
            for runner in runners.values() {
                runner.runner_tx.websocket_message(HEARTBEAT.into());
            }
        }
    }
}

async fn keep_saved(bot: Arc<Bot>) {
    loop {
        sleep(SAVE_EVERY).await;
        let bot = Arc::clone(&bot);
        // In a task of its own, or stopping could drop what it has taken to save.
        let _ = tokio::spawn(async move { save(&bot).await }).await;
    }
}

pub async fn save(bot: &Bot) {
    let _alone = bot.saving.lock().await;
    bot.save_deliveries().await;
    bot.save_memberships().await;
}

/// Time counts once REST has answered and the store has saved it. A quiet bot does nothing else that
/// would show that either is down, or back.
async fn confirm_time(bot: Arc<Bot>, heard: watch::Receiver<Heard>) {
    let (clock, transport) = (&bot.arena.clock, &bot.rest.transport);
    loop {
        sleep(TICK).await;
        let heard = clock.now().min(heard.borrow().moment).max(clock.confirmed());
        if heard == clock.confirmed() && transport.is_healthy() && bot.store.is_healthy() {
            continue;
        }
        if transport.probe().await && bot.store.write(Write::Clock(heard)).await.is_ok() {
            clock.confirm(heard);
        } else {
            clock.give_back_unconfirmed();
        }
        sleep(PROBE_EVERY / 2).await;
    }
}

/// Tells until when REST too is known to have been reachable. It is apart from the beats, which must not wait for it.
async fn probe_rest(bot: Arc<Bot>, heard: watch::Receiver<Heard>, reached: watch::Sender<Option<Instant>>) {
    let transport = &bot.rest.transport;
    loop {
        sleep(SAVE_EVERY).await;
        let heard = heard.borrow().instant;
        if (heard != *reached.borrow() || !transport.is_healthy()) && transport.probe().await {
            reached.send_replace(heard);
        }
    }
}

/// Replicas' clock is in the store, and runs only while all of them are well.
async fn share_time(bot: Arc<Bot>, reached: watch::Receiver<Option<Instant>>) {
    let (clock, transport) = (&bot.arena.clock, &bot.rest.transport);
    loop {
        sleep(SAVE_EVERY).await;
        let beat = Heartbeat {
            shards: bot.replica.shards,
            is_healthy: !clock.take_interruption() && transport.is_healthy() && bot.store.is_healthy(),
            unconfirmed_for: reached.borrow().map_or(Duration::MAX, |then| then.elapsed()),
            seen: bot.replica.seen.load(Ordering::Relaxed),
        };
        match bot.store.write(Write::Heartbeat(beat)).await.ok().and_then(|receipt| receipt.clock) {
            Some(shared) => clock.follow(shared),
            None => clock.give_back_unconfirmed(),
        }
    }
}

/// If an extra heartbeat finds its socket dead, serenity ends that shard's task and never restarts it.
async fn revive_shards(shards: Arc<ShardManager>) {
    let mut heard: HashMap<ShardId, (Option<Duration>, Instant)> = HashMap::new();
    loop {
        sleep(SILENT_SHARD / 20).await;
        let listen = |(&id, runner): (&ShardId, &ShardRunnerInfo)| {
            let unchanged = heard.get(&id).filter(|(latency, _)| *latency == runner.latency);
            (id, (runner.latency, unchanged.map_or_else(Instant::now, |&(_, since)| since)))
        };
        heard = shards.runners.lock().await.iter().map(listen).collect();
        let silent: Vec<_> = heard.extract_if(|_, (_, since)| since.elapsed() > SILENT_SHARD).collect();
        for (id, _) in silent {
            tracing::warn!(shard = id.0, "a shard has gone silent, and is restarted");
            shards.restart(id).await;
        }
    }
}

async fn sweep(bot: Arc<Bot>) {
    // Until a shard has logged in, it is not known whether a server has invited the bot back.
    while bot.own_id.get().is_none() {
        sleep(TICK).await;
    }
    loop {
        sleep(TICK).await;
        let _ = bot.purge_left_servers().await;
        sleep(SWEEP_EVERY).await;
        bot.sweep();
        bot.rest.transport.forget_idle_buckets().await;
    }
}
