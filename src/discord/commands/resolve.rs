//! Which match a request is about. It never guesses.

use super::reply::CommandResult;
use std::sync::Arc;

use super::{Refusal, Reply};
use crate::arena::ArenaError;
use crate::discord::bot::Bot;
use crate::discord::input::{Request, Source};
use crate::discord::ui::limits::{BUTTONS_PER_ROW, CUSTOM_ID_CHARS, ROWS};
use crate::discord::ui::messages::label;
use crate::discord::ui::{CustomId, Message, Purpose, button};
use crate::game::notation::{NotationError, Typed};
use crate::game::{Coord, Size};
use crate::matches::{Match, MatchError, MatchId, Via};
use crate::text::say;

pub enum Found {
    One(Arc<Match>),
    Unsure(Vec<Arc<Match>>),
}

/// The match that a button, a reply or the `match` option names. One that they may not see is unknown.
pub async fn named(bot: &Bot, request: &Request, id: MatchId) -> Result<Arc<Match>, Refusal> {
    let found = bot.arena.find(id).await.map_err(|_| Refusal::Unread)?;
    let found = found.filter(|state| state.is_visible_to(request.by.id, request.channel));
    match request.source {
        // Numbers are used again after a backup is restored, so a message from before the challenge means another match.
        Source::Click { message, .. } => {
            Ok(found.filter(|state| message > state.opened_by).ok_or(ArenaError::Unknown)?)
        }
        Source::Command(_) | Source::Text => found.ok_or(Refusal::NoSuchMatch),
    }
}

/// The match named, or this channel's, or else the only one that began here if `may_be_away`.
pub async fn here(
    bot: &Bot,
    request: &Request,
    about: Option<MatchId>,
    may_be_away: bool,
) -> Result<Arc<Match>, Refusal> {
    if let Some(id) = about {
        return named(bot, request, id).await;
    }
    let away = || only_one_here(bot, request).filter(|_| may_be_away);
    bot.arena.in_channel(request.channel).or_else(away).ok_or_else(|| none_here(bot, request))
}

/// The finished match named, or the latest that ended here, or else their own latest.
pub async fn finished(bot: &Bot, request: &Request, about: Option<MatchId>) -> Result<Arc<Match>, Refusal> {
    if let Some(id) = about {
        return named(bot, request, id).await;
    }
    // In their DM, "here" would find only their matches against the computer.
    let here = Some(request.channel).filter(|_| request.via() == Via::Channel);
    for (person, channel) in [(None, here), (Some(request.by.id), None)] {
        let latest = bot.store.latest(person, channel, 1).await.map_err(|_| Refusal::Unread)?;
        if let Some(state) = latest.into_iter().next() {
            return Ok(Arc::new(state));
        }
    }
    bot.arena.in_channel(request.channel).ok_or(Refusal::NothingFinished)
}

/// A match of theirs that ran out of time where the bot can only reply, and so could not be announced.
pub async fn ended_unannounced(bot: &Bot, request: &Request) -> Option<Arc<Match>> {
    if request.has_bot
        || bot.arena.of_player(request.by.id).iter().any(|own| own.venue.channel == request.channel)
    {
        return None;
    }
    bot.store.latest(None, Some(request.channel), 1).await.ok()?.pop().map(Arc::new)
}

fn only_one_here(bot: &Bot, request: &Request) -> Option<Arc<Match>> {
    let mut seen = bot.arena.seen_from(request.channel);
    if seen.len() > 1 {
        seen.retain(|state| state.side_of(request.by.id).is_none());
    }
    seen.pop().filter(|_| seen.is_empty())
}

fn none_here(bot: &Bot, request: &Request) -> Refusal {
    if !bot.arena.seen_from(request.channel).is_empty() {
        return Refusal::OnlyAway;
    }
    if request.via() == Via::Dm {
        return Refusal::NotFromDm;
    }
    let own = bot.arena.of_player(request.by.id);
    Refusal::NoMatchHere(own.iter().rfind(|state| state.is_under_way()).map(|state| (state.id, state.venue)))
}

/// The match that a typed command or DM text is for. Anyone may use `/board`; the rest is for players.
pub fn for_typed(bot: &Bot, request: &Request, is_board_command: bool) -> Result<Found, Refusal> {
    match request.via() {
        Via::Channel => in_channel(bot, request, is_board_command),
        Via::Dm => in_dm(bot, request),
    }
}

