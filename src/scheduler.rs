//! Runs the work that no request asks for. A job says when it is next due, and what can make it due sooner.
//!
//! A panic is logged, fails `/readyz` for a minute, and has the work tried again.

use std::collections::HashSet;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use crate::clock::Clock;
use crate::matches::Timestamp;
use crate::metrics::METRICS;

const RESTART_AFTER: Duration = Duration::from_secs(5);
/// Longer than that, so that a job which keeps panicking never looks well.
const UNREADY_FOR: Duration = Duration::from_mins(1);

pub trait Job: Send + 'static {
    /// Does what is due. It is first called at the start.
    fn run(&mut self) -> impl Future<Output = Due> + Send;
}

impl<F: Future<Output = Due> + Send, R: FnMut() -> F + Send + 'static> Job for R {
    fn run(&mut self) -> impl Future<Output = Due> + Send {
        self()
    }
}

pub enum Due {
    After(Duration),
    /// By Discord's clock.
    At(Timestamp),
    /// When it is woken, or else at this time.
    Woken(Arc<Notify>, Option<Timestamp>),
    Never,
}

/// Its jobs stop when it is dropped.
pub struct Scheduler {
    clock: Arc<Clock>,
    jobs: JoinSet<()>,
}

impl Scheduler {
    pub fn new(clock: &Arc<Clock>) -> Self {
        Self { clock: Arc::clone(clock), jobs: JoinSet::new() }
    }

    pub fn add(&mut self, name: &'static str, mut job: impl Job) {
        let clock = Arc::clone(&self.clock);
        self.jobs.spawn(async move {
            loop {
                match supervised(name, async { job.run().await }).await.unwrap_or(Due::After(RESTART_AFTER)) {
                    Due::After(span) => sleep(span).await,
                    Due::At(time) => clock.sleep_until(time).await,
                    Due::Woken(woken, None) => woken.notified().await,
                    Due::Woken(woken, Some(time)) => tokio::select! {
                        () = woken.notified() => {}
                        () = clock.sleep_until(time) => {}
                    },
                    Due::Never => return,
                }
            }
        });
    }

    pub async fn stop(&mut self) {
        self.jobs.shutdown().await;
    }
}

async fn supervised<T>(job: &'static str, work: impl Future<Output = T>) -> Option<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await.ok();
    if outcome.is_none() {
        tracing::error!(job, "a background job panicked, and will be run again");
        METRICS.recent_panics.inc();
        tokio::spawn(sleep(UNREADY_FOR).map(|()| METRICS.recent_panics.dec()));
    }
    outcome
}

/// Runs a job's work side by side, one piece at a time for each key. With channels for keys, no channel's
/// backlog delays another's.
pub struct Workers<K> {
    name: &'static str,
    /// Stopping waits for what is in it.
    tasks: TaskTracker,
    /// Woken when a key is free again.
    job: Arc<Notify>,
    busy: HashSet<K>,
    freed: Arc<Mutex<Vec<K>>>,
}

impl<K: Copy + Eq + Hash + Send + 'static> Workers<K> {
    pub fn new(name: &'static str, tasks: &TaskTracker, job: &Arc<Notify>) -> Self {
        Self { name, tasks: tasks.clone(), job: Arc::clone(job), busy: HashSet::new(), freed: Arc::default() }
    }

    /// Frees the keys that are done. Call it before looking for work, or what has just been done may be found again.
    pub fn free_finished(&mut self) {
        for key in self.freed.lock().drain(..) {
            self.busy.remove(&key);
        }
    }

    pub fn busy(&self) -> usize {
        self.busy.len()
    }

    /// Starts `work` unless its key is busy. It gives how long that key is then left alone.
    pub fn start(&mut self, key: K, work: impl Future<Output = Duration> + Send + 'static) {
        if self.busy.insert(key) {
            let work = self.tasks.track_future(supervised(self.name, work));
            let (freed, job) = (Arc::clone(&self.freed), Arc::clone(&self.job));
            tokio::spawn(async move {
                let pause = work.await.unwrap_or(RESTART_AFTER);
                sleep(pause).await;
                freed.lock().push(key);
                job.notify_one();
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc::unbounded_channel;
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_job_runs_when_it_is_due_or_woken_and_again_after_a_panic_which_fails_readiness() {
        let (clock, woken, began) = (Clock::new(), Arc::new(Notify::new()), Instant::now());
        let until =
            |seconds| Due::Woken(Arc::clone(&woken), Some(clock.time() + Duration::from_secs(seconds)));
        let mut plan = [Some(until(20)), Some(until(999)), None, Some(Due::Never)].into_iter();
        let ((runs, mut ran), mut scheduler) = (unbounded_channel(), Scheduler::new(&clock));
        scheduler.add("test", move || {
            runs.send(began.elapsed().as_secs()).unwrap();
            std::future::ready(plan.next().flatten().expect("a planted panic"))
        });

        assert_eq!([ran.recv().await, ran.recv().await], [Some(0), Some(20)]);
        woken.notify_one();
        assert_eq!([ran.recv().await, ran.recv().await, ran.recv().await], [Some(20), Some(25), None]);
        assert!(crate::ops::health::readiness().1.contains("a job has panicked"));
        sleep(UNREADY_FOR).await;
        assert_eq!(METRICS.recent_panics.get(), 0);
    }

    #[tokio::test(start_paused = true)]
    async fn a_busy_key_takes_no_more_work_until_its_pause_is_over_and_delays_no_other() {
        let (woken, began, (done, mut finished)) =
            (Arc::new(Notify::new()), Instant::now(), unbounded_channel());
        let mut workers = Workers::new("test", &TaskTracker::new(), &woken);
        let work = |name: &'static str, seconds| {
            let done = done.clone();
            sleep(Duration::from_secs(seconds))
                .map(move |()| done.send(name).map(|()| Duration::from_mins(1)).unwrap())
        };
        for (key, name, seconds) in [(1, "slow", 30), (1, "behind it", 0), (2, "elsewhere", 0)] {
            workers.start(key, work(name, seconds));
        }
        assert_eq!([finished.recv().await, finished.recv().await], [Some("elsewhere"), Some("slow")]);

        woken.notified().await;
        workers.free_finished();
        assert_eq!((began.elapsed().as_secs(), workers.busy()), (60, 1));
    }
}
