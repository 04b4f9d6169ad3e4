//! The one task that writes. It commits whatever is waiting in one transaction, so that many moves
//! share the wait for the disk.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, mpsc, oneshot};

use super::postgres::Remote;
use super::sql::{Link, sql};
use super::writes::Receipt;
use super::{StoreDown, Write, sqlite};
use crate::metrics::METRICS;

/// A write that has not begun by then is taken back.
pub const PATIENCE: Duration = Duration::from_secs(8);
/// A commit that takes longer than this stops the game clock.
const SLOW: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 256;

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::UnboundedSender<Arc<Job>>,
    health: Arc<Health>,
}

struct Job {
    write: Write,
    /// Whoever takes this decides: the writer carries the job out, or its sender takes it back.
    outcome: std::sync::Mutex<Option<oneshot::Sender<Option<Receipt>>>>,
}

impl Job {
    fn take(&self) -> Option<oneshot::Sender<Option<Receipt>>> {
        self.outcome.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

#[derive(Default)]
struct Health {
    is_failing: AtomicBool,
    busy_since: std::sync::Mutex<Option<Instant>>,
}

impl Health {
    fn busy_since(&self) -> std::sync::MutexGuard<'_, Option<Instant>> {
        self.busy_since.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Logs only a change, as a full disk fails every move.
    fn report(&self, error: Option<&sqlx::Error>) {
        match (self.is_failing.swap(error.is_some(), Ordering::Relaxed), error) {
            (false, Some(error)) => {
                tracing::error!(%error, "the store is failing, so moves are refused and clocks stopped");
            }
            (true, None) => tracing::info!("the store is back"),
            _ => {}
        }
    }
}

impl Writer {
    pub fn start(connection: Arc<Mutex<Link>>) -> Self {
        let (queue, jobs) = mpsc::unbounded_channel();
        let health = Arc::new(Health::default());
        tokio::spawn(run(connection, jobs, Arc::clone(&health)));
        Self { queue, health }
    }

    pub async fn write(&self, write: Write) -> Result<Receipt, StoreDown> {
        // Jobs would pile up behind a commit that is in doubt for as long as the store is away.
        if self.health.busy_since().is_some_and(|since| since.elapsed() > PATIENCE) {
            return Err(StoreDown);
        }
        let ((sender, mut outcome), began) = (oneshot::channel(), Instant::now());
        let job = Arc::new(Job { write, outcome: Some(sender).into() });
        self.queue.send(Arc::clone(&job)).map_err(|_| StoreDown)?;
        let receipt = match tokio::time::timeout(PATIENCE, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) if job.take().is_some() => Ok(None),
            Err(_) => outcome.await,
        };
        METRICS.save_seconds.observe(began.elapsed().as_secs_f64());
        receipt.ok().flatten().ok_or(StoreDown)
    }

    pub fn is_well(&self) -> bool {
        !self.health.is_failing.load(Ordering::Relaxed)
            && self.health.busy_since().is_none_or(|since| since.elapsed() < SLOW)
    }
}

async fn run(connection: Arc<Mutex<Link>>, mut jobs: mpsc::UnboundedReceiver<Arc<Job>>, health: Arc<Health>) {
    let mut waiting = Vec::new();
    while jobs.recv_many(&mut waiting, LARGEST_BATCH).await > 0 {
        *health.busy_since() = Some(Instant::now());
        let mut connection = connection.lock().await;
        let (outcomes, batch): (Vec<_>, Vec<_>) =
            waiting.drain(..).filter_map(|job| Some((job.take()?, job))).unzip();
        if !batch.is_empty() {
            let saved = settle(&mut connection, &batch, &health).await;
            for (outcome, receipt) in outcomes.into_iter().zip(saved) {
                let _ = outcome.send(receipt);
            }
        }
        *health.busy_since() = None;
    }
}

/// Gives a receipt for each job that was saved. It does not return while that is in doubt: PostgreSQL
/// is asked until it can say, and SQLite is given the batch again until it has surely taken it.
async fn settle(link: &mut Link, batch: &[Arc<Job>], health: &Health) -> Vec<Option<Receipt>> {
    let mut is_in_doubt = false;
    // SQLite commits one statement by itself, which saves two trips to its thread.
    if let ([job], Link::Sqlite(_)) = (batch, &link)
        && job.write.is_a_plain_move()
    {
        match job.write.apply(link).await {
            Err(error) if is_the_stores(&error) && !sqlite::left_nothing(&error) => is_in_doubt = true,
            outcome => return receipts(vec![outcome], batch, health),
        }
    }
    loop {
        let error = match stage(link, batch).await {
            Ok(staged) if is_in_doubt && fault(&staged).is_some() => staged.into_iter().find_map(Result::err),
            Ok(staged) => match (link.commit().await, &mut *link) {
                (Ok(()), _) => return receipts(staged, batch, health),
                (Err(error), Link::Postgres(remote)) => {
                    health.report(Some(&error));
                    if has_committed(remote).await {
                        return receipts(staged, batch, health);
                    }
                    return vec![None; batch.len()];
                }
                (Err(error), Link::Sqlite(_)) => {
                    is_in_doubt |= !sqlite::left_nothing(&error);
                    Some(error)
                }
            },
            Err(error) => Some(error),
        };
        // It fails if the store has rolled back already.
        let _ = execute(link, "ROLLBACK").await;
        health.report(error.as_ref());
        if !is_in_doubt {
            return vec![None; batch.len()];
        }
        tokio::time::sleep(SLOW).await;
    }
}

async fn has_committed(remote: &mut Remote) -> bool {
    loop {
        match remote.has_committed().await {
            Ok(has) => return has,
            Err(_) => tokio::time::sleep(SLOW / 4).await,
        }
    }
}

fn receipts(staged: Vec<sqlx::Result<Receipt>>, batch: &[Arc<Job>], health: &Health) -> Vec<Option<Receipt>> {
    health.report(fault(&staged));
    let receipt = |(outcome, job): (sqlx::Result<_>, &Arc<Job>)| {
        outcome
            .inspect_err(
                |error| tracing::debug!(match_id = job.write.match_id(), %error, "a write was not made"),
            )
            .ok()
    };
    staged.into_iter().zip(batch).map(receipt).collect()
}

fn fault(staged: &[sqlx::Result<Receipt>]) -> Option<&sqlx::Error> {
    staged.iter().filter_map(|each| each.as_ref().err()).find(|error| is_the_stores(error))
}

/// Whether a write failed because of the store, and not because it clashes with what is there.
fn is_the_stores(error: &sqlx::Error) -> bool {
    !matches!(error, sqlx::Error::RowNotFound)
        && error.as_database_error().is_none_or(|error| !error.is_unique_violation())
}

/// A write of several statements has a savepoint, so that one which fails takes no other with it.
async fn stage(link: &mut Link, batch: &[Arc<Job>]) -> sqlx::Result<Vec<sqlx::Result<Receipt>>> {
    link.begin().await?;
    let mut staged = Vec::new();
    for Job { write, .. } in batch.iter().map(Arc::as_ref) {
        if write.is_a_plain_move() {
            match write.apply(link).await {
                Err(error) if !matches!(error, sqlx::Error::RowNotFound) => return Err(error),
                outcome => staged.push(outcome),
            }
            continue;
        }
        execute(link, "SAVEPOINT job").await?;
        match write.apply(link).await {
            Err(error) if execute(link, "ROLLBACK TO job").await.is_err() => return Err(error),
            outcome => staged.push(outcome),
        }
        execute(link, "RELEASE job").await?;
    }
    Ok(staged)
}

async fn execute(connection: &mut Link, statement: &'static str) -> sqlx::Result<()> {
    sql!(statement).run(connection).await.map(drop)
}
