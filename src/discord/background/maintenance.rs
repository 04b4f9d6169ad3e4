//! Sends and saves what can wait, and drops what is no longer needed.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use crate::discord::api::SPACING;
use crate::discord::bot::Bot;
use crate::matches::MatchId;

/// How often delivery states are saved, which bounds what a crash can make the bot say twice.
const SAVE_EVERY: Duration = Duration::from_millis(500);
const CALL_EVERY: Duration = Duration::from_millis(250);
const SWEEP_EVERY: Duration = Duration::from_mins(1);

/// Sends what these matches are owed, one match at a time, as there may be thousands.
pub async fn deliver_in_turn(bot: Arc<Bot>, matches: Vec<MatchId>) {
    for id in matches.into_iter().filter(|&id| bot.live.get(id).is_some()) {
        match bot.delivery.deliver(id) {
            0 => tokio::task::coop::consume_budget().await,
            workers => sleep(SPACING * workers).await,
        }
    }
}

pub async fn ping_idle_players(bot: Arc<Bot>) {
    loop {
        sleep(CALL_EVERY).await;
        bot.delivery.ping_idle_players();
    }
}

pub async fn save_often(bot: Arc<Bot>) {
    loop {
        sleep(SAVE_EVERY).await;
        // In a task of its own, or stopping could drop what it has taken to save.
        let _ = tokio::spawn(save(Arc::clone(&bot))).await;
    }
}

pub async fn save(bot: Arc<Bot>) {
    let _alone = bot.saving.lock().await;
    bot.delivery.save().await;
    bot.store.save_memberships().await;
}

pub async fn sweep(bot: Arc<Bot>) {
    const PAUSE: Duration = Duration::from_millis(200);

    // Until a shard has logged in, it is not known whether a server has invited the bot back.
    while bot.own_id.get().is_none() {
        sleep(PAUSE).await;
    }
    loop {
        sleep(PAUSE).await;
        let _ = bot.live.purge_left_guilds(bot.shards).await;
        sleep(SWEEP_EVERY).await;
        bot.delivery.sweep();
        bot.admission.forget_idle_people();
        bot.shares.forget_old();
        bot.jobs.forget_old();
        bot.refused_messages.forget_old(bot.clock.now());
        bot.store.forget_old_languages();
        bot.rest.transport.failures.forget_old();
        bot.rest.transport.forget_idle_buckets().await;
    }
}
