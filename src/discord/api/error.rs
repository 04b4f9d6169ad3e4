//! What a failed request means, and when to try it again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use reqwest::StatusCode;
use serenity::http::{DiscordJsonError, HttpError};

/// The waits between tries, which double from a quarter of a second.
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(Duration::from_secs(30))
    .without_max_times();
const LONGEST_RATE_LIMIT: Duration = Duration::from_mins(10);
/// A rate limit longer than this is taken for a ban.
pub const BAN_AFTER: Duration = Duration::from_mins(1);
/// The wait after a 429 that names none, which is how Discord answers an address that it has banned.
const UNNAMED_WAIT: Duration = Duration::from_secs(90);
/// The most that is kept of Discord's explanation.
const WORDS_CHARS: usize = 300;
/// Two seconds' worth of tries, for a request that someone waits for but that has no deadline of Discord's.
pub const FEW_TRIES: usize = 4;
/// A minute's worth of tries.
pub const MANY_TRIES: usize = 9;

/// The error codes that the bot acts on.
pub mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10_003;
    pub const UNKNOWN_MEMBER: i64 = 10_007;
    pub const UNKNOWN_MESSAGE: i64 = 10_008;
    pub const UNKNOWN_ROLE: i64 = 10_011;
    pub const UNKNOWN_WEBHOOK: i64 = 10_015;
    pub const DMS_OPENED_TOO_FAST: i64 = 40_003;
    pub const TOO_LARGE: i64 = 40_005;
    pub const MISSING_ACCESS: i64 = 50_001;
    pub const EMPTY_MESSAGE: i64 = 50_006;
    pub const DMS_CLOSED: i64 = 50_007;
    pub const MISSING_PERMISSIONS: i64 = 50_013;
    pub const INVALID_TOKEN: i64 = 50_027;
    pub const INVALID_BODY: i64 = 50_035;
    pub const THREAD_ARCHIVED: i64 = 50_083;
    pub const INVALID_JSON: i64 = 50_109;
    pub const ENTRY_POINT_LEFT_OUT: i64 = 50_240;
    pub const NO_SHARED_SERVER: i64 = 50_278;
    pub const THREAD_EXISTS: i64 = 160_004;
    pub const THREAD_LOCKED: i64 = 160_005;
    pub const TOO_MANY_THREADS: i64 = 160_006;
    pub const BLOCKED_BY_AUTOMOD: i64 = 200_000;
    pub const UPLOADS_LIMITED: i64 = 400_001;
}

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("HTTP 429, with a wait of {}", humantime::format_duration(*.0))]
    RateLimited(Duration),
    /// The request may or may not have been carried out. The text holds no URL, since a token is part of some.
    #[error("{0}")]
    Unsure(String),
    /// `words` is Discord's explanation, less anything that it quotes from the request.
    #[error("HTTP {status}, code {code}: {words}")]
    Refused { status: u16, code: i64, words: Box<str> },
}

impl ApiError {
    /// How long to wait in place of the next `backoff`, or `None` if no try can succeed or none is left.
    pub fn wait(&self, backoff: Option<Duration>) -> Option<Duration> {
        match self {
            // A retry with no wait could spin.
            Self::RateLimited(wait) => {
                backoff.and(Some(*wait.clamp(&Duration::from_millis(1), &LONGEST_RATE_LIMIT)))
            }
            Self::Unsure(_) => backoff,
            Self::Refused { .. } => None,
        }
    }

    /// Like [`Self::wait`], for a caller that counts its own `failures` because each try sends something new.
    pub fn retry_after(&self, failures: u32) -> Option<Duration> {
        self.wait(BACKOFF.build().nth(failures.min(8) as usize))
    }

    /// Discord's error code, if it refused the request.
    pub fn code(&self) -> Option<i64> {
        if let Self::Refused { code, .. } = *self { Some(code) } else { None }
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        self.code() == Some(wanted)
    }

    /// Whether Discord found fault with the message itself, as it would wherever that was sent.
    pub fn is_malformed(&self) -> bool {
        matches!(self.code(), Some(code::INVALID_BODY | code::EMPTY_MESSAGE | code::INVALID_JSON))
    }

    /// Whether a message that has a file may be taken without it.
    pub fn may_be_the_file(&self) -> bool {
        matches!(self.code(), Some(code::UPLOADS_LIMITED | code::TOO_LARGE | code::MISSING_PERMISSIONS))
    }

