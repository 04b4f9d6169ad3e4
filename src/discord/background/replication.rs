//! What a process on PostgreSQL does to keep in step with the other replicas.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::clock::Reached;
use super::maintenance::deliver_in_turn;
use crate::discord::bot::Bot;
use crate::scheduler::{Due, Job, Scheduler};
use crate::store::{Change, Heartbeat, OtherShards, StoreFailed};

const HEARTBEAT_EVERY: Duration = Duration::from_millis(500);
/// After the store has been away, every replica looks down until its next heartbeat. So it takes this many.
const HEARTBEATS_TO_BE_SURE: u32 = 4;

/// Applies the other replicas' changes, as each replica keeps every live match in memory.
pub async fn follow(bot: Arc<Bot>) -> Due {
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
    bot.store.follow_replicas(bot.shards, apply).await
}

/// Passes on each gateway acknowledgement once REST has answered too. Heartbeats must not wait for that.
pub async fn probe_rest(bot: Arc<Bot>, reached: Arc<Reached>) -> Due {
    let (transport, instant) = (&bot.rest.transport, reached.gateway.lock().instant);
    let is_new = instant != *reached.both.lock();
    if (is_new || !transport.is_healthy()) && transport.probe().await {
        *reached.both.lock() = instant;
    }
    Due::After(HEARTBEAT_EVERY)
}

/// Reports this replica's health to the store, whose clock runs only while every replica is healthy.
pub struct Heartbeats {
    bot: Arc<Bot>,
    reached: Arc<Reached>,
    /// For how many heartbeats in a row any other replica has been down, and the one with the DMs.
    of_any: u32,
    of_dms: u32,
    /// Calls players in their channels, once the DMs are down.
    calling: Option<Scheduler>,
}

impl Job for Heartbeats {
    async fn run(&mut self) -> Due {
        let Bot { clock, store, rest, shards, .. } = &*self.bot;
        let is_healthy = !clock.game.take_interruption() && rest.transport.is_healthy() && store.is_healthy();
        let unconfirmed_for = self.reached.both.lock().map_or(Duration::MAX, |then| then.elapsed());
        match store.heartbeat(Heartbeat { shards: *shards, is_healthy, unconfirmed_for }).await {
            Ok((shared, others)) => {
                clock.game.follow(shared);
                self.note(others);
            }
            Err(StoreFailed) => clock.game.give_back_unconfirmed(),
        }
        Due::After(HEARTBEAT_EVERY)
    }
}

impl Heartbeats {
    pub fn new(bot: &Arc<Bot>, reached: &Arc<Reached>) -> Self {
        Self { bot: Arc::clone(bot), reached: Arc::clone(reached), of_any: 0, of_dms: 0, calling: None }
    }

    fn note(&mut self, OtherShards { unhealthy, are_dms_down }: OtherShards) {
        let bot = Arc::clone(&self.bot);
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
            self.calling.insert(Scheduler::new(&bot.clock)).add("calls in place of DMs", move || {
                deliver_in_turn(Arc::clone(&bot), bot.live.ids_at(|venue| venue.guild.is_some()))
            });
        }
    }
}
