use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use crate::daily::DayNumber;
use crate::matches::{ChannelId, MatchId, UserId};

const REMEMBERED_FOR: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shared {
    Replay,
    Review,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ShareKey {
    Match(MatchId, Shared, ChannelId),
    /// One person's result.
    Daily(UserId, DayNumber, ChannelId),
}

/// What has lately been shared in each channel, so that it is posted there once.
#[derive(Default)]
pub struct Shares(DashMap<ShareKey, Instant>);

impl Shares {
    pub fn has(&self, key: ShareKey) -> bool {
        self.0.contains_key(&key)
    }

    /// Says whether it is the first.
    pub fn add(&self, key: ShareKey) -> bool {
        self.0.insert(key, Instant::now()).is_none()
    }

    pub fn remove(&self, key: ShareKey) {
        self.0.remove(&key);
    }

    pub fn forget_old(&self) {
        self.0.retain(|_, shared| shared.elapsed() < REMEMBERED_FOR);
    }
}
