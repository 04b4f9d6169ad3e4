use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::Semaphore;

use crate::opponent::Effort;

/// Runs the computer's search off the async threads, leaving them a core if there is more than one.
pub struct SearchPool {
    permits: Semaphore,
    waiting: AtomicUsize,
}

impl SearchPool {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self::with_threads((cores - 1).max(1))
    }

    fn with_threads(permits: usize) -> Self {
        Self { permits: Semaphore::new(permits), waiting: AtomicUsize::new(0) }
    }

    /// Runs `job`. The longer the queue, the less effort it is allowed, so that the queue soon clears.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce(Effort) -> T + Send + 'static) -> Option<T> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let permit = self.permits.acquire().await;
        let effort = match self.waiting.fetch_sub(1, Ordering::Relaxed) - 1 {
            0 => Effort::Full,
            1..=3 => Effort::Exact,
            _ => Effort::Quick,
        };
        let outcome = tokio::task::spawn_blocking(move || job(effort)).await;
        drop(permit);
        outcome.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_gets_less_effort_the_more_are_waiting() {
        let search_pool = SearchPool::with_threads(1);
        let busy = search_pool.permits.acquire().await;
        let queue = futures_util::future::join_all((0..6).map(|_| search_pool.run(|effort| effort)));

        let (efforts, ()) = tokio::join!(biased; queue, async { drop(busy) });

        let [quick, exact, full] = [Effort::Quick, Effort::Exact, Effort::Full].map(Some);
        assert_eq!(efforts, [quick, quick, exact, exact, exact, full]);
    }
}
