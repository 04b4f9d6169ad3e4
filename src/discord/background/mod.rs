//! The jobs: the work that no request asks for.

mod champions;
mod clock;
mod crews;
mod daily;
mod guilds;
mod maintenance;
mod replication;
mod standings;
mod titles;
mod tournaments;
mod watchdog;

use std::sync::Arc;

pub use clock::HEARTBEAT;
pub use guilds::{catch_up_with_guilds, channel_deleted, leave_guild, welcome};
pub use maintenance::save;
use serenity::all::ShardManager;
pub use watchdog::are_connected;

use crate::discord::bot::Bot;
use crate::matches::MatchId;
use crate::scheduler::{Due, Job, Scheduler};

pub fn start(bot: &Arc<Bot>, shards: &Arc<ShardManager>, mut restored: Vec<MatchId>) -> Scheduler {
    let (mut jobs, reached) = (Scheduler::new(&bot.clock), Arc::new(clock::Reached::default()));
    jobs.add(
        "restored matches",
        job(bot, move |bot| maintenance::deliver_in_turn(bot, std::mem::take(&mut restored))),
    );
    jobs.add("clock", clock::Ticks::new(bot, shards, &reached));
    if bot.store.is_shared() {
        jobs.add("heartbeats", replication::Heartbeats::new(bot, &reached));
        jobs.add("probes", job(bot, move |bot| replication::probe_rest(bot, Arc::clone(&reached))));
        jobs.add("other replicas", job(bot, replication::follow));
    } else {
        jobs.add("confirming time", job(bot, move |bot| clock::confirm(bot, Arc::clone(&reached))));
    }
    jobs.add("watchdog", watchdog::Watchdog::new(shards));
    jobs.add("pings", job(bot, |bot| std::future::ready(bot.delivery.ping_idle_players())));
    jobs.add("saving", job(bot, maintenance::save_often));
    jobs.add("sweeping", job(bot, maintenance::sweep));
    jobs.add("left servers", job(bot, maintenance::purge_left_guilds));
    jobs.add("old days", job(bot, daily::forget_old_days));
    jobs.add("idle ratings", job(bot, maintenance::rank_idle_ratings));
    jobs.add("thread titles", job(bot, titles::rename_next));
    jobs.add("being up", job(bot, daily::note_up));
    jobs.add("daily posts", daily::Posts::new(bot));
    jobs.add("crews", crews::Crews::new(bot));
    jobs.add("tournaments", tournaments::Tournaments::new(bot));
    jobs
}

/// A job that needs only the bot.
pub fn job<F: Future<Output = Due> + Send, R: FnMut(Arc<Bot>) -> F + Send + 'static>(
    bot: &Arc<Bot>,
    mut run: R,
) -> impl Job + use<F, R> {
    let bot = Arc::clone(bot);
    move || run(Arc::clone(&bot))
}
