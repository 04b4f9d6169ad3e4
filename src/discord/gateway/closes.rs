//! Acts on the gateway's close codes 4003, 4010 and 4011, which serenity 0.12 only logs.
//!
//! Its shard then polls the closed socket without yielding, until its next heartbeat. On one core nothing else
//! runs meanwhile. Those log lines are the only sign that it gives, so this reads them.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serenity::all::{GatewayError, ShardId, ShardManager};
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use crate::discord::background::HEARTBEAT;

/// The log is one for the process, and so is this.
static SHARDS: Mutex<Weak<ShardManager>> = Mutex::new(Weak::new());

pub fn watch(shards: &Arc<ShardManager>) {
    *SHARDS.lock() = Arc::downgrade(shards);
}

/// The layer that reads serenity's log. It must be installed whatever is being logged.
pub fn close_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
}

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, line: &dyn std::fmt::Debug| {
            if let Some(((id, fatal), shards)) = read(&format!("{line:?}")).zip(SHARDS.lock().upgrade()) {
                // On a thread of its own, as the shard may hold the only worker.
                tokio::task::spawn_blocking(move || stop(shards, id, fatal));
            }
        });
    }
}

/// The shard that a line says was closed, with the error if it must not connect again.
fn read(line: &str) -> Option<(ShardId, Option<GatewayError>)> {
    let fatal = match line.rsplit_once("] ")?.1 {
        "Sent no authentication." => None,
        "Sent invalid shard data." => Some(GatewayError::InvalidShardData),
        "Shard has too many guilds." => Some(GatewayError::OverloadedShard),
        _ => return None,
    };
    Some((ShardId(line.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?), fatal))
}

fn stop(shards: Arc<ShardManager>, id: ShardId, fatal: Option<GatewayError>) {
    let Some(runner) = shards.runners.blocking_lock().remove(&id) else { return };
    // A shard ends when it fails to send.
    runner.runner_tx.websocket_message(HEARTBEAT.into());
    tokio::spawn(async move {
        if let Some(error) = fatal {
            return shards.return_with_value(Err(error)).await;
        }
        // Or else the restart waits five seconds to hear that.
        shards.shutdown_finished(id);
        shards.restart(id).await;
    });
}
