//! The answer to a request, and the one place that decides who can see it.

use super::bot::Bot;
use super::delivery::Claim;
use super::message::{Message, Private};
use super::request::{Request, Setting, Source};
use super::rest::{Callback, Sent};
use super::transport::Failure;

/// Tries at answering text in a DM, which has no deadline of Discord's.
const TEXT_TRIES: u32 = 4;

#[must_use]
pub struct Reply {
    manner: Manner,
    message: Private,
    second: Option<Second>,
    claim: Option<Claim>,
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

    /// Once this is sent, the claimed audience counts as shown.
    pub fn settling(self, claim: Claim) -> Self {
        Self { claim: Some(claim), ..self }
    }

    fn new(manner: Manner, message: Private) -> Self {
        Self { manner, message, second: None, claim: None }
    }

    pub async fn send(self, bot: &Bot, request: &Request) {
        if let Err(failure) = self.try_send(bot, request).await {
            tracing::warn!(%failure, "an answer was not delivered");
        }
    }

    async fn try_send(self, bot: &Bot, request: &Request) -> Result<(), Failure> {
        let reader = request.by.id;
        let Some(message) = self.message.open_for(reader) else { return Ok(()) };
        let interaction = match &request.source {
            Source::Command(interaction) | Source::Click { interaction, .. } => Some(interaction),
            Source::Text => None,
        };
        let sent = match interaction {
            Some(interaction) => {
                bot.rest.respond(interaction, self.manner.callback(request), &message).await?
            }
            None => answer_text(bot, request, &message, 0).await?,
        };
        let (second, is_public) = match self.second {
            Some(Second::Public(second)) => (Some(second), true),
            Some(Second::Private(second)) => (second.open_for(reader), false),
            None => (None, false),
        };
        let followed = match (second, interaction) {
            (Some(second), Some(interaction)) => {
                Some(bot.rest.follow_up(interaction, &second, !is_public).await?)
            }
            (Some(second), None) => Some(answer_text(bot, request, &second, 1).await?),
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
async fn answer_text(bot: &Bot, request: &Request, message: &Message, part: u8) -> Result<Sent, Failure> {
    let nonce = format!("{:x}-{part}", request.event.0);
    let mut failures = 0;
    loop {
        let failure = match bot.rest.post(request.channel, message, &nonce).await {
            Ok(sent) => return Ok(sent),
            Err(failure) => failure,
        };
        failures += 1;
        match failure.retry_after(failures).filter(|_| failures < TEXT_TRIES) {
            Some(wait) => tokio::time::sleep(wait).await,
            None => return Err(failure),
        }
    }
}
