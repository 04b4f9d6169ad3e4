//! What a benchmark needs to play a million moves.

use std::time::Duration;

use tokio::sync::oneshot;

use super::StandIn;
use super::model::{Id, Session, made_at};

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

    /// Drops its records, and the messages and answered interactions that are older than `age`.
    pub fn forget_the_past(&self, age: Duration) {
        let world = &mut *self.read();
        let now = world.now();
        let is_recent = |id| made_at(id) + age > now;
        world.interactions.retain(|each| is_recent(each.id) || !each.is_acknowledged);
        world.messages.retain(|&id, _| is_recent(id));
        world.buckets.forget_until(now);
        world.history.clear();
        world.exchanges.clear();
        world.sessions.iter_mut().for_each(Session::forget_sent);
    }
}
