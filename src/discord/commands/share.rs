//! **Share**, on a replay or a review.

use std::sync::Arc;

use super::{CommandResult, MatchContext, Refusal, Reply, replay, review};
use crate::discord::api::{Origin, SendRoute};
use crate::discord::input::{ShareKey, Shared};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{Finished, GifStatus, RenderOptions};
use crate::text::say;

pub async fn share(ctx: MatchContext<'_>, what: Shared) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    let key = ShareKey::Match(state.id, what, request.channel);
    replay::finished(&ctx.view())?;
    if !ctx.may_share(what) || !bot.shares.add(key) {
        return Err(if bot.shares.has(key) { Refusal::AlreadyShared } else { Refusal::CannotShare });
    }
    answer(ctx, what).await.inspect_err(|_| bot.shares.remove(key))
}

/// Takes the button off the private message, and follows that with the public one once it is drawn.
async fn answer(ctx: MatchContext<'_>, what: Shared) -> CommandResult {
    let (bot, request, view) = (Arc::clone(ctx.bot), ctx.request, ctx.view());
    let (finished, by, language) = (replay::finished(&view)?, request.by.clone(), request.language);
    let routes = request.public_routes().ok_or(Refusal::CannotShare)?;
    let settings = request.guild().map(|guild| bot.store.settings(Some(guild)));
    let options = settings.map_or(ctx.options(), |chosen| RenderOptions {
        language: chosen.language_or(language),
        style: chosen.style,
        ..ctx.options()
    });
    let (reply, gif, review) = match what {
        Shared::Replay => {
            let gif = replay::animation(ctx, finished)?;
            (Reply::private_update(finished.overview(language, GifStatus::Follows, false)), Some(gif), None)
        }
        Shared::Review => (review::review(ctx, Some(0)).await?, None, Some(review::job(ctx, finished)?)),
    };
    let key = ShareKey::Match(view.id, what, request.channel);
    Ok(reply.after_send(move |sent| {
        bot.tasks.clone().spawn(Origin::current().scope(async move {
            let posting = async {
                let finished = Finished::of(&view).filter(|_| sent.is_some())?;
                let message = match gif {
                    Some(gif) => finished.shared(options.language, &by, gif.await?),
                    None => review?.await?.shared(options, finished, &by),
                };
                let posted = bot.sender.message(&message, routes.in_order()).send().await.ok();
                posted.filter(|posted| !posted.is_ephemeral)
            };
            if let Some(posted) = posting.await {
                return bot.delivery.note_message(&posted, None);
            }
            bot.shares.remove(key);
            if sent.is_some() {
                let apology = Message::new(say!(language, "share-failed"));
                let _ = bot
                    .sender
                    .message(&apology, [SendRoute::FollowUp { token: &routes.token, is_ephemeral: true }])
                    .send()
                    .await;
            }
        }));
    }))
}
