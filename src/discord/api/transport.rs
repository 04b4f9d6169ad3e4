//! Sends one request to Discord, and says what its failure means.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, SystemTime};

use dashmap::DashMap;
use reqwest::Response;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, LightMethod, RatelimitInfo, Request, Route};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::Instant;

use super::budget::Budget;
use super::error::BAN_AFTER;
use super::failures::Failures;
use super::pacing::Pacing;
use super::{ApiError, ChannelQueues, Origin, code, with_brief_retries};
use crate::matches::ChannelId;
use crate::metrics::METRICS;

pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A file is given time to go at this many bytes a second.
const SLOWEST_UPLOAD: u64 = 20_000;
/// How long a channel is left alone once its server has no room for another thread.
const NO_ROOM_PAUSE: Duration = Duration::from_mins(1);
/// This many requests in a row that Discord did not handle mean that it is down.
const FAILURES_WHEN_DOWN: u32 = 2;

/// Discord counts each refused request toward a ban, so a probe that meets one is not soon repeated.
const BANNED_PROBE_PAUSE: Duration = Duration::from_secs(10);
/// The longest wait before the bot has started that the operator is not told of.
const LONGEST_SILENT_WAIT: Duration = Duration::from_secs(2);

tokio::task_local! {
    /// Where serenity's limiter reports the waits of the request that this task is making.
    static WAITS: UnboundedSender<RatelimitInfo>;
}

/// Parses a response. A body that is whole but unreadable is not retried, as the request was carried out.
pub(super) async fn read<T: DeserializeOwned>(response: Response) -> Result<T, ApiError> {
    let status = response.status().as_u16();
    serde_json::from_slice(&response.bytes().await?).map_err(|_| ApiError::Refused {
        status,
        code: 0,
        words: "a response that cannot be read".into(),
    })
}

/// The kinds of request to one channel that Discord limits apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bucket {
    Posts,
    Edits,
    Threads,
}

/// The HTTP client for Discord, or for the proxy in front of it.
pub struct Transport {
    pub http: Http,
    pub client: reqwest::Client,
    /// The half of the global limit that spectators and tidying may use.
    pub budget: Budget,
    pub failures: Failures,
    /// How many requests in a row Discord has not handled.
    unhandled: AtomicU32,
    /// Whether the last probe met a ban. Each request would lengthen that, so only probes and answers are sent.
    is_banned: AtomicBool,
    pub(super) pacing: Pacing,
    /// Requests that serenity's limiter is given together all meet the limit, and it waits out their 429s one
    /// after another. So those of one bucket go to it one at a time.
    queues: ChannelQueues<(ChannelId, Bucket)>,
    /// Until when Discord has limited each bucket.
    limited: DashMap<(ChannelId, Bucket), Instant>,
}

impl Transport {
    pub fn new(mut http: Http, client: reqwest::Client) -> Self {
        if let Some(limiter) = &mut http.ratelimiter {
            limiter.set_ratelimit_callback(Box::new(|wait| {
                METRICS.rate_limit_waits.inc();
                if wait.global || wait.timeout > BAN_AFTER {
                    let _ = WAITS.try_with(|waits| waits.send(wait));
                }
            }));
        }
        Self {
            http,
            client,
            budget: Budget::new(25, Duration::from_secs(1)),
            failures: Failures::default(),
            unhandled: AtomicU32::new(0),
            pacing: Pacing::default(),
            is_banned: false.into(),
            queues: ChannelQueues::new(),
            limited: DashMap::new(),
        }
    }

