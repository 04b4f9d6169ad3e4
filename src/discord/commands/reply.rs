//! The answer to a request, and the one place that decides who can see it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout, timeout_at};

use super::Refusal;
use crate::discord::api::{ApiError, Callback, Fallback, SendRoute, SentMessage};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Claim, MessageKind};
use crate::discord::input::{Request, Source};
use crate::discord::ui::limits::INTERIM_AFTER;
use crate::discord::ui::{File, Message};
use crate::matches::{MatchId, Private, Via};
use crate::metrics::METRICS;
use crate::text::say;

/// A larger file could take a slow uplink past Discord's three seconds, so it follows an interim message.
const LARGEST_IN_AN_ANSWER: usize = 128 * 1024;
/// How long a reply's further messages may keep delivery waiting, as Discord can hold follow-ups back for a minute.
const MORE_TIMEOUT: Duration = Duration::from_secs(1);

/// What a handler gives: the answer, or why there is none.
pub type CommandResult = Result<Reply, Refusal>;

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
    let mut pending = pin!(async {
        let reply = pending.await;
        // Drawing can be slow too.
        if let Some(file) = reply.file(request) {
            bot.renderer.draw(&file).await;
        }
        reply
    });
    let mut ready = timeout_at(began + INTERIM_AFTER, &mut pending).await.ok();
    let is_small =
        |reply: &mut Reply| reply.file(request).is_none_or(|file| file.size() <= LARGEST_IN_AN_ANSWER);
    let (match_id, outcome) = if let Some(reply) = ready.take_if(is_small) {
        (reply.about, reply.send(bot, request, None).await)
    } else {
        let (key, kind) = match interim {
            Interim::Saving => ("still-saving", ReplyKind::Private),
            Interim::Working => ("still-working", ReplyKind::Private),
            Interim::Erasing => ("still-working", ReplyKind::PrivateUpdate),
        };
        let interim = Message::new(say!(request.language, key));
        let interim = async {
            let sent = kind.send(bot, request, &interim, 'w').await;
            // A post cannot be replaced by the answer, so the answer does not depend on it.
            if request.interaction().is_some() { sent.map(|(sent, _)| Some(sent)) } else { Ok(None) }
        };
        let pending = async { if let Some(reply) = ready { reply } else { pending.await } };
        match tokio::join!(Box::pin(interim), pending) {
            (Ok(interim), reply) => (reply.about, Box::pin(reply.send(bot, request, interim)).await),
            (Err(failure), reply) => (reply.about, Err(failure)),
        }
    };
    METRICS.answer_seconds.observe(began.elapsed().as_secs_f64());
    if let Err(failure) = outcome {
        METRICS.undelivered_answers.inc();
        // Why is logged with the request, and not for every repeat.
        tracing::debug!(match_id = match_id.map(|id| id.0), %failure, "an answer was not delivered");
    }
}

#[must_use]
pub struct Reply {
    kind: ReplyKind,
    message: Private<Message>,
    /// The private messages that follow it.
    more: Vec<Private<Message>>,
    /// The claim that those fulfil, with what they show.
    more_fulfil: Option<(Claim, MessageKind)>,
    /// The claims that last until it is sent, each with what its first message shows that audience.
    claims: Vec<(Claim, Option<MessageKind>)>,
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

#[derive(Clone, Copy)]
enum ReplyKind {
    Public,
    PublicUpdate,
    Private,
    PrivateUpdate,
    Ephemeral,
    Nothing,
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

    /// Answers a press by changing nothing.
    pub fn nothing() -> Self {
        Self::new(ReplyKind::Nothing, Message::default().into())
    }

    pub fn then(mut self, more: impl IntoIterator<Item = Private<Message>>) -> Self {
        self.more.extend(more);
        self
    }

    /// Like [`Self::fulfilling`], for a private message that follows the answer.
    pub fn then_fulfilling(self, more: Private<Message>, claim: Claim, shows: MessageKind) -> Self {
        Self { more_fulfil: Some((claim, shows)), ..self.then([more]) }
    }

    /// Names the match in the log.
    pub fn about(self, id: MatchId) -> Self {
        Self { about: Some(id), ..self }
    }

    /// Once this is sent, the claimed audience counts as shown.
    pub fn fulfilling(mut self, claim: impl Into<Option<Claim>>, shows: MessageKind) -> Self {
        self.claims.extend(claim.into().map(|claim| (claim, Some(shows))));
        self
    }

    /// Keeps a claim until this is sent. Delivery may then follow the reply up with what that audience is owed.
    pub fn holding(mut self, claim: Option<Claim>) -> Self {
        self.claims.extend(claim.map(|claim| (claim, None)));
        self
    }

    /// Has `callback` called after sending, with the answer itself if that arrived.
    pub fn after_send(mut self, callback: impl FnOnce(Option<SentMessage>) + Send + 'static) -> Self {
        self.after_send.waiting.push(Box::new(callback));
        self
    }

    /// Changes all that only the asker will see of it.
    pub fn map_private(mut self, edit: impl Fn(Message) -> Message) -> Self {
        if !self.kind.is_public() {
            self.message = self.message.map(&edit);
        }
        self.more = self.more.into_iter().map(|next| next.map(&edit)).collect();
        self
    }

