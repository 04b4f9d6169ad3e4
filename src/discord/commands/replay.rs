//! `/replay`, **Replay**, and the buttons that step through one.

use std::sync::Arc;

use super::{Call, Refusal, Reply};
use crate::discord::api::{A_FEW, with_retries};
use crate::discord::ui::messages::{Film, Finished};
use crate::discord::ui::{File, Message};
use crate::matches::{MatchView, PhaseView, Room};
use crate::render;
use crate::text::say;

/// The record and the buttons come at once, and the animation follows when it is drawn.
pub fn replay(call: Call<'_>) -> Result<Reply, Refusal> {
    let Call { bot, request, state } = call;
    let (view, language) = (bot.view(state), request.language);
    let finished = finished(&view)?;
    let Some(interaction) = request.interaction().filter(|_| !request.access.lacks_files).cloned() else {
        return Ok(Reply::private(finished.overview(language, Film::NoFiles)));
    };
    let (id, replay) = (state.id, finished.revealed.replay.clone());
    let draw = move || Some(File::ready(format!("battleship-{id}.gif"), render::gif(&replay)?));
    let Some(film) = bot.studio.films.order(id, draw) else {
        return Ok(Reply::private(finished.overview(language, Film::Busy)));
    };
    let (bot, (caption, alt_text)) = (Arc::clone(bot), finished.caption(language));
    let is_ephemeral = request.room() == Room::Channel;
    Ok(Reply::private(finished.overview(language, Film::Follows)).afterwards(move |sent| {
        bot.tasks.clone().spawn(async move {
            sent?;
            let (film, apology) = (
                film.await.map(|film| caption.attach(film, alt_text)),
                Message::new(say!(language, "replay-failed")),
            );
            for message in film.iter().chain([&apology]) {
                match with_retries(A_FEW, || bot.rest.follow_up(&interaction, message, is_ephemeral)).await {
                    Ok(_) => break,
                    Err(failure) => tracing::warn!(match_id = id.0, %failure, "a replay was not delivered"),
                }
            }
            Some(())
        });
    }))
}

/// With no `turn`, it opens a new message at the start.
pub fn step(call: Call<'_>, turn: Option<usize>) -> Result<Reply, Refusal> {
    let view = call.bot.view(call.state);
    let message = finished(&view)?.step(call.look(), turn.unwrap_or(0));
    Ok(if turn.is_some() { Reply::private_update(message) } else { Reply::private(message) })
}

pub fn finished(view: &MatchView) -> Result<Finished<'_>, Refusal> {
    match view.phase {
        PhaseView::Over { .. } | PhaseView::Dropped(..) => Finished::of(view).ok_or(Refusal::NothingToReplay),
        _ => Err(Refusal::NotFinished),
    }
}
