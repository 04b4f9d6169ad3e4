//! The work that no request asks for.

mod clock;
mod daily;
mod guilds;
mod maintenance;
mod replication;
mod tournaments;
mod watchdog;

use std::sync::Arc;

use clock::Acknowledged;
pub use clock::HEARTBEAT;
pub use guilds::{catch_up_with_guilds, leave_guild};
pub use maintenance::save;
use serenity::all::ShardManager;
use tokio::sync::watch;
use tokio::task::JoinSet;
pub use watchdog::are_connected;

use crate::discord::bot::Bot;
use crate::matches::{GameTime, MatchId};

/// Starts every background task. They stop when the set is dropped.
pub fn start(bot: &Arc<Bot>, shards: &Arc<ShardManager>, restored: Vec<MatchId>) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    tasks.spawn(maintenance::deliver_in_turn(Arc::clone(bot), restored));
    let (acknowledgements, acknowledged) = watch::channel(Acknowledged::at(GameTime(0)));
    tasks.spawn(clock::run(Arc::clone(bot), Arc::clone(shards), acknowledgements));
    if bot.store.is_shared() {
        let (probes, probed) = watch::channel(None);
        tasks.spawn(replication::probe_rest(Arc::clone(bot), acknowledged, probes));
        tasks.spawn(replication::send_heartbeats(Arc::clone(bot), probed));
        tasks.spawn(replication::follow(Arc::clone(bot)));
    } else {
        tasks.spawn(clock::confirm(Arc::clone(bot), acknowledged));
    }
    tasks.spawn(watchdog::restart_silent_shards(Arc::clone(shards)));
    tasks.spawn(maintenance::ping_idle_players(Arc::clone(bot)));
    tasks.spawn(maintenance::save_often(Arc::clone(bot)));
    tasks.spawn(maintenance::sweep(Arc::clone(bot)));
    tasks.spawn(daily::post_when_due(Arc::clone(bot)));
    tasks.spawn(daily::forget_old_days(Arc::clone(bot)));
    tasks.spawn(tournaments::run(Arc::clone(bot)));
    tasks
}
