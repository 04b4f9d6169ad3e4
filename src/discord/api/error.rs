//! What a failed request means, and when to try it again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use reqwest::StatusCode;
use serenity::http::HttpError;

/// The waits between tries, which double from a quarter of a second.
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(Duration::from_secs(30))
    .without_max_times();
const LONGEST_RATE_LIMIT: Duration = Duration::from_mins(10);
/// Two seconds' worth of tries, for a request that someone waits for but that has no deadline of Discord's.
pub const FEW_TRIES: usize = 4;
/// A minute's worth of tries.
pub const MANY_TRIES: usize = 9;

/// The error codes that the bot acts on.
pub mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10_003;
    pub const UNKNOWN_MESSAGE: i64 = 10_008;
    pub const UNKNOWN_WEBHOOK: i64 = 10_015;
    pub const DMS_OPENED_TOO_FAST: i64 = 40_003;
    pub const ALREADY_ANSWERED: i64 = 40_060;
    pub const MISSING_ACCESS: i64 = 50_001;
    pub const MISSING_PERMISSIONS: i64 = 50_013;
    pub const INVALID_TOKEN: i64 = 50_027;
    pub const THREAD_ARCHIVED: i64 = 50_083;
    pub const THREAD_EXISTS: i64 = 160_004;
    pub const THREAD_LOCKED: i64 = 160_005;
}

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    /// The request may or may not have been carried out. The text holds no URL, since a token is part of some.
    #[error("{0}")]
    Unsure(String),
    #[error("refused with HTTP {status}, code {code}")]
    Refused { status: u16, code: i64 },
}

impl ApiError {
    /// How long to wait in place of the next `backoff`, or `None` if no try can succeed or none is left.
    pub fn wait(&self, backoff: Option<Duration>) -> Option<Duration> {
        match self {
            Self::RateLimited(wait) => backoff.and(Some(*wait)),
            Self::Unsure(_) => backoff,
            Self::Refused { .. } => None,
        }
    }

    /// Like [`Self::wait`], for a caller that counts its own `failures` because each try sends something new.
    pub fn retry_after(&self, failures: u32) -> Option<Duration> {
        self.wait(BACKOFF.build().nth(failures.min(8) as usize))
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        matches!(*self, Self::Refused { code, .. } if code == wanted)
    }

    pub(super) fn from_status(status: StatusCode, code: i64, wait: Option<Duration>) -> Self {
        if status == StatusCode::TOO_MANY_REQUESTS {
            Self::RateLimited(wait.unwrap_or(Duration::from_secs(1)).min(LONGEST_RATE_LIMIT))
        } else if status.is_server_error() {
            Self::Unsure(format!("HTTP {status}"))
        } else {
            Self::Refused { status: status.as_u16(), code }
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unsure(cause.to_string())
    }
}

impl From<serenity::Error> for ApiError {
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

/// Tries a request that is safe to repeat until it succeeds, cannot, or has had its tries.
pub async fn with_retries<T, F>(tries: usize, attempt: impl Fn() -> F) -> Result<T, ApiError>
where
    F: Future<Output = Result<T, ApiError>>,
{
    attempt.retry(BACKOFF.with_max_times(tries - 1)).adjust(ApiError::wait).await
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_request_gets_its_tries_at_doubling_waits_or_as_discord_asks_and_a_refusal_gets_one() {
        let seconds = async |tries, failure: fn() -> ApiError| {
            let began = Instant::now();
            assert!(with_retries(tries, || async { Err::<(), _>(failure()) }).await.is_err());
            format!("{:.2}", began.elapsed().as_secs_f64())
        };
        let unsure = || ApiError::Unsure(String::new());
        assert_eq!(seconds(FEW_TRIES, unsure).await, "1.75");
        assert_eq!(seconds(MANY_TRIES, unsure).await, "61.75");
        assert_eq!(seconds(FEW_TRIES, || ApiError::RateLimited(Duration::from_secs(5))).await, "15.00");
        assert_eq!(seconds(FEW_TRIES, || ApiError::Refused { status: 403, code: 0 }).await, "0.00");
        assert_eq!(
            [0, 1000].map(|failures| unsure().retry_after(failures).unwrap().as_millis()),
            [250, 30_000]
        );
    }
}
