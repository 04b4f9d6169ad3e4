//! The one way that a message is sent, and its plainer forms for when Discord refuses it.

use std::sync::Arc;

use super::{
    ApiError, Callback, ChannelQueues, FEW_TRIES, InteractionToken, MANY_TRIES, Rest, SentMessage, code,
    with_retries,
};
use crate::discord::ui::{Message, Payload, Renderer};
use crate::matches::ChannelId;
use crate::text::{Language, say};

pub struct Sender {
    rest: Arc<Rest>,
    renderer: Arc<Renderer>,
    /// Keeps the answers to one DM in order while Discord's limit on that DM holds them back.
    dm_order: ChannelQueues<ChannelId>,
}

#[derive(Clone, Copy)]
pub enum SendRoute<'a> {
    Callback(&'a InteractionToken, Callback),
    Edit(&'a SentMessage),
    FollowUp { token: &'a InteractionToken, is_ephemeral: bool },
    Post { channel: ChannelId, nonce: &'a str },
}

/// The ways to say something in public, after an interaction has had its answer.
pub struct PublicRoutes {
    pub token: InteractionToken,
    /// `None` if the bot cannot post there.
    pub channel: Option<ChannelId>,
    pub nonce: String,
}

impl PublicRoutes {
    pub fn in_order(&self) -> impl Iterator<Item = SendRoute<'_>> {
        let post = self.channel.map(|channel| SendRoute::Post { channel, nonce: &self.nonce });
        post.into_iter().chain([SendRoute::FollowUp { token: &self.token, is_ephemeral: false }])
    }
}

/// How much of a message was given up to get it through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    None,
    /// The form with no file that its sender gave.
    NoFile,
    TextOnly,
    /// All that was sent is word that the answer was refused.
    Notice,
}

#[must_use]
pub struct Outgoing<'a> {
    sender: &'a Sender,
    message: &'a Message,
    routes: Vec<SendRoute<'a>>,
    tries: usize,
    without_file: Option<&'a Message>,
    /// The language of whoever it answers.
    asker: Option<Language>,
}

impl Sender {
    pub fn new(rest: Arc<Rest>, renderer: Arc<Renderer>) -> Self {
        Self { rest, renderer, dm_order: ChannelQueues::new() }
    }

    /// A message to go by the first of `routes`. The next is used if that one is closed.
    pub fn message<'a>(
        &'a self,
        message: &'a Message,
        routes: impl IntoIterator<Item = SendRoute<'a>>,
    ) -> Outgoing<'a> {
        let routes = Vec::from_iter(routes);
        Outgoing { sender: self, message, routes, tries: 1, without_file: None, asker: None }
    }

    /// Edits a message, with a few tries.
    pub async fn edit(&self, sent: &SentMessage, message: &Message) -> Result<SentMessage, ApiError> {
        self.message(message, [SendRoute::Edit(sent)]).tries(FEW_TRIES).send().await
    }
}

impl<'a> Outgoing<'a> {
    /// How often it is tried while Discord is slow or failing. A follow-up has no nonce, so each try may post it.
    pub fn tries(self, tries: usize) -> Self {
        Self { tries, ..self }
    }

    /// What to send if the file is refused. With none, that refusal is the caller's to handle.
    pub fn or_without_file(self, message: &'a Message) -> Self {
        Self { without_file: Some(message), ..self }
    }

    pub async fn send(self) -> Result<SentMessage, ApiError> {
        Ok(self.send_and_report().await?.0)
    }

    /// Like [`Self::send`], and says what was given up.
    pub async fn send_and_report(self) -> Result<(SentMessage, Fallback), ApiError> {
        Box::pin(self.send_or_fall_back()).await
    }

    /// Sends it as an answer, which must say something, and says why if that is less than was meant.
    pub async fn answer(self, language: Language) -> Result<(SentMessage, Fallback), ApiError> {
        Box::pin(Self { asker: Some(language), ..self }.send_or_fall_back()).await
    }

