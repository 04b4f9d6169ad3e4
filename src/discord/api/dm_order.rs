use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::matches::ChannelId;

/// Keeps the answers to one DM in order while Discord's limit on that DM holds them back.
#[derive(Default)]
pub struct Lines(DashMap<ChannelId, Arc<Mutex<()>>>);

impl Lines {
    pub async fn in_turn<T>(&self, channel: ChannelId, send: impl Future<Output = T>) -> T {
        let line = Arc::clone(&self.0.entry(channel).or_default());
        let turn = line.lock_owned().await;
        let outcome = send.await;
        drop(turn);
        self.0.remove_if(&channel, |_, line| Arc::strong_count(line) == 1);
        outcome
    }
}
