//! What a process on PostgreSQL does to keep in step with the other replicas.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::sleep;

use super::clock::Acknowledged;
use crate::discord::bot::Bot;
use crate::store::{Change, Heartbeat, StoreFailed};

const HEARTBEAT_EVERY: Duration = Duration::from_millis(500);

/// Applies the other replicas' changes, as each replica keeps every live match in memory.
pub async fn follow(bot: Arc<Bot>) {
    let apply = |change| match change {
        Change::Match(id, Some(stored)) => {
            let has_merged = bot.delivery.apply_stored(&stored);
            // The other replica's cursors can leave this one something to send, though the match is as it was.
            if !bot.arena.apply_stored(stored.state, stored.version) && has_merged {
                bot.delivery.deliver(id);
            }
        }
        Change::Match(id, None) => bot.arena.forget(id),
        Change::SpectatorRemoved(user, id) => bot.delivery.forget_spectator(user, id),
    };
    bot.store.follow_replicas(bot.shards, apply).await;
}

/// Passes on each gateway acknowledgement once REST has answered too. Heartbeats must not wait for that.
pub async fn probe_rest(
    bot: Arc<Bot>,
    gateway: watch::Receiver<Acknowledged>,
    both: watch::Sender<Option<Instant>>,
) {
    let transport = &bot.rest.transport;
    loop {
        sleep(HEARTBEAT_EVERY).await;
        let instant = gateway.borrow().instant;
        if (instant != *both.borrow() || !transport.is_healthy()) && transport.probe().await {
            both.send_replace(instant);
        }
    }
}

/// Reports this replica's health to the store, whose clock runs only while every replica is healthy.
pub async fn send_heartbeats(bot: Arc<Bot>, reached: watch::Receiver<Option<Instant>>) {
    let (clock, transport) = (&bot.arena.clock, &bot.rest.transport);
    loop {
        sleep(HEARTBEAT_EVERY).await;
        let is_healthy = !clock.take_interruption() && transport.is_healthy() && bot.store.is_healthy();
        let unconfirmed_for = reached.borrow().map_or(Duration::MAX, |then| then.elapsed());
        match bot.store.heartbeat(Heartbeat { shards: bot.shards, is_healthy, unconfirmed_for }).await {
            Ok(shared) => clock.follow(shared),
            Err(StoreFailed) => clock.give_back_unconfirmed(),
        }
    }
}
