//! Removes what is no longer needed, so that a channel keeps each player's latest grid, and a DM its latest console.

use std::sync::Arc;
use std::time::Duration;

use super::Delivery;
use super::plan::Planner;
use super::shown::{Audience, DmKind, Notice, TurnVersion};
use super::state::MatchDelivery;
use crate::discord::api::{ApiError, FEW_TRIES, PostError, SendRoute, SentMessage, with_retries};
use crate::discord::ui::Message;
use crate::game::Side;
use crate::matches::{MatchId, Progress, Via};

/// How long a request waits for the budget before the old message is left as it is.
const TIMEOUT: Duration = Duration::from_secs(30);
/// How many grids are still kept track of after such a wait.
const GRIDS_KEPT: usize = 4;

pub struct TidyTask {
    pub sent: SentMessage,
    /// What it is to say instead. With `None`, it is removed.
    message: Option<Message>,
    /// Whether the channel's own route may be used, for want of a token.
    has_channel: bool,
}

/// The next message to remove or to correct, unless one is being tidied already.
pub fn next(planner: &Planner<'_>, delivery: &mut MatchDelivery) -> Option<TidyTask> {
    if delivery.is_tidying {
        return None;
    }
    let task = next_private(planner, delivery).or_else(|| next_public(planner, delivery));
    delivery.is_tidying = task.is_some();
    task
}

fn next_private(planner: &Planner<'_>, delivery: &mut MatchDelivery) -> Option<TidyTask> {
    let can_reach =
        |sent: &SentMessage| if sent.is_ephemeral { sent.has_token() } else { planner.ownership.dms };
    let take = |side: Side| std::iter::from_fn(|| delivery.dms[side].replaced.pop()).find(can_reach);
    let sent = Side::BOTH.into_iter().find_map(take)?;
    Some(TidyTask { has_channel: !sent.is_ephemeral, sent, message: None })
}

fn next_public(planner: &Planner<'_>, delivery: &mut MatchDelivery) -> Option<TidyTask> {
    let (state, venue) = (planner.state, planner.state.venue);
    // An edit on its way could undo this one.
    while planner.ownership.channels && delivery.cursor(Audience::main(venue)).sending.is_none() {
        let (sent, message, is_wanted) =
            take_notice(planner, delivery).or_else(|| take_grid(planner, delivery))?;
        let audience = Audience::in_channel(venue, sent.channel()).unwrap_or(Audience::Channel);
        let error = delivery.channel_at(audience).error.map(|(error, _)| error);
        let has_channel = venue.has_bot && error.is_none() && !state.is_bot_removed();
        let is_closed = matches!(error, Some(PostError::Deleted | PostError::Locked));
        if is_wanted && (has_channel || sent.has_token() && !is_closed) {
            return Some(TidyTask { sent, message, has_channel });
        }
    }
    None
}

/// A message, what it is to become, and whether the server wants that done.
type Outdated = (SentMessage, Option<Message>, bool);

/// Takes a ping that has been answered, or gives a reminder whose deadline has changed.
fn take_notice(planner: &Planner<'_>, delivery: &mut MatchDelivery) -> Option<Outdated> {
    let (state, notices) = (planner.state, &mut delivery.notices);
    let has_left =
        |sent: &SentMessage| state.paused_from.is_some() && sent.channel() != state.venue.main_channel();
    let is_answered = |notice: &Notice| !notice.kind.needs_attention(state, notice.side, notice.at);
    if let Some(index) = notices.iter().position(|(sent, notice)| is_answered(notice) || has_left(sent)) {
        return Some((notices.remove(index).0, None, planner.is_tidy));
    }
    let stamp = TurnVersion::of(state);
    let (sent, notice) =
        notices.iter_mut().find(|(_, it)| it.kind == DmKind::Reminder && it.stamp != stamp)?;
    notice.stamp = stamp;
    Some((sent.clone(), Some(planner.notice(planner.channel, notice.kind, notice.side, Via::Channel)?), true))
}

/// Takes the oldest grid that a newer one, or the ending, has outdated.
fn take_grid(planner: &Planner<'_>, delivery: &mut MatchDelivery) -> Option<Outdated> {
    let main = Audience::main(planner.state.venue);
    let has_one_grid = planner.has_one_grid(delivery, main);
    let is_over = delivery.channel_at(main).cursor.arrived == Some(Progress::Over);
    let current = Side::BOTH.map(|side| Some(planner.current_grid(delivery, side, has_one_grid)?.sent.id));
    let index = delivery.grids.iter().position(|grid| is_over || !current.contains(&Some(grid.sent.id)))?;
    Some((delivery.grids.remove(index).sent, None, planner.is_tidy))
}

pub async fn run(service: Arc<Delivery>, id: MatchId, TidyTask { sent, message, has_channel }: TidyTask) {
    let attempt = || async {
        if !sent.has_token() {
            service.rest.transport.budget.wait().await;
        }
        match &message {
            Some(message) => service.sender.message(message, [SendRoute::Edit(&sent)]).send().await.map(drop),
            None => service.rest.delete(&sent).await,
        }
    };
    let work = async {
        let had_token = sent.has_token();
        match with_retries(FEW_TRIES, attempt).await {
            // Discord no longer takes the token.
            Err(ApiError::Refused { .. }) if had_token && !sent.has_token() && has_channel => {
                with_retries(FEW_TRIES, attempt).await
            }
            outcome => outcome,
        }
    };
    let outcome = tokio::time::timeout(TIMEOUT, work).await;
    if let Ok(Err(failure)) = &outcome {
        tracing::debug!(match_id = id.0, %failure, "an old message stays");
    }
    service.states.edit(id, |MatchDelivery { grids, is_tidying, .. }| {
        if outcome.is_err() {
            grids.drain(..grids.len().saturating_sub(GRIDS_KEPT));
        }
        *is_tidying = false;
    });
}
