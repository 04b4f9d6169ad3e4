//! Opens a match's thread.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Worker;
use crate::discord::api::{ApiError, SentMessage, code, with_brief_retries};
use crate::discord::delivery::Delivery;
use crate::matches::{MoveReason, PlaySite, Progress, Venue};

/// How long one try may take. It is bounded because the players get their fleets only afterwards.
const TIMEOUT: Duration = Duration::from_secs(15);
/// A rate limit that is longer than this ends the try. A tournament's match has its next one as long after.
const BRIEF_WAIT: Duration = Duration::from_secs(5);

impl Worker {
    pub(super) async fn open_thread(&self, card: Option<&SentMessage>, name: &str) {
        let (Delivery { clock, live, rest, states, .. }, id) = (&*self.service, self.id);
        let (thread, may_come) = match card {
            None => (None, false),
            Some(card) => {
                match timeout(TIMEOUT, with_brief_retries(BRIEF_WAIT, || rest.open_thread(card, name))).await
                {
                    Ok(Ok(thread)) => (Some(thread), false),
                    Ok(Err(failure @ ApiError::Refused { .. })) => {
                        (None, failure.has_code(code::TOO_MANY_THREADS))
                    }
                    Ok(Err(_)) | Err(_) => (None, true),
                }
            }
        };
        if may_come && live.get(id).is_some_and(|state| state.may_wait_for_thread(clock.game.now())) {
            return sleep(BRIEF_WAIT).await;
        }
        // Someone may have opened it first, and begun a match in it.
        let venue = |old: Venue| match thread.filter(|&id| live.in_channel(id).is_none()) {
            Some(thread) => Venue { site: PlaySite::Thread(thread), ..old },
            None => old.moved_to(PlaySite::Dms, MoveReason::NoThread),
        };
        match live.amend(id, |state| state.is_under_way().then(|| state.with_venue(venue(state.venue)))).await
        {
            // Resetting the cursor has the card written again, to say where the match is.
            Ok(()) => states.edit(id, |delivery| delivery.channel.cursor.handled = Some(Progress::Challenge)),
            Err(_) => sleep(Duration::from_secs(1)).await,
        }
    }
}
