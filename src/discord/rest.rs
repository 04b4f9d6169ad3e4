//! Requests to Discord, and what their failures mean.
//!
//! Interaction routes skip serenity's rate limiter: they are exempt from the global limit, and the
//! limiter would keep a bucket for each one and put every follow-up in a single queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::{Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, MessageFlags, MessageId};
use serenity::http::{Http, HttpError, LightMethod, Request, Route};

use super::limits::TOKEN_LIFE;
use super::message::Message;
use crate::game::Coord;
use crate::matches::{ChannelId, UserId};

const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
const LONGEST_RATE_LIMIT: Duration = Duration::from_mins(10);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    /// It may or may not have happened. The text never holds a URL, since a token is part of some.
    #[error("{0}")]
    Unsure(String),
    #[error("refused with HTTP {status}, code {code}")]
    Refused { status: u16, code: i64 },
}

impl Failure {
    /// How long to wait before another try, or `None` if no try can succeed.
    pub fn retry_after(&self, failures: u32) -> Option<Duration> {
        match self {
            Self::RateLimited(wait) => Some(*wait),
            Self::Unsure(_) => {
                Some((Duration::from_millis(250) * (1 << failures.min(8))).min(LONGEST_BACKOFF))
            }
            Self::Refused { .. } => None,
        }
    }

    fn from_status(status: StatusCode, code: i64, wait: Option<Duration>) -> Self {
        if status == StatusCode::TOO_MANY_REQUESTS {
            Self::RateLimited(wait.unwrap_or(Duration::from_secs(1)).min(LONGEST_RATE_LIMIT))
        } else if status.is_server_error() {
            Self::Unsure(format!("HTTP {status}"))
        } else {
            Self::Refused { status: status.as_u16(), code }
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unsure(cause.to_string())
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::from_status(response.status_code, response.error.code.try_into().unwrap_or(0), None)
            }
            other => Self::Unsure(other.to_string()),
        }
    }
}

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

/// The way to Discord, or to the proxy that stands for it.
pub struct Transport {
    pub http: Http,
    pub client: reqwest::Client,
}

impl Transport {
    /// Through serenity's limiter, unless a proxy does that job.
    pub async fn paced<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        let response = match self.http.ratelimiter {
            Some(_) => self.http.request(request).await?,
            None => self.direct(request).await?,
        };
        Ok(response.json().await?)
    }

    /// Sent by hand, because with its limiter off serenity drops a 429's wait time.
    async fn direct(&self, request: Request<'_>) -> Result<Response, Failure> {
        let response =
            request.build(&self.client, self.http.token(), self.http.proxy.as_deref())?.send().await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let header = response.headers().get("retry-after").and_then(|wait| wait.to_str().ok()?.parse().ok());
        let body: Value = response.json().await.unwrap_or_default();
        let wait =
            body["retry_after"].as_f64().or(header).and_then(|wait| Duration::try_from_secs_f64(wait).ok());
        Err(Failure::from_status(status, body["code"].as_i64().unwrap_or(0), wait))
    }
}

pub fn with_body<'a>(method: LightMethod, route: Route<'a>, body: &Value) -> Request<'a> {
    Request::new(route, method).body(Some(body.to_string().into_bytes()))
}

pub struct Rest {
    pub transport: Transport,
    pub application: ApplicationId,
}

impl Rest {
    /// Answers an interaction. The result says whether Discord made the answer ephemeral anyway.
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
        let request = callback(to, &body).params(Some(vec![("with_response", "true".to_owned())]));
        let answered: Answered = self.transport.direct(request).await?.json().await?;
        Ok(answered.resource.message.sent(Some(to.clone())))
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
