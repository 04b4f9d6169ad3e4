//! The slow work that no match waits for: hints, reviews and replays. It has half the cores, apart from the
//! picture and opponent pools, and whoever has lately had the least of them goes next.

#![expect(clippy::disallowed_methods, reason = "it shares out real processor time")]

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tokio_util::sync::CancellationToken;

use super::{Full, Slot, Slots};
use crate::matches::UserId;

/// One runs and one waits, as **Review** is often pressed while the replay is being drawn.
const JOBS_A_PERSON: usize = 2;
/// Each has a thread, and may hold two frames of an animation.
const JOBS_IN_ALL: usize = 32;
/// How long a job runs before it lets another go first.
const TURN: Duration = Duration::from_millis(10);
/// What asking for a job counts as, so that a single short job runs whole ahead of those who keep asking.
const ASKING: Duration = Duration::from_secs(1);

pub struct Jobs {
    slots: Slots,
    cores: Arc<Cores>,
}

struct Cores {
    queue: Mutex<Queue>,
    changed: Condvar,
    turn: Duration,
}

#[derive(Default)]
struct Queue {
    free: usize,
    used: HashMap<UserId, Used>,
    /// Every job that has a thread, oldest first.
    jobs: Vec<Queued>,
    numbered: u64,
}

/// The time that counts against a person. Time without a job takes as much off it.
#[derive(Default)]
struct Used {
    time: Duration,
    idle_since: Option<Instant>,
}

struct Queued {
    number: u64,
    user: UserId,
    running_since: Option<Instant>,
}

/// Leave to run one job.
pub struct Job {
    slot: Slot,
    cores: Arc<Cores>,
}

/// A job's place in the queue, which it gives up when this is dropped.
struct Turns<'a> {
    cores: &'a Cores,
    number: u64,
}

impl Jobs {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self::with_cores((cores / 2).max(1), TURN)
    }

    fn with_cores(free: usize, turn: Duration) -> Self {
        let cores = Cores { queue: Queue { free, ..Queue::default() }.into(), changed: Condvar::new(), turn };
        Self { slots: Slots::new(JOBS_A_PERSON, JOBS_IN_ALL), cores: cores.into() }
    }

    pub fn admit(&self, user: UserId) -> Result<Job, Full> {
        Ok(Job { slot: self.slots.take(user)?, cores: Arc::clone(&self.cores) })
    }

    /// Halves the time that counts against each person. Call it once a minute.
    pub fn forget_old(&self) {
        self.cores.queue.lock().used.retain(|_, used| {
            used.time /= 2;
            used.time > TURN
        });
        self.cores.changed.notify_all();
    }
}

impl Job {
    /// Runs `work`, which must call its argument often so that others can have a turn. That gives `None` once
    /// no one waits for the result.
    pub async fn run<T, F>(self, work: F) -> Option<T>
    where
        T: Send + 'static,
        F: FnOnce(&dyn Fn() -> Option<()>) -> Option<T> + Send + 'static,
    {
        let unwanted = CancellationToken::new();
        let _wanted = unwanted.clone().drop_guard();
        let running = tokio::task::spawn_blocking(move || {
            let Self { slot, cores } = &self;
            let turns = Turns::join(cores, slot.user);
            let pause = || (!unwanted.is_cancelled()).then(|| turns.wait());
            pause()?;
            work(&pause)
        });
        running.await.ok().flatten()
    }
}

impl Queue {
    /// The job that is to have the next free core. A person's jobs run one after another.
    fn next(&self) -> Option<u64> {
        let is_their_oldest = |job: &&Queued| {
            !self.jobs.iter().any(|other| other.user == job.user && other.number < job.number)
        };
        let waiting = self.jobs.iter().filter(|job| job.running_since.is_none()).filter(is_their_oldest);
        Some(waiting.min_by_key(|job| self.used.get(&job.user).map(|used| used.time))?.number)
    }

    /// Adds a job, and gives its number.
    fn add(&mut self, user: UserId, now: Instant) -> u64 {
        let used = self.used.entry(user).or_default();
        let idle = used.idle_since.take().map_or(Duration::ZERO, |since| now - since);
        used.time = used.time.saturating_sub(idle) + ASKING;
        self.numbered += 1;
        self.jobs.push(Queued { number: self.numbered, user, running_since: None });
        self.numbered
    }

    fn remove(&mut self, number: u64, now: Instant) {
        let Some(Queued { user, .. }) = self.jobs.extract_if(.., |job| job.number == number).next() else {
            return;
        };
        if self.jobs.iter().all(|job| job.user != user) {
            self.used.entry(user).or_default().idle_since = Some(now);
        }
    }

