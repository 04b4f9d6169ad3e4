//! What a failed request means, and when to try it again.

use std::time::Duration;

use reqwest::StatusCode;
use serenity::http::HttpError;

const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
const LONGEST_RATE_LIMIT: Duration = Duration::from_mins(10);
/// Tries at a request that someone is waiting for, but that has no deadline of Discord's: two seconds' worth.
pub const FEW_TRIES: u32 = 4;
/// A minute's worth.
pub const MANY_TRIES: u32 = 9;

/// The error codes that the bot acts on.
pub mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10_003;
    pub const DMS_OPENED_TOO_FAST: i64 = 40_003;
    pub const ALREADY_ANSWERED: i64 = 40_060;
    pub const MISSING_ACCESS: i64 = 50_001;
    pub const MISSING_PERMISSIONS: i64 = 50_013;
    pub const THREAD_ARCHIVED: i64 = 50_083;
    pub const THREAD_EXISTS: i64 = 160_004;
    pub const THREAD_LOCKED: i64 = 160_005;
}

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    /// It may or may not have happened. The text never holds a URL, since a token is part of some.
    #[error("{0}")]
    Unsure(String),
    #[error("refused with HTTP {status}, code {code}")]
    Refused { status: u16, code: i64 },
}

impl ApiError {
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
pub async fn with_retries<T, F: Future<Output = Result<T, ApiError>>>(
    tries: u32,
    attempt: impl Fn() -> F,
) -> Result<T, ApiError> {
    let mut failures = 0;
    loop {
        let failure = match attempt().await {
            Ok(done) => return Ok(done),
            Err(failure) => failure,
        };
        match failure.retry_after(failures).filter(|_| failures + 1 < tries) {
            Some(wait) => tokio::time::sleep(wait).await,
            None => return Err(failure),
        }
        failures += 1;
    }
}
