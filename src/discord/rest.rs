//! The requests that the bot makes while it plays.
//!
//! Interaction routes skip serenity's rate limiter: they are exempt from the global limit, and the
//! limiter would keep a bucket for each one and put every follow-up in a single queue.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateAttachment, InteractionId, MessageFlags, MessageId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::limits::{ANSWER_DEADLINE, TOKEN_LIFE};
use super::message::{Message, PICTURE_NAME};
use super::painter::Painter;
use super::transport::{Failure, Transport, code, read, with_body};
use crate::matches::{ChannelId, UserId};

/// How long no DM is opened after Discord says that too many were.
const DM_PAUSE: Duration = Duration::from_secs(5);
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

/// A message that the bot sent and may edit later. The token is never stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sent {
    pub id: MessageId,
    pub is_ephemeral: bool,
    channel: serenity::all::ChannelId,
    #[serde(skip)]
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
    pub painter: Painter,
    application: ApplicationId,
    /// Held while a DM is opened, so that one refusal holds back all the rest.
    dms_open_from: tokio::sync::Mutex<Instant>,
}

/// A body and the picture that it names, ready to send as often as it takes.
struct Payload {
    body: Value,
    picture: Option<Vec<u8>>,
}

impl Payload {
    fn request<'a>(&self, method: LightMethod, route: Route<'a>) -> Request<'a> {
        let Some(picture) = &self.picture else { return with_body(method, route, &self.body) };
        Request::new(route, method).multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                picture.as_slice(),
                PICTURE_NAME,
            )]),
            fields: Vec::new(),
            payload_json: Some(self.body.to_string()),
        }))
    }
}

impl Rest {
    pub fn new(transport: Transport, application: ApplicationId) -> Self {
        Self { transport, painter: Painter::new(), application, dms_open_from: Instant::now().into() }
    }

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

        let mut payload = self.payload(message, matches!(how, Callback::Ephemeral)).await?;
        payload.body =
            json!({ "type": if matches!(how, Callback::Update) { 7 } else { 4 }, "data": payload.body });
        let deadline = to.received + ANSWER_DEADLINE;
        let mut failures = 0;
        loop {
            let request = payload
                .request(LightMethod::Post, callback(to))
                .params(Some(vec![("with_response", "true".to_owned())]));
            let attempt = async { Ok(self.transport.direct(request).await?.json::<Answered>().await?) };
            let failure = match tokio::time::timeout_at(deadline.into(), attempt).await {
                Ok(Ok(answered)) => return Ok(answered.resource.message.sent(Some(to.clone()))),
                // An earlier try got through after all, and only its response was lost.
                Ok(Err(Failure::Refused { code: code::ALREADY_ANSWERED, .. })) if failures > 0 => {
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

    pub async fn suggest(&self, to: &Interaction, choices: &[String]) -> Result<(), Failure> {
        let choices: Vec<_> =
            choices.iter().map(|choice| json!({ "name": choice, "value": choice })).collect();
        let body = json!({ "type": 8, "data": { "choices": choices } });
        self.transport.direct(with_body(LightMethod::Post, callback(to), &body)).await.map(drop)
    }

    /// Never call this straight after a defer: the first follow-up would take the defer's visibility.
    pub async fn follow_up(
        &self,
        to: &Interaction,
        message: &Message,
        is_ephemeral: bool,
    ) -> Result<Sent, Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &to.token };
        let request = self.payload(message, is_ephemeral).await?.request(LightMethod::Post, route);
        Ok(read::<Created>(self.transport.direct(request).await?).await?.sent(None))
    }

    /// Sending the same `nonce` again gives back the first message, so a retry cannot double it.
    pub async fn post(&self, channel: ChannelId, message: &Message, nonce: &str) -> Result<Sent, Failure> {
        let mut payload = self.payload(message, false).await?;
        payload.body["nonce"] = nonce.into();
        payload.body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages {
            channel_id: NonZeroU64::new(channel.0).unwrap_or(NonZeroU64::MIN).into(),
        };
        let created: Created = self.transport.paced(payload.request(LightMethod::Post, route)).await?;
        Ok(created.sent(None))
    }

    /// Goes by the interaction's token while that lasts: it is the only way to an ephemeral message.
    pub async fn edit(&self, sent: &Sent, message: &Message) -> Result<(), Failure> {
        let (payload, application_id, message_id) =
            (self.payload(message, false).await?, self.application, sent.id);
        match sent.answers.as_ref().filter(|interaction| interaction.received.elapsed() < TOKEN_LIFE) {
            Some(Interaction { token, .. }) => {
                let route = Route::WebhookOriginalInteractionResponse { application_id, token };
                self.transport.direct(payload.request(LightMethod::Patch, route)).await.map(drop)
            }
            None if sent.is_ephemeral => Ok(()),
            None => {
                let route = Route::ChannelMessage { channel_id: sent.channel, message_id };
                self.transport.paced::<Created>(payload.request(LightMethod::Patch, route)).await.map(drop)
            }
        }
    }

    async fn payload(&self, message: &Message, is_ephemeral: bool) -> Result<Payload, Failure> {
        let mut body = message.body();
        if is_ephemeral {
            body["flags"] = MessageFlags::EPHEMERAL.bits().into();
        }
        let Some(scene) = message.scene() else { return Ok(Payload { body, picture: None }) };
        let picture = self
            .painter
            .png(scene)
            .await
            .ok_or_else(|| Failure::Unsure("a picture was not drawn".to_owned()))?;
        Ok(Payload { body, picture: Some(picture) })
    }

    /// This succeeds even when the person's DMs are closed; only a send tells.
    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        #[derive(Deserialize)]
        struct Opened {
            id: serenity::all::ChannelId,
        }

        let body = json!({ "recipient_id": user.to_string() });
        let request = with_body(LightMethod::Post, Route::UserMeDmChannels, &body);
        // One that hangs must not keep every other player from their fleet.
        let mut turn = tokio::time::timeout(ROUND_TRIP, self.dms_open_from.lock()).await.ok();
        if let Some(wait) = turn.as_ref().and_then(|from| from.checked_duration_since(Instant::now())) {
            return Err(Failure::RateLimited(wait));
        }
        match self.transport.paced::<Opened>(request).await {
            Ok(opened) => Ok(ChannelId(opened.id.get())),
            Err(failure) if failure.has_code(code::DMS_OPENED_TOO_FAST) => {
                if let Some(from) = &mut turn {
                    **from = Instant::now() + DM_PAUSE;
                }
                Err(Failure::RateLimited(DM_PAUSE))
            }
            Err(failure) => Err(failure),
        }
    }
}

fn callback(to: &Interaction) -> Route<'_> {
    Route::InteractionResponse { interaction_id: to.id, token: &to.token }
}
