//! Sends a player's DM.

use std::time::Duration;

use super::Worker;
use crate::discord::api::{ApiError, SendRoute, SentMessage};
use crate::discord::delivery::Delivery;
use crate::discord::delivery::dm_context::{TIME_TO_NOTICE, TIME_TO_READ};
use crate::discord::delivery::plan::Dm;
use crate::discord::delivery::shown::{DmKind, MessageKind};
use crate::discord::ui::BoardId;

/// How long a tournament's DM gives way to others. Those of 64 players take less.
const DM_BUDGET_TIMEOUT: Duration = Duration::from_mins(2);

impl Worker {
    pub(super) async fn dm(&self, dm: Dm) {
        let (side, kind, at, mut shows) = (dm.side, dm.kind, dm.at, dm.shows.clone());
        let outcome = self.send_dm(dm, &mut shows).await;
        if self.waits_to_retry(&outcome).await {
            return;
        }
        // Only a player who has something to do, or a result to hear, is pinged in the channel instead.
        let (state, sent) = (self.service.live.get(self.id), outcome.ok().flatten());
        let matters = state.is_some_and(|state| kind.needs_attention(&state, side, at));
        self.service.states.edit(self.id, |delivery| {
            if sent.is_none() {
                delivery.dms[side].is_closed = true;
                delivery.dms[side].undelivered = matters.then_some((kind, at));
            }
            if kind == DmKind::Pause {
                delivery.dms[side].asked = Some(at);
            }
            delivery.record_task(self.audience, shows, sent);
        });
    }

    /// Sends a DM, opening its channel if need be. `None` if their DMs are known to be closed. If it sends the
    /// brief form, it changes what that `shows`.
    async fn send_dm(&self, dm: Dm, shows: &mut MessageKind) -> Result<Option<SentMessage>, ApiError> {
        let Dm { side, to, message, brief, nonce, .. } = dm;
        let (Delivery { live, states, rest, sender, dm_contexts, .. }, id) = (&*self.service, self.id);
        let (is_closed, known, is_wanted) = states.edit_in_memory(id, |state| {
            (state.dms[side].is_closed, state.dms[side].channel, state.dms[side].wanted.is_some())
        });
        let Some(message) = message.open_for(to).filter(|_| !is_closed) else { return Ok(None) };
        // A tournament starts many matches at once, and their clocks can wait.
        if known.is_none() && live.get(id).is_some_and(|state| state.is_clock_held()) {
            let _ = tokio::time::timeout(DM_BUDGET_TIMEOUT, rest.dm_budget.wait()).await;
        }
        let channel = match known {
            Some(channel) => channel,
            None => rest.open_dm(to).await?,
        };
        states.note_dm(id, side, channel);

        let has_grid = matches!(shows, MessageKind::Console(..) | MessageKind::Panel(..));
        let waits_for_them = |id| live.get(id).is_some_and(|state| state.is_open_to(to));
        let must_stay_last = |other: BoardId, is_daily| {
            brief.is_some() && (is_daily || other.match_id().is_some_and(waits_for_them))
        };
        let board = BoardId::Match(id);
        let is_brief = has_grid && !dm_contexts.sending(to, board, self.service.clock.now(), must_stay_last);
        let (message, nonce) = match brief.filter(|_| is_brief) {
            Some(brief) => {
                *shows = MessageKind::Progress(self.progress);
                (brief, format!("{nonce}b"))
            }
            None => (message, nonce),
        };
        let sent = sender.message(&message, [SendRoute::Post { channel, nonce: &nonce }]).send().await?;
        if has_grid && !is_brief {
            let time_to_read = if is_wanted { TIME_TO_READ } else { TIME_TO_NOTICE };
            dm_contexts.grid_arrived(to, board, sent.snowflake(), time_to_read);
        } else if is_brief || live.get(id).is_some_and(|state| state.is_under_way()) {
            dm_contexts.text_arrived(to, board, sent.snowflake(), TIME_TO_NOTICE);
        }
        Ok(Some(sent))
    }
}
