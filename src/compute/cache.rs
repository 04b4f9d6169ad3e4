use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::{Full, Jobs};
use crate::matches::{MatchId, UserId};

type Entry<T> = Arc<OnceCell<Arc<T>>>;

/// The latest results of one kind of work. People who ask for the same one share it.
pub struct JobCache<T> {
    entries: Mutex<VecDeque<(u64, Entry<T>)>>,
    /// How many are kept that no one waits for.
    kept: usize,
}

impl<T: Send + Sync + 'static> JobCache<T> {
    pub fn keeping(kept: usize) -> Self {
        Self { entries: Mutex::default(), kept }
    }

    /// Where the result for this key is, or is to be put.
    pub fn entry(&self, key: u64) -> Entry<T> {
        let mut entries = self.entries.lock();
        if let Some((_, known)) = entries.iter().find(|(each, _)| *each == key) {
            return Arc::clone(known);
        }
        let is_unwanted = |entry: &Entry<T>| Arc::strong_count(entry) == 1;
        if entries.iter().filter(|(_, entry)| is_unwanted(entry)).count() >= self.kept
            && let Some(oldest) = entries.iter().position(|(_, entry)| is_unwanted(entry))
        {
            entries.remove(oldest);
        }
        let entry = Entry::default();
        entries.push_back((key, Arc::clone(&entry)));
        entry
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
        let entry = self.entry(id.0);
        let job = (!entry.initialized()).then(|| jobs.admit(user)).transpose()?;
        let work = async move || job.ok_or(())?.run(make).await.map(Arc::new).ok_or(());
        Ok(async move { entry.get_or_try_init(work).await.ok().cloned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_result_is_made_once_and_only_the_latest_are_kept() {
        let (jobs, cache) = (Jobs::new(), JobCache::keeping(8));
        let ask = |id, made| cache.request(&jobs, UserId(1), MatchId(id), move |_| Some(made)).unwrap();
        let together = tokio::join!(biased; ask(0, 'a'), ask(0, 'b'));
        assert_eq!(together, (Some('a'.into()), Some('a'.into())));
        for id in 1..=20 {
            ask(id, 'c').await;
        }
        assert_eq!([ask(20, 'd').await, ask(0, 'd').await], [Some('c'.into()), Some('d'.into())]);
        assert_eq!(cache.entries.lock().len(), 8);
    }
}
