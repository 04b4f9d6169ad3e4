use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::config::Limits;
use crate::matches::UserId;

/// How many "busy" refusals may be in flight. More would be late, so further actions get no answer.
const REFUSALS_AT_ONCE: usize = 4096;

/// Bounds the actions of each person and of all together, so that overload is a quick refusal and not a queue.
pub struct Admission {
    answers: Semaphore,
    refusals: Semaphore,
    per_person: Option<DefaultKeyedRateLimiter<UserId>>,
}

impl Admission {
    pub fn new(limits: Limits) -> Self {
        let quota = NonZeroU32::new(limits.actions_per_minute).map(Quota::per_minute);
        Self {
            answers: Semaphore::new(limits.actions_at_once.get().into()),
            refusals: Semaphore::new(REFUSALS_AT_ONCE),
            per_person: quota.map(RateLimiter::keyed),
        }
    }

    /// A permit to answer one action, unless too many are waiting.
    pub fn admit(&self) -> Option<SemaphorePermit<'_>> {
        self.answers.try_acquire().ok()
    }

    /// A permit to say "busy" to an action that was not admitted.
    pub fn admit_refusal(&self) -> Option<SemaphorePermit<'_>> {
        self.refusals.try_acquire().ok()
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