    /// Shrinks serenity's limiter, which keeps a bucket for every channel that it has ever written to.
    pub async fn forget_idle_buckets(&self) {
        self.queues.forget_idle();
        self.limited.retain(|_, until| *until > Instant::now());
        let Some(limiter) = &self.http.ratelimiter else { return };
        #[expect(clippy::disallowed_methods, reason = "serenity keeps its resets by this machine's date")]
        let (routes, now) = (limiter.routes(), SystemTime::now());
        routes.write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|bucket| bucket.reset().is_some_and(|reset| reset > now))
        });
    }

    pub fn is_healthy(&self) -> bool {
        self.unhandled.load(Ordering::Relaxed) < FAILURES_WHEN_DOWN
    }

    /// Makes a cheap request, and says whether Discord handled it.
    pub async fn probe(&self) -> bool {
        let outcome = self.paced::<Value>(get(Route::UserMe)).await;
        let is_banned = outcome.as_ref().is_err_and(ApiError::is_a_ban);
        let is_up = matches!(outcome, Ok(_) | Err(ApiError::RateLimited(_))) && !is_banned;
        self.unhandled.store(if is_up { 0 } else { FAILURES_WHEN_DOWN }, Ordering::Relaxed);
        self.is_banned.store(is_banned, Ordering::Relaxed);
        if is_banned {
            tokio::time::sleep(BANNED_PROBE_PAUSE).await;
        }
        is_up
    }

    pub async fn paced<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        read(self.send_paced(request).await?).await
    }

    /// Sends a request that the global limit counts. A channel that Discord has limited is sent nothing until its wait
    /// is over, whoever asks.
    pub async fn send_paced(&self, request: Request<'_>) -> Result<Response, ApiError> {
        let key = match *request.route_ref() {
            Route::UserMe => return self.send_in_turn(request).await,
            _ if self.is_banned.load(Ordering::Relaxed) => {
                return Err(ApiError::RateLimited(BANNED_PROBE_PAUSE));
            }
            Route::ChannelMessages { channel_id } => (ChannelId(channel_id.get()), Bucket::Posts),
            Route::ChannelMessage { channel_id, .. } => (ChannelId(channel_id.get()), Bucket::Edits),
            Route::ChannelMessageThreads { channel_id, .. } => (ChannelId(channel_id.get()), Bucket::Threads),
            _ => return self.send_in_turn(request).await,
        };
        let send = Box::pin(async {
            let wait = self.limited.get(&key).map(|until| until.duration_since(Instant::now()));
            if let Some(wait) = wait.filter(|wait| !wait.is_zero()) {
                return Err(ApiError::RateLimited(wait));
            }
            self.send_in_turn(request).await.inspect_err(|failure| {
                let wait = match *failure {
                    // A ban is of the whole bot, and its end is found by probing. Waits for threads are as long.
                    ApiError::RateLimited(wait) if !failure.is_a_ban() || key.1 == Bucket::Threads => wait,
                    _ if failure.has_code(code::TOO_MANY_THREADS) => NO_ROOM_PAUSE,
                    _ => return,
                };
                self.limited.insert(key, Instant::now() + wait);
            })
        });
        self.queues.in_order(key, send).await
    }

    /// Sends through serenity's limiter, unless a proxy does that job.
    async fn send_in_turn(&self, request: Request<'_>) -> Result<Response, ApiError> {
        self.pacing.wait(Origin::urgency()).await;
        self.budget.record();
        if self.http.ratelimiter.is_none() {
            return self.direct(request).await;
        }
        let (method, url) = (*request.method_ref(), request.route_ref().path());
        self.recorded(method, &url, Box::pin(self.send_with_limiter(request)).await)
    }

    pub async fn direct(&self, request: Request<'_>) -> Result<Response, ApiError> {
        self.upload(request, 0).await
    }

    /// Like [`Self::direct`], with time for a file of this many bytes.
    pub async fn upload(&self, request: Request<'_>, bytes: usize) -> Result<Response, ApiError> {
        let (method, url) = (*request.method_ref(), request.route_ref().path());
        let timeout = REQUEST_TIMEOUT + Duration::from_secs(bytes as u64 / SLOWEST_UPLOAD);
        self.recorded(method, &url, self.send_without_limiter(request, timeout).await)
    }

    /// Sends a request while an operator waits, with a few quick tries. A failure is the caller's to report.
    pub async fn ask(&self, request: Request<'_>) -> Result<Response, ApiError> {
        with_brief_retries(LONGEST_SILENT_WAIT, || {
            self.send_without_limiter(request.clone(), REQUEST_TIMEOUT)
        })
        .await
    }

    /// Like [`Self::ask`], and parses the response.
    pub async fn ask_for<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        read(self.ask(request).await?).await
    }

    fn recorded<T>(
        &self,
        method: LightMethod,
        url: &str,
        outcome: Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        if let Err(failure) = &outcome {
            self.failures.note(method, url, failure);
        }
        METRICS.count_request(match outcome {
            Ok(_) => "ok",
            Err(ApiError::RateLimited(_)) => "429",
            Err(ApiError::Refused { .. }) => "refused",
            Err(ApiError::Unsure(_)) => "failed",
        });
        match &outcome {
            Err(failure) if matches!(failure, ApiError::Unsure(_)) || failure.is_a_ban() => {
                self.unhandled.fetch_add(1, Ordering::Relaxed);
            }
            _ => self.unhandled.store(0, Ordering::Relaxed),
        }
        outcome
    }

    /// Takes the request back from the limiter at the global limit, after which it would retry all together, and at
    /// a ban, which it would sit out with no word.
    async fn send_with_limiter(&self, request: Request<'_>) -> Result<Response, ApiError> {
        let (sender, mut waits) = unbounded_channel();
        tokio::select! {
            outcome = WAITS.scope(sender, self.http.request(request)) => Ok(outcome?),
            Some(wait) = waits.recv() => {
                if wait.global {
                    self.pacing.limit_reached(wait.timeout);
                }
                Err(ApiError::RateLimited(wait.timeout))
            }
        }
    }

    /// Sends with reqwest itself, because serenity drops a 429's wait time when its limiter is off.
    async fn send_without_limiter(
        &self,
        request: Request<'_>,
        timeout: Duration,
    ) -> Result<Response, ApiError> {
        let response = request
            .build(&self.client, self.http.token(), self.http.proxy.as_deref())?
            .timeout(timeout)
            .send()
            .await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let header = response.headers().get("retry-after").and_then(|wait| wait.to_str().ok()?.parse().ok());
        let body: Value = response.json().await.unwrap_or_default();
        let wait =
            body["retry_after"].as_f64().or(header).and_then(|wait| Duration::try_from_secs_f64(wait).ok());
        let is_global = body["global"] == true;
        let failure = ApiError::from_status(status, serde_json::from_value(body).ok().as_ref(), wait);
        if let (ApiError::RateLimited(wait), true) = (&failure, is_global) {
            self.pacing.limit_reached(*wait);
        }
        Err(failure)
    }
}

pub fn get(route: Route<'_>) -> Request<'_> {
    Request::new(route, LightMethod::Get)
}

pub fn with_body<'a>(method: LightMethod, route: Route<'a>, body: &impl Serialize) -> Request<'a> {
    // Room for a console, so that it is not copied as it grows.
    let mut bytes = Vec::with_capacity(4096);
    Request::new(route, method).body(serde_json::to_writer(&mut bytes, body).ok().map(|()| bytes))
}