    /// Whether Discord was reached, and failed.
    pub fn is_a_server_error(&self) -> bool {
        matches!(self, Self::Unsure(why) if why.starts_with("HTTP "))
    }

    /// Whether a rate limit is so long that Discord is as good as down.
    pub fn is_a_ban(&self) -> bool {
        matches!(self, Self::RateLimited(wait) if *wait > BAN_AFTER)
    }

    /// Whether it is a person's own choice, or a part of ordinary play, and so no fault to mend.
    pub fn is_routine(&self) -> bool {
        matches!(self, Self::RateLimited(_)) && !self.is_a_ban()
            || matches!(self.code(), Some(code::DMS_CLOSED | code::NO_SHARED_SERVER | code::UNKNOWN_MEMBER))
            || matches!(self.code(), Some(code::UNKNOWN_MESSAGE | code::INVALID_TOKEN | code::THREAD_EXISTS))
    }

    pub(super) fn from_status(
        status: StatusCode,
        body: Option<&DiscordJsonError>,
        wait: Option<Duration>,
    ) -> Self {
        if status == StatusCode::TOO_MANY_REQUESTS {
            Self::RateLimited(wait.unwrap_or(UNNAMED_WAIT))
        } else if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT {
            Self::Unsure(format!("HTTP {status}"))
        } else {
            let code = body.and_then(|body| body.code.try_into().ok()).unwrap_or(0);
            let words = body.map_or_else(|| status.canonical_reason().unwrap_or("").into(), explanation);
            Self::Refused { status: status.as_u16(), code, words }
        }
    }
}

/// Discord's message and each field at fault, on one line.
fn explanation(body: &DiscordJsonError) -> Box<str> {
    let fields = body.errors.iter().map(|field| format!("{}: {}", field.path, unquoted(&field.message)));
    let parts: Vec<_> = [unquoted(&body.message)].into_iter().chain(fields).collect();
    parts.join("; ").chars().filter(|c| !c.is_control()).take(WORDS_CHARS).collect::<String>().into()
}

/// Leaves out all from the first quotation mark to the last, as Discord quotes the value that it rejects.
fn unquoted(text: &str) -> String {
    let is_a_mark = |c| matches!(c, '"' | '\'');
    match text.split_once(is_a_mark).and_then(|(before, rest)| Some((before, rest.rsplit_once(is_a_mark)?.1)))
    {
        Some((before, after)) => format!("{before}(a value){after}"),
        None => text.to_owned(),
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
                // serenity gives the code -1 to a body that is not Discord's.
                let body = Some(&response.error).filter(|body| body.code >= 0);
                Self::from_status(response.status_code, body, None)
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

/// Gives a request a few tries while an operator waits. It gives up on a rate limit that is longer than `longest`.
pub async fn with_brief_retries<T, F>(longest: Duration, attempt: impl Fn() -> F) -> Result<T, ApiError>
where
    F: Future<Output = Result<T, ApiError>>,
{
    let if_brief = |failure: &ApiError, backoff| failure.wait(backoff).filter(|&wait| wait <= longest);
    attempt.retry(BACKOFF.with_max_times(FEW_TRIES - 1)).adjust(if_brief).await
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    #[test]
    fn an_explanation_names_each_field_and_quotes_no_value() {
        let fault = |message| serde_json::json!({ "_errors": [{ "code": "X", "message": message }] });
        let errors = serde_json::json!({ "components": { "0": fault("Value 'Ane's A1\nA5' is bad.") }, "content": fault("Can't be empty") });
        let body = serde_json::json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
        let body = serde_json::from_value(body).unwrap();
        let failure = ApiError::from_status(StatusCode::BAD_REQUEST, Some(&body), None);
        assert_eq!(
            failure.to_string(),
            "HTTP 400, code 50035: Invalid Form Body; components.0: Value (a value) is bad.; content: Can't be empty"
        );
    }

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
        assert!(ApiError::RateLimited(Duration::ZERO).retry_after(0) > Some(Duration::ZERO));
        let refused = || ApiError::Refused { status: 403, code: 0, words: "".into() };
        assert_eq!(seconds(FEW_TRIES, refused).await, "0.00");
        assert_eq!(
            [0, 1000].map(|failures| unsure().retry_after(failures).unwrap().as_millis()),
            [250, 30_000]
        );
    }
}
