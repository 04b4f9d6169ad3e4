use std::sync::Arc;

use super::{Audience, Delivery, Shows};
use crate::discord::api::{Access, InteractionToken, SentMessage};
use crate::discord::ui::limits::FOLLOW_UPS;
use crate::matches::{Match, MatchId, Progress};

/// Keeps workers away from an audience that a reply is about to reach. Once it is dropped, a worker sends
/// whatever that audience is still owed.
#[must_use]
pub struct Claim {
    delivery: Arc<Delivery>,
    id: MatchId,
    audience: Audience,
    /// What had last reached that audience when it was claimed.
    pub last_arrived: Option<Progress>,
}

impl Delivery {
    /// Claims an audience for a reply. Call it before acting, as the arena announces a change at once.
    pub fn claim(self: &Arc<Self>, id: MatchId, audience: Audience) -> Claim {
        let last_arrived = self.states.edit_in_memory(id, |delivery| {
            delivery.cursor(audience).claims += 1;
            delivery.cursor(audience).arrived
        });
        Claim { delivery: Arc::clone(self), id, audience, last_arrived }
    }

    /// Records what an interaction says that the bot may do in a match's channel. A change may unblock the channel,
    /// so it returns a claim: keep that until the reply has its own.
    pub fn note_access(self: &Arc<Self>, state: &Match, audience: Audience, access: Access) -> Option<Claim> {
        let is_known = self.states.edit_in_memory(state.id, |delivery| {
            let channel = delivery.channel_of(audience);
            let known = (channel.error.map(|(error, _)| error), channel.lacks_files, channel.is_thread);
            known == (access.post_error, access.lacks_files, access.is_thread)
        });
        let claim = (!is_known).then(|| self.claim(state.id, audience))?;
        self.states.edit(state.id, |delivery| {
            let channel = delivery.channel_of(audience);
            channel.error = access.post_error.map(|error| (error, state.progress()));
            (channel.lacks_files, channel.is_thread) = (access.lacks_files, access.is_thread);
        });
        Some(claim)
    }
}

impl Claim {
    /// Lets workers use an answered interaction's follow-ups, less two that the reply may have sent.
    pub fn share_token(self, token: InteractionToken) {
        let shared = Some((token, FOLLOW_UPS - 2));
        self.delivery.states.edit_in_memory(self.id, |delivery| delivery.followup_token = shared);
    }

    /// Records that the reply has arrived.
    pub fn fulfil(self, shows: Shows, sent: SentMessage) {
        // Discord can force a public answer to be ephemeral, and then the channel has not seen it.
        if !(self.audience.is_public() && sent.is_ephemeral) {
            self.delivery.states.edit(self.id, |delivery| delivery.record(self.audience, shows, Some(sent)));
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.delivery.states.edit_in_memory(self.id, |delivery| {
            let claims = &mut delivery.cursor(self.audience).claims;
            *claims = claims.saturating_sub(1);
        });
        self.delivery.deliver(self.id);
    }
}
