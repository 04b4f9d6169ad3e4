//! The one clock: the moment by Discord's time, and by the game's.
//!
//! Both advance by tokio's `Instant`, as every wait and time-out does, so a test that moves that moves them all.

mod game;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use game::{GameClock, SharedClock};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::matches::{Snowflake, Timestamp};

/// A smaller correction is the network's delay. It wakes no one, and changes no deadline that is shown.
const NOTICEABLE: Duration = Duration::from_secs(1);

pub struct Clock {
    pub game: GameClock,
    date: Mutex<Date>,
    jumped: Notify,
}

/// Discord's time: that of its newest event, and what has passed here since.
struct Date {
    newest: Snowflake,
    arrived: Instant,
    /// What it read as that event came, so that a late event does not set it back.
    floor: Snowflake,
    epoch: Timestamp,
}

impl Date {
    fn at(newest: Snowflake) -> Self {
        Self { newest, arrived: Instant::now(), floor: newest, epoch: Timestamp(0) }
    }

    fn now(&self) -> Snowflake {
        self.floor.max(self.newest + self.arrived.elapsed())
    }
}

impl Clock {
    /// It goes by this machine's date until it is [set](Self::set).
    pub fn new() -> Arc<Self> {
        #[expect(clippy::disallowed_methods, reason = "this is the one place that reads the date")]
        let date = Date::at(Snowflake::at(SystemTime::now().into()));
        Arc::new(Self { game: GameClock::new(), date: date.into(), jumped: Notify::new() })
    }

    /// Takes Discord's time at a start, however far it is from this machine's.
    pub fn set(&self, now: Snowflake) {
        *self.date.lock() = Date::at(now);
    }

    /// Corrects the time by an event that has just come.
    pub fn observe(&self, event: Snowflake) {
        let mut date = self.date.lock();
        if event > date.newest {
            *date = Date { floor: date.now(), epoch: date.epoch, ..Date::at(event) };
            if event.since(date.floor) >= NOTICEABLE {
                self.jumped.notify_waiters();
            }
        }
    }

    /// The id that Discord would give an event now.
    pub fn now(&self) -> Snowflake {
        self.date.lock().now()
    }

    pub fn time(&self) -> Timestamp {
        self.now().time()
    }

    pub async fn sleep_until(&self, time: Timestamp) {
        loop {
            let (jumped, left) = (self.jumped.notified(), time.since(self.time()));
            if left.is_zero() {
                return;
            }
            let _ = tokio::time::timeout(left, jumped).await;
        }
    }

    /// The date at which the game clock would have read zero, had it never stopped. It moves only by a second or
    /// more, so that two messages show one deadline as the same time.
    pub fn epoch(&self) -> Timestamp {
        let mut date = self.date.lock();
        let exact = Timestamp(date.now().time().0.saturating_sub(self.game.now().0));
        if exact.since(date.epoch).max(date.epoch.since(exact)) >= NOTICEABLE {
            date.epoch = exact;
        }
        date.epoch
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::matches::GameTime;

    #[tokio::test(start_paused = true)]
    async fn it_follows_discord_wakes_whoever_waits_and_a_late_event_does_not_set_it_back() {
        let (clock, second) = (Clock::new(), |count| Snowflake(0) + Duration::from_secs(count));
        clock.set(second(10));
        let mut waiting = Box::pin(clock.sleep_until(second(500).time()));
        tokio::time::advance(Duration::from_secs(5)).await;
        clock.observe(second(12));
        assert_eq!((clock.now(), (&mut waiting).now_or_never()), (second(15), None));

        clock.observe(second(500));
        assert_eq!((clock.now(), waiting.now_or_never()), (second(500), Some(())));
    }

    #[tokio::test(start_paused = true)]
    async fn the_epoch_ignores_a_moment_of_drift_and_follows_time_that_is_given_back() {
        let clock = Clock::new();
        let epoch_at = |reading| {
            clock.game.set(GameTime(reading));
            clock.epoch()
        };
        let first = epoch_at(60_000);
        assert_eq!([60_500, 50_000].map(epoch_at), [first, first + Duration::from_secs(10)]);
    }
}
