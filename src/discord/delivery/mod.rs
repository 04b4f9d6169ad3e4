//! Keeps each audience of a match up to date: its channel, and each player's DM.
//!
//! Nothing is queued. The ledger holds what each audience last saw, and a worker shows it the match
//! as it is now. A retry after a failure therefore sends the latest position, not a backlog.

mod ledger;
mod plan;
mod worker;

use std::sync::Arc;

pub use ledger::{Audience, Ledger, Shows};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::rest::Sent;
use crate::matches::{MatchId, Stage};

impl Bot {
    /// Starts a worker for each audience that is behind and has none.
    pub fn deliver(self: &Arc<Self>, id: MatchId) {
        for audience in Audience::ALL {
            if let Some((errand, overtaken)) = self.take_errand(id, audience) {
                self.tasks.spawn(worker::run(Arc::clone(self), id, audience, errand, overtaken));
            }
        }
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

    fn take_errand(&self, id: MatchId, audience: Audience) -> Option<(plan::Errand, CancellationToken)> {
        self.ledger.with(id, |page| {
            let lane = page.lane(audience);
            if lane.claims > 0 || lane.sending.is_some() {
                return None;
            }
            // Read under the ledger's lock, so that no claim can slip in between this and the plan.
            let state = self.arena.get(id)?;
            let errand = plan::next(self, &state, page, audience)?;
            let overtaken = CancellationToken::new();
            page.lane(audience).sending =
                Some(ledger::Sending { stage: state.stage(), overtaken: overtaken.clone() });
            Some((errand, overtaken))
        })
    }
}

/// An answer's first right to an audience. If it is dropped unsettled, a worker takes over.
pub struct Claim {
    bot: Arc<Bot>,
    id: MatchId,
    audience: Audience,
    last_arrived: Option<Stage>,
    shows: Option<Shows>,
}

impl Claim {
    pub fn last_arrived(&self) -> Option<Stage> {
        self.last_arrived
    }

    pub fn for_message(mut self, shows: Shows) -> Self {
        self.shows = Some(shows);
        self
    }

    pub fn settle(self, sent: Sent) {
        // Discord can force a public answer to be ephemeral, and then the channel has not seen it.
        let is_hidden = self.audience == Audience::Channel && sent.is_ephemeral;
        if let Some(shows) = self.shows.filter(|_| !is_hidden) {
            self.bot.ledger.with(self.id, |page| page.record(self.audience, shows, Some(sent)));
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
