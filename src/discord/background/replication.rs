//! What a process on PostgreSQL does to keep in step with the other replicas.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio::time::sleep;

use super::clock::Acknowledged;
use super::maintenance::deliver_in_turn;
use crate::discord::bot::Bot;
use crate::store::{Change, Heartbeat, OtherShards, StoreFailed};

const HEARTBEAT_EVERY: Duration = Duration::from_millis(500);
/// After the store has been away, every replica looks down until its next heartbeat. So it takes this many.
const HEARTBEATS_TO_BE_SURE: u32 = 4;

/// Applies the other replicas' changes, as each replica keeps every live match in memory.
pub async fn follow(bot: Arc<Bot>) {
    let apply = |change| match change {
        Change::Match(id, Some(stored)) => {
            let has_merged = bot.delivery.apply_stored(&stored);
            // The other replica's cursors can leave this one something to send, though the match is as it was.
            if !bot.live.apply_stored(stored.state, stored.version) && has_merged {
                bot.delivery.deliver(id);
            }
        }
        Change::Match(id, None) => bot.live.forget(id),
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
    let (clock, transport) = (&bot.clock.game, &bot.rest.transport);
    let mut outage = Outage::default();
    loop {
        sleep(HEARTBEAT_EVERY).await;
        let is_healthy = !clock.take_interruption() && transport.is_healthy() && bot.store.is_healthy();
        let unconfirmed_for = reached.borrow().map_or(Duration::MAX, |then| then.elapsed());
        match bot.store.heartbeat(Heartbeat { shards: bot.shards, is_healthy, unconfirmed_for }).await {
            Ok((shared, others)) => {
                clock.follow(shared);
                outage.note(&bot, others);
            }
            Err(StoreFailed) => clock.give_back_unconfirmed(),
        }
    }
}

/// For how many heartbeats in a row other replicas have been down.
#[derive(Default)]
struct Outage {
    of_any: u32,
    of_dms: u32,
    calling: JoinSet<()>,
}

impl Outage {
    fn note(&mut self, bot: &Arc<Bot>, OtherShards { unhealthy, are_dms_down }: OtherShards) {
        if unhealthy == 0 && self.of_any >= HEARTBEATS_TO_BE_SURE {
            tracing::info!("every other replica is back, so clocks are running again");
        }
        let count = |so_far: u32, is_down| if is_down { so_far.saturating_add(1) } else { 0 };
        (self.of_any, self.of_dms) = (count(self.of_any, unhealthy > 0), count(self.of_dms, are_dms_down));
        if self.of_any == HEARTBEATS_TO_BE_SURE {
            tracing::warn!(
                shards_down = unhealthy,
                "another replica is down, so all clocks are stopped. Start it again, or give its shards to another"
            );
        }
        bot.delivery.are_dms_down.store(self.of_dms >= HEARTBEATS_TO_BE_SURE, Ordering::Relaxed);
        if self.of_dms == HEARTBEATS_TO_BE_SURE {
            self.calling = JoinSet::new();
            self.calling
                .spawn(deliver_in_turn(Arc::clone(bot), bot.live.ids_at(|venue| venue.guild.is_some())));
        }
    }
}
