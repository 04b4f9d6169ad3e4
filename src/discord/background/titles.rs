//! Takes the names of those who have deleted their data out of the titles of threads.

use std::sync::Arc;
use std::time::Duration;

use super::maintenance::WHILE_DOWN;
use crate::discord::api::{Origin, Urgency};
use crate::discord::bot::Bot;
use crate::discord::ui::messages;
use crate::scheduler::Due;
use crate::store::StoreFailed;

const RETRY_AFTER: Duration = Duration::from_secs(5);
/// How often a replica looks for what another has left it.
const POLL_EVERY: Duration = Duration::from_secs(10);

/// Renames one thread. One that Discord will not rename, such as a locked one, is given up.
pub async fn rename_next(bot: Arc<Bot>) -> Due {
    if !bot.shards.covers(None) {
        return Due::Never;
    }
    if !bot.is_ready() {
        return Due::After(WHILE_DOWN);
    }
    let origin = Origin::new(None, "thread title".to_owned(), Urgency::Update);
    origin.scope(try_rename_next(&bot)).await.unwrap_or(Due::After(RETRY_AFTER))
}

async fn try_rename_next(bot: &Bot) -> Result<Due, StoreFailed> {
    let Some(id) = bot.store.next_stale_title().await? else {
        let next = bot.store.is_shared().then(|| bot.clock.time() + POLL_EVERY);
        return Ok(Due::Woken(Arc::clone(&bot.store.titles_changed), next));
    };
    if let Some((state, _)) = bot.store.find(id).await?
        && let Some((thread, seats)) = state.venue.thread().zip(state.seats())
        && state.venue.guild.is_some_and(|guild| bot.store.is_member_of(guild))
    {
        bot.rest.transport.budget.wait().await;
        let name = messages::thread_name(bot.renderer.for_channel(&state).language, id, seats);
        if let Some(wait) =
            bot.rest.rename_thread(thread, &name).await.err().and_then(|it| it.wait(Some(RETRY_AFTER)))
        {
            return Ok(Due::After(wait));
        }
    }
    bot.store.finish_title(id).await.map(|()| Due::After(Duration::ZERO))
}
