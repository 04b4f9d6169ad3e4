//! Makes the servers' daily posts, with only the requests that players can spare.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::discord::api::{ApiError, Origin, SendRoute, Urgency};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{RenderOptions, daily};
use crate::matches::{ChannelId, Timestamp};
use crate::store::{DaySummary, OwedPost, StoreFailed};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const FORGET_EVERY: Duration = Duration::from_mins(1);
/// Enough to use the whole budget, and so few that spectators and tidying, who share it, hardly wait.
const POSTS_AT_ONCE: usize = 8;
/// Well within the life of a nonce.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub async fn post_when_due(bot: Arc<Bot>) {
    loop {
        sleep(LOOK_EVERY).await;
        // Until every shard has logged in, it is not known which servers have removed the bot.
        if !bot.is_connected.load(Ordering::Relaxed) {
            continue;
        }
        let mut posting = JoinSet::new();
        for owed in bot.store.due_posts(bot.shards, now(&bot)).await.unwrap_or_default() {
            if posting.len() == POSTS_AT_ONCE {
                posting.join_next().await;
            }
            // A post that cannot be recorded would be made again.
            if bot.store.is_healthy() && bot.rest.transport.is_healthy() {
                posting.spawn(post(Arc::clone(&bot), owed));
            }
        }
        while posting.join_next().await.is_some() {}
    }
}

pub async fn forget_old_days(bot: Arc<Bot>) {
    let mut last = Timestamp(0);
    loop {
        sleep(LOOK_EVERY).await;
        if now(&bot).since(last) >= FORGET_EVERY && bot.shards.covers(None) {
            last = now(&bot);
            let _ = bot.store.forget_old_days(last).await;
        }
    }
}

fn now(bot: &Bot) -> Timestamp {
    bot.clock.now().time()
}

/// One that Discord refuses is given up, and `/status` says why.
async fn post(bot: Arc<Bot>, owed: OwedPost) -> Result<(), StoreFailed> {
    let mut retry_at = None;
    if let Some(channel) =
        bot.store.settings(Some(owed.guild)).daily.filter(|_| bot.store.is_member_of(owed.guild))
    {
        let summary = bot.store.day_summary(owed, now(&bot)).await?;
        let origin = Origin {
            place: Some((owed.guild, channel)),
            match_id: None,
            action: Some("daily post".to_owned()),
            urgency: Urgency::Update,
        };
        let outcome = origin.scope(send(&bot, owed, channel, summary.as_ref())).await;
        retry_at =
            outcome.err().and_then(|failure| failure.wait(Some(RETRY_AFTER))).map(|wait| now(&bot) + wait);
    }
    bot.store.finish_post(owed, retry_at).await
}

async fn send(
    bot: &Bot,
    owed: OwedPost,
    channel: ChannelId,
    summary: Option<&DaySummary>,
) -> Result<(), ApiError> {
    let (chosen, nonce) = (bot.store.settings(Some(owed.guild)), format!("{:x}d{}", owed.guild.0, owed.day));
    let [message, plain] = [bot.renderer.pictures.has_room(), false].map(|has_pictures| {
        daily::post(
            RenderOptions { language: chosen.language_in_use(), style: chosen.style, has_pictures },
            owed.day,
            summary,
        )
    });
    bot.rest.transport.budget.wait().await;
    bot.sender
        .message(&message, [SendRoute::Post { channel, nonce: &nonce }])
        .or_without_file(&plain)
        .send()
        .await
        .map(drop)
}
