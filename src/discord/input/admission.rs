use std::num::NonZeroU16;

use tokio::sync::{Semaphore, SemaphorePermit};

/// Bounds the actions that wait for an answer, so that overload is a quick refusal and not a queue.
pub struct Gate {
    answers: Semaphore,
    apologies: Semaphore,
}

/// It holds its place until it is dropped.
pub struct Pass<'a> {
    pub is_turned_away: bool,
    _place: SemaphorePermit<'a>,
}

/// Beyond this many even the refusals would be late, and an action gets no answer.
const APOLOGIES: usize = 4096;

impl Gate {
    pub fn new(at_once: NonZeroU16) -> Self {
        Self { answers: Semaphore::new(at_once.get().into()), apologies: Semaphore::new(APOLOGIES) }
    }

    pub fn enter(&self) -> Option<Pass<'_>> {
        match self.answers.try_acquire() {
            Ok(place) => Some(Pass { is_turned_away: false, _place: place }),
            Err(_) => Some(Pass { is_turned_away: true, _place: self.apologies.try_acquire().ok()? }),
        }
    }
}
