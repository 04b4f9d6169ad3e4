//! What a reply and delivery tell each other.

use std::sync::Arc;

use tokio::time::Instant;

use super::Delivery;
use super::shown::{Audience, MessageKind, TurnVersion};
use crate::discord::api::{Access, SentMessage};

use crate::discord::ui::messages::RenderOptions;
use crate::discord::ui::{Aim, Message};
use crate::game::Side;
use crate::matches::{ChannelId, Match, MatchId, Snowflake, UserId};

/// Keeps workers away from an audience that a reply is about to reach. Once it is dropped, a worker sends
/// whatever that audience is still owed.
#[must_use]
pub struct Claim {
    delivery: Arc<Delivery>,
    id: MatchId,
    audience: Audience,
}

impl Delivery {
    /// Claims an audience for a reply. Call it before acting, as `LiveMatches` announces a change at once.
    pub fn claim(self: &Arc<Self>, id: MatchId, audience: Audience) -> Claim {
        self.states.edit_in_memory(id, |delivery| delivery.cursor(audience).claim());
        Claim { delivery: Arc::clone(self), id, audience }
    }

    /// Records what an interaction says that the bot may do in a match's channel. A change may unblock the channel,
    /// so it returns a claim: keep that until the reply has its own.
    pub fn note_access(self: &Arc<Self>, state: &Match, audience: Audience, access: Access) -> Option<Claim> {
        let is_known = self.states.edit_in_memory(state.id, |delivery| {
            let channel = delivery.channel_of(audience);
            (channel.access_seen, channel.is_private_thread) =
                (Some(self.clock.now()), access.is_private_thread());
            channel.has_embeds = access.has_embeds();
            let known = (channel.error.map(|(error, _)| error), channel.lacks_files, channel.is_thread);
            known == (access.post_error, access.lacks_files, access.is_thread())
        });
        let claim = (!is_known).then(|| self.claim(state.id, audience))?;
        self.states.edit(state.id, |delivery| {
            let channel = delivery.channel_of(audience);
            channel.error = access.post_error.map(|error| (error, state.progress()));
            (channel.lacks_files, channel.is_thread) = (access.lacks_files, access.is_thread());
        });
        Some(claim)
    }

    /// Records that a player has done something about a match, and so is not away.
    pub fn note_action(&self, state: &Match, side: Side, event: Snowflake) {
        if self.ownership(state).channels && state.venue.play_channel().is_some() {
            self.states.edit_in_memory(state.id, |delivery| {
                delivery.presence(side).note_action(event, Instant::now());
            });
        }
    }

    /// Records the newest message of a channel, as an interaction there has named it.
    pub fn note_newest(&self, channel: ChannelId, newest: Snowflake, event: Snowflake) {
        if let Some(state) = self.live.in_channel(channel) {
            self.states.edit_in_memory(state.id, |delivery| {
                delivery.note_newest(Audience::main(state.venue), Some(newest), event);
            });
        }
    }

    /// What a player has picked this turn, on their console in the channel or else in their DM.
    pub fn aim_of(&self, state: &Match, side: Side) -> Aim {
        self.states.edit_in_memory(state.id, |delivery| {
            [Audience::Console(side), Audience::Player(side)]
                .into_iter()
                .find_map(|audience| {
                    delivery.console_of(audience)?.aim_at(TurnVersion::for_player(state, side))
                })
                .unwrap_or_default()
        })
    }

    /// Records any message of the bot's, as it may now be below a console. `asker` is whom it answers.
    pub fn note_message(&self, sent: &SentMessage, asker: Option<UserId>) {
        let Some(state) = self.live.in_channel(sent.channel()) else { return };
        let asker = asker.and_then(|asker| state.side_of(asker));
        self.states.edit_in_memory(state.id, |delivery| {
            let Some(presence) = &mut delivery.presence else { return };
            for side in Side::BOTH.into_iter().filter(|&side| !sent.is_ephemeral || asker == Some(side)) {
                presence.players[side].note_message(sent, asker == Some(side));
            }
        });
    }

    /// Sends a player, in this DM, the grid of the most urgent match that waits for their shot, if any does.
    pub fn show_next_turn(self: &Arc<Self>, user: UserId, dm: ChannelId, event: Snowflake) {
        let waiting = self.live.of_player(user).into_iter().filter(|state| state.venue.has_bot);
        let waiting = waiting.filter_map(|state| Some((state.shooter(user).ok()?, state)));
        let Some((side, next)) = waiting.min_by_key(|(_, state)| state.deadline()) else { return };
        self.states.edit_in_memory(next.id, |delivery| {
            let state = &mut delivery.dms[side];
            (state.wanted, state.channel, state.is_closed) = (Some(event), Some(dm), false);
        });
        self.deliver(next.id);
    }
}

impl Claim {
    /// The public answer to a move that led to `state`.
    pub fn public_answer(&self, state: &Match, options: RenderOptions) -> (Message, MessageKind) {
        let planner = self.delivery.planner(state);
        self.delivery
            .states
            .edit_in_memory(self.id, |delivery| planner.answer(delivery, self.audience, options))
    }

    /// Records one of the reply's messages. Workers may then use its token, in public too unless that `is_hidden`.
    pub fn note(&self, sent: &SentMessage, is_hidden: bool) {
        let Some(state) = self.delivery.live.get(self.id) else { return };
        self.delivery.states.edit_in_memory(self.id, |delivery| {
            match self.audience {
                Audience::Player(_) => return,
                Audience::Console(side) => delivery.presence(side).note_answer(sent, state.progress()),
                Audience::Channel | Audience::Thread => {}
            }
            if !is_hidden {
                sent.renew_token(&mut delivery.followup_token);
            }
        });
    }

    /// Records what the reply has shown.
    pub fn fulfil(&self, shows: MessageKind, sent: SentMessage) {
        self.delivery.states.edit(self.id, |delivery| {
            // Discord can force a public answer to be ephemeral. The channel has not seen it, nor would it a follow-up.
            if self.audience.is_public() && sent.is_ephemeral {
                delivery.followup_token = None;
            } else {
                delivery.record(self.audience, shows, Some(sent));
            }
        });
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
