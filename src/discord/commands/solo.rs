//! `/solo`, its **Rematch**, and **Hint**.

use std::sync::Arc;

use super::{Call, Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::input::Request;
use crate::discord::ui::messages::{self, Focus, Panel};
use crate::game::Side;
use crate::matches::{Action, Challenge, Denied, PhaseView, Room, Site, Stage, Terms, Venue};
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
    let (id, view, room) = (state.id, bot.view(&state), request.room());
    let fleet = state.own_fleet(request.by.id).ok_or(Denied::Over)?;
    let look = bot.look_at(request);
    let panel = messages::panel(look, &view, &fleet, Panel { room, focus: Focus::Fleet });

    if room == Room::Dm {
        bot.focus.shown(request.by.id, id);
        bot.focus.acted(request.by.id, id);
        bot.ledger.note_dm(id, Side::Host, request.channel);
    }
    if room == Room::Dm || request.channel != venue.channel {
        let claim = bot.claim(id, Audience::Player(Side::Host)).for_message(Shows::Panel(Stage::Placing));
        let panel = if room == Room::Dm { panel } else { panel.edited(|message| message.naming_match(id)) };
        return Ok(Reply::private(panel).settling(claim));
    }
    bot.ledger.note_access(id, Audience::Channel, Stage::Placing, request.access);
    let claim = bot.claim(id, Audience::Channel).for_message(Shows::Card(Stage::Placing));
    let card = Reply::public(messages::card(bot.look_in(&state, false).language, &view));
    Ok(card.then(Some(panel).filter(|_| state.venue.site == Site::Here)).settling(claim))
}

/// That a hint was taken is saved before it is shown.
pub async fn hint(call: Call<'_>) -> Result<Reply, Refusal> {
    let state = call.act(None, Action::Hint).await?;
    let view = call.bot.view(&state);
    let PhaseView::Battle(battle) = &view.phase else { return Err(Denied::Over.into()) };
    let clues = Clues::of(&battle.battle, Side::Host);
    let chances = call.bot.arena.thinker.think(move |effort| odds(&clues, effort).chances()).await;
    Ok(Reply::private(messages::hint(
        call.look(),
        &view,
        &battle.battle,
        chances.ok_or(Refusal::StudioBusy)?,
    )))
}
