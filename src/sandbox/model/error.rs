use axum::http::StatusCode;
use serde_json::{Value, json};

pub struct ApiError {
    pub status: StatusCode,
    pub body: Value,
}

/// The error codes that only a mistake of the bot's can earn.
const MISTAKES: [u64; 13] =
    [10_015, 10_062, 40_005, 40_060, 40_094, 40_333, 50_005, 50_006, 50_008, 50_024, 50_027, 50_035, 50_109];

impl ApiError {
    pub fn new(status: u16, code: u32, message: &str) -> Self {
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        Self { status, body: json!({ "code": code, "message": message }) }
    }

    pub fn invalid(field: &str, why: &str) -> Self {
        let mut error = Self::new(400, 50035, "Invalid Form Body");
        error.body["errors"] = json!({ field: { "_errors": [{ "code": "INVALID", "message": why }] } });
        error
    }

    /// Whether a correct bot could never get this error, however Discord and its people behaved.
    pub fn is_the_bots_fault(&self) -> bool {
        match self.body["code"].as_u64() {
            Some(0) => self.status == StatusCode::NOT_FOUND,
            code => code.is_some_and(|code| MISTAKES.contains(&code)),
        }
    }
}

/// Refuses the request's `field` unless it holds.
pub fn require(holds: bool, field: &str, why: &str) -> Result<(), ApiError> {
    if holds { Ok(()) } else { Err(ApiError::invalid(field, why)) }
}

/// The body of a response. `Null` is a 204.
pub type Outcome = Result<Value, ApiError>;
