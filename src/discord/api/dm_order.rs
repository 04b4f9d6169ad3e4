use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::matches::ChannelId;

/// Keeps the answers to one DM in order while Discord's limit on that DM holds them back.
#[derive(Default)]
pub struct DmOrder(DashMap<ChannelId, Arc<Mutex<()>>>);

impl DmOrder {
    pub async fn in_order<T>(&self, channel: ChannelId, send: impl Future<Output = T>) -> T {
        let queue = Arc::clone(&self.0.entry(channel).or_default());
        let guard = queue.lock_owned().await;
        let outcome = send.await;
        drop(guard);
        self.0.remove_if(&channel, |_, queue| Arc::strong_count(queue) == 1);
        outcome
    }
}
