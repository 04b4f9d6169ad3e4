//! Starts a worker for whoever is behind, whenever a match changes or a worker ends.

use std::sync::Arc;

use tokio::time::Instant;

use super::plan::Ownership;
use super::spectators::{self, SpectatorKey};
use super::state::Handover;
use super::worker::Worker;
use super::{Audience, Delivery, WatchReply, tidy};
use crate::discord::api::{Origin, PostError, Urgency};
use crate::matches::{ChannelId, GuildId, Match, MatchId, Progress};
use crate::scheduler::Due;

impl Delivery {
    pub fn subscribe(self: &Arc<Self>) {
        let service = Arc::downgrade(self);
        self.live.subscribe(move |id| {
            let Some(service) = service.upgrade() else { return };
            let Some(state) = service.live.get(id) else { return drop(service.states.by_match.remove(&id)) };
            // The event may have gone to another replica.
            service.clock.observe(state.last_event());
            service.recent.note(&state, service.clock.now());
            service.deliver(id);
        });
    }

    /// Starts a worker for each audience that is behind and has none. Says how many that was, spectators aside.
    pub fn deliver(self: &Arc<Self>, id: MatchId) -> u32 {
        self.states.edit_in_memory(id, |delivery| {
            // Read under the entry's lock, so that no claim can slip in between this and the plan.
            let Some(state) = self.live.get(id) else { return 0 };
            let (planner, mut started) = (self.planner(&state), 0);
            let exists =
                |&audience: &Audience| audience != Audience::Thread || state.venue.thread().is_some();
            for audience in delivery.audiences().filter(exists) {
                if !delivery.cursor(audience).is_busy()
                    && let Some(task) = planner.next(delivery, audience)
                {
                    let (progress, service) = (state.progress(), Arc::clone(self));
                    let cursor = delivery.cursor(audience);
                    (cursor.is_posting, cursor.is_sending_console) =
                        (task.is_posting(), task.may_send_a_console());
                    let overtaken = cursor.begin_sending(progress);
                    let worker = Worker { service, id, audience, progress };
                    self.spawn(id, place(&state, audience), task.urgency(), worker.run(task, overtaken));
                    started += 1;
                }
            }
            if let Some(task) = tidy::next(&planner, delivery) {
                let place = Audience::in_channel(state.venue, task.sent.channel())
                    .and_then(|audience| place(&state, audience));
                self.spawn(id, place, Urgency::Update, tidy::run(Arc::clone(self), id, task));
            }
            if planner.ownership.channels {
                for key in spectators::take_behind(&state, delivery) {
                    self.update_spectator(key, None);
                }

                if let Some(time) = planner.call_time(delivery).filter(|&time| time > planner.instant)
                    && let Some(presence) = &mut delivery.presence
                    && !std::mem::replace(&mut presence.has_timer, true)
                {
                    self.call_timers.set(id, time);
                }
            }
            if state.progress() == Progress::Over && !delivery.is_busy() {
                self.finish(id, &mut delivery.handover, planner.ownership);
            }
            started
        })
    }

    /// Calls the players who seemed to be looking, and have done nothing.
    pub fn ping_idle_players(self: &Arc<Self>) -> Due {
        for id in
            self.call_timers.take_due(Instant::now()).into_iter().filter(|&id| self.live.get(id).is_some())
        {
            self.states
                .edit_in_memory(id, |delivery| delivery.presence.as_mut().map(|it| it.has_timer = false));
            self.deliver(id);
        }
        self.call_timers.next_due(&self.clock)
    }

    /// Starts a spectator's worker. `reply` is the answer to their press of **Watch**, if that arrived.
    pub fn update_spectator(self: &Arc<Self>, key: SpectatorKey, reply: Option<WatchReply>) {
        self.spawn(key.id, None, Urgency::Update, spectators::run(Arc::clone(self), key, reply));
    }

    /// Marks a channel as deleted. What was posted there is gone, so its matches' players are told by DM.
    pub fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        for state in self.live.seen_from(channel) {
            self.states.edit(state.id, |delivery| {
                // A channel takes its threads with it, and Discord says nothing of those.
                let parent = (state.venue.channel == channel).then_some(&mut delivery.channel);
                for gone in parent.into_iter().chain([&mut **delivery.thread.get_or_insert_default()]) {
                    (gone.error, gone.cursor.arrived) = (Some((PostError::Deleted, state.progress())), None);
                }
            });
            self.deliver(state.id);
        }
    }

    /// Runs a worker, and then looks for what else the match owes.
    fn spawn(
        self: &Arc<Self>,
        id: MatchId,
        place: Option<(GuildId, ChannelId)>,
        urgency: Urgency,
        worker: impl Future<Output = ()> + Send + 'static,
    ) {
        let work = Box::pin(Origin { place, match_id: Some(id), action: None, urgency }.scope(worker));
        let service = Arc::clone(self);
        self.tasks.spawn(async move {
            work.await;
            service.deliver(id);
        });
    }

    /// Records that this replica owes no one anything of a match that is over. See `merge.rs` for the order.
    fn finish(&self, id: MatchId, handover: &mut Handover, ownership: Ownership) {
        let is_done = match ownership {
            Ownership { channels: true, dms } if dms || handover.are_dms_done => {
                self.states.delivered.insert(id);
                return;
            }
            Ownership { channels: true, .. } => &mut handover.are_channels_done,
            Ownership { dms: true, .. } if handover.are_channels_done => &mut handover.are_dms_done,
            Ownership { .. } => return,
        };
        if !std::mem::replace(is_done, true) {
            self.states.unsaved.insert(id);
        }
    }
}

/// Where in a server an audience is. A DM is in none.
fn place(state: &Match, audience: Audience) -> Option<(GuildId, ChannelId)> {
    let channel = match audience {
        Audience::Player(_) => return None,
        Audience::Channel => state.venue.channel,
        Audience::Thread | Audience::Console(_) => state.venue.main_channel(),
    };
    Some((state.venue.guild?, channel))
}
