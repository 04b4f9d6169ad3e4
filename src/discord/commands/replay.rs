//! `/replay`, **Replay**, and the buttons that step through one.

use std::sync::Arc;

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::api::{FEW_TRIES, Origin, SendRoute};
use crate::discord::input::Shared;
use crate::discord::ui::messages::{Finished, GifStatus};
use crate::discord::ui::{File, Message};
use crate::matches::{MatchView, PhaseView, Via};
use crate::render;
use crate::text::say;

/// The record and the buttons come at once, and the animation follows when it is drawn.
pub fn replay(ctx: MatchContext<'_>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    let (view, language) = (ctx.view(), request.language);
    let finished = finished(&view)?;
    let Some(interaction) = request.interaction().filter(|_| !request.access.lacks_files).cloned() else {
        return Ok(Reply::private(finished.overview(language, GifStatus::NoFiles, false)));
    };
    // Until it is sent, the animation counts as one more of their actions.
    let (Ok(slot), Ok(gif)) = (bot.admission.admit(request.by.id), animation(ctx, finished)) else {
        return Ok(Reply::private(finished.overview(language, GifStatus::Busy, false)));
    };
    let (bot, id) = (Arc::clone(bot), state.id);
    let overview = finished.overview(language, GifStatus::Follows, ctx.may_share(Shared::Replay));
    let is_ephemeral = request.via() == Via::Channel;
    Ok(Reply::private(overview).after_send(move |sent| {
        bot.tasks.clone().spawn(Origin::current().scope(async move {
            let _slot = sent.and(Some(slot))?;
            let gif = gif.await.zip(Finished::of(&view));
            let gif = gif.map(|(gif, finished)| finished.animation(language, Message::default(), gif));
            let apology = Message::new(say!(language, "replay-failed"));
            for message in gif.iter().chain([&apology]) {
                let route = SendRoute::FollowUp { token: &interaction, is_ephemeral };
                match bot.sender.message(message, [route]).tries(FEW_TRIES).send().await {
                    Ok(_) => break,
                    Err(failure) => tracing::debug!(match_id = id.0, %failure, "a replay was not delivered"),
                }
            }
            Some(())
        }));
    }))
}

/// Has the animation drawn.
pub fn animation(
    MatchContext { bot, request, state }: MatchContext<'_>,
    finished: Finished<'_>,
) -> Result<impl Future<Output = Option<Arc<File>>> + use<>, Refusal> {
    let (id, replay) = (state.id, finished.revealed.replay.clone());
    Ok(bot.replays.request(&bot.jobs, request.by.id, id, move |pause| {
        Some(File::ready(format!("battleship-{id}.gif"), render::gif(&replay, pause)?))
    })?)
}

/// With no `turn`, it opens a new message at the start.
pub fn step(ctx: MatchContext<'_>, turn: Option<usize>) -> CommandResult {
    let view = ctx.view();
    let message = finished(&view)?.step(ctx.options(), turn.unwrap_or(0));
    Ok(if turn.is_some() { Reply::private_update(message) } else { Reply::private(message) })
}

pub fn finished(view: &MatchView) -> Result<Finished<'_>, Refusal> {
    match view.phase {
        PhaseView::Over { .. } | PhaseView::Dropped(..) => Finished::of(view).ok_or(Refusal::NothingToReplay),
        _ => Err(Refusal::NotFinished),
    }
}
