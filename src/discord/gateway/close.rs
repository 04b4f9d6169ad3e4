use std::fmt;

use tokio_tungstenite::tungstenite::protocol::CloseFrame;

/// How Discord closed a gateway connection.
#[derive(Clone, Debug)]
pub struct Close {
    pub code: Option<u16>,
    pub reason: String,
}

impl Close {
    pub(super) fn of(frame: Option<&CloseFrame<'_>>) -> Self {
        let reason = frame.map(|frame| frame.reason.to_string()).unwrap_or_default();
        Self { code: frame.map(|frame| frame.code.into()), reason }
    }

    /// Whether Discord says never to connect again as before.
    pub fn is_final(&self) -> bool {
        matches!(self.code, Some(4004 | 4010..=4014))
    }
}

impl fmt::Display for Close {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            Some(code) => write!(f, "code {code}: {}", self.reason.escape_debug()),
            None => f.write_str("no code"),
        }
    }
}
