use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::Semaphore;

use crate::opponent::Effort;

/// Runs the computer's thinking off the async threads, leaving them a core if there is more than one.
pub struct Thinker {
    desks: Semaphore,
    waiting: AtomicUsize,
}

impl Thinker {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self::with_desks((cores - 1).max(1))
    }

    fn with_desks(desks: usize) -> Self {
        Self { desks: Semaphore::new(desks), waiting: AtomicUsize::new(0) }
    }

    /// The longer the line behind it, the less effort `thought` is allowed, so that a line soon clears.
    pub async fn think<T: Send + 'static>(
        &self,
        thought: impl FnOnce(Effort) -> T + Send + 'static,
    ) -> Option<T> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let desk = self.desks.acquire().await;
        let effort = match self.waiting.fetch_sub(1, Ordering::Relaxed) - 1 {
            0 => Effort::Full,
            1..=3 => Effort::Exact,
            _ => Effort::Quick,
        };
        let outcome = tokio::task::spawn_blocking(move || thought(effort)).await;
        drop(desk);
        outcome.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_thought_gets_less_effort_the_more_are_waiting() {
        let thinker = Thinker::with_desks(1);
        let busy = thinker.desks.acquire().await;
        let line = futures_util::future::join_all((0..6).map(|_| thinker.think(|effort| effort)));

        let (efforts, ()) = tokio::join!(biased; line, async { drop(busy) });

        let [quick, exact, full] = [Effort::Quick, Effort::Exact, Effort::Full].map(Some);
        assert_eq!(efforts, [quick, quick, exact, exact, exact, full]);
    }
}
