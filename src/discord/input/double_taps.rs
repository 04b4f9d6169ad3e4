use std::time::Duration;

use dashmap::DashMap;

use crate::matches::{Snowflake, UserId};

/// A press this soon after another, or after its message was sent, was aimed at what was there before.
pub const DOUBLE_TAP: Duration = Duration::from_millis(700);

/// Each person's last press of a button that would act again if it were pressed again.
#[derive(Default)]
pub struct DoubleTaps(DashMap<UserId, Snowflake>);

impl DoubleTaps {
    /// Whether this press, on whatever button, is the second of two. If not, it is remembered if it `acts_each_time`.
    pub fn is_second(&self, user: UserId, press: Snowflake, acts_each_time: bool) -> bool {
        let is_close = |first: Snowflake| press.since(first).max(first.since(press)) < DOUBLE_TAP;
        match self.0.entry(user) {
            dashmap::Entry::Occupied(first) if is_close(*first.get()) => return true,
            entry if acts_each_time => _ = entry.insert(press),
            _ => {}
        }
        false
    }

    pub fn forget_old(&self, now: Snowflake) {
        self.0.retain(|_, press| now.since(*press) < Duration::from_mins(1));
    }
}
