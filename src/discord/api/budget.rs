use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

/// The share of one of Discord's limits that spectators and tidying may use. They wait whenever
/// requests of any kind have taken that much, so the rest of the limit is always the players'.
pub struct Budget {
    share: u32,
    window: Duration,
    /// When the last `share` requests were made.
    made: Mutex<VecDeque<Instant>>,
    /// When the first waiting request may go.
    queue: tokio::sync::Mutex<Instant>,
}

impl Budget {
    pub fn new(share: u32, window: Duration) -> Self {
        Self { share, window, made: Mutex::default(), queue: Instant::now().into() }
    }

    /// Counts a request. Call it for every request under this limit, whoever it is for.
    pub fn record(&self) {
        let mut made = self.made.lock();
        made.push_back(Instant::now());
        if made.len() > self.share as usize {
            made.pop_front();
        }
    }

    /// Waits until one request can be spared. First come, first served.
    pub async fn wait(&self) {
        let mut next = self.queue.lock().await;
        sleep_until(*next).await;
        while let Some(then) = self.full_until() {
            sleep_until(then).await;
        }
        *next = Instant::now() + self.window / self.share;
    }

    fn full_until(&self) -> Option<Instant> {
        let made = self.made.lock();
        let until = *made.front().filter(|_| made.len() == self.share as usize)? + self.window;
        (until > Instant::now()).then_some(until)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{sleep, timeout};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_gives_its_share_and_nothing_while_others_use_that() {
        let (budget, began) = (Budget::new(10, Duration::from_secs(1)), Instant::now());
        for _ in 0..21 {
            budget.wait().await;
            budget.record();
        }
        assert_eq!(began.elapsed(), Duration::from_secs(2));

        let players = async {
            for _ in 0..100 {
                budget.record();
                sleep(Duration::from_millis(50)).await;
            }
        };
        assert!(tokio::join!(players, timeout(Duration::from_secs(5), budget.wait())).1.is_err());
        assert!(timeout(Duration::from_secs(1), budget.wait()).await.is_ok());
    }
}
