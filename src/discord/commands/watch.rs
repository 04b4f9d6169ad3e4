//! `/watch`, **Watch**, **Refresh** and **Stop watching**.

use std::sync::Arc;

use super::{CommandResult, MatchContext, Refusal, Reply, resolve};
use crate::discord::api::SentMessage;
use crate::discord::bot::Bot;
use crate::discord::delivery::{WatchOutcome, WatchReply};
use crate::discord::input::{Request, Source};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, WatchMode};
use crate::matches::{MatchId, Via};

pub async fn watch(ctx: MatchContext<'_>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    state.check_spectator(request.by.id)?;
    let answer = |mode| Reply::ephemeral(view(ctx, mode));
    if !state.venue.has_bot {
        return Ok(answer(WatchMode::Private));
    }
    // From a DM, only a spectator can reach the match.
    if request.via() == Via::Dm {
        return Ok(answer(WatchMode::Already));
    }
    Ok(match bot.delivery.add_spectator(state.id, request.by.id, request.event).await? {
        WatchOutcome::Added(key) => {
            let (bot, can_attach) = (Arc::clone(bot), !request.access.lacks_files);
            answer(WatchMode::DmFollows).after_send(move |sent| {
                bot.delivery.update_spectator(key, sent.map(|sent| WatchReply { sent, can_attach }));
            })
        }
        WatchOutcome::Already => answer(WatchMode::Already),
        WatchOutcome::Full => answer(WatchMode::Full),
    })
}

pub fn refresh(ctx: MatchContext<'_>) -> Reply {
    Reply::private_update(view(ctx, WatchMode::Private))
}

/// Handles **Stop watching**. It is pressed in a DM, so its answer must not tell whether the match exists.
pub async fn stop(bot: &Arc<Bot>, request: &Request, id: MatchId) -> Reply {
    let (live, language) = (bot.delivery.remove_spectator(id, request.by.id).await, request.language);
    let is_pressed = |live: &SentMessage| matches!(request.source, Source::Click { message, .. } if message == live.snowflake());
    if let Some(live) = live.filter(|live| !is_pressed(live)) {
        let (bot, stopped) = (Arc::clone(bot), messages::watch_stopped(language, id));
        bot.tasks.clone().spawn(async move { bot.sender.edit(&live, &stopped).await });
    }
    Reply::private_update(messages::watch_stopped(language, id))
}

/// Handles a typed `stop`.
pub async fn stop_typed(bot: &Arc<Bot>, request: &Request, about: Option<MatchId>) -> CommandResult {
    let mut watched = resolve::watched(bot, request);
    watched.retain(|&id| {
        about.is_none_or(|about| about == id) && bot.live.get(id).is_some_and(|it| it.is_under_way())
    });
    match watched[..] {
        [] => Err(Refusal::NotWatching),
        [id] => Ok(stop(bot, request, id).await),
        _ => Ok(Reply::private(messages::stop_which(request.language, &watched))),
    }
}

fn view(MatchContext { bot, request, state }: MatchContext<'_>, mode: WatchMode) -> Message {
    bot.delivery.spectator_view(state, request.by.id, !request.access.lacks_files, mode)
}
