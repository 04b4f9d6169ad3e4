//! The requests that the bot makes while it plays, but for the first answers in `callback.rs`.
//!
//! Interaction routes skip serenity's rate limiter: they are exempt from the global limit, and the
//! limiter would keep a bucket for each one and put every follow-up in a single queue.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroU64;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::DashMap;
use reqwest::Response;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{ApplicationId, CreateAttachment, MessageFlags, MessageId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::budget::Budget;
use super::transport::read;
use super::{
    Access, ApiError, FEW_TRIES, InteractionToken, PostError, Transport, code, get, with_body, with_retries,
};
use crate::clock::Clock;
use crate::discord::ui::{File, Payload};
use crate::matches::{ChannelId, GuildId, Snowflake, UserId};

/// Once the global limit has been reached, Discord is asked only this often whether someone is still a member.
const MEMBER_TRUSTED_FOR: Duration = Duration::from_mins(1);
/// How long no DM is opened after Discord says that too many were.
const DM_PAUSE: Duration = Duration::from_secs(5);
/// One token's own limit on follow-ups is over sooner than this. A longer wait is of the limit that all share.
const SHARED_WAIT: Duration = Duration::from_secs(3);
/// A try needs about this long to reach Discord.
pub(super) const ROUND_TRIP: Duration = Duration::from_millis(500);

/// How many answers may be in flight. At 200 ms each, that is over 1,200 a second.
const ANSWERS_AT_ONCE: usize = 256;

/// A message that the bot sent and may edit later. The token is never stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct SentMessage {
    pub id: MessageId,
    pub is_ephemeral: bool,
    channel: serenity::all::ChannelId,
    #[serde(skip)]
    answers: Option<InteractionToken>,
    #[serde(skip)]
    is_follow_up: bool,
}

impl SentMessage {
    pub fn snowflake(&self) -> Snowflake {
        Snowflake(self.id.get())
    }

    pub fn channel(&self) -> ChannelId {
        ChannelId(self.channel.get())
    }

    /// The token of the interaction that it answers, live or not.
    pub fn token(&self) -> Option<&InteractionToken> {
        self.answers.as_ref()
    }

    /// Puts its token in place of `kept`, if that is older.
    pub fn renew_token(&self, kept: &mut Option<InteractionToken>) {
        if self.token().map(InteractionToken::id) > kept.as_ref().map(InteractionToken::id) {
            kept.clone_from(&self.answers);
        }
    }

    /// Whether its token still works. An edit by token needs no permission and is outside the global limit.
    pub fn has_token(&self) -> bool {
        self.answers.as_ref().is_some_and(InteractionToken::is_live)
    }
}

#[derive(Deserialize)]
pub(super) struct Created {
    id: MessageId,
    channel_id: serenity::all::ChannelId,
    #[serde(default)]
    flags: MessageFlags,
}

impl Created {
    pub(super) fn sent(self, answers: Option<InteractionToken>) -> SentMessage {
        let is_ephemeral = self.flags.contains(MessageFlags::EPHEMERAL);
        SentMessage { id: self.id, is_ephemeral, channel: self.channel_id, answers, is_follow_up: false }
    }
}

#[derive(Deserialize)]
pub struct ChannelInfo {
    id: serenity::all::ChannelId,
    #[serde(rename = "type")]
    pub kind: serenity::all::ChannelType,
    pub name: Option<String>,
    pub last_message_id: Option<MessageId>,
    pub guild_id: Option<serenity::all::GuildId>,
}

pub struct Rest {
    pub transport: Transport,
    clock: Arc<Clock>,
    /// Paces the opening of DMs, which Discord has been seen to refuse after a few dozen at once.
    pub dm_budget: Budget,
    /// Bounds the answers in flight: each has its own connection, and a burst of handshakes makes all late.
    pub(super) answering: Semaphore,
    editing: Semaphore,
    pub application: ApplicationId,
    /// The bot's user, once it has logged in.
    pub own_id: OnceLock<UserId>,
    /// When DMs may be opened again. It is locked while one is opened, so one refusal delays all the rest.
    dms_open_from: tokio::sync::Mutex<Instant>,
    /// When follow-ups may be sent again.
    follow_ups_from: parking_lot::Mutex<Instant>,
    /// When Discord last said that each was a member.
    members: DashMap<(GuildId, UserId), Instant>,
}

