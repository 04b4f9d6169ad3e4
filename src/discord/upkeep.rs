//! The background work: running the game clock while the bot is healthy, and saving what can wait.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::bot::Bot;
use crate::matches::Moment;
use crate::store::Write;

const TICK: Duration = Duration::from_millis(200);
/// What a crash can make the bot say twice.
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// A third of the 120 frames a minute that the gateway takes.
const PROBE_EVERY: Duration = Duration::from_millis(1500);
const SWEEP_EVERY: Duration = Duration::from_mins(1);
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// It stops when the set is dropped.
pub fn start(bot: &Arc<Bot>, shards: &Arc<ShardManager>, shard_count: u32) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    tasks.spawn(keep_time(Arc::clone(bot), Arc::clone(shards), shard_count));
    tasks.spawn(keep_saved(Arc::clone(bot)));
    tasks.spawn(watch_rest(Arc::clone(bot)));
    tasks.spawn(sweep(Arc::clone(bot)));
    tasks
}

/// Time is confirmed by each shard's heartbeats. When an alarm is due, an extra one is sent so
/// that it need not wait for the next.
async fn keep_time(bot: Arc<Bot>, shards: Arc<ShardManager>, shard_count: u32) {
    let (arena, clock) = (&bot.arena, &bot.arena.clock);
    // serenity shows an acknowledgement only as a new latency.
    let mut heard: HashMap<ShardId, (Option<Duration>, Moment)> = HashMap::new();
    let mut probed: Option<Instant> = None;
    loop {
        let before = clock.now();
        sleep(TICK).await;
        let Ok(runners) = shards.runners.try_lock() else {
            clock.tick(false);
            continue;
        };
        let connected = runners.values().filter(|runner| runner.stage == ConnectionStage::Connected);
        if connected.count() < shard_count as usize {
            clock.give_back_unconfirmed();
            heard.clear();
            continue;
        }
        let is_healthy = bot.store.is_well() && bot.rest.transport.is_well();
        clock.tick(is_healthy && arena.next_alarm().is_some());

        for (&id, runner) in runners.iter() {
            let last = heard.entry(id).or_insert((runner.latency, clock.confirmed()));
            if runner.latency.is_some() && runner.latency != last.0 {
                *last = (runner.latency, before);
            }
        }
        if !is_healthy {
            continue;
        }
        clock.confirm(heard.values().map(|&(_, moment)| moment).min().unwrap_or(Moment(0)));
        for id in arena.take_due() {
            bot.tasks.spawn(Arc::clone(&bot).ring(id));
        }
        if arena.next_alarm().is_some_and(|alarm| alarm <= clock.now())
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
    let mut saved = bot.arena.clock.confirmed();
    loop {
        sleep(SAVE_EVERY).await;
        bot.save_deliveries().await;
        // While the store is failing, this write is also what finds out that it is back.
        let reading = bot.arena.clock.confirmed();
        if (reading != saved || !bot.store.is_well()) && bot.store.write(Write::Clock(reading)).await.is_ok()
        {
            saved = reading;
        }
    }
}

/// A quiet bot makes no request that would show that Discord is back.
async fn watch_rest(bot: Arc<Bot>) {
    loop {
        sleep(PROBE_EVERY).await;
        if !bot.rest.transport.is_well() {
            bot.rest.transport.probe().await;
        }
    }
}

async fn sweep(bot: Arc<Bot>) {
    loop {
        sleep(SWEEP_EVERY).await;
        bot.sweep();
    }
}
