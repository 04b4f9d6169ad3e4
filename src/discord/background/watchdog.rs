use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};
use tokio::time::Instant;

use crate::scheduler::{Due, Job};
use crate::store::Shards;

/// How long a shard may be silent: over two heartbeats, by when serenity would have reconnected it.
const SILENT_SHARD: Duration = Duration::from_secs(100);

pub fn are_connected(runners: &HashMap<ShardId, ShardRunnerInfo>, own: Shards) -> bool {
    runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
        >= own.count() as usize
}

/// Restarts shards that serenity has dropped, as it does when an extra heartbeat finds a dead socket.
pub struct Watchdog {
    shards: Arc<ShardManager>,
    /// Each shard's latency, and since when it has been that.
    latencies: HashMap<ShardId, (Option<Duration>, Instant)>,
}

impl Watchdog {
    pub fn new(shards: &Arc<ShardManager>) -> Self {
        Self { shards: Arc::clone(shards), latencies: HashMap::new() }
    }
}

impl Job for Watchdog {
    async fn run(&mut self) -> Due {
        let Self { shards, latencies } = self;
        let latest = |(&id, runner): (&ShardId, &ShardRunnerInfo)| {
            let unchanged = latencies.get(&id).filter(|(latency, _)| *latency == runner.latency);
            (id, (runner.latency, unchanged.map_or_else(Instant::now, |&(_, since)| since)))
        };
        *latencies = shards.runners.lock().await.iter().map(latest).collect();
        let silent: Vec<_> = latencies.extract_if(|_, (_, since)| since.elapsed() > SILENT_SHARD).collect();
        for (id, _) in silent {
            tracing::warn!(shard = id.0, "a shard has gone silent, and is restarted");
            shards.restart(id).await;
        }
        Due::After(SILENT_SHARD / 20)
    }
}