impl Rest {
    pub fn new(transport: Transport, application: ApplicationId, clock: Arc<Clock>) -> Self {
        Self {
            transport,
            clock,
            answering: Semaphore::new(ANSWERS_AT_ONCE),
            editing: Semaphore::new(ANSWERS_AT_ONCE / 2),
            dm_budget: Budget::new(15, Duration::from_secs(10)),
            application,
            own_id: OnceLock::new(),
            dms_open_from: Instant::now().into(),
            follow_ups_from: Instant::now().into(),
            members: DashMap::new(),
        }
    }

    /// Sends a follow-up. Never call it straight after a defer, whose visibility the follow-up would take.
    pub(super) async fn follow_up(
        &self,
        to: &InteractionToken,
        payload: &Payload,
        is_ephemeral: bool,
    ) -> Result<SentMessage, ApiError> {
        let wait = self.follow_ups_from.lock().duration_since(Instant::now());
        if !wait.is_zero() {
            return Err(ApiError::RateLimited(wait));
        }
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: to.secret() };
        let body = Flagged::new(payload, is_ephemeral);
        let request = with_file(LightMethod::Post, route, &body, payload.file.as_deref());
        let outcome = self.by_token(to, request, payload.file_size()).await;
        match &outcome {
            Ok(_) | Err(ApiError::Unsure(_)) => to.count_follow_up(),
            Err(failure @ ApiError::RateLimited(wait)) if *wait >= SHARED_WAIT && !failure.is_a_ban() => {
                *self.follow_ups_from.lock() = Instant::now() + *wait;
            }
            Err(_) => {}
        }
        let created: Created = read(outcome?).await?;
        Ok(SentMessage { is_follow_up: true, ..created.sent(Some(to.clone())) })
    }

    /// Posts in a channel. The same `nonce` gives back the first message, so a retry cannot double it.
    pub async fn post(
        &self,
        channel: ChannelId,
        payload: &Payload,
        nonce: &str,
    ) -> Result<SentMessage, ApiError> {
        let route = Route::ChannelMessages { channel_id: serenity_id(channel.0) };
        let (mut nonce, mut tries) = (nonce.to_owned(), 1);
        loop {
            let body = Posted { payload, nonce: &nonce, enforce_nonce: true };
            match self
                .transport
                .paced::<Created>(with_file(LightMethod::Post, route, &body, payload.file.as_deref()))
                .await
            {
                // That first message has been deleted. The next nonce follows from this one, so a retry finds it too.
                Err(failure) if failure.has_code(code::UNKNOWN_MESSAGE) && tries < FEW_TRIES => {
                    nonce = format!("{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(nonce));
                    tries += 1;
                }
                outcome => return Ok(outcome?.sent(None)),
            }
        }
    }

    pub async fn edit(&self, sent: &SentMessage, payload: &Payload) -> Result<(), ApiError> {
        self.change(sent, payload.file_size(), |route| {
            with_file(LightMethod::Patch, route, payload, payload.file.as_deref())
        })
        .await
    }

    pub async fn delete(&self, sent: &SentMessage) -> Result<(), ApiError> {
        self.change(sent, 0, |route| Request::new(route, LightMethod::Delete)).await
    }

    /// Reaches a message by its interaction's token while that lasts: no other route reaches an ephemeral one.
    async fn change<'a>(
        &self,
        sent: &'a SentMessage,
        file_size: usize,
        request: impl FnOnce(Route<'a>) -> Request<'a>,
    ) -> Result<(), ApiError> {
        let (application_id, message_id) = (self.application, sent.id);
        match sent.answers.as_ref().filter(|interaction| interaction.is_live()) {
            Some(interaction) => {
                let token = interaction.secret();
                let route = if sent.is_follow_up {
                    Route::WebhookFollowupMessage { application_id, token, message_id }
                } else {
                    Route::WebhookOriginalInteractionResponse { application_id, token }
                };
                let _permit = self.editing.acquire().await;
                self.by_token(interaction, request(route), file_size).await.map(drop)
            }
            None if sent.is_ephemeral => Err(ApiError::Refused {
                status: 401,
                code: code::INVALID_TOKEN,
                words: "its token has lapsed".into(),
            }),
            None => {
                let route = Route::ChannelMessage { channel_id: sent.channel, message_id };
                Ok(self.transport.send_paced(request(route)).await?.bytes().await.map(drop)?)
            }
        }
    }

    /// Sends a request that holds `token`. Once Discord has refused that, it is not used again.
    async fn by_token(
        &self,
        token: &InteractionToken,
        request: Request<'_>,
        file_size: usize,
    ) -> Result<Response, ApiError> {
        self.transport.upload(request, file_size).await.inspect_err(|failure| {
            if failure.has_code(code::INVALID_TOKEN) || failure.has_code(code::UNKNOWN_WEBHOOK) {
                token.mark_refused();
            }
        })
    }

    /// Opens a thread under a message. It takes the message's id, so asking twice gives the same one.
    pub async fn open_thread(&self, under: &SentMessage, name: &str) -> Result<ChannelId, ApiError> {
        /// In minutes: longer than a daily match can be quiet.
        const ARCHIVED_AFTER: u32 = 3 * 24 * 60;

        let route = Route::ChannelMessageThreads { channel_id: under.channel, message_id: under.id };
        let body = json!({ "name": name, "auto_archive_duration": ARCHIVED_AFTER });
        match self.transport.send_paced(with_body(LightMethod::Post, route, &body)).await {
            Err(failure) if !failure.has_code(code::THREAD_EXISTS) => Err(failure),
            _ => Ok(ChannelId(under.id.get())),
        }
    }

    /// Has Discord archive a thread that the bot opened after an hour of quiet, as a server may have only so many active.
    pub async fn archive_thread_soon(&self, thread: ChannelId) -> Result<(), ApiError> {
        let (route, body) =
            (Route::Channel { channel_id: serenity_id(thread.0) }, json!({ "auto_archive_duration": 60 }));
        self.transport.send_paced(with_body(LightMethod::Patch, route, &body)).await.map(drop)
    }

    /// Renames a thread that the bot opened. One that is archived has to be reopened for that, and is closed again.
    pub async fn rename_thread(&self, thread: ChannelId, name: &str) -> Result<(), ApiError> {
        let route = Route::Channel { channel_id: serenity_id(thread.0) };
        let edit = async |body| {
            self.transport.send_paced(with_body(LightMethod::Patch, route, &body)).await.map(drop)
        };
        match edit(json!({ "name": name })).await {
            Err(failure) if failure.has_code(code::THREAD_ARCHIVED) => {
                edit(json!({ "name": name, "archived": false })).await?;
                edit(json!({ "archived": true })).await
            }
            outcome => outcome,
        }
    }

    /// Whether requests are being spaced out, to keep within the global limit.
    pub fn is_near_the_limit(&self) -> bool {
        self.transport.pacing.is_spacing()
    }

    pub async fn channel(&self, channel: ChannelId) -> Result<ChannelInfo, ApiError> {
        self.transport.paced(get(Route::Channel { channel_id: serenity_id(channel.0) })).await
    }

    /// Why the bot cannot post where an interaction came from.
    pub async fn post_error(&self, channel: ChannelId, access: Access) -> Option<PostError> {
        let is_outside = access.post_error.is_none() && self.is_outside_thread(channel, access).await;
        access.post_error.or(is_outside.then_some(PostError::NotInThread))
    }

    /// A private thread lists every permission, whether or not the bot is in it.
    pub async fn is_outside_thread(&self, channel: ChannelId, access: Access) -> bool {
        let lacks_access = |failure: ApiError| failure.has_code(code::MISSING_ACCESS);
        access.is_private_thread()
            && with_retries(FEW_TRIES, || self.channel(channel)).await.is_err_and(lacks_access)
    }

    /// The bot as a member of a server. An old application's user has an id of its own.
    pub(super) fn own_member(&self, guild: GuildId) -> Request<'static> {
        let user_id = serenity_id(self.own_id.get().map_or(self.application.get(), |id| id.0));
        get(Route::GuildMember { guild_id: serenity_id(guild.0), user_id })
    }

    /// Reads a message of its own back, which takes Read Message History.
    pub async fn read_back(&self, sent: &SentMessage) -> Result<(), ApiError> {
        let route = Route::ChannelMessage { channel_id: sent.channel, message_id: sent.id };
        self.transport.send_paced(get(route)).await.map(drop)
    }

    /// Whether a moderator has timed the bot out, which no permission shows. `false` if Discord does not say.
    pub async fn is_timed_out(&self, guild: GuildId) -> bool {
        #[derive(Deserialize)]
        struct Member {
            communication_disabled_until: Option<serenity::all::Timestamp>,
        }

        let member = self.transport.paced::<Member>(self.own_member(guild)).await;
        let until = member.ok().and_then(|member| member.communication_disabled_until);
        until.is_some_and(|until| until.unix_timestamp() > self.clock.time().seconds().cast_signed())
    }

    /// Whether someone has left a server, or been banned from it. `None` if Discord does not soon say.
    pub async fn has_left(&self, guild: GuildId, user: UserId) -> Option<bool> {
        let is_recent = |seen: &Instant| seen.elapsed() < MEMBER_TRUSTED_FOR;
        if self.is_near_the_limit() && self.members.get(&(guild, user)).is_some_and(|seen| is_recent(&seen)) {
            return Some(false);
        }
        let route = Route::GuildMember { guild_id: serenity_id(guild.0), user_id: serenity_id(user.0) };
        let asking = self.transport.paced::<IgnoredAny>(get(route));
        match tokio::time::timeout(ROUND_TRIP * 2, Box::pin(asking)).await.ok()? {
            Ok(_) => {
                self.members.insert((guild, user), Instant::now());
                Some(false)
            }
            Err(failure) => failure.has_code(code::UNKNOWN_MEMBER).then_some(true),
        }
    }

    pub fn forget_old_members(&self) {
        self.members.retain(|_, seen| seen.elapsed() < MEMBER_TRUSTED_FOR);
    }

    /// Opens a DM channel. This succeeds even when the person's DMs are closed; only a send tells.
    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, ApiError> {
        let body = json!({ "recipient_id": user.to_string() });
        let request = with_body(LightMethod::Post, Route::UserMeDmChannels, &body);
        // The wait for the lock is bounded, so that one request that hangs does not delay every other player.
        let mut open_from = tokio::time::timeout(ROUND_TRIP, self.dms_open_from.lock()).await.ok();
        let wait = open_from.as_ref().map_or(Duration::ZERO, |from| from.duration_since(Instant::now()));
        if !wait.is_zero() {
            return Err(ApiError::RateLimited(wait));
        }
        self.dm_budget.record();
        match self.transport.paced::<ChannelInfo>(request).await {
            Ok(opened) => Ok(ChannelId(opened.id.get())),
            Err(failure) if failure.has_code(code::DMS_OPENED_TOO_FAST) => {
                if let Some(from) = &mut open_from {
                    **from = Instant::now() + DM_PAUSE;
                }
                Err(ApiError::RateLimited(DM_PAUSE))
            }
            Err(failure) => Err(failure),
        }
    }
}

pub(super) fn serenity_id<T: From<NonZeroU64>>(id: u64) -> T {
    NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN).into()
}

#[derive(Serialize)]
pub(super) struct Flagged<'a> {
    #[serde(flatten)]
    payload: &'a Payload,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

impl<'a> Flagged<'a> {
    pub(super) fn new(payload: &'a Payload, is_ephemeral: bool) -> Self {
        Self { payload, flags: is_ephemeral.then_some(MessageFlags::EPHEMERAL) }
    }
}

#[derive(Serialize)]
struct Posted<'a> {
    #[serde(flatten)]
    payload: &'a Payload,
    nonce: &'a str,
    enforce_nonce: bool,
}

pub(super) fn with_file<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    file: Option<&File>,
) -> Request<'a> {
    let file = file.and_then(|file| Some(CreateAttachment::bytes(file.bytes.get()?.clone(), &file.name)));
    let Some(file) = file else { return with_body(method, route, body) };
    let (upload, payload_json) = (MultipartUpload::Attachments(vec![file]), serde_json::to_string(body).ok());
    Request::new(route, method).multipart(Some(Multipart { upload, fields: Vec::new(), payload_json }))
}
