//! **Review**, and the buttons that turn its pages.

use std::sync::Arc;
use std::time::Duration;

use super::{Call, Refusal, Reply, replay};
use crate::discord::api::{A_FEW, with_retries};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{Finished, Review};
use crate::text::say;

/// A review that takes longer is promised, and then replaces the promise.
const PATIENCE: Duration = Duration::from_secs(1);

/// With no `page`, it opens a new message at the summary.
pub async fn review(call: Call<'_>, page: Option<u8>) -> Result<Reply, Refusal> {
    let (bot, look, view) = (Arc::clone(call.bot), call.look(), call.bot.view(call.state));
    let match_id = view.id.0;
    let battle = replay::finished(&view)?.revealed.battle.clone();
    let review = bot.studio.reviews.order(view.id, move || Review::of(&battle)).ok_or(Refusal::StudioBusy)?;
    let mut writing = bot.tasks.spawn(async move {
        let review = review.await;
        let written = review
            .zip(Finished::of(&view))
            .map(|(review, finished)| review.page(look, finished, page.unwrap_or(0)));
        written.unwrap_or_else(|| Message::new(say!(look.language, "review-failed")))
    });

    let reply =
        |message| if page.is_some() { Reply::private_update(message) } else { Reply::private(message) };
    if let Ok(written) = tokio::time::timeout(PATIENCE, &mut writing).await {
        return written.map(reply).map_err(|_| Refusal::StudioBusy);
    }
    Ok(reply(Message::new(say!(look.language, "review-coming"))).afterwards(move |sent| {
        bot.tasks.clone().spawn(async move {
            let (sent, message) = (sent?, writing.await.ok()?);
            let outcome = with_retries(A_FEW, || bot.rest.edit(&sent, &message)).await;
            outcome
                .inspect_err(|failure| tracing::warn!(match_id, %failure, "a review was not delivered"))
                .ok()
        });
    }))
}
