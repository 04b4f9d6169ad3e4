//! The answer to a request, and the one place that decides who can see it.

use std::pin::pin;
use std::time::Instant;

use crate::discord::api::{A_FEW, Callback, Failure, MANY, Sent, with_retries};
use crate::discord::bot::Bot;
use crate::discord::delivery::Claim;
use crate::discord::input::{Request, Setting, Source};
use crate::discord::ui::limits::INTERIM_AFTER;
use crate::discord::ui::{Message, Private};
use crate::matches::MatchId;
use crate::metrics::METRICS;
use crate::text::say;

/// What a person is told while their answer is slow.
#[derive(Clone, Copy)]
pub enum Interim {
    Saving,
    Working,
    /// It replaces the question, whose other button would no longer be true.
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
            let (key, manner) = match interim {
                Interim::Saving => ("still-saving", Manner::Private),
                Interim::Working => ("still-working", Manner::Private),
                Interim::Erasing => ("still-working", Manner::PrivateUpdate),
            };
            let interim = Message::new(say!(request.language, key));
            let interim = async {
                match request.interaction() {
                    Some(interaction) => {
                        bot.rest.respond(interaction, manner.callback(request), &interim).await.map(Some)
                    }
                    None => answer_text(bot, request, &interim, 'w').await.map(|_| None).or(Ok(None)),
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
    manner: Manner,
    message: Private,
    second: Option<Second>,
    claim: Option<Claim>,
    sequels: Sequels,
    about: Option<MatchId>,
}

type Sequel = Box<dyn FnOnce(Option<Sent>) + Send>;

/// They run when the reply is done with, whether or not it arrived.
#[derive(Default)]
struct Sequels {
    waiting: Vec<Sequel>,
    sent: Option<Sent>,
}

impl Drop for Sequels {
    fn drop(&mut self) {
        self.waiting.drain(..).for_each(|sequel| sequel(self.sent.clone()));
    }
}

enum Second {
    Private(Private),
    Public(Message),
}

#[derive(Clone, Copy)]
enum Manner {
    Public,
    PublicUpdate,
    Private,
    PrivateUpdate,
    Passing,
}

impl Reply {
    pub fn public(message: Message) -> Self {
        Self::new(Manner::Public, message.into())
    }

    /// Replaces the message whose button was pressed.
    pub fn update(message: Message) -> Self {
        Self::new(Manner::PublicUpdate, message.into())
    }

    /// Ephemeral, except in the bot's DM, where it stays.
    pub fn private(message: impl Into<Private>) -> Self {
        Self::new(Manner::Private, message.into())
    }

    /// Replaces the message whose button was pressed, if only the presser can see that one.
    pub fn private_update(message: impl Into<Private>) -> Self {
        Self::new(Manner::PrivateUpdate, message.into())
    }

    /// Ephemeral wherever it can be, for what is not worth keeping.
    pub fn passing(message: impl Into<Private>) -> Self {
        Self::new(Manner::Passing, message.into())
    }

    pub fn then(self, second: Option<Private>) -> Self {
        Self { second: second.map(Second::Private), ..self }
    }

    /// It is then this message that settles the claim.
    pub fn then_in_public(self, second: Message) -> Self {
        Self { second: Some(Second::Public(second)), ..self }
    }

    /// For the log.
    pub fn about(self, id: MatchId) -> Self {
        Self { about: Some(id), ..self }
    }

    /// Once this is sent, the claimed audience counts as shown.
    pub fn settling(self, claim: Claim) -> Self {
        Self { claim: Some(claim), ..self }
    }

    /// `sequel` is given the first message, if that arrived.
    pub fn afterwards(mut self, sequel: impl FnOnce(Option<Sent>) + Send + 'static) -> Self {
        self.sequels.waiting.push(Box::new(sequel));
        self
    }

    /// Where the bot can only reply, whatever the claimed channel is still owed then follows this up.
    pub fn lending(self, claim: Option<Claim>, request: &Request) -> Self {
        let Some((claim, interaction)) = claim.zip(request.interaction().cloned()) else { return self };
        self.afterwards(move |sent| {
            if sent.is_some() {
                claim.lend(interaction);
            }
        })
    }

    /// Changes all that only the asker will see of it.
    pub fn edited(mut self, edit: impl Fn(Message) -> Message) -> Self {
        if !matches!(self.manner, Manner::Public | Manner::PublicUpdate) {
            self.message = self.message.edited(&edit);
        }
        self.second = self.second.map(|second| match second {
            Second::Private(second) => Second::Private(second.edited(&edit)),
            public @ Second::Public(_) => public,
        });
        self
    }

    fn new(manner: Manner, message: Private) -> Self {
        Self { manner, message, second: None, claim: None, sequels: Sequels::default(), about: None }
    }

    /// Adds a line to whatever the channel will see of it.
    pub fn telling_the_channel(mut self, line: Option<String>) -> Self {
        match (self.manner, self.second.take()) {
            (_, Some(Second::Public(second))) => {
                Self { second: Some(Second::Public(second.asides(line))), ..self }
            }
            (Manner::Public | Manner::PublicUpdate, second) => {
                Self { message: self.message.edited(|message| message.asides(line)), second, ..self }
            }
            (_, second) => Self { second, ..self },
        }
    }

    /// `interim` is a private answer that the interaction already has, and that this one replaces.
    async fn send(mut self, bot: &Bot, request: &Request, interim: Option<Sent>) -> Result<(), Failure> {
        let (reader, interaction) = (request.by.id, request.interaction());
        let Some(mut message) = self.message.open_for(reader) else { return Ok(()) };
        if interim.is_some() && matches!(self.manner, Manner::Public | Manner::PublicUpdate) {
            let public =
                std::mem::replace(&mut message, Message::new(say!(request.language, "saved-after-all")));
            match self.manner {
                Manner::Public => self.second = Some(Second::Public(public)),
                // A worker then edits the message that was pressed.
                _ => self.claim = None,
            }
        }
        let sent = match (interim, interaction) {
            (Some(interim), _) => {
                with_retries(MANY, || bot.rest.edit(&interim, &message)).await.map(|()| interim.clone())?
            }
            (None, Some(interaction)) => {
                bot.rest.respond(interaction, self.manner.callback(request), &message).await?
            }
            (None, None) => answer_text(bot, request, &message, '0').await?,
        };
        self.sequels.sent = Some(sent.clone());
        let (second, is_public) = match self.second {
            Some(Second::Public(second)) => (Some(second), true),
            Some(Second::Private(second)) => (second.open_for(reader), false),
            None => (None, false),
        };
        let followed = match (second, interaction) {
            // It has no nonce. If it fails, a worker posts it with one.
            (Some(second), Some(interaction)) if is_public => {
                Some(bot.rest.follow_up(interaction, &second, false).await?)
            }
            (Some(second), Some(interaction)) => {
                Some(with_retries(A_FEW, || bot.rest.follow_up(interaction, &second, true)).await?)
            }
            (Some(second), None) => Some(answer_text(bot, request, &second, '1').await?),
            (None, _) => None,
        };
        if let Some(claim) = self.claim {
            claim.settle(followed.filter(|_| is_public).unwrap_or(sent));
        }
        Ok(())
    }
}

impl Manner {
    fn callback(self, request: &Request) -> Callback {
        let in_dm = request.setting == Setting::BotDm;
        match (self, &request.source) {
            (Self::PublicUpdate, Source::Click { .. }) => Callback::Update,
            (Self::PrivateUpdate, &Source::Click { is_ephemeral, .. }) if is_ephemeral || in_dm => {
                Callback::Update
            }
            (Self::Public | Self::PublicUpdate, _) => Callback::Post,
            (Self::Private | Self::PrivateUpdate, _) if in_dm => Callback::Post,
            (Self::Private | Self::PrivateUpdate | Self::Passing, _) => Callback::Ephemeral,
        }
    }
}

/// Text reaches the bot only in its own DM, so this is as private as any reply need be.
async fn answer_text(bot: &Bot, request: &Request, message: &Message, part: char) -> Result<Sent, Failure> {
    let nonce = format!("{:x}-{part}", request.event.0);
    let send = Box::pin(with_retries(A_FEW, || bot.rest.post(request.channel, message, &nonce)));
    bot.lines.in_turn(request.channel, send).await
}
