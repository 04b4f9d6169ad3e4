use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::matches::Progress;

/// How far one audience has been shown the match, and what is being sent to it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Cursor {
    /// Nothing is owed up to here: it was shown, or given up on.
    #[serde(rename = "shown")]
    pub handled: Option<Progress>,
    /// The last position that really arrived. Shots after it are told again in the next message.
    pub arrived: Option<Progress>,
    /// What a worker is sending. It is cancelled if a reply shows more first, so that it cannot arrive out of
    /// order.
    #[serde(skip)]
    pub sending: Option<Box<(Progress, CancellationToken)>>,
    /// Whether that is a new public message, or may lead to one.
    #[serde(skip)]
    pub is_posting: bool,
    /// Whether the worker is sending a console, or an edit that may be of one.
    #[serde(skip)]
    pub is_sending_console: bool,
    /// Whether the console's message may show something other than what is recorded of it, and so needs an edit.
    #[serde(skip)]
    pub is_console_stale: bool,
    /// Replies on their way to this audience.
    #[serde(skip)]
    pub claims: u32,
    /// Failed tries in a row.
    #[serde(skip)]
    pub failures: u32,
    /// When the first of those tries began.
    #[serde(skip)]
    pub behind_since: Option<Instant>,
}

impl Cursor {
    pub fn is_busy(&self) -> bool {
        self.claims > 0 || self.sending.is_some()
    }

    /// Counts a reply. A console that a worker is sending becomes stale, as Discord may take the two in either order.
    pub fn claim(&mut self) {
        self.claims += 1;
        self.is_console_stale |= self.is_sending_console;
    }

    /// Marks a worker as sending. The token is cancelled if a reply overtakes it.
    pub fn begin_sending(&mut self, progress: Progress) -> CancellationToken {
        self.behind_since.get_or_insert_with(Instant::now);
        self.sending.insert(Box::new((progress, CancellationToken::new()))).1.clone()
    }
}
