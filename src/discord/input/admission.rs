use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::DashMapStateStore;
use governor::{Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::clock::Clock;
use crate::compute::{Full, Slot, Slots};
use crate::config::Limits;
use crate::matches::{Snowflake, UserId};

/// How many "busy" refusals may be in flight. More would be late, so further actions get no answer.
const REFUSALS_AT_ONCE: usize = 4096;
/// How many of one person's actions may wait for an answer, as Discord takes only one a second in a DM.
const ACTIONS_A_PERSON: usize = 64;
/// How many exports are made or sent at once, and how many people may wait for theirs.
const EXPORTS_AT_ONCE: usize = 2;
const EXPORTS_WAITING: usize = 16;

/// Bounds the actions of each person and of all together, so that overload is a quick refusal and not a queue.
pub struct Admission {
    answers: Slots,
    exports: Slots,
    exporting: Arc<Semaphore>,
    refusals: Semaphore,
    typed_refusals: Slots,
    per_person:
        Option<RateLimiter<UserId, DashMapStateStore<UserId>, LimiterClock, NoOpMiddleware<Duration>>>,
}

struct LimiterClock(Arc<Clock>);

impl governor::clock::Clock for LimiterClock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.0.now().since(Snowflake(0))
    }
}

impl Admission {
    pub fn new(limits: Limits, clock: &Arc<Clock>) -> Self {
        let quota = NonZeroU32::new(limits.actions_per_minute).map(Quota::per_minute);
        let a_person = quota.map_or(usize::MAX, |_| ACTIONS_A_PERSON);
        Self {
            answers: Slots::new(a_person, limits.actions_at_once.get().into()),
            exports: Slots::new(1, EXPORTS_WAITING),
            exporting: Semaphore::new(EXPORTS_AT_ONCE).into(),
            refusals: Semaphore::new(REFUSALS_AT_ONCE),
            typed_refusals: Slots::new(1, usize::MAX),
            per_person: quota
                .map(|quota| RateLimiter::dashmap_with_clock(quota, LimiterClock(Arc::clone(clock)))),
        }
    }

    /// A slot to answer one action in, unless too many are waiting.
    pub fn admit(&self, user: UserId) -> Result<Slot, Full> {
        self.answers.take(user)
    }

    /// Waits for a person's turn to export, which lasts until what this gives is dropped.
    pub async fn admit_export(&self, user: UserId) -> Result<impl Send + use<>, Full> {
        Ok((self.exports.take(user)?, Arc::clone(&self.exporting).acquire_owned().await))
    }

    /// A permit to say "busy" to an action that was not admitted.
    pub fn admit_refusal(&self) -> Option<SemaphorePermit<'_>> {
        self.refusals.try_acquire().ok()
    }

    /// The same for text in a DM, where a second refusal would only queue behind the first.
    pub fn admit_typed_refusal(&self, user: UserId) -> Option<Slot> {
        self.typed_refusals.take(user).ok()
    }

    /// Counts one action against the person's limit, unless they are over it.
    pub fn allows(&self, user: UserId) -> bool {
        self.per_person.as_ref().is_none_or(|limiter| limiter.check_key(&user).is_ok())
    }

    pub fn forget_idle_people(&self) {
        if let Some(limiter) = &self.per_person {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
