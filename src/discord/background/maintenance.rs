//! Sends and saves what can wait, and drops what is no longer needed.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinError;
use tokio::time::sleep;

use crate::discord::api::SPACING;
use crate::discord::bot::Bot;
use crate::matches::MatchId;
use crate::scheduler::Due;

/// How often delivery states are saved, which bounds what a crash can make the bot say twice.
const SAVE_EVERY: Duration = Duration::from_millis(500);

/// How soon a job looks again, while the bot is not ready for it.
pub const WHILE_DOWN: Duration = Duration::from_millis(400);
const SWEEP_EVERY: Duration = Duration::from_mins(1);

/// Sends what these matches are owed, one match at a time, as there may be thousands.
pub async fn deliver_in_turn(bot: Arc<Bot>, matches: Vec<MatchId>) -> Due {
    for id in matches.into_iter().filter(|&id| bot.live.get(id).is_some()) {
        match bot.delivery.deliver(id) {
            0 => tokio::task::coop::consume_budget().await,
            workers => sleep(SPACING * workers).await,
        }
    }
    Due::Never
}

pub async fn save_often(bot: Arc<Bot>) -> Due {
    // In a task of its own, or stopping could drop what it has taken to save.
    if let Err(Ok(panic)) = tokio::spawn(save(bot)).await.map_err(JoinError::try_into_panic) {
        std::panic::resume_unwind(panic);
    }
    Due::After(SAVE_EVERY)
}

pub async fn save(bot: Arc<Bot>) {
    let _alone = bot.saving.lock().await;
    bot.delivery.save().await;
    bot.store.save_memberships().await;
}

pub async fn sweep(bot: Arc<Bot>) -> Due {
    bot.delivery.sweep();
    bot.admission.forget_idle_people();
    bot.shares.forget_old();
    bot.jobs.forget_old();
    bot.refused_messages.forget_old(bot.clock.now());
    bot.keypads.forget_old();
    bot.double_taps.forget_old(bot.clock.now());
    bot.store.forget_old_languages();
    bot.store.forget_old_names();
    bot.store.remove_old_copies();
    bot.rest.forget_old_members();
    bot.rest.transport.failures.forget_old();
    bot.rest.transport.forget_idle_buckets().await;
    Due::After(SWEEP_EVERY)
}

pub async fn purge_left_guilds(bot: Arc<Bot>) -> Due {
    if !bot.is_ready() {
        return Due::After(WHILE_DOWN);
    }
    let _ = bot.live.purge_left_guilds(bot.shards).await;
    Due::After(SWEEP_EVERY)
}

pub async fn rank_idle_ratings(bot: Arc<Bot>) -> Due {
    if !bot.shards.covers(None) {
        return Due::Never;
    }
    let now = bot.clock.time();
    let _ = bot.store.rank_idle_ratings(now).await;
    Due::At(now + SWEEP_EVERY)
}
