use std::time::Duration;

use axum::body::Bytes;
use axum::http::HeaderMap;
use serde_json::Value;

/// One request, as the stand-in received and answered it.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub method: String,
    /// The path after `/api/v10`.
    pub route: String,
    pub body: Value,
    pub status: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A 502, with nothing done.
    ServerError,
    /// The request is carried out, and the bot gets a 504.
    LostResponse,
    /// Nothing is done, and no response ever comes.
    NoResponse,
    /// A 429 that asks for a wait of 300 ms.
    RateLimited,
    /// A public answer to an interaction is made ephemeral.
    ForcedEphemeral,
    /// A 403, with nothing done.
    Refused,
    /// The request is carried out at once, and its response takes this long.
    SlowResponse(Duration),
    /// A 400 that finds fault with the body, and quotes it.
    Malformed,
    /// A 429 that asks for a wait of most of a day, as a ban of the address does.
    Banned,
    /// A 429 that names no wait, as a ban also can be.
    BannedWithNoWait,
    /// A 429 that asks for this wait.
    LimitedFor(Duration),
    /// An error of this status, code and message, with nothing done.
    Error(u16, u32, &'static str),
}

#[derive(Default)]
pub struct ApiRequest {
    pub method: String,
    pub route: String,
    pub headers: HeaderMap,
    pub wants_response: bool,
    pub body: Value,
    pub uploads: Vec<Upload>,
    pub fault: Option<Fault>,
}

pub struct Upload {
    /// The `n` of `files[n]`.
    pub index: String,
    pub filename: String,
    pub bytes: Bytes,
}