/// This channel's match. If they are not in it but have their own that began here, it is asked which.
fn in_channel(bot: &Bot, request: &Request, is_board_command: bool) -> Result<Found, Refusal> {
    let is_theirs = |state: &Arc<Match>| state.side_of(request.by.id).is_some();
    let held = bot.arena.in_channel(request.channel);
    if let Some(state) = held.clone().filter(|state| is_board_command || is_theirs(state)) {
        return Ok(Found::One(state));
    }
    let mut own: Vec<_> = bot.arena.seen_from(request.channel).into_iter().filter(is_theirs).collect();
    // The channel's own match may have just ended, so a move is never guessed to be for one played elsewhere.
    if own.len() > usize::from(is_board_command) {
        return Ok(Found::Unsure(own));
    }
    let found = own.pop().or(held).or_else(|| only_one_here(bot, request));
    found.map(Found::One).ok_or_else(|| none_here(bot, request))
}

fn in_dm(bot: &Bot, request: &Request) -> Result<Found, Refusal> {
    let user = request.by.id;
    let (mut live, challenges): (Vec<_>, Vec<_>) =
        bot.arena.of_player(user).into_iter().partition(|state| state.is_under_way());
    if live.iter().any(|state| state.venue.has_bot) {
        live.retain(|state| state.venue.has_bot);
    }
    let context = bot.delivery.dm_contexts.of(user);
    let is_sure = !context.was_interrupted(request.event, live.len() > 1);
    match live.len() {
        0 if challenges.is_empty() => return Err(Refusal::NoMatch),
        0 => return Err(MatchError::NotAccepted.into()),
        // If the match last shown has just ended, this input may have been meant for that one.
        1 if is_sure && context.last_shown.is_none_or(|shown| shown == live[0].id) => {
            return Ok(Found::One(live.remove(0)));
        }
        _ => {}
    }

    let waiting: Vec<_> =
        live.iter().filter(|state| state.waits_for_user(user)).map(|state| state.id).collect();
    // The DM does not stay with a match that waits for the opponent while another waits for them.
    let stays_with =
        |shown| context.last_acted_on == Some(shown) && (waiting.is_empty() || waiting.contains(&shown));
    let meant = context.last_shown.filter(|&shown| is_sure && (waiting == [shown] || stays_with(shown)));
    if let Some(index) = live.iter().position(|state| Some(state.id) == meant) {
        return Ok(Found::One(live.remove(index)));
    }
    live.sort_by_key(|state| !state.waits_for_user(user));
    Ok(Found::Unsure(live))
}

pub fn ask_which(request: &Request, matches: &[Arc<Match>], typed: &Typed) -> CommandResult {
    if typed.verb.is_none() && !typed.names_a_cell() {
        return Err(Refusal::NotAMove);
    }
    let language = request.language;
    let largest = Size::new(Size::LARGEST).unwrap_or(Size::STANDARD);
    let shots = typed.shots(largest).ok().filter(|cells| (1..=5).contains(&cells.len()));
    let question = match shots {
        Some(cells) => say!(language, "which-match-for", cells = Coord::list(cells, " ")),
        None => say!(language, "which-match"),
    };
    let (mut question, mut buttons) = (Message::new(question), Vec::new());
    for state in matches.iter().take(ROWS * BUTTONS_PER_ROW) {
        let side = state.require_side(request.by.id)?;
        let (Some(revision), Some(seats)) = (state.revision(side), state.seats()) else { continue };
        let purpose = Purpose::Route(revision, typed.to_string());
        // The input must fit in a button's id. Any whole fleet's short form does, so longer input is no move.
        if (CustomId { id: state.id, purpose: purpose.clone() }).to_string().len() > CUSTOM_ID_CHARS {
            return Err(NotationError::NotAPlacement.into());
        }
        let key = if state.waits_for(side) { "which-waiting" } else { "which-other" };
        question = question.note(&say!(language, key, number = state.id, place = state.venue));
        let opponent = label(language, &seats[!side].player);
        buttons.push(button(state.id, purpose, say!(language, "button-match", number = state.id, opponent)));
    }
    Ok(Reply::private(question.buttons(buttons)))
}
