//! Which match a button, an option or a command with no input is about. It never guesses.

use std::sync::Arc;

use super::Refusal;
use crate::discord::bot::Bot;
use crate::discord::input::{Request, Source};
use crate::live::LiveError;
use crate::matches::{Match, MatchId, Progress, Via};

/// The matches that they watch or have just watched, oldest first. They can reach those from their DM alone.
pub fn watched(bot: &Bot, request: &Request) -> Vec<MatchId> {
    if request.via() == Via::Dm { bot.delivery.recent.watched_by(request.by.id) } else { Vec::new() }
}

/// The match that a button, a reply or the `match` option names. One that they may not see is unknown.
pub async fn named(bot: &Bot, request: &Request, id: MatchId) -> Result<Arc<Match>, Refusal> {
    let found = bot.live.find(id).await.map_err(|_| Refusal::Unread)?;
    // A spectator's ending keeps its buttons for good.
    let was_shown =
        request.via() == Via::Dm && matches!(request.source, Source::Click { is_offered: true, .. });
    let found = found.filter(|state| {
        state.is_visible_to(request.by.id, request.channel)
            || was_shown && state.progress() == Progress::Over
            || watched(bot, request).contains(&id)
    });
    match request.source {
        // Numbers are used again after a backup is restored, so a message from before the challenge means another match.
        Source::Click { message, .. } => {
            Ok(found.filter(|state| message > state.opened_by).ok_or(LiveError::Unknown)?)
        }
        Source::Command(_) | Source::Text { .. } => found.ok_or(Refusal::NoSuchMatch),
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
    bot.live.in_channel(request.channel).or_else(away).ok_or_else(|| none_here(bot, request))
}

/// The finished match named, or the latest that ended here, or else their own latest or one that they watch.
pub async fn finished(bot: &Bot, request: &Request, about: Option<MatchId>) -> Result<Arc<Match>, Refusal> {
    if let Some(id) = about {
        return named(bot, request, id).await;
    }
    // In their DM, "here" would find only their matches against the computer.
    let here = Some(request.channel).filter(|_| request.via() == Via::Channel);
    let watched = watched(bot, request).pop();
    for (person, channel) in [(None, here), (Some(request.by.id), None)] {
        let latest = bot.store.latest(person, channel, 1).await.map_err(|_| Refusal::Unread)?;
        if let Some(state) = latest.into_iter().next() {
            let newer =
                watched.filter(|&id| id > state.id && bot.live.get(id).is_none_or(|it| !it.is_under_way()));
            return match newer {
                Some(id) => named(bot, request, id).await,
                None => Ok(Arc::new(state)),
            };
        }
    }
    if let Some(id) = watched {
        return named(bot, request, id).await;
    }
    bot.live.in_channel(request.channel).ok_or(Refusal::NothingFinished)
}

/// A match of theirs that ran out of time where the bot can only reply, and so could not be announced.
pub async fn ended_unannounced(bot: &Bot, request: &Request) -> Option<Arc<Match>> {
    if request.has_bot
        || bot.live.of_player(request.by.id).iter().any(|own| own.venue.channel == request.channel)
    {
        return None;
    }
    bot.store.latest(None, Some(request.channel), 1).await.ok()?.pop().map(Arc::new)
}

/// The match that a typed `rematch` follows: the one named, or else the last that they finished.
pub async fn last_played(
    bot: &Bot,
    request: &Request,
    about: Option<MatchId>,
) -> Result<Arc<Match>, Refusal> {
    let is_over = |state: &Arc<Match>| state.seats().is_some() && !state.is_under_way();
    if let Some(id) = about {
        return Some(named(bot, request, id).await?).filter(is_over).ok_or(Refusal::NothingToRematch);
    }
    // The store does not list a match that ended before its battle.
    if let Some((id, _)) = bot.delivery.recent.last_of(request.by.id)
        && let Some(last) = bot.live.find(id).await.map_err(|_| Refusal::Unread)?.filter(is_over)
    {
        return Ok(last);
    }
    let mut latest = bot.store.latest(Some(request.by.id), None, 1).await.map_err(|_| Refusal::Unread)?;
    latest.pop().map(Arc::new).ok_or(Refusal::NothingToRematch)
}

pub fn only_one_here(bot: &Bot, request: &Request) -> Option<Arc<Match>> {
    let mut seen = bot.live.seen_from(request.channel);
    if seen.len() > 1 {
        seen.retain(|state| state.side_of(request.by.id).is_none());
    }
    seen.pop().filter(|_| seen.is_empty())
}

pub fn none_here(bot: &Bot, request: &Request) -> Refusal {
    if !bot.live.seen_from(request.channel).is_empty() {
        return Refusal::OnlyAway;
    }
    if request.via() == Via::Dm {
        return Refusal::NotFromDm;
    }
    let own = bot.live.of_player(request.by.id);
    Refusal::NoMatchHere(own.iter().rfind(|state| state.is_under_way()).map(|state| (state.id, state.venue)))
}
