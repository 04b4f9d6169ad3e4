use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, Notify, watch};

/// How long a move made on another replica can take to be shown by this one.
const POLL_EVERY: Duration = Duration::from_millis(100);
/// An action goes ahead without the latest after this. The store would refuse a move made on an old state.
const WAIT_TIMEOUT: Duration = Duration::from_secs(1);

/// Times the polls for other replicas' changes, and lets many callers wait for one.
#[derive(Default)]
pub struct Polls {
    /// The sequence number of the last change that this process has applied.
    pub seen: AtomicU64,
    pub is_failing: AtomicBool,
    wanted: Notify,
    begun: AtomicU64,
    done: watch::Sender<u64>,
    queue: Mutex<()>,
}

impl Polls {
    /// Waits for a poll that begins after this call. Callers that share one resume in arrival order.
    pub async fn wait_for_next(&self) {
        let (begun, mut done) = (self.begun.load(Ordering::SeqCst), self.done.subscribe());
        self.wanted.notify_one();
        let in_order = async {
            let _first = self.queue.lock().await;
            let _ = done.wait_for(|&done| done > begun).await;
        };
        let _ = tokio::time::timeout(WAIT_TIMEOUT, in_order).await;
    }

    /// Runs `poll` once it is due or someone waits for it.
    pub async fn run(&self, poll: impl Future<Output = ()>) {
        let _ = tokio::time::timeout(POLL_EVERY, self.wanted.notified()).await;
        let number = self.begun.fetch_add(1, Ordering::SeqCst) + 1;
        poll.await;
        self.done.send_replace(number);
    }
}
