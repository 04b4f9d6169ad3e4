//! Makes the servers' daily posts, with only the requests that players can spare.

use std::sync::Arc;

use std::time::Duration;

use super::maintenance::WHILE_DOWN;
use crate::discord::api::{ApiError, Origin, SendRoute, Urgency, code};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::daily;
use crate::matches::{ChannelId, GuildId};
use crate::scheduler::{Due, Job, Workers};
use crate::store::{DaySummary, OwedPost, StoreFailed};

const FORGET_EVERY: Duration = Duration::from_mins(1);
const NOTE_UP_EVERY: Duration = Duration::from_mins(1);
/// Long enough that a channel which takes no posts earns the bot few refusals.
const AFTER_A_REFUSAL: Duration = Duration::from_mins(30);
/// Enough to use the whole budget, and so few that spectators and tidying, who share it, hardly wait.
const POSTS_AT_ONCE: u32 = 8;
/// Well within the life of a nonce.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Only the replica with a server's shard makes its posts due, so it has no need to poll.
pub struct Posts {
    bot: Arc<Bot>,
    workers: Workers<GuildId>,
}

impl Posts {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let workers = Workers::new("a daily post", &bot.tasks, &bot.store.posts_changed);
        Self { bot: Arc::clone(bot), workers }
    }
}

impl Job for Posts {
    async fn run(&mut self) -> Due {
        let Self { bot, workers } = self;
        workers.free_finished();
        // A post that cannot be recorded would be made again.
        if !bot.is_ready() || !bot.rest.transport.is_healthy() {
            return Due::After(WHILE_DOWN);
        }
        let Ok((due, next)) = bot.store.due_posts(bot.shards, bot.clock.time(), 2 * POSTS_AT_ONCE).await
        else {
            return Due::After(WHILE_DOWN);
        };
        for owed in due {
            if workers.busy() < POSTS_AT_ONCE as usize {
                let posting = post(Arc::clone(bot), owed);
                workers.start(owed.guild, async { posting.await.map_or(RETRY_AFTER, |()| Duration::ZERO) });
            }
        }
        Due::Woken(Arc::clone(&bot.store.posts_changed), next)
    }
}

/// Records each minute that the bot is up, so that it can tell which days it was away on.
pub async fn note_up(bot: Arc<Bot>) -> Due {
    if !bot.shards.covers(None) {
        return Due::Never;
    }
    let is_noted = bot.are_clocks_running() && bot.store.note_up(bot.clock.time()).await.is_ok();
    Due::After(if is_noted { NOTE_UP_EVERY } else { WHILE_DOWN })
}

pub async fn forget_old_days(bot: Arc<Bot>) -> Due {
    if !bot.shards.covers(None) {
        return Due::Never;
    }
    let now = bot.clock.time();
    let _ = bot.store.forget_old_days(now).await;
    Due::At(now + FORGET_EVERY)
}

/// One that Discord refuses is tried again until the next day is over, and `/status` says why.
async fn post(bot: Arc<Bot>, owed: OwedPost) -> Result<(), StoreFailed> {
    let (chosen, mut retry_at) = (bot.store.settings(Some(owed.guild)), None);
    if let Some(channel) = chosen.daily.filter(|_| bot.store.is_member_of(owed.guild)) {
        let summary = bot.store.day_summary(owed, bot.clock.time()).await?;
        let origin = Origin::new(Some((owed.guild, channel)), "daily post".to_owned(), Urgency::Update);
        let outcome = origin.scope(send(&bot, owed, channel, summary.as_ref())).await;
        let is_news = chosen.calendar.today(None, bot.clock.time()).number <= owed.day + 1;
        let wait = outcome.err().and_then(|failure| {
            let may_be_mended = is_news && !failure.has_code(code::UNKNOWN_CHANNEL);
            failure.wait(Some(RETRY_AFTER)).or(may_be_mended.then_some(AFTER_A_REFUSAL))
        });
        retry_at = wait.map(|wait| bot.clock.time() + wait);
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
    let options = bot.renderer.for_server(Some(owed.guild), chosen.daily_language);
    let [message, plain] =
        [options, options.with_files(false)].map(|options| daily::post(options, owed.day, summary));
    bot.rest.transport.budget.wait().await;
    let route = SendRoute::Post { channel, nonce: &nonce };
    bot.sender.message(&message, [route]).or_without_file(&plain).send().await.map(drop)
}
