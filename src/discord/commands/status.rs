//! `/status`.

use std::sync::atomic::Ordering;

use super::{CommandResult, Refusal, Reply};
use crate::discord::api::{Failure, Origin, PERMISSIONS, PostError, invite_link};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::Message;
use crate::discord::ui::messages::{channel_link, relative_time};
use crate::matches::{GuildId, Timestamp};
use crate::text::{Language, escape, say};

/// Checks the permission itself, as a server can show the command to anyone.
pub async fn status(bot: &Bot, request: &Request) -> CommandResult {
    let guild = request.managed_server().ok_or(Refusal::StatusNeedsManager)?;
    let (language, failures) = (request.language, bot.rest.transport.failures.in_server(guild));
    let message = Message::new(say!(language, "status-title", version = env!("CARGO_PKG_VERSION")))
        .line(say!(language, clocks(bot)));
    let message = if request.has_bot {
        // A refusal of these requests is their answer, and no failure in the server.
        let obstacle = Origin::default().scope(obstacle(bot, request, guild)).await;
        with_permissions(message, request)
            .lines(obstacle.map(|obstacle| format!("⚠️ {}", obstacle.explain(language, request.channel))))
    } else {
        let link = format!("<{}>", invite_link(bot.rest.application));
        message.line(say!(language, "status-no-member", link))
    };
    let heading = say!(language, if failures.is_empty() { "status-no-failures" } else { "status-failures" });
    let lines = failures.iter().rev().map(|failure| failure_line(language, failure, bot.clock.time()));
    Ok(Reply::ephemeral(message.line(heading).optional_lines(lines)))
}

fn with_permissions(message: Message, request: &Request) -> Message {
    let (language, lacks) = (request.language, request.access.lacks);
    let permissions = PERMISSIONS.map(|(permission, key)| {
        let name = say!(language, &format!("permission-{key}"));
        if lacks.contains(permission) {
            say!(language, "status-lacks", name, effect = say!(language, &format!("without-{key}")))
        } else {
            format!("✅ {name}")
        }
    });
    let lacks_any = PERMISSIONS.iter().any(|&(permission, _)| lacks.contains(permission));
    message
        .line(say!(language, "status-permissions", channel = channel_link(request.channel)))
        .lines(permissions)
        .notes(lacks_any.then(|| say!(language, "status-how")))
}

fn clocks(bot: &Bot) -> &'static str {
    if !bot.store.is_healthy() {
        "status-clocks-store"
    } else if !bot.is_connected.load(Ordering::Relaxed) || !bot.rest.transport.is_healthy() {
        "status-clocks-discord"
    } else if bot.clock.game.is_held_by_replicas() {
        "status-clocks-replica"
    } else {
        "status-clocks-running"
    }
}

/// What stops the bot's posts here that the list of permissions does not show.
async fn obstacle(bot: &Bot, request: &Request, guild: GuildId) -> Option<PostError> {
    let is_shut_out = bot.rest.is_outside_thread(request.channel, request.access);
    match (request.access.post_error, tokio::join!(bot.rest.is_timed_out(guild), is_shut_out)) {
        (_, (true, _)) => Some(PostError::TimedOut),
        (None, (_, true)) => Some(PostError::NotInThread),
        (error, _) => error.filter(|&error| error == PostError::NoConnect),
    }
}

fn failure_line(language: Language, failure: &Failure, now: Timestamp) -> String {
    let Failure { channel, text, times, last, .. } = failure;
    let (when, channel) = (relative_time(now - last.elapsed()), channel_link(*channel));
    let line = say!(language, "status-failure", when, channel, words = escape(text));
    if *times > 1 { format!("{line} (×{times})") } else { line }
}
