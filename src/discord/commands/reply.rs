//! The answer to a request, and the one place that decides who can see it.

use std::pin::pin;
use std::time::Instant;

use crate::discord::api::{ApiError, Callback, FEW_TRIES, MANY_TRIES, SentMessage, with_retries};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Claim, Shows};
use crate::discord::input::{InteractionContext, Request, Source};
use crate::discord::ui::limits::INTERIM_AFTER;
use crate::discord::ui::{Message, Payload};
use crate::matches::{MatchId, Private};
use crate::metrics::METRICS;
use crate::text::say;

/// What a person is told while their answer is slow.
#[derive(Clone, Copy)]
pub enum Interim {
    Saving,
    Working,
    /// **Delete** is under way. This replaces the question, so that its other button is gone.
    Erasing,
}

/// Sends the reply that `pending` gives. If that is slow, as it is when the store is, the person is
/// first told so privately. `pending` always runs to its end.
pub async fn send_in_time(
    bot: &Bot,
    request: &Request,
    began: Instant,
    interim: Interim,
    pending: impl Future<Output = Reply>,
) {
    let mut pending = pin!(pending);
    let (match_id, outcome) =
        if let Ok(reply) = tokio::time::timeout_at((began + INTERIM_AFTER).into(), &mut pending).await {
            (reply.about, reply.send(bot, request, None).await)
        } else {
            let (key, kind) = match interim {
                Interim::Saving => ("still-saving", ReplyKind::Private),
                Interim::Working => ("still-working", ReplyKind::Private),
                Interim::Erasing => ("still-working", ReplyKind::PrivateUpdate),
            };
            let interim = Message::new(say!(request.language, key));
            let interim = async {
                let payload = bot.renderer.finish(&interim).await;
                match request.interaction() {
                    Some(token) => bot.rest.respond(token, kind.callback(request), payload).await.map(Some),
                    None => answer_text(bot, request, payload, 'w').await.map(|_| None).or(Ok(None)),
                }
            };
            match tokio::join!(Box::pin(interim), pending) {
                (Ok(interim), reply) => (reply.about, Box::pin(reply.send(bot, request, interim)).await),
                (Err(failure), reply) => (reply.about, Err(failure)),
            }
        };
    METRICS.answer_seconds.observe(began.elapsed().as_secs_f64());
    if let Err(failure) = outcome {
        METRICS.undelivered_answers.inc();
        tracing::warn!(match_id = match_id.map(|id| id.0), %failure, "an answer was not delivered");
    }
}

#[must_use]
pub struct Reply {
    kind: ReplyKind,
    message: Private<Message>,
    second: Option<FollowUp>,
    claim: Option<(Claim, Shows)>,
    after_send: AfterSends,
    about: Option<MatchId>,
}

type AfterSend = Box<dyn FnOnce(Option<SentMessage>) + Send>;

/// Callbacks that run when a reply is dropped, whether or not it arrived.
#[derive(Default)]
struct AfterSends {
    waiting: Vec<AfterSend>,
    sent: Option<SentMessage>,
}

impl Drop for AfterSends {
    fn drop(&mut self) {
        self.waiting.drain(..).for_each(|callback| callback(self.sent.clone()));
    }
}

enum FollowUp {
    Private(Private<Message>),
    Public(Message),
}

#[derive(Clone, Copy)]
enum ReplyKind {
    Public,
    PublicUpdate,
    Private,
    PrivateUpdate,
    Ephemeral,
}

impl Reply {
    pub fn public(message: Message) -> Self {
        Self::new(ReplyKind::Public, message.into())
    }

    /// Replaces the message whose button was pressed.
    pub fn update(message: Message) -> Self {
        Self::new(ReplyKind::PublicUpdate, message.into())
    }

    /// An answer for the asker alone: ephemeral, except in the bot's DM, where it stays.
    pub fn private(message: impl Into<Private<Message>>) -> Self {
        Self::new(ReplyKind::Private, message.into())
    }

    /// Replaces the message whose button was pressed, if only the presser can see that one.
    pub fn private_update(message: impl Into<Private<Message>>) -> Self {
        Self::new(ReplyKind::PrivateUpdate, message.into())
    }

    /// An answer that is ephemeral even in the bot's DM, for what is not worth keeping.
    pub fn ephemeral(message: impl Into<Private<Message>>) -> Self {
        Self::new(ReplyKind::Ephemeral, message.into())
    }

    pub fn then(self, second: Option<Private<Message>>) -> Self {
        Self { second: second.map(FollowUp::Private), ..self }
    }

    /// Adds a public follow-up, which is then the message that fulfils the claim.
    pub fn then_in_public(self, second: Message) -> Self {
        Self { second: Some(FollowUp::Public(second)), ..self }
    }

    /// Names the match in the log.
    pub fn about(self, id: MatchId) -> Self {
        Self { about: Some(id), ..self }
    }

    /// Once this is sent, the claimed audience counts as shown.
    pub fn fulfilling(self, claim: Claim, shows: Shows) -> Self {
        Self { claim: Some((claim, shows)), ..self }
    }

    /// Has `callback` called after sending, with the first message if that arrived.
    pub fn after_send(mut self, callback: impl FnOnce(Option<SentMessage>) + Send + 'static) -> Self {
        self.after_send.waiting.push(Box::new(callback));
        self
    }

