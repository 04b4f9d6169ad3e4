use std::num::NonZeroU16;

use tokio::sync::{Semaphore, SemaphorePermit};

/// Bounds the actions that wait for an answer, so that overload is a quick refusal and not a queue.
pub struct Admission {
    answers: Semaphore,
    refusals: Semaphore,
}

/// It holds its place until it is dropped.
pub struct Permit<'a> {
    pub is_refused: bool,
    _permit: SemaphorePermit<'a>,
}

/// Beyond this many even the refusals would be late, and an action gets no answer.
const REFUSALS_AT_ONCE: usize = 4096;

impl Admission {
    pub fn new(at_once: NonZeroU16) -> Self {
        Self { answers: Semaphore::new(at_once.get().into()), refusals: Semaphore::new(REFUSALS_AT_ONCE) }
    }

    pub fn enter(&self) -> Option<Permit<'_>> {
        match self.answers.try_acquire() {
            Ok(place) => Some(Permit { is_refused: false, _permit: place }),
            Err(_) => Some(Permit { is_refused: true, _permit: self.refusals.try_acquire().ok()? }),
        }
    }
}
