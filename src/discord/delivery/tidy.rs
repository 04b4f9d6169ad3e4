//! Edits older turns down to their words, so that a channel holds a log and each side's latest grid.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Audience;
use super::state::MatchDelivery;
use crate::discord::api::{FEW_TRIES, SentMessage, with_retries};
use crate::discord::bot::Bot;
use crate::discord::ui::{Message, messages};
use crate::matches::{Match, MatchId, Progress};

/// A bot that cannot spare an edit in this long leaves what is old as it is.
const EDIT_TIMEOUT: Duration = Duration::from_secs(30);

/// The messages that still show a turn's grid.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Untidy {
    grids: Vec<Grid>,
    #[serde(skip)]
    pub is_busy: bool,
}

#[derive(Serialize, Deserialize)]
struct Grid {
    sent: SentMessage,
    /// It tells of the turns from this one up to `to`, counted from zero.
    from: u16,
    to: u16,
}

impl Untidy {
    /// `seen` is what the channel had seen before it.
    pub fn keep(&mut self, sent: Option<SentMessage>, seen: Option<Progress>, turns: u16) {
        let from = if let Some(Progress::Turn(seen)) = seen { seen.min(turns - 1) } else { 0 };
        self.grids.extend(sent.map(|sent| Grid { sent, from, to: turns }));
    }

    pub fn shrink_to_fit(&mut self) {
        self.grids.shrink_to_fit();
    }

    /// The oldest that a newer grid of the same side has replaced, or the ending has.
    fn take_old(&mut self, state: &Match, shown: Option<Progress>) -> Option<Grid> {
        let shooter =
            |grid: &Grid| state.shots().iter().rfind(|shot| shot.turn < grid.to).map(|shot| shot.by);
        // Against the computer, every grid is the one player's.
        let shooter = |grid: &Grid| shooter(grid).filter(|_| state.solo.is_none());
        let is_old = |grid: &Grid| {
            shown == Some(Progress::Over)
                || self.grids.iter().any(|other| other.to > grid.to && shooter(other) == shooter(grid))
        };
        Some(self.grids.remove(self.grids.iter().position(is_old)?))
    }
}

/// Starts on the next old message, unless one is being tidied already.
pub(super) fn start(bot: &Arc<Bot>, state: &Arc<Match>, page: &mut MatchDelivery) {
    let wall = page.wall(Audience::at_home(state.venue));
    let (shown, is_held) = (wall.lane.arrived, wall.trouble.is_some() || state.is_bot_removed());
    while !page.untidy.is_busy
        && let Some(grid) = page.untidy.take_old(state, shown)
    {
        let can_edit = grid.sent.has_token() || state.venue.has_bot && !is_held;
        if let Some(seats) =
            state.seats().filter(|_| can_edit && bot.choices.of_server(state.venue.guild).tidy)
        {
            let options = bot.options_in(state, false);
            let log = messages::log(
                options,
                seats,
                state.terms.rules.mode,
                state.shots(),
                grid.from.into()..grid.to.into(),
            );
            page.untidy.is_busy = true;
            bot.tasks.spawn(run(Arc::clone(bot), state.id, grid.sent, log));
        }
    }
}

async fn run(bot: Arc<Bot>, id: MatchId, sent: SentMessage, log: Message) {
    let edit = with_retries(FEW_TRIES, || async {
        if !sent.has_token() {
            bot.rest.transport.budget.wait().await;
        }
        bot.rest.edit(&sent, &log).await
    });
    let outcome = tokio::time::timeout(EDIT_TIMEOUT, edit).await;
    if let Ok(Err(failure)) = &outcome {
        tracing::debug!(match_id = id.0, %failure, "an old turn keeps its grid");
    }
    bot.ledger.write(id, |page| {
        let grids = &mut page.untidy.grids;
        if outcome.is_err() {
            grids.drain(..grids.len().saturating_sub(2));
        }
        page.untidy.is_busy = false;
    });
    bot.deliver(id);
}
