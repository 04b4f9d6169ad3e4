//! What a benchmark needs to play a million moves.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use tokio::sync::oneshot;

use super::StandIn;
use super::model::{Id, Session, made_at};

/// How many of a channel's messages, and of its interactions, a match may still edit or answer through.
const IN_USE: usize = 6;

/// The last few ids of each channel, given each channel and id in the order that they were made.
fn in_use(made: impl DoubleEndedIterator<Item = (Id, Id)>) -> HashSet<Id> {
    let mut counts = HashMap::new();
    made.rev()
        .filter(|&(channel, _)| *counts.entry(channel).and_modify(|count| *count += 1).or_insert(1) <= IN_USE)
        .map(|(_, id)| id)
        .collect()
}

impl StandIn {
    /// Turns the rate limits off, so that thousands of matches can be set up in seconds, or on again.
    pub fn lift_rate_limits(&self, are_lifted: bool) {
        self.change(|world| world.buckets.are_lifted = are_lifted);
    }

    /// Waits for one answer. Unlike [`Self::wait_for`], a thousand of these do not all wake at every change.
    pub async fn answered(&self, interaction: Id) {
        let (waiter, answered) = oneshot::channel();
        {
            let mut world = self.read();
            if world.interaction(interaction).is_some_and(|found| !found.is_acknowledged) {
                world.awaited.insert(interaction, waiter);
            } else {
                return;
            }
        }
        let _ = answered.await;
    }

    /// Drops its records, and the messages and answered interactions that are older than `age` and not
    /// among their channel's last few.
    pub fn forget_the_past(&self, age: Duration) {
        let world = &mut *self.read();
        let now = world.now();
        let mut last = in_use(world.interactions.iter().map(|each| (each.channel, each.id)));
        last.extend(in_use(world.messages.values().map(|each| (each.channel, each.id))));
        let is_kept = |id| made_at(id) + age > now || last.contains(&id);
        world.interactions.retain(|each| is_kept(each.id) || !each.is_acknowledged);
        world.messages.retain(|&id, _| is_kept(id));
        world.by_channel.retain(|&(_, id)| is_kept(id));
        world.by_nonce.retain(|_, &mut id| is_kept(id));
        world.buckets.forget_until(now);
        world.history.clear();
        world.exchanges.clear();
        world.sessions.iter_mut().for_each(Session::forget_sent);
    }
}
