//! Keeps each audience of a match up to date: its channel, its thread, each player's DM and its spectators.
//!
//! Nothing is queued. The ledger holds what each audience last saw, and a worker shows it the match
//! as it is now. A retry after a failure therefore sends the latest position, not a backlog.

mod dm_context;
mod merge;
mod plan;
mod spectators;
mod state;
mod tidy;
mod worker;

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashSet;
pub use dm_context::DmContexts;
use merge::Handover;
pub use spectators::{Prompt, WatchOutcome};
use state::Sending;
pub use state::{Audience, DeliveryStates, Shows};
use tokio_util::sync::CancellationToken;

use crate::discord::api::{InteractionToken, PostError, SentMessage};
use crate::discord::background::Ownership;
use crate::discord::bot::Bot;
use crate::discord::ui::limits::FOLLOW_UPS;
use crate::game::Side;
use crate::matches::{ChannelId, GameTime, Match, MatchId, Progress, UserId};
use crate::store::{StoreDown, Write};

/// Where the bot can only reply, how long an ending that it could not post waits for a press to follow up.
const UNHEARD_ENDING_KEPT: Duration = Duration::from_hours(7 * 24);

/// A move that arrives meanwhile waits for no more than this many.
const PAGES_A_SAVE: usize = 512;

impl Bot {
    /// Starts a worker for each audience that is behind and has none, and says how many that was.
    pub fn deliver(self: &Arc<Self>, id: MatchId) -> u32 {
        let mut started = 0;
        self.ledger.with(id, |page| {
            // Read under the ledger's lock, so that no claim can slip in between this and the plan.
            let Some(state) = self.arena.get(id) else { return };
            let ownership = self.replica.ownership(state.venue);
            for audience in Audience::ALL {
                if !page.lane(audience).is_busy()
                    && let Some(task) = plan::next(self, &state, page, audience, ownership)
                {
                    let overtaken = CancellationToken::new();
                    let lane = page.lane(audience);
                    lane.sending =
                        Some(Box::new(Sending { progress: state.progress(), overtaken: overtaken.clone() }));
                    lane.behind_since.get_or_insert_with(Instant::now);
                    self.tasks.spawn(worker::run(Arc::clone(self), id, audience, task, overtaken));
                    started += 1;
                }
            }
            if ownership.channels {
                spectators::start(self, &state, page);
                tidy::start(self, &state, page);
            }
            if state.progress() == Progress::Over && !page.is_busy() {
                self.finish(id, &mut page.handover, ownership);
            }
        });
        started
    }

    /// This replica owes no one anything of a match that is over.
    fn finish(&self, id: MatchId, handover: &mut Handover, ownership: Ownership) {
        let own = match ownership {
            Ownership { channels: true, dms } if dms || handover.are_dms_done => {
                self.ledger.settled.insert(id);
                return;
            }
            Ownership { channels: true, .. } => &mut handover.are_walls_done,
            Ownership { dms: true, .. } if handover.are_walls_done => &mut handover.are_dms_done,
            Ownership { .. } => return,
        };
        if !std::mem::replace(own, true) {
            self.ledger.unsaved.insert(id);
        }
    }

    /// Saves this replica's half of these pages.
    async fn save_pages(&self, ids: &[MatchId]) -> Result<(), StoreDown> {
        let columns = |&id: &MatchId| match self.replica.ownership(self.arena.get(id)?.venue) {
            Ownership { channels: true, dms } => {
                Some((id, Some(self.ledger.cursors(id)?), dms.then(String::new)))
            }
            Ownership { dms, .. } => Some((id, None, Some(self.ledger.cursors(id).filter(|_| dms)?))),
        };
        for some in ids.chunks(PAGES_A_SAVE) {
            let cursors: Vec<_> = some.iter().filter_map(columns).collect();
            if !cursors.is_empty() {
                self.store.write(Write::Cursors(cursors)).await?;
            }
        }
        Ok(())
    }

