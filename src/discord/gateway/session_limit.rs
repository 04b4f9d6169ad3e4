//! Discord resets the token of a bot that logs in 1,000 times in a day. This keeps it from that.

use std::time::Duration;

use serde::Deserialize;

/// Logins kept for the shards of a running bot to reconnect with.
const RESERVE: u32 = 50;

/// Discord's `session_start_limit`.
#[derive(Clone, Copy, Deserialize)]
pub struct SessionLimit {
    total: u32,
    pub remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

impl SessionLimit {
    /// How long to wait before starting. Once half are gone, the rest are spread over the time left,
    /// so a bot that crashes at every start can go on doing so without running out.
    pub fn wait_before_start(self, shards: u32) -> Duration {
        if self.remaining > self.total / 2 {
            return Duration::ZERO;
        }
        let starts = self.remaining.saturating_sub(RESERVE) / shards.max(1);
        Duration::from_millis(self.reset_after) / starts.max(1)
    }

    /// Whether half of the reserve is used, which means that a running bot is reconnecting in a loop.
    pub fn are_running_out(self) -> bool {
        self.remaining < RESERVE / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_at_every_start_for_a_day_never_runs_out() {
        for shards in [1, 16] {
            let mut logins = SessionLimit { total: 1000, remaining: 1000, reset_after: 86_400_000 };
            loop {
                let passed = logins.wait_before_start(shards) + Duration::from_secs(1);
                let Some(left) = Duration::from_millis(logins.reset_after).checked_sub(passed) else { break };
                logins = SessionLimit {
                    remaining: logins.remaining - shards,
                    reset_after: left.as_millis().try_into().unwrap(),
                    ..logins
                };
            }
            assert!((RESERVE..100).contains(&logins.remaining), "{} are left", logins.remaining);
        }
    }
}
