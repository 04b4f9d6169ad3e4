//! Interaction tokens, which lapse by Discord's clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use tokio::time::Instant;

use crate::clock::Clock;
use crate::discord::ui::limits::{FOLLOW_UPS, TOKEN_LIFE};
use crate::matches::{ChannelId, Snowflake};

/// What it takes to answer an interaction. Its token is a secret, so it has no `Debug`.
#[derive(Clone)]
pub struct InteractionToken(Arc<Credentials>);

struct Credentials {
    id: Snowflake,
    secret: Box<str>,
    channel: ChannelId,
    received: Instant,
    clock: Arc<Clock>,
    follow_ups: AtomicU8,
    is_refused: AtomicBool,
}

impl InteractionToken {
    pub fn new(id: Snowflake, secret: &str, channel: ChannelId, clock: &Arc<Clock>) -> Self {
        Self(Arc::new(Credentials {
            id,
            secret: secret.into(),
            channel,
            received: Instant::now(),
            clock: Arc::clone(clock),
            follow_ups: 0.into(),
            is_refused: false.into(),
        }))
    }

    pub fn id(&self) -> Snowflake {
        self.0.id
    }

    pub fn is_live(&self) -> bool {
        !self.0.is_refused.load(Ordering::Relaxed) && self.0.clock.now().since(self.0.id) < TOKEN_LIFE
    }

    pub fn is_live_in(&self, channel: ChannelId) -> bool {
        self.0.channel == channel && self.is_live()
    }

    /// How many more follow-ups it has, where the bot is no member. Elsewhere there is no limit.
    pub fn follow_ups_left(&self) -> u8 {
        FOLLOW_UPS.saturating_sub(self.0.follow_ups.load(Ordering::Relaxed))
    }

    pub(super) fn secret(&self) -> &str {
        &self.0.secret
    }

    pub(super) fn received(&self) -> Instant {
        self.0.received
    }

    pub(super) fn count_follow_up(&self) {
        let _ =
            self.0.follow_ups.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |sent| sent.checked_add(1));
    }

    /// Records that Discord no longer takes it, whatever its age.
    pub(super) fn mark_refused(&self) {
        self.0.is_refused.store(true, Ordering::Relaxed);
    }
}