    fn job(&mut self, number: u64) -> Option<&mut Queued> {
        self.jobs.iter_mut().find(|job| job.number == number)
    }
}

impl<'a> Turns<'a> {
    fn join(cores: &'a Cores, user: UserId) -> Self {
        Self { cores, number: cores.queue.lock().add(user, Instant::now()) }
    }

    /// Returns when it is this job's turn, which may be at once.
    fn wait(&self) {
        let Self { cores, number } = *self;
        let mut queue = cores.queue.lock();
        let running_since = queue.job(number).and_then(|job| job.running_since);
        if running_since.is_some_and(|since| since.elapsed() < cores.turn) {
            return;
        }
        self.free_core(&mut queue);
        cores.changed.wait_while(&mut queue, |queue| queue.free == 0 || queue.next() != Some(number));
        queue.free -= 1;
        if let Some(job) = queue.job(self.number) {
            job.running_since = Some(Instant::now());
        }
        // Another core may be free for the job that is now next.
        self.cores.changed.notify_all();
    }

    fn free_core(&self, queue: &mut Queue) {
        let running = queue.job(self.number).and_then(|job| job.running_since.take().zip(Some(job.user)));
        if let Some((since, user)) = running {
            queue.used.entry(user).or_default().time += since.elapsed();
            queue.free += 1;
        }
        self.cores.changed.notify_all();
    }
}

impl Drop for Turns<'_> {
    fn drop(&mut self) {
        let mut queue = self.cores.queue.lock();
        self.free_core(&mut queue);
        queue.remove(self.number, Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::watch;

    use super::*;

    /// A job that goes on until no one waits for it, and counts its steps.
    fn endless(jobs: &Jobs, user: u64) -> (tokio::task::JoinHandle<Option<()>>, watch::Receiver<usize>) {
        let (count, steps) = watch::channel(0);
        let work = jobs.admit(UserId(user)).unwrap().run(move |pause| {
            loop {
                count.send_modify(|steps| *steps += 1);
                pause()?;
            }
        });
        (tokio::spawn(work), steps)
    }

    #[tokio::test]
    async fn a_newcomers_job_runs_whole_ahead_of_those_who_have_had_their_share() {
        let jobs = Jobs::with_cores(1, Duration::ZERO);
        let mut others = [1, 2, 3].map(|user| endless(&jobs, user).1);
        for (user, steps) in (1..).zip(&mut others) {
            steps.changed().await.unwrap();
            jobs.cores.queue.lock().used.entry(UserId(user)).or_default().time = Duration::from_hours(1);
        }

        let steps_meanwhile = jobs.admit(UserId(4)).unwrap().run(move |pause| {
            let steps = || others.iter().map(|steps| *steps.borrow()).sum::<usize>();
            let before = steps();
            (0..5).try_for_each(|_| pause())?;
            Some(steps() - before)
        });

        assert_eq!(steps_meanwhile.await, Some(0));
    }

    #[test]
    fn someone_who_paused_goes_ahead_of_someone_who_keeps_asking() {
        let (start, [paused, asking]) = (Instant::now(), [1, 2].map(UserId));
        let goes_first_after = |seconds| {
            let mut queue = Queue::default();
            let earlier = queue.add(paused, start);
            queue.used.entry(paused).or_default().time = Duration::from_secs(5);
            queue.remove(earlier, start);
            queue.add(asking, start);
            queue.add(asking, start);
            let later = queue.add(paused, start + Duration::from_secs(seconds));
            queue.next() == Some(later)
        };
        assert_eq!([0, 3, 5].map(goes_first_after), [false, false, true]);
    }

    #[tokio::test]
    async fn a_persons_second_job_waits_for_their_first_and_a_third_is_refused() {
        let jobs = Jobs::with_cores(2, Duration::ZERO);
        let (first, mut steps) = endless(&jobs, 1);
        steps.changed().await.unwrap();
        let (_second, mut second_steps) = endless(&jobs, 1);
        assert_eq!(jobs.admit(UserId(1)).err(), Some(Full::Theirs));

        steps.wait_for(|_| jobs.cores.queue.lock().jobs.len() == 2).await.unwrap();
        let queued_at = *steps.borrow();
        steps.wait_for(|&steps| steps > queued_at + 100).await.unwrap();
        assert_eq!(*second_steps.borrow(), 0);
        first.abort();
        second_steps.changed().await.unwrap();
    }
}
