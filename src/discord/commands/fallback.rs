//! Gets one message of a reply to its reader, in a plainer form if Discord refuses it.

use crate::discord::api::{
    ApiError, Callback, FEW_TRIES, InteractionToken, MANY_TRIES, SentMessage, code, with_retries,
};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::{Message, Payload};
use crate::text::say;

/// How a message is sent.
#[derive(Clone, Copy)]
pub enum Way<'a> {
    /// `if_gone` is used for an update whose message has been removed since it was pressed.
    Callback {
        token: &'a InteractionToken,
        how: Callback,
        if_gone: Callback,
    },
    /// In place of an interim message.
    Edit(&'a SentMessage),
    FollowUp {
        token: &'a InteractionToken,
        is_ephemeral: bool,
    },
    /// The answer to typed text. That reaches the bot only in its own DM, so a plain post is private.
    Post {
        part: char,
    },
}

/// How much of a message was sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Whole,
    TextOnly,
    /// Only word that the answer was refused.
    Notice,
}

impl Way<'_> {
    async fn send(self, bot: &Bot, request: &Request, payload: &Payload) -> Result<SentMessage, ApiError> {
        let rest = &bot.rest;
        match self {
            Self::Callback { token, how, .. } => rest.respond(token, how, payload).await,
            Self::Edit(interim) => {
                with_retries(MANY_TRIES, || rest.edit(interim, payload)).await.map(|()| interim.clone())
            }
            Self::FollowUp { token, is_ephemeral } => {
                // A follow-up has no nonce, so a public one gets one try. If that fails, a worker posts the message.
                let tries = if is_ephemeral { FEW_TRIES } else { 1 };
                with_retries(tries, || rest.follow_up(token, payload.clone(), is_ephemeral)).await
            }
            Self::Post { part } => {
                let nonce = format!("{:x}-{part}", request.event.0);
                let send =
                    Box::pin(with_retries(FEW_TRIES, || rest.post(request.channel, payload.clone(), &nonce)));
                bot.dm_order.in_order(request.channel, send).await
            }
        }
    }

    /// The same way, but for the asker alone.
    fn private(self) -> Self {
        match self {
            Self::Callback { token, .. } => {
                Self::Callback { token, how: Callback::Ephemeral, if_gone: Callback::Ephemeral }
            }
            Self::FollowUp { token, .. } => Self::FollowUp { token, is_ephemeral: true },
            Self::Edit(_) | Self::Post { .. } => self,
        }
    }
}

/// Each fallback gives something up, and none shows the message to anyone who would not have seen it.
pub async fn send(
    bot: &Bot,
    request: &Request,
    mut way: Way<'_>,
    message: &Message,
) -> Result<(SentMessage, Form), ApiError> {
    let (mut payload, mut form, mut was_blocked) = (bot.renderer.finish(message).await, Form::Whole, false);
    let (failures, note) = (&bot.rest.transport.failures, |key| say!(request.language, key));
    loop {
        let failure = match way.send(bot, request, &payload).await {
            Ok(sent) => {
                if form == Form::Whole {
                    failures.note_answer(true);
                }
                return Ok((sent, form));
            }
            Err(failure) => failure,
        };
        if failure.is_malformed() {
            failures.note_answer(false);
        }
        let is_blocked = failure.has_code(code::BLOCKED_BY_AUTOMOD);
        match (way, form) {
            (Way::Callback { token, how: Callback::Update, if_gone }, _)
                if failure.has_code(code::UNKNOWN_MESSAGE) =>
            {
                way = Way::Callback { token, how: if_gone, if_gone };
            }
            _ if failure.may_be_the_file() && payload.file.is_some() => {
                payload = payload.with_line(&note("fallback-no-file")).without_file();
            }
            _ if is_blocked && !std::mem::replace(&mut was_blocked, true) => {
                (way, payload) = (way.private(), payload.with_line(&note("fallback-automod")));
            }
            (_, Form::Whole) if failure.is_malformed() => {
                (way, form) = (way.private(), Form::TextOnly);
                payload = payload.text_only().with_line(&note("fallback-text-only"));
            }
            (_, Form::Whole | Form::TextOnly) if failure.is_malformed() || is_blocked => {
                (payload, form) =
                    (bot.renderer.finish(&Message::new(note("fallback-notice"))).await, Form::Notice);
            }
            _ => return Err(failure),
        }
    }
}