    fn new(kind: ReplyKind, message: Private<Message>) -> Self {
        Self {
            kind,
            message,
            more: Vec::new(),
            more_fulfil: None,
            claims: Vec::new(),
            after_send: AfterSends::default(),
            about: None,
        }
    }

    fn file(&self, request: &Request) -> Option<Arc<File>> {
        self.message.as_ref().open_for(request.by.id)?.file().cloned()
    }

    /// Adds a line to whatever the channel will see of it.
    pub fn with_public_line(mut self, line: Option<String>) -> Self {
        if self.kind.is_public() {
            self.message = self.message.map(|message| message.optional_lines(line));
        }
        self
    }

    /// Sends the reply. `interim` is a private answer that the interaction already has, and that this replaces.
    async fn send(
        mut self,
        bot: &Bot,
        request: &Request,
        interim: Option<SentMessage>,
    ) -> Result<(), ApiError> {
        let (reader, interaction) = (request.by.id, request.interaction());
        if let (ReplyKind::Nothing, Some(token)) = (self.kind, interaction) {
            return match &interim {
                Some(interim) => bot.rest.delete(interim).await,
                None => bot.rest.acknowledge(token).await,
            };
        }
        let Some(mut message) = self.message.open_for(reader) else { return Ok(()) };
        let mut public = None;
        if interim.is_some() && self.kind.is_public() {
            let replaced =
                std::mem::replace(&mut message, Message::new(say!(request.language, "saved-after-all")));
            match self.kind {
                ReplyKind::Public => public = Some(replaced),
                // With the claim unfulfilled, a worker edits the message that was pressed.
                _ => self.claims.iter_mut().for_each(|(_, shows)| *shows = None),
            }
        }

        let (mut sent, mut fallback) = match &interim {
            Some(interim) => {
                bot.sender.message(&message, [SendRoute::Edit(interim)]).answer(request.language).await?
            }
            None => self.kind.send(bot, request, &message, '0').await?,
        };
        self.after_send.sent = Some(sent.clone());
        let note = |claims: &[(Claim, _)], sent: &SentMessage| {
            bot.delivery.note_message(sent, Some(reader));
            for (claim, _) in claims {
                claim.note(sent, request.is_hidden());
            }
        };
        note(&self.claims, &sent);
        if let Some((public, routes)) = public.and_then(|public| Some((public, request.public_routes()?))) {
            (sent, fallback) =
                bot.sender.message(&public, routes.in_order()).answer(request.language).await?;
            self.after_send.sent = Some(sent.clone());
            note(&self.claims, &sent);
        }
        // What a plainer form has left out, a worker sends.
        for (claim, shows) in self.claims.iter().filter(|_| fallback == Fallback::None) {
            if let Some(shows) = shows {
                claim.fulfil(shows.clone(), sent.clone());
            }
        }
        for (part, next) in ('1'..).zip(self.more.into_iter().filter_map(|next| next.open_for(reader))) {
            let nonce = nonce(request, part);
            let post = SendRoute::Post { channel: request.channel, nonce: &nonce };
            let route = interaction.map_or(post, |token| SendRoute::FollowUp { token, is_ephemeral: true });
            let mut sending = Box::pin(bot.sender.message(&next, [route]).answer(request.language));
            let (sent, _) = if let Ok(outcome) = timeout(MORE_TIMEOUT, &mut sending).await {
                outcome?
            } else {
                self.claims.clear();
                self.more_fulfil = None;
                sending.await?
            };
            note(&self.claims, &sent);
            if let Some((claim, shows)) = &self.more_fulfil {
                claim.fulfil(shows.clone(), sent);
            }
        }
        Ok(())
    }
}

fn nonce(request: &Request, part: char) -> String {
    format!("{:x}-{part}", request.event.0)
}

impl ReplyKind {
    fn is_public(self) -> bool {
        matches!(self, Self::Public | Self::PublicUpdate)
    }

    /// Sends a request's first answer. `part` tells the posts that answer one typed message apart.
    async fn send(
        self,
        bot: &Bot,
        request: &Request,
        message: &Message,
        part: char,
    ) -> Result<(SentMessage, Fallback), ApiError> {
        let (anew, nonce) =
            (if self.is_public() { Self::Public } else { Self::Private }, nonce(request, part));
        let routes = match request.interaction() {
            Some(token) => {
                [self, anew].map(|kind| SendRoute::Callback(token, kind.callback(request))).to_vec()
            }
            None => vec![SendRoute::Post { channel: request.channel, nonce: &nonce }],
        };
        bot.sender.message(message, routes).answer(request.language).await
    }

    fn callback(self, request: &Request) -> Callback {
        match (self, &request.source) {
            (Self::PublicUpdate, Source::Click { .. }) => Callback::Update,
            (Self::PrivateUpdate, _) if request.is_on_a_private_message() => Callback::Update,
            (Self::Public | Self::PublicUpdate, _) => Callback::Post,
            (Self::Private | Self::PrivateUpdate, _) if request.via() == Via::Dm => Callback::Post,
            (Self::Private | Self::PrivateUpdate | Self::Ephemeral | Self::Nothing, _) => Callback::Ephemeral,
        }
    }
}
