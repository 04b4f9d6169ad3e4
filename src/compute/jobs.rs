//! The slow work on finished matches: replays and reviews. Jobs run one at a time, apart from the picture and
//! opponent pools, so that no shot waits for them.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OnceCell, Semaphore};

use crate::matches::MatchId;

/// How many results of each kind are cached or queued. People who ask for the same one share it.
const CAPACITY: usize = 8;

type Slot<T> = Arc<OnceCell<Arc<T>>>;

pub struct JobCache<T> {
    slots: Mutex<VecDeque<(MatchId, Slot<T>)>>,
    permit: Arc<Semaphore>,
}

impl<T: Send + Sync + 'static> JobCache<T> {
    /// Caches that share `permit` take turns.
    pub fn new(permit: &Arc<Semaphore>) -> Self {
        Self { slots: Mutex::default(), permit: Arc::clone(permit) }
    }

    /// The result of `make` for this match, cached or queued. `None` while the queue is full.
    pub fn request<F>(&self, id: MatchId, make: F) -> Option<impl Future<Output = Option<Arc<T>>> + use<T, F>>
    where
        F: FnOnce() -> Option<T> + Send + 'static,
    {
        let (slot, permit) = (self.slot(id)?, Arc::clone(&self.permit));
        let work = async move || {
            let _permit = permit.acquire().await;
            tokio::task::spawn_blocking(make).await.ok().flatten().map(Arc::new).ok_or(())
        };
        Some(async move { slot.get_or_try_init(work).await.ok().cloned() })
    }

    fn slot(&self, id: MatchId) -> Option<Slot<T>> {
        let mut slots = self.slots.lock();
        if let Some((_, slot)) = slots.iter().find(|(each, _)| *each == id) {
            return Some(Arc::clone(slot));
        }
        if slots.len() == CAPACITY {
            let unwanted = slots.iter().position(|(_, slot)| Arc::strong_count(slot) == 1)?;
            slots.remove(unwanted);
        }
        slots.push_back((id, Slot::default()));
        slots.back().map(|(_, slot)| Arc::clone(slot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_so_many_wait_and_a_crowd_for_one_counts_once() {
        let jobs = JobCache::<()>::new(&Arc::new(Semaphore::new(1)));
        let mut waiting: Vec<_> = (0..).take(CAPACITY).map(|id| jobs.slot(MatchId(id)).unwrap()).collect();
        assert!(jobs.slot(MatchId(99)).is_none());
        assert!(Arc::ptr_eq(&jobs.slot(MatchId(0)).unwrap(), &waiting[0]));
        waiting.pop();
        assert!(jobs.slot(MatchId(99)).is_some());
    }
}
