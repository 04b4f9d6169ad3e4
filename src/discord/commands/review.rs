//! **Review**, and the buttons that turn its pages.

use std::sync::Arc;
use std::time::Duration;

use super::{CommandResult, MatchContext, Refusal, Reply, replay};
use crate::discord::input::Shared;
use crate::discord::ui::Message;
use crate::discord::ui::messages::{Finished, Review};
use crate::text::say;

/// How long a review may take before an interim message is sent, which it then replaces.
const WAIT_BEFORE_INTERIM: Duration = Duration::from_secs(1);

/// Has the review worked out.
pub fn job(
    ctx: MatchContext<'_>,
    finished: Finished<'_>,
) -> Result<impl Future<Output = Option<Arc<Review>>> + use<>, Refusal> {
    let (MatchContext { bot, request, state }, battle) = (ctx, finished.revealed.battle.clone());
    Ok(bot.reviews.request(&bot.jobs, request.by.id, state.id, move |pause| Review::of(&battle, pause))?)
}

/// Shows a page of the review. With no `page`, it opens a new message at the summary.
pub async fn review(ctx: MatchContext<'_>, page: Option<u8>) -> CommandResult {
    let (bot, options, view) = (Arc::clone(ctx.bot), ctx.options(), ctx.view());
    let match_id = view.id.0;
    let (review, may_share) = (job(ctx, replay::finished(&view)?)?, ctx.may_share(Shared::Review));
    let mut writing = bot.tasks.spawn(async move {
        match review.await.zip(Finished::of(&view)) {
            Some((review, finished)) => review.page(options, finished, page.unwrap_or(0), may_share),
            None => Message::new(say!(options.language, "review-failed")),
        }
    });

    let reply =
        |message| if page.is_some() { Reply::private_update(message) } else { Reply::private(message) };
    if let Ok(written) = tokio::time::timeout(WAIT_BEFORE_INTERIM, &mut writing).await {
        return written.map(reply).map_err(|_| Refusal::JobsBusy);
    }
    Ok(reply(Message::new(say!(options.language, "review-coming"))).after_send(move |sent| {
        bot.tasks.clone().spawn(async move {
            let outcome = bot.sender.edit(&sent?, &writing.await.ok()?).await;
            outcome
                .inspect_err(|failure| tracing::warn!(match_id, %failure, "a review was not delivered"))
                .ok()
        });
    }))
}
