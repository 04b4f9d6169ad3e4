//! Spaces requests out once the global limit has been reached, as Discord bans an address for too many 429s.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

/// The gap between queued requests, to stay under Discord's global limit of 50 a second.
pub const SPACING: Duration = Duration::from_millis(22);
/// How long requests are spaced out for, once that limit has been reached.
const SPACED_FOR: Duration = Duration::from_mins(10);

/// Who waits for a request, the most urgent first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Urgency {
    #[default]
    Answer,
    /// It tells a player that they have something to do.
    Call,
    Update,
}

#[derive(Default)]
pub struct Pacing {
    spacing: Mutex<Option<Spacing>>,
    /// One for each urgency. A request goes through its own and then each more urgent one, so it has at most
    /// one that is less urgent ahead of it, and none waits for ever.
    queues: [tokio::sync::Mutex<()>; 3],
}

#[derive(Clone, Copy)]
struct Spacing {
    next: Instant,
    until: Instant,
}

impl Pacing {
    /// Lets no request go for this long, and then one at a time.
    pub fn limit_reached(&self, wait: Duration) {
        let (mut spacing, reset) = (self.spacing.lock(), Instant::now() + wait);
        let next = spacing.map_or(reset, |spacing| spacing.next.max(reset));
        *spacing = Some(Spacing { next, until: reset + SPACED_FOR });
    }

    pub fn is_spacing(&self) -> bool {
        self.spacing.lock().is_some_and(|spacing| spacing.until > Instant::now())
    }

    /// Waits until a request may go.
    pub async fn wait(&self, urgency: Urgency) {
        if !self.is_spacing() {
            return;
        }
        let mut heads = Vec::new();
        for queue in self.queues[..=urgency as usize].iter().rev() {
            heads.push(queue.lock().await);
        }
        while let Some(next) = self.take_or_wait_until() {
            sleep_until(next).await;
        }
    }

    fn take_or_wait_until(&self) -> Option<Instant> {
        let (mut spacing, now) = (self.spacing.lock(), Instant::now());
        let next = &mut spacing.as_mut()?.next;
        if now < *next {
            return Some(*next);
        }
        // A timer that fires a little late must not slow all that follow.
        *next = (*next + SPACING).max(now + SPACING * 9 / 10);
        None
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_urgent_pass_a_backlog_and_all_keep_to_the_limit() {
        let (pacing, began) = (Pacing::default(), Instant::now());
        pacing.limit_reached(Duration::ZERO);
        let backlog =
            [[Urgency::Update; 50], [Urgency::Call; 50]].concat().into_iter().chain([Urgency::Answer]);

        let waits = join_all(backlog.map(async |urgency| {
            pacing.wait(urgency).await;
            began.elapsed()
        }))
        .await;

        assert!(waits[100] <= SPACING * 3 && waits[99] <= SPACING * 55, "{waits:?}");
        assert!(waits[49] >= Duration::from_secs(2));
    }
}
