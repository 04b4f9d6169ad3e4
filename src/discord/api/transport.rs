//! Sends one request to Discord, and says what its failure means.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use reqwest::Response;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, LightMethod, Request, Route};

use super::ApiError;
use super::budget::Budget;
use crate::metrics::METRICS;

/// The gap between queued requests, to stay under Discord's global limit of 50 a second.
pub const SPACING: Duration = Duration::from_millis(22);
/// How long requests are spaced out for, once that limit has been reached.
const SPACED_FOR: Duration = Duration::from_mins(10);
/// This many requests in a row that Discord did not handle mean that it is down.
const FAILURES_WHEN_DOWN: u32 = 2;

/// Parses a response. A body that is whole but unreadable is not retried, as the request was carried out.
pub async fn read<T: DeserializeOwned>(response: Response) -> Result<T, ApiError> {
    let status = response.status().as_u16();
    serde_json::from_slice(&response.bytes().await?).map_err(|_| ApiError::Refused { status, code: 0 })
}

/// The HTTP client for Discord, or for the proxy in front of it.
pub struct Transport {
    pub http: Http,
    pub client: reqwest::Client,
    /// The half of the global limit that spectators and tidying may use.
    pub budget: Budget,
    failures: AtomicU32,
    queue: Mutex<Option<Queue>>,
}

/// Spaces requests out after the global limit is reached, as Discord bans an address for too many 429s.
struct Queue {
    next: Instant,
    until: Instant,
}

impl Transport {
    pub fn new(mut http: Http, client: reqwest::Client) -> Self {
        if let Some(limiter) = &mut http.ratelimiter {
            limiter.set_ratelimit_callback(Box::new(|_| _ = METRICS.rate_limit_waits.inc()));
        }
        Self {
            http,
            client,
            budget: Budget::new(25, Duration::from_secs(1)),
            failures: AtomicU32::new(0),
            queue: Mutex::default(),
        }
    }

    /// Shrinks serenity's limiter, which keeps a bucket for every channel that it has ever written to.
    pub async fn forget_idle_buckets(&self) {
        let Some(limiter) = &self.http.ratelimiter else { return };
        let (routes, now) = (limiter.routes(), SystemTime::now());
        routes.write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|bucket| bucket.reset().is_some_and(|reset| reset > now))
        });
    }

    pub fn is_healthy(&self) -> bool {
        self.failures.load(Ordering::Relaxed) < FAILURES_WHEN_DOWN
    }

    /// Makes a cheap request, and says whether Discord handled it.
    pub async fn probe(&self) -> bool {
        let outcome = self.paced::<Value>(Request::new(Route::UserMe, LightMethod::Get)).await;
        let is_up = matches!(outcome, Ok(_) | Err(ApiError::RateLimited(_)));
        self.failures.store(if is_up { 0 } else { FAILURES_WHEN_DOWN }, Ordering::Relaxed);
        is_up
    }

    pub async fn paced<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        read(self.send_paced(request).await?).await
    }

    /// Sends through serenity's limiter, unless a proxy does that job.
    pub async fn send_paced(&self, request: Request<'_>) -> Result<Response, ApiError> {
        if let Some(slot) = self.next_slot().filter(|_| self.http.ratelimiter.is_none()) {
            tokio::time::sleep_until(slot.into()).await;
        }
        self.budget.record();
        if self.http.ratelimiter.is_some() {
            return self.counted(self.http.request(request).await.map_err(ApiError::from));
        }
        self.direct(request).await
    }

    pub async fn direct(&self, request: Request<'_>) -> Result<Response, ApiError> {
        self.counted(self.send_without_limiter(request).await)
    }

    fn next_slot(&self) -> Option<Instant> {
        let (mut queue, now) = (self.queue.lock(), Instant::now());
        let queue = queue.as_mut().filter(|queue| now < queue.until)?;
        let slot = queue.next.max(now);
        queue.next = slot + SPACING;
        Some(slot)
    }

    fn start_queue(&self, wait: Duration) {
        let (mut queue, reset) = (self.queue.lock(), Instant::now() + wait);
        *queue = Some(Queue {
            next: queue.as_ref().map_or(reset, |queue| queue.next.max(reset)),
            until: reset + SPACED_FOR,
        });
    }

    fn counted<T>(&self, outcome: Result<T, ApiError>) -> Result<T, ApiError> {
        METRICS.count_request(match outcome {
            Ok(_) => "ok",
            Err(ApiError::RateLimited(_)) => "429",
            Err(ApiError::Refused { .. }) => "refused",
            Err(ApiError::Unsure(_)) => "failed",
        });
        match outcome {
            Err(ApiError::Unsure(_)) => drop(self.failures.fetch_add(1, Ordering::Relaxed)),
            _ => self.failures.store(0, Ordering::Relaxed),
        }
        outcome
    }

    /// Sends with reqwest itself, because serenity drops a 429's wait time when its limiter is off.
    async fn send_without_limiter(&self, request: Request<'_>) -> Result<Response, ApiError> {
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
        let failure = ApiError::from_status(status, body["code"].as_i64().unwrap_or(0), wait);
        if let (ApiError::RateLimited(wait), Some(true)) = (&failure, body["global"].as_bool()) {
            self.start_queue(*wait);
        }
        Err(failure)
    }
}

pub fn with_body<'a>(method: LightMethod, route: Route<'a>, body: &Value) -> Request<'a> {
    Request::new(route, method).body(Some(serde_json::to_vec(body).unwrap_or_default()))
}
