//! Which match a request is about. It never guesses.

use std::sync::Arc;

use crate::arena::Rejected;
use crate::discord::bot::Bot;
use crate::discord::button::{Button, Purpose};
use crate::discord::limits::{BUTTONS_PER_ROW, CUSTOM_ID_CHARS, ROWS};
use crate::discord::message::{Message, button};
use crate::discord::messages::{channel_link, label};
use crate::discord::refusal::Refusal;
use crate::discord::reply::Reply;
use crate::discord::request::{Request, Source};
use crate::game::notation::{NotationError, Typed};
use crate::matches::{Denied, Match, MatchId, Room};
use crate::text::say;

pub enum Found {
    One(Arc<Match>),
    Unsure(Vec<Arc<Match>>),
}

pub fn in_channel(bot: &Bot, request: &Request) -> Result<Arc<Match>, Refusal> {
    bot.arena.in_channel(request.channel).ok_or_else(|| {
        let own = bot.arena.of_player(request.by.id);
        Refusal::NoMatchHere(own.iter().rfind(|state| state.is_under_way()).map(|state| state.venue.channel))
    })
}

/// A button works in its match's channel, and in the DMs of that match's players.
pub async fn by_button(bot: &Bot, request: &Request, id: MatchId) -> Result<Arc<Match>, Refusal> {
    let reachable = |state: &Arc<Match>| match request.room() {
        Room::Channel => state.venue.channel == request.channel,
        Room::Dm => state.side_of(request.by.id).is_some(),
    };
    // Numbers are used again after a backup is restored, so a message from before the challenge means another match.
    let is_its_own = |state: &Arc<Match>| match request.source {
        Source::Click { message, .. } => message > state.opened_by,
        Source::Command(_) | Source::Text => true,
    };
    Ok(bot.arena.find(id).await?.filter(reachable).filter(is_its_own).ok_or(Rejected::Unknown)?)
}

pub fn for_typed(bot: &Bot, request: &Request) -> Result<Found, Refusal> {
    if request.room() == Room::Channel {
        return in_channel(bot, request).map(Found::One);
    }
    let user = request.by.id;
    let (mut live, challenges): (Vec<_>, Vec<_>) =
        bot.arena.of_player(user).into_iter().partition(|state| state.is_under_way());
    let attention = bot.focus.of(user);
    match live.len() {
        0 if challenges.is_empty() => return Err(Refusal::NoMatch),
        0 => return Err(Denied::NotAccepted.into()),
        // If the match last shown has just ended, this input may have been meant for that one.
        1 if attention.last_shown.is_none_or(|shown| shown == live[0].id) => {
            return Ok(Found::One(live.remove(0)));
        }
        _ => {}
    }
    let is_waiting = |state: &Match| state.side_of(user).is_some_and(|side| state.waits_for(side));
    let waiting: Vec<_> = live.iter().filter(|state| is_waiting(state)).map(|state| state.id).collect();
    // Staying with a match that waits for the opponent would hide one that waits for them.
    let stays_with =
        |shown| attention.last_acted_on == Some(shown) && (waiting.is_empty() || waiting.contains(&shown));
    let meant = attention.last_shown.filter(|&shown| waiting == [shown] || stays_with(shown));
    if let Some(index) = live.iter().position(|state| Some(state.id) == meant) {
        return Ok(Found::One(live.remove(index)));
    }
    live.sort_by_key(|state| !is_waiting(state));
    Ok(Found::Unsure(live))
}

pub fn ask_which(request: &Request, matches: &[Arc<Match>], typed: &Typed) -> Result<Reply, Refusal> {
    if typed.verb.is_none() && !typed.names_a_cell() {
        return Err(Refusal::NotAMove);
    }
    let language = request.language;
    let (mut question, mut buttons) = (Message::new(say!(language, "which-match")), Vec::new());
    for state in matches.iter().take(ROWS * BUTTONS_PER_ROW) {
        let side = state.seat(request.by.id)?;
        let (Some(version), Some(seats)) = (state.version(side), state.seats()) else { continue };
        let purpose = Purpose::Route(version, typed.to_string());
        // The short form of any whole fleet fits, so what does not is no valid move.
        if (Button { id: state.id, purpose: purpose.clone() }).to_string().len() > CUSTOM_ID_CHARS {
            return Err(NotationError::NotAPlacement.into());
        }
        let key = if state.waits_for(side) { "which-waiting" } else { "which-other" };
        question = question.note(&say!(
            language,
            key,
            number = state.id.0,
            channel = channel_link(state.venue.channel)
        ));
        let opponent = label(language, &seats[!side].player);
        buttons.push(button(
            state.id,
            purpose,
            say!(language, "button-match", number = state.id.0, opponent = opponent),
        ));
    }
    Ok(Reply::private(question.buttons(buttons)))
}