    /// Its matches go on in the DMs. What was posted there is gone, so the players are told afresh.
    pub fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        for state in self.arena.seen_from(channel) {
            self.ledger.write(state.id, |page| {
                // A channel takes its threads with it, and Discord says nothing of those.
                let origin = (state.venue.channel == channel).then_some(&mut page.origin);
                for wall in origin.into_iter().chain([&mut page.thread]) {
                    (wall.trouble, wall.lane.arrived) = (Some((PostError::Deleted, state.progress())), None);
                }
            });
            self.deliver(state.id);
        }
    }

    /// Saves what has been shown since last time, and lets settled matches leave memory. It can wait:
    /// after a crash, a cursor that is behind repeats a message, and never omits one.
    pub async fn save_deliveries(&self) {
        let take = |ids: &DashSet<MatchId>| {
            let taken: Vec<_> = ids.iter().map(|id| *id).collect();
            taken.into_iter().filter_map(|id| ids.remove(&id)).collect::<Vec<_>>()
        };
        let (unheard, settled): (Vec<_>, Vec<_>) =
            take(&self.ledger.settled).into_iter().partition(|&id| self.awaits_a_press(id));
        for id in unheard {
            self.ledger.unheard.insert(id);
        }
        let unsaved = take(&self.ledger.unsaved);
        if self.save_pages(&unsaved).await.is_err() {
            for id in unsaved {
                self.ledger.unsaved.insert(id);
            }
        }
        let is_released =
            settled.is_empty() || self.store.write(Write::Settled(settled.clone())).await.is_ok();
        for id in settled {
            if !is_released {
                self.ledger.settled.insert(id);
            } else if !self.store.is_shared() {
                // A replica lets it go with the store's changes, so that none already read can bring it back.
                self.forget(id);
            }
        }
    }

    /// Takes a person out of the ledger: as a spectator, and their DM from the matches that they `played`.
    pub async fn forget_reader(&self, person: UserId, played: &[Match]) -> Result<(), StoreDown> {
        self.ledger.dismiss(person, None);
        for state in played {
            for side in Side::BOTH
                .into_iter()
                .filter(|&side| state.player(side).is_some_and(|each| each.id == person))
            {
                self.ledger.write(state.id, |page| {
                    let inbox = &mut page.inboxes[side];
                    (inbox.dm, inbox.panels, inbox.undelivered) = (None, Vec::new(), None);
                });
            }
        }
        self.save_pages(&self.ledger.unsaved.iter().map(|id| *id).collect::<Vec<_>>()).await
    }

    /// Whether a finished match still owes its ending to a place where the bot can only reply.
    fn awaits_a_press(&self, id: MatchId) -> bool {
        if self.arena.get(id).is_none_or(|state| state.venue.has_bot || state.seats().is_none()) {
            return false;
        }
        let now = self.arena.clock.now();
        self.ledger.with(id, |page| {
            if page.is_busy() || page.origin.lane.shown == Some(Progress::Over) {
                return page.is_busy();
            }
            let since = page.unheard_since.get_or_insert_with(|| {
                self.ledger.unsaved.insert(id);
                now.0
            });
            now < GameTime(*since) + UNHEARD_ENDING_KEPT
        })
    }

    /// Holds the workers back from an audience that an answer is about to reach. Claim before acting.
    pub fn claim(self: &Arc<Self>, id: MatchId, audience: Audience) -> Claim {
        let last_arrived = self.ledger.with(id, |page| {
            let lane = page.lane(audience);
            lane.claims += 1;
            lane.arrived
        });
        Claim { bot: Arc::clone(self), id, audience, last_arrived, shows: None }
    }
}

/// An answer's first right to an audience. If it is dropped unsettled, a worker takes over.
pub struct Claim {
    bot: Arc<Bot>,
    id: MatchId,
    audience: Audience,
    last_arrived: Option<Progress>,
    shows: Option<Shows>,
}

impl Claim {
    pub fn last_arrived(&self) -> Option<Progress> {
        self.last_arrived
    }

    pub fn for_message(mut self, shows: Shows) -> Self {
        self.shows = Some(shows);
        self
    }

    /// `interaction` has had its answer, which may itself have two follow-ups.
    pub fn lend(self, interaction: InteractionToken) {
        self.bot.ledger.with(self.id, |page| page.followup_token = Some((interaction, FOLLOW_UPS - 2)));
    }

    pub fn fulfil(self, sent: SentMessage) {
        // Discord can force a public answer to be ephemeral, and then the channel has not seen it.
        let is_hidden = self.audience.is_public() && sent.is_ephemeral;
        if let Some(shows) = self.shows.filter(|_| !is_hidden) {
            self.bot.ledger.write(self.id, |page| page.record(self.audience, shows, Some(sent)));
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.bot.ledger.with(self.id, |page| {
            let lane = page.lane(self.audience);
            lane.claims = lane.claims.saturating_sub(1);
        });
        self.bot.deliver(self.id);
    }
}
