//! `/watch`, **Watch**, **Refresh** and **Stop watching**.

use super::reply::CommandResult;
use std::sync::Arc;

use super::Reply;
use super::context::MatchContext;
use crate::discord::bot::Bot;
use crate::discord::delivery::{WatchOutcome, WatchReply};
use crate::discord::input::Request;
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, WatchMode};
use crate::matches::MatchId;

pub async fn watch(ctx: MatchContext<'_>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    state.check_spectator(request.by.id)?;
    if !state.venue.has_bot {
        return Ok(Reply::ephemeral(view(ctx, WatchMode::Private)));
    }
    let prompt = |key| Reply::ephemeral(messages::watch_prompt(request.language, state.id, key));
    Ok(match bot.delivery.add_spectator(state.id, request.by.id, request.event).await {
        WatchOutcome::Added(key) => {
            let (bot, can_attach) = (Arc::clone(bot), !request.access.lacks_files);
            prompt("watch-sending").after_send(move |sent| {
                bot.delivery.update_spectator(key, sent.map(|sent| WatchReply { sent, can_attach }));
            })
        }
        WatchOutcome::Already => prompt("watch-already"),
        WatchOutcome::Full => Reply::ephemeral(view(ctx, WatchMode::Full)),
    })
}

pub fn refresh(ctx: MatchContext<'_>) -> Reply {
    Reply::private_update(view(ctx, WatchMode::Private))
}

/// Handles **Stop watching**. It is pressed in a DM, so its answer must not tell whether the match exists.
pub async fn stop(bot: &Bot, request: &Request, id: MatchId) -> Reply {
    bot.delivery.remove_spectator(id, request.by.id).await;
    Reply::private_update(messages::watch_stopped(request.language, id))
}

fn view(MatchContext { bot, request, state }: MatchContext<'_>, mode: WatchMode) -> Message {
    bot.delivery.spectator_view(state, request.by.id, !request.access.lacks_files, mode)
}