    /// Each fallback gives something up, and none shows the message to anyone who would not have seen it.
    async fn send_or_fall_back(mut self) -> Result<(SentMessage, Fallback), ApiError> {
        let (Sender { rest, renderer, .. }, mut routes) =
            (self.sender, std::mem::take(&mut self.routes).into_iter());
        let mut route = routes.next().ok_or_else(|| ApiError::Unsure("it has no route".to_owned()))?;
        let (mut payload, mut fallback, mut was_blocked) =
            (renderer.finish(self.message).await, Fallback::None, false);
        loop {
            let outcome = self.by(route, &payload).await;
            let is_malformed = outcome.as_ref().is_err_and(ApiError::is_malformed);
            if self.asker.is_some() && (is_malformed || outcome.is_ok() && fallback == Fallback::None) {
                rest.transport.failures.note_answer(!is_malformed);
            }
            let failure = match outcome {
                Ok(sent) => return Ok((sent, fallback)),
                Err(failure) => failure,
            };
            let is_the_file = failure.may_be_the_file() && payload.file.is_some();
            let is_blocked = failure.has_code(code::BLOCKED_BY_AUTOMOD);
            if is_the_file && let Some(message) = self.without_file.take() {
                (payload, fallback) = (renderer.finish(message).await, Fallback::NoFile);
                continue;
            }
            if route.is_closed(&failure)
                && let Some(next) = routes.next()
            {
                route = next;
                continue;
            }
            match (self.asker, fallback) {
                (None, Fallback::None | Fallback::NoFile) if is_malformed => {
                    (payload, fallback) = (payload.text_only(), Fallback::TextOnly);
                }
                (Some(language), _) if is_the_file => {
                    payload = payload.with_line(&say!(language, "fallback-no-file")).without_file();
                }
                (Some(language), _) if is_blocked && !std::mem::replace(&mut was_blocked, true) => {
                    (route, payload) =
                        (route.private(), payload.with_line(&say!(language, "fallback-automod")));
                }
                (Some(language), Fallback::None) if is_malformed => {
                    (route, fallback) = (route.private(), Fallback::TextOnly);
                    payload = payload.text_only().with_line(&say!(language, "fallback-text-only"));
                }
                (Some(language), Fallback::None | Fallback::TextOnly) if is_malformed || is_blocked => {
                    let notice = Message::new(say!(language, "fallback-notice"));
                    (payload, fallback) = (renderer.finish(&notice).await, Fallback::Notice);
                }
                _ => return Err(failure),
            }
        }
    }

    async fn by(&self, route: SendRoute<'_>, payload: &Payload) -> Result<SentMessage, ApiError> {
        let Sender { rest, dm_order, .. } = self.sender;
        let tries = match (self.asker, route) {
            (Some(_), SendRoute::Edit(_)) => MANY_TRIES,
            (Some(_), SendRoute::Post { .. } | SendRoute::FollowUp { is_ephemeral: true, .. }) => FEW_TRIES,
            _ => self.tries,
        };
        let sending = with_retries(tries, || async move {
            match route {
                SendRoute::Callback(token, how) => rest.respond(token, how, payload).await,
                SendRoute::Edit(sent) => rest.edit(sent, payload).await.map(|()| sent.clone()),
                SendRoute::FollowUp { token, is_ephemeral } => {
                    rest.follow_up(token, payload, is_ephemeral).await
                }
                SendRoute::Post { channel, nonce } => rest.post(channel, payload, nonce).await,
            }
        });
        match (self.asker, route) {
            (Some(_), SendRoute::Post { channel, .. }) => dm_order.in_order(channel, Box::pin(sending)).await,
            _ => sending.await,
        }
    }
}

impl SendRoute<'_> {
    /// Whether this failure means that the route leads nowhere, as when the message to be edited is gone.
    fn is_closed(self, failure: &ApiError) -> bool {
        match self {
            Self::Edit(_) | Self::Post { .. } => {
                matches!(failure, ApiError::Refused { .. }) && !failure.is_malformed()
            }
            Self::Callback(_, Callback::Update) => failure.has_code(code::UNKNOWN_MESSAGE),
            _ => false,
        }
    }

    /// The same route, but for the asker alone. Typed text is answered only in the bot's DM, which is private.
    fn private(self) -> Self {
        match self {
            Self::Callback(token, _) => Self::Callback(token, Callback::Ephemeral),
            Self::FollowUp { token, .. } => Self::FollowUp { token, is_ephemeral: true },
            Self::Edit(_) | Self::Post { .. } => self,
        }
    }
}
