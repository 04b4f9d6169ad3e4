//! Sends one request to Discord, and says what its failure means.

use std::time::Duration;

use reqwest::{Response, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, HttpError, LightMethod, Request, Route};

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
    pub async fn direct(&self, request: Request<'_>) -> Result<Response, Failure> {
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
