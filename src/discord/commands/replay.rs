//! `/replay`, **Replay**, and the buttons that step through one.

use super::reply::CommandResult;
use std::sync::Arc;

use super::context::MatchContext;
use super::{Refusal, Reply};
use crate::discord::api::{FEW_TRIES, with_retries};
use crate::discord::ui::messages::{Finished, GifStatus};
use crate::discord::ui::{File, Message};
use crate::matches::{MatchView, PhaseView, Via};
use crate::render;
use crate::text::say;

/// The record and the buttons come at once, and the animation follows when it is drawn.
pub fn replay(ctx: MatchContext<'_>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    let (view, language) = (bot.arena.view(state), request.language);
    let finished = finished(&view)?;
    let Some(interaction) = request.interaction().filter(|_| !request.access.lacks_files).cloned() else {
        return Ok(Reply::private(finished.overview(language, GifStatus::NoFiles)));
    };
    let (id, replay) = (state.id, finished.revealed.replay.clone());
    let draw = move || Some(File::ready(format!("battleship-{id}.gif"), render::gif(&replay)?));
    let Some(gif) = bot.replays.request(id, draw) else {
        return Ok(Reply::private(finished.overview(language, GifStatus::Busy)));
    };
    let (bot, (caption, alt_text)) = (Arc::clone(bot), finished.caption(language));
    let is_ephemeral = request.via() == Via::Channel;
    Ok(Reply::private(finished.overview(language, GifStatus::Follows)).after_send(move |sent| {
        bot.tasks.clone().spawn(async move {
            sent?;
            let gif = gif.await.map(|gif| caption.attach(gif, alt_text));
            let apology = Message::new(say!(language, "replay-failed"));
            for message in gif.iter().chain([&apology]) {
                let payload = bot.renderer.finish(message).await;
                let send = || bot.rest.follow_up(&interaction, payload.clone(), is_ephemeral);
                match with_retries(FEW_TRIES, send).await {
                    Ok(_) => break,
                    Err(failure) => tracing::warn!(match_id = id.0, %failure, "a replay was not delivered"),
                }
            }
            Some(())
        });
    }))
}

/// With no `turn`, it opens a new message at the start.
pub fn step(ctx: MatchContext<'_>, turn: Option<usize>) -> CommandResult {
    let view = ctx.bot.arena.view(ctx.state);
    let message = finished(&view)?.step(ctx.options(), turn.unwrap_or(0));
    Ok(if turn.is_some() { Reply::private_update(message) } else { Reply::private(message) })
}

pub fn finished(view: &MatchView) -> Result<Finished<'_>, Refusal> {
    match view.phase {
        PhaseView::Over { .. } | PhaseView::Dropped(..) => Finished::of(view).ok_or(Refusal::NothingToReplay),
        _ => Err(Refusal::NotFinished),
    }
}
