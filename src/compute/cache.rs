use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::{Full, Jobs};
use crate::matches::{MatchId, UserId};

/// How many results are kept that no one waits for.
const KEPT: usize = 8;

type Entry<T> = Arc<OnceCell<Arc<T>>>;

/// The latest results of one kind of job, by match. People who ask for the same one share it.
pub struct JobCache<T>(Mutex<VecDeque<(MatchId, Entry<T>)>>);

impl<T: Send + Sync + 'static> JobCache<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// The result for this match. Unless it is ready, it takes one of `user`'s jobs.
    pub fn request<F>(
        &self,
        jobs: &Jobs,
        user: UserId,
        id: MatchId,
        make: F,
    ) -> Result<impl Future<Output = Option<Arc<T>>> + use<T, F>, Full>
    where
        F: FnOnce(&dyn Fn() -> Option<()>) -> Option<T> + Send + 'static,
    {
        let mut entries = self.0.lock();
        let known = entries.iter().find(|(each, _)| *each == id).map(|(_, entry)| Arc::clone(entry));
        let is_ready = known.as_ref().is_some_and(|entry| entry.initialized());
        let job = (!is_ready).then(|| jobs.admit(user)).transpose()?;
        let entry = known.unwrap_or_else(|| {
            let is_unwanted = |entry: &Entry<T>| Arc::strong_count(entry) == 1;
            if entries.iter().filter(|(_, entry)| is_unwanted(entry)).count() >= KEPT
                && let Some(oldest) = entries.iter().position(|(_, entry)| is_unwanted(entry))
            {
                entries.remove(oldest);
            }
            let entry = Entry::default();
            entries.push_back((id, Arc::clone(&entry)));
            entry
        });
        let work = async move || job.ok_or(())?.run(make).await.map(Arc::new).ok_or(());
        Ok(async move { entry.get_or_try_init(work).await.ok().cloned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_result_is_made_once_and_only_the_latest_are_kept() {
        let (jobs, cache) = (Jobs::new(), JobCache::new());
        let ask = |id, made| cache.request(&jobs, UserId(1), MatchId(id), move |_| Some(made)).unwrap();
        let together = tokio::join!(biased; ask(0, 'a'), ask(0, 'b'));
        assert_eq!(together, (Some('a'.into()), Some('a'.into())));
        for id in 1..=20 {
            ask(id, 'c').await;
        }
        assert_eq!([ask(20, 'd').await, ask(0, 'd').await], [Some('c'.into()), Some('d'.into())]);
        assert_eq!(cache.0.lock().len(), KEPT);
    }
}
