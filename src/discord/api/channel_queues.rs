use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

/// Lets one send at a time go to each channel, in the order that they came.
pub struct ChannelQueues<K>(DashMap<K, Arc<Mutex<()>>>);

impl<K: Copy + Eq + Hash> ChannelQueues<K> {
    pub fn new() -> Self {
        Self(DashMap::new())
    }

    pub async fn in_order<T>(&self, channel: K, send: impl Future<Output = T>) -> T {
        let queue = Arc::clone(&self.0.entry(channel).or_default());
        let guard = queue.lock_owned().await;
        let outcome = send.await;
        drop(guard);
        self.0.remove_if(&channel, |_, queue| Arc::strong_count(queue) == 1);
        outcome
    }

    /// Drops the queues that cancelled sends have left behind.
    pub fn forget_idle(&self) {
        self.0.retain(|_, queue| Arc::strong_count(queue) > 1);
    }
}
