//! `/solo`, its **Rematch**, and **Hint**.

use std::sync::Arc;

use super::context::MatchContext;
use super::{Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::input::Request;
use crate::discord::ui::messages::{self, Panel, PanelMode};
use crate::game::Side;
use crate::matches::{Action, Challenge, MatchError, PhaseView, Progress, Site, Terms, Venue, Via};
use crate::opponent::{Clues, Level, odds};

/// The answer carries the fleet panel, so that no DM is needed unless the match is played there.
pub async fn start(
    bot: &Arc<Bot>,
    request: &Request,
    venue: Venue,
    terms: Terms,
    challenge: Challenge,
    level: Level,
) -> Result<Reply, Refusal> {
    let state = bot.arena.open_solo(venue, terms, challenge, level, request.event).await?;
    tracing::info!(match_id = state.id.0, channel = venue.channel.0, level = level.key(), "solo match begun");
    let (id, view, via) = (state.id, bot.view(&state), request.via());
    let fleet = state.own_fleet(request.by.id).ok_or(MatchError::Over)?;
    let options = bot.options_at(request);
    let panel = messages::panel(options, &view, &fleet, Panel { via, mode: PanelMode::Fleet });

    if via == Via::Dm {
        bot.dm_contexts.shown(request.by.id, id);
        bot.dm_contexts.acted(request.by.id, id);
        bot.ledger.note_dm(id, Side::Host, request.channel);
    }
    if via == Via::Dm || request.channel != venue.channel {
        let claim = bot.claim(id, Audience::Player(Side::Host)).for_message(Shows::Panel(Progress::Placing));
        let panel = if via == Via::Dm { panel } else { panel.edited(|message| message.naming_match(id)) };
        return Ok(Reply::private(panel).fulfilling(claim));
    }
    bot.ledger.note_access(id, Audience::Channel, Progress::Placing, request.access);
    let claim = bot.claim(id, Audience::Channel).for_message(Shows::Card(Progress::Placing));
    let card = Reply::public(messages::card(bot.options_in(&state, false).language, &view));
    Ok(card.then(Some(panel).filter(|_| state.venue.site == Site::Here)).fulfilling(claim))
}

/// That a hint was taken is saved before it is shown.
pub async fn hint(ctx: MatchContext<'_>) -> Result<Reply, Refusal> {
    let state = ctx.act(None, Action::Hint).await?;
    let view = ctx.bot.view(&state);
    let PhaseView::Battle(battle) = &view.phase else { return Err(MatchError::Over.into()) };
    let clues = Clues::of(&battle.battle, Side::Host);
    let chances = ctx.bot.arena.opponent_pool.run(move |effort| odds(&clues, effort).chances()).await;
    Ok(Reply::private(messages::hint(
        ctx.options(),
        &view,
        &battle.battle,
        chances.ok_or(Refusal::JobsBusy)?,
    )))
}
