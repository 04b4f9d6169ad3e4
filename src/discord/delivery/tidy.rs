//! Edits older turns down to their words, so that a channel holds a log and each side's latest grid.

use std::sync::Arc;
use std::time::Duration;

use super::state::{MatchDelivery, PostedGrid};
use super::{Audience, Delivery};
use crate::discord::api::{FEW_TRIES, SentMessage, with_retries};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, RenderOptions};
use crate::matches::{Match, MatchId, Progress};

/// How long an edit waits for the budget before the old message is left as it is.
const EDIT_TIMEOUT: Duration = Duration::from_secs(30);

/// The next message to edit and what it is to say, unless one is being edited already.
pub fn next(
    state: &Match,
    delivery: &mut MatchDelivery,
    is_on: bool,
    options: RenderOptions,
) -> Option<(SentMessage, Message)> {
    let channel = delivery.channel_of(Audience::main(state.venue));
    let (shown, is_blocked) = (channel.cursor.arrived, channel.error.is_some() || state.is_bot_removed());
    while !delivery.is_tidying {
        let PostedGrid { sent, from, to } = take_outdated(&mut delivery.grids, state, shown)?;
        let can_edit = sent.has_token() || state.venue.has_bot && !is_blocked;
        if let Some(seats) = state.seats().filter(|_| can_edit && is_on) {
            delivery.is_tidying = true;
            let (mode, turns) = (state.terms.rules.mode, from.into()..to.into());
            return Some((sent, messages::log(options, seats, mode, state.shots(), turns)));
        }
    }
    None
}

/// Takes the oldest grid that is outdated by a newer one of the same side, or by the ending.
fn take_outdated(grids: &mut Vec<PostedGrid>, state: &Match, shown: Option<Progress>) -> Option<PostedGrid> {
    let shooter =
        |grid: &PostedGrid| state.shots().iter().rfind(|shot| shot.turn < grid.to).map(|shot| shot.by);
    // Against the computer, every grid is the one player's.
    let shooter = |grid: &PostedGrid| shooter(grid).filter(|_| state.solo.is_none());
    let is_outdated = |old: &PostedGrid| {
        shown == Some(Progress::Over)
            || grids.iter().any(|new| new.to > old.to && shooter(new) == shooter(old))
    };
    Some(grids.remove(grids.iter().position(is_outdated)?))
}

pub async fn run(service: Arc<Delivery>, id: MatchId, sent: SentMessage, log: Message) {
    let payload = service.renderer.finish(&log).await;
    let edit = with_retries(FEW_TRIES, || async {
        if !sent.has_token() {
            service.rest.transport.budget.wait().await;
        }
        service.rest.edit(&sent, &payload).await
    });
    let outcome = tokio::time::timeout(EDIT_TIMEOUT, edit).await;
    if let Ok(Err(failure)) = &outcome {
        tracing::debug!(match_id = id.0, %failure, "an old turn keeps its grid");
    }
    service.states.edit(id, |MatchDelivery { grids, is_tidying, .. }| {
        if outcome.is_err() {
            grids.drain(..grids.len().saturating_sub(2));
        }
        *is_tidying = false;
    });
}
