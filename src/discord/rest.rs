//! The requests that the bot makes while it plays.
//!
//! Interaction routes skip serenity's rate limiter: they are exempt from the global limit, and the
//! limiter would keep a bucket for each one and put every follow-up in a single queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, MessageFlags, MessageId};
use serenity::http::{LightMethod, Request, Route};

use super::limits::{ANSWER_DEADLINE, TOKEN_LIFE};
use super::message::Message;
use super::transport::{Failure, Transport, with_body};
use crate::game::Coord;
use crate::matches::{ChannelId, UserId};

const ALREADY_ANSWERED: i64 = 40060;
/// A try needs about this long to reach Discord.
const ROUND_TRIP: Duration = Duration::from_millis(500);

/// What it takes to answer an interaction. Its token is a secret, so it has no `Debug`.
#[derive(Clone)]
pub struct Interaction {
    id: InteractionId,
    token: Arc<str>,
    received: Instant,
}

impl Interaction {
    pub fn new(id: InteractionId, token: &str) -> Self {
        Self { id, token: token.into(), received: Instant::now() }
    }
}

/// A message that the bot sent and may edit later.
#[derive(Clone)]
pub struct Sent {
    pub id: MessageId,
    pub is_ephemeral: bool,
    channel: serenity::all::ChannelId,
    answers: Option<Interaction>,
}

#[derive(Deserialize)]
struct Created {
    id: MessageId,
    channel_id: serenity::all::ChannelId,
    #[serde(default)]
    flags: MessageFlags,
}

impl Created {
    fn sent(self, answers: Option<Interaction>) -> Sent {
        let is_ephemeral = self.flags.contains(MessageFlags::EPHEMERAL);
        Sent { id: self.id, is_ephemeral, channel: self.channel_id, answers }
    }
}

#[derive(Clone, Copy)]
pub enum Callback {
    Post,
    Ephemeral,
    Update,
}

pub struct Rest {
    pub transport: Transport,
    pub application: ApplicationId,
}

impl Rest {
    /// Answers an interaction, trying again while there is time. The result says whether Discord made
    /// the answer ephemeral anyway.
    pub async fn respond(&self, to: &Interaction, how: Callback, message: &Message) -> Result<Sent, Failure> {
        #[derive(Deserialize)]
        struct Answered {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Created,
        }

        let body = match how {
            Callback::Post => json!({ "type": 4, "data": message.body() }),
            Callback::Ephemeral => json!({ "type": 4, "data": ephemeral(message) }),
            Callback::Update => json!({ "type": 7, "data": message.body() }),
        };
        let deadline = to.received + ANSWER_DEADLINE;
        let mut failures = 0;
        loop {
            let request = callback(to, &body).params(Some(vec![("with_response", "true".to_owned())]));
            let attempt = async { Ok(self.transport.direct(request).await?.json::<Answered>().await?) };
            let failure = match tokio::time::timeout_at(deadline.into(), attempt).await {
                Ok(Ok(answered)) => return Ok(answered.resource.message.sent(Some(to.clone()))),
                // An earlier try got through after all, and only its response was lost.
                Ok(Err(Failure::Refused { code: ALREADY_ANSWERED, .. })) if failures > 0 => {
                    return self.original(to).await;
                }
                Ok(Err(failure)) => failure,
                Err(_) => return Err(Failure::Unsure("no response in time".to_owned())),
            };
            match failure.retry_after(failures).filter(|&wait| Instant::now() + wait + ROUND_TRIP < deadline)
            {
                Some(wait) => tokio::time::sleep(wait).await,
                None => return Err(failure),
            }
            failures += 1;
        }
    }

    async fn original(&self, of: &Interaction) -> Result<Sent, Failure> {
        let route =
            Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &of.token };
        let created: Created =
            self.transport.direct(Request::new(route, LightMethod::Get)).await?.json().await?;
        Ok(created.sent(Some(of.clone())))
    }

    pub async fn suggest(&self, to: &Interaction, cells: &[Coord]) -> Result<(), Failure> {
        let names = cells.iter().map(ToString::to_string);
        let choices: Vec<_> = names.map(|name| json!({ "name": name, "value": name })).collect();
        self.transport
            .direct(callback(to, &json!({ "type": 8, "data": { "choices": choices } })))
            .await
            .map(drop)
    }

    /// Never call this after a public defer: the first follow-up would take the defer's visibility.
    pub async fn follow_up_privately(&self, to: &Interaction, message: &Message) -> Result<(), Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &to.token };
        self.transport.direct(with_body(LightMethod::Post, route, &ephemeral(message))).await.map(drop)
    }

    /// Sending the same `nonce` again gives back the first message, so a retry cannot double it.
    pub async fn post(&self, channel: ChannelId, message: &Message, nonce: &str) -> Result<Sent, Failure> {
        let mut body = message.body();
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let created: Created = self.transport.paced(with_body(LightMethod::Post, route, &body)).await?;
        Ok(created.sent(None))
    }

    /// Goes by the interaction's token while that lasts: it is the only way to an ephemeral message.
    pub async fn edit(&self, sent: &Sent, message: &Message) -> Result<(), Failure> {
        let body = message.body();
        match sent.answers.as_ref().filter(|interaction| interaction.received.elapsed() < TOKEN_LIFE) {
            Some(Interaction { token, .. }) => {
                let route =
                    Route::WebhookOriginalInteractionResponse { application_id: self.application, token };
                self.transport.direct(with_body(LightMethod::Patch, route, &body)).await.map(drop)
            }
            None if sent.is_ephemeral => Ok(()),
            None => {
                let route = Route::ChannelMessage { channel_id: sent.channel, message_id: sent.id };
                self.transport.paced::<Created>(with_body(LightMethod::Patch, route, &body)).await.map(drop)
            }
        }
    }

    /// This succeeds even when the person's DMs are closed; only a send tells.
    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        #[derive(Deserialize)]
        struct Opened {
            id: serenity::all::ChannelId,
        }

        let body = json!({ "recipient_id": user.to_string() });
        let opened: Opened =
            self.transport.paced(with_body(LightMethod::Post, Route::UserMeDmChannels, &body)).await?;
        Ok(ChannelId(opened.id.get()))
    }
}

fn callback<'a>(to: &'a Interaction, body: &Value) -> Request<'a> {
    with_body(LightMethod::Post, Route::InteractionResponse { interaction_id: to.id, token: &to.token }, body)
}

fn ephemeral(message: &Message) -> Value {
    let mut body = message.body();
    body["flags"] = MessageFlags::EPHEMERAL.bits().into();
    body
}