    /// Where the bot can only reply, lets delivery follow this up with what the claimed channel is owed.
    pub fn share_token(self, claim: Option<Claim>, request: &Request) -> Self {
        let Some((claim, interaction)) = claim.zip(request.interaction().cloned()) else { return self };
        self.after_send(move |sent| {
            if sent.is_some() {
                claim.share_token(interaction);
            }
        })
    }

    /// Changes all that only the asker will see of it.
    pub fn map_private(mut self, edit: impl Fn(Message) -> Message) -> Self {
        if !matches!(self.kind, ReplyKind::Public | ReplyKind::PublicUpdate) {
            self.message = self.message.map(&edit);
        }
        self.second = self.second.map(|second| match second {
            FollowUp::Private(second) => FollowUp::Private(second.map(&edit)),
            public @ FollowUp::Public(_) => public,
        });
        self
    }

    fn new(kind: ReplyKind, message: Private<Message>) -> Self {
        Self { kind, message, second: None, claim: None, after_send: AfterSends::default(), about: None }
    }

    /// Adds a line to whatever the channel will see of it.
    pub fn with_public_line(mut self, line: Option<String>) -> Self {
        match (self.kind, self.second.take()) {
            (_, Some(FollowUp::Public(second))) => {
                Self { second: Some(FollowUp::Public(second.optional_lines(line))), ..self }
            }
            (ReplyKind::Public | ReplyKind::PublicUpdate, second) => {
                Self { message: self.message.map(|message| message.optional_lines(line)), second, ..self }
            }
            (_, second) => Self { second, ..self },
        }
    }

    /// Sends the reply. `interim` is a private answer that the interaction already has, and that this replaces.
    async fn send(
        mut self,
        bot: &Bot,
        request: &Request,
        interim: Option<SentMessage>,
    ) -> Result<(), ApiError> {
        let (reader, interaction) = (request.by.id, request.interaction());
        let Some(mut message) = self.message.open_for(reader) else { return Ok(()) };
        if interim.is_some() && matches!(self.kind, ReplyKind::Public | ReplyKind::PublicUpdate) {
            let public =
                std::mem::replace(&mut message, Message::new(say!(request.language, "saved-after-all")));
            match self.kind {
                ReplyKind::Public => self.second = Some(FollowUp::Public(public)),
                // With the claim dropped, a worker edits the message that was pressed.
                _ => self.claim = None,
            }
        }
        let payload = bot.renderer.finish(&message).await;
        let sent = match (interim, interaction) {
            (Some(interim), _) => with_retries(MANY_TRIES, || bot.rest.edit(&interim, &payload))
                .await
                .map(|()| interim.clone())?,
            (None, Some(token)) => bot.rest.respond(token, self.kind.callback(request), payload).await?,
            (None, None) => answer_text(bot, request, payload, '0').await?,
        };
        let mut shown = self.after_send.sent.insert(sent).clone();
        let (second, is_public) = match self.second {
            Some(FollowUp::Public(second)) => (Some(second), true),
            Some(FollowUp::Private(second)) => (second.open_for(reader), false),
            None => (None, false),
        };
        if let Some(second) = second {
            let payload = bot.renderer.finish(&second).await;
            let followed = match interaction {
                // A follow-up has no nonce and is not retried. If it fails, a worker posts the message.
                Some(token) if is_public => bot.rest.follow_up(token, payload, false).await?,
                Some(token) => {
                    with_retries(FEW_TRIES, || bot.rest.follow_up(token, payload.clone(), true)).await?
                }
                None => answer_text(bot, request, payload, '1').await?,
            };
            shown = if is_public { followed } else { shown };
        }
        if let Some((claim, shows)) = self.claim {
            claim.fulfil(shows, shown);
        }
        Ok(())
    }
}

impl ReplyKind {
    fn callback(self, request: &Request) -> Callback {
        let in_dm = request.context == InteractionContext::BotDm;
        match (self, &request.source) {
            (Self::PublicUpdate, Source::Click { .. }) => Callback::Update,
            (Self::PrivateUpdate, &Source::Click { is_ephemeral, .. }) if is_ephemeral || in_dm => {
                Callback::Update
            }
            (Self::Public | Self::PublicUpdate, _) => Callback::Post,
            (Self::Private | Self::PrivateUpdate, _) if in_dm => Callback::Post,
            (Self::Private | Self::PrivateUpdate | Self::Ephemeral, _) => Callback::Ephemeral,
        }
    }
}

/// Answers typed text. That reaches the bot only in its own DM, so a plain post is private.
async fn answer_text(
    bot: &Bot,
    request: &Request,
    payload: Payload,
    part: char,
) -> Result<SentMessage, ApiError> {
    let nonce = format!("{:x}-{part}", request.event.0);
    let send = Box::pin(with_retries(FEW_TRIES, || bot.rest.post(request.channel, payload.clone(), &nonce)));
    bot.dm_order.in_order(request.channel, send).await
}

/// What a handler gives: the answer, or why there is none.
pub type CommandResult = Result<Reply, Refusal>;

use crate::discord::commands::refusal::Refusal;
