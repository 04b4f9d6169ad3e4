//! `/challenge`, its buttons, and **Rematch**.

use std::sync::Arc;

use super::Call;
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::message::Message;
use crate::discord::messages::{self, channel_link};
use crate::discord::refusal::Refusal;
use crate::discord::reply::Reply;
use crate::discord::request::{Opponent, Request, Setting};
use crate::game::{Rules, RulesError};
use crate::matches::{Action, Challenge, Pace, Room, Terms, Venue};
use crate::text::say;

pub async fn challenge(
    bot: &Arc<Bot>,
    request: &Request,
    opponent: Option<Opponent>,
    rules: Result<Rules, RulesError>,
    pace: Pace,
) -> Result<Reply, Refusal> {
    let Setting::Server { guild, .. } = request.setting else { return Err(Refusal::NeedsServer) };
    let invited = match opponent {
        Some(Opponent::Bot) => return Err(Refusal::BotChallenge),
        Some(Opponent::Person(player)) if player.id == request.by.id => return Err(Refusal::SelfChallenge),
        Some(Opponent::Person(player)) => Some(player),
        None => None,
    };
    let terms =
        Terms { rules: rules.map_err(Refusal::Rules)?, pace, turn_time: bot.arena.clocks().turn(pace) };
    let challenge = Challenge { host: request.by.clone(), invited, starter: None, rematch_of: None };
    open(
        bot,
        request,
        Venue { guild, channel: request.channel, has_bot: bot.is_member_of(guild).await },
        terms,
        challenge,
    )
    .await
}

async fn open(
    bot: &Arc<Bot>,
    request: &Request,
    venue: Venue,
    terms: Terms,
    challenge: Challenge,
) -> Result<Reply, Refusal> {
    let state = bot.arena.open(venue, terms, challenge, request.event).await?;
    tracing::info!(match_id = state.id.0, channel = venue.channel.0, "challenge made");
    if request.room() == Room::Dm {
        bot.deliver(state.id);
        return Ok(Reply::private(Message::new(say!(
            request.language,
            "rematch-offered",
            channel = channel_link(venue.channel)
        ))));
    }
    bot.ledger.note_access(state.id, state.stage(), request.access);
    let claim = bot.claim(state.id, Audience::Channel).for_message(Shows::Card(state.stage()));
    Ok(Reply::public(messages::card(request.language, &bot.view(&state))).settling(claim))
}

/// **Accept**, **Decline** or **Cancel**: each rewrites the challenge's message.
pub async fn respond(call: Call<'_>, action: Action) -> Result<Reply, Refusal> {
    let claim = call.bot.claim(call.state.id, Audience::Channel);
    let state = call.act(None, action).await?;
    let card = messages::card(call.request.language, &call.bot.view(&state));
    Ok(Reply::update(card).settling(claim.for_message(Shows::Card(state.stage()))))
}

/// Offers a rematch or, if the opponent already has, accepts theirs.
pub async fn rematch(call: Call<'_>) -> Result<Reply, Refusal> {
    let Call { bot, request, state } = call;
    let challenge = state.rematch(&request.by).map_err(|_| Refusal::NotYourRematch)?;
    let theirs =
        challenge.invited.as_ref().map(|opponent| bot.arena.of_player(opponent.id)).unwrap_or_default();
    let offer = theirs
        .into_iter()
        .find(|other| other.pending().is_some_and(|offer| offer.rematch_of == Some(state.id)));
    match offer {
        Some(offer) => {
            let accepted = bot.act(request, offer.id, None, Action::Accept).await;
            bot.deliver(offer.id);
            accepted?;
            Ok(Reply::passing(messages::rematch_accepted(request.language, offer.id)))
        }
        None => {
            open(
                bot,
                request,
                Venue { has_bot: bot.is_member_of(state.venue.guild).await, ..state.venue },
                state.terms,
                challenge,
            )
            .await
        }
    }
}
