use std::sync::Arc;

use super::{Refusal, Reply, membership};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Claim, TIME_TO_READ};
use crate::discord::input::{Request, ShareKey, Shared};
use crate::discord::ui::BoardId;
use crate::discord::ui::messages::RenderOptions;
use crate::game::Side;
use crate::matches::{Action, ActionRequest, Match, MatchError, MatchId, MatchView, Progress, Revision, Via};

/// A request, and the match that it is about as that stood on arrival.
#[derive(Clone, Copy)]
pub struct MatchContext<'a> {
    pub bot: &'a Arc<Bot>,
    pub request: &'a Request,
    pub state: &'a Match,
}

impl MatchContext<'_> {
    pub fn side(self) -> Result<Side, Refusal> {
        Ok(self.state.require_side(self.request.by.id)?)
    }

    pub fn options(self) -> RenderOptions {
        self.request.render_options(&self.bot.renderer)
    }

    pub fn view(self) -> MatchView {
        self.bot.live.view(self.state)
    }

    pub fn claim(self, audience: Audience) -> Claim {
        self.bot.delivery.claim(self.state.id, audience)
    }

    /// The render options for a public answer in the match's channel.
    pub fn public_options(self) -> RenderOptions {
        self.bot.renderer.for_channel(self.state).with_files(!self.request.access.lacks_files)
    }

    /// Who a public answer would reach, if it would reach any of the match's audiences.
    pub fn audience(self) -> Option<Audience> {
        Audience::in_channel(self.state.venue, self.request.channel)
    }

    /// Like [`Self::audience`], but only for the channel that shows every turn.
    pub fn play_audience(self) -> Option<Audience> {
        self.audience().filter(|_| self.state.venue.play_channel() == Some(self.request.channel))
    }

    /// Refuses a move made outside a channel where the bot can only reply, as it could not be shown there.
    pub fn check_deliverable(self) -> Result<(), Refusal> {
        if self.state.venue.has_bot || self.audience().is_some() { Ok(()) } else { Err(Refusal::PlayItThere) }
    }

    /// Claims the channel if the bot can only reply there, so that delivery gets the reply's token.
    pub fn token_claim(self, id: MatchId) -> Option<Claim> {
        self.audience()
            .filter(|_| !self.state.venue.has_bot && !self.request.is_hidden())
            .map(|audience| self.bot.delivery.claim(id, audience))
    }

    /// Claims a player's private messages, if the request is from where their console is kept up to date.
    pub fn console_claim(self, side: Side) -> Option<Claim> {
        let is_there =
            self.request.via() == Via::Channel && self.request.channel == self.state.venue.main_channel();
        is_there.then(|| self.claim(Audience::Console(side)))
    }

    /// Claims a player's DM, if the request is from there.
    pub fn dm_claim(self) -> Option<Claim> {
        let side = self.state.side_named(self.request.by.id).filter(|_| self.request.via() == Via::Dm)?;
        Some(self.claim(Audience::Player(side)))
    }

    pub fn with_grid(self, reply: Reply) -> Reply {
        with_grid(self.bot, self.request, BoardId::Match(self.state.id), reply)
    }

    /// Whether they may post this of the match here.
    pub fn may_share(self, what: Shared) -> bool {
        let Self { bot, request, state } = self;
        self.side().is_ok()
            && request.via() == Via::Channel
            && !request.is_hidden()
            && !bot.shares.has(ShareKey::Match(state.id, what, request.channel))
    }

    pub async fn act(self, expected: Option<Revision>, action: Action) -> Result<Arc<Match>, Refusal> {
        // A finished match may have left memory, where `LiveMatches` would call it unknown.
        if self.state.progress() == Progress::Over {
            return Err(MatchError::Over.into());
        }
        self.check_deliverable()?;
        if membership::is_checked_first(&action) {
            membership::check(self.bot, self.request, self.state).await?;
        }
        let asked =
            ActionRequest { by: self.request.by.clone(), event: self.request.event, expected, action };
        Ok(self.bot.live.act(self.state.id, &asked).await?)
    }
}

/// Marks a reply that shows a player's grid. In their DM, what they type next is then for this match.
pub fn with_grid(bot: &Bot, request: &Request, id: BoardId, reply: Reply) -> Reply {
    if request.via() != Via::Dm {
        return reply;
    }
    let (delivery, user, event) = (Arc::clone(&bot.delivery), request.by.id, request.event);
    delivery.dm_contexts.sending(user, id, event, |_, _| false);
    reply.after_send(move |sent| {
        // An older message that they have tapped is where they are looking.
        if let Some(sent) = sent {
            delivery.dm_contexts.grid_arrived(user, id, sent.snowflake().max(event), TIME_TO_READ);
        }
    })
}

/// Records that a request in the DM is about this board, as its answer will be, with a grid or without.
pub fn note_subject(bot: &Bot, request: &Request, id: BoardId) {
    if request.via() == Via::Dm {
        bot.delivery.dm_contexts.text_arrived(request.by.id, id, request.event, TIME_TO_READ);
    }
}
