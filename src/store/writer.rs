//! The one task that writes. It commits whatever is waiting in one transaction, so that many moves
//! share the wait for the disk.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, mpsc, oneshot};

use super::postgres::PostgresConnection;
use super::sql::{Connection, sql};
use super::writes::Receipt;
use super::{StoreDown, Write, sqlite};
use crate::metrics::METRICS;

/// A write that has not begun by then is taken back.
pub const QUEUE_TIMEOUT: Duration = Duration::from_secs(8);
/// A commit that takes longer than this stops the game clock.
const SLOW_COMMIT: Duration = Duration::from_secs(1);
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
    pub fn start(db: Arc<Mutex<Connection>>) -> Self {
        let (queue, jobs) = mpsc::unbounded_channel();
        let health = Arc::new(Health::default());
        tokio::spawn(run(db, jobs, Arc::clone(&health)));
        Self { queue, health }
    }

    pub async fn write(&self, write: Write) -> Result<Receipt, StoreDown> {
        // Jobs would pile up behind a commit that is in doubt for as long as the store is away.
        if self.health.busy_since().is_some_and(|since| since.elapsed() > QUEUE_TIMEOUT) {
            return Err(StoreDown);
        }
        let ((sender, mut outcome), began) = (oneshot::channel(), Instant::now());
        let job = Arc::new(Job { write, outcome: Some(sender).into() });
        self.queue.send(Arc::clone(&job)).map_err(|_| StoreDown)?;
        let receipt = match tokio::time::timeout(QUEUE_TIMEOUT, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) if job.take().is_some() => Ok(None),
            Err(_) => outcome.await,
        };
        METRICS.save_seconds.observe(began.elapsed().as_secs_f64());
        receipt.ok().flatten().ok_or(StoreDown)
    }

    pub fn is_healthy(&self) -> bool {
        !self.health.is_failing.load(Ordering::Relaxed)
            && self.health.busy_since().is_none_or(|since| since.elapsed() < SLOW_COMMIT)
    }
}

async fn run(db: Arc<Mutex<Connection>>, mut jobs: mpsc::UnboundedReceiver<Arc<Job>>, health: Arc<Health>) {
    let mut waiting = Vec::new();
    while jobs.recv_many(&mut waiting, LARGEST_BATCH).await > 0 {
        *health.busy_since() = Some(Instant::now());
        let mut db = db.lock().await;
        let (outcomes, batch): (Vec<_>, Vec<_>) =
            waiting.drain(..).filter_map(|job| Some((job.take()?, job))).unzip();
        if !batch.is_empty() {
            let saved = commit_batch(&mut db, &batch, &health).await;
            for (outcome, receipt) in outcomes.into_iter().zip(saved) {
                let _ = outcome.send(receipt);
            }
        }
        *health.busy_since() = None;
    }
}

/// Gives a receipt for each job that was saved. It does not return while that is in doubt: PostgreSQL
/// is asked until it can say, and SQLite is given the batch again until it has surely taken it.
async fn commit_batch(db: &mut Connection, batch: &[Arc<Job>], health: &Health) -> Vec<Option<Receipt>> {
    let mut is_in_doubt = false;
    // SQLite commits one statement by itself, which saves two trips to its thread.
    if let ([job], Connection::Sqlite(_)) = (batch, &db)
        && job.write.is_plain_move()
    {
        match job.write.apply(db).await {
            Err(error) if is_store_failure(&error) && !sqlite::left_nothing(&error) => is_in_doubt = true,
            outcome => return receipts(vec![outcome], batch, health),
        }
    }
    loop {
        let error = match apply_batch(db, batch).await {
            Ok(applied) if is_in_doubt && fault(&applied).is_some() => {
                applied.into_iter().find_map(Result::err)
            }
            Ok(applied) => match (db.commit().await, &mut *db) {
                (Ok(()), _) => return receipts(applied, batch, health),
                (Err(error), Connection::Postgres(postgres)) => {
                    health.report(Some(&error));
                    if has_committed(postgres).await {
                        return receipts(applied, batch, health);
                    }
                    return vec![None; batch.len()];
                }
                (Err(error), Connection::Sqlite(_)) => {
                    is_in_doubt |= !sqlite::left_nothing(&error);
                    Some(error)
                }
            },
            Err(error) => Some(error),
        };
        // It fails if the store has rolled back already.
        let _ = execute(db, "ROLLBACK").await;
        health.report(error.as_ref());
        if !is_in_doubt {
            return vec![None; batch.len()];
        }
        tokio::time::sleep(SLOW_COMMIT).await;
    }
}

async fn has_committed(postgres: &mut PostgresConnection) -> bool {
    loop {
        match postgres.has_committed().await {
            Ok(has) => return has,
            Err(_) => tokio::time::sleep(SLOW_COMMIT / 4).await,
        }
    }
}

fn receipts(
    applied: Vec<sqlx::Result<Receipt>>,
    batch: &[Arc<Job>],
    health: &Health,
) -> Vec<Option<Receipt>> {
    health.report(fault(&applied));
    let receipt = |(outcome, job): (sqlx::Result<_>, &Arc<Job>)| {
        outcome
            .inspect_err(
                |error| tracing::debug!(match_id = job.write.match_id(), %error, "a write was not made"),
            )
            .ok()
    };
    applied.into_iter().zip(batch).map(receipt).collect()
}

fn fault(applied: &[sqlx::Result<Receipt>]) -> Option<&sqlx::Error> {
    applied.iter().filter_map(|each| each.as_ref().err()).find(|error| is_store_failure(error))
}

/// Whether a write failed because of the store, and not because it clashes with what is there.
fn is_store_failure(error: &sqlx::Error) -> bool {
    !matches!(error, sqlx::Error::RowNotFound)
        && error.as_database_error().is_none_or(|error| !error.is_unique_violation())
}

/// A write of several statements has a savepoint, so that one which fails takes no other with it.
async fn apply_batch(db: &mut Connection, batch: &[Arc<Job>]) -> sqlx::Result<Vec<sqlx::Result<Receipt>>> {
    db.begin().await?;
    let mut applied = Vec::new();
    for Job { write, .. } in batch.iter().map(Arc::as_ref) {
        if write.is_plain_move() {
            match write.apply(db).await {
                Err(error) if !matches!(error, sqlx::Error::RowNotFound) => return Err(error),
                outcome => applied.push(outcome),
            }
            continue;
        }
        execute(db, "SAVEPOINT job").await?;
        match write.apply(db).await {
            Err(error) if execute(db, "ROLLBACK TO job").await.is_err() => return Err(error),
            outcome => applied.push(outcome),
        }
        execute(db, "RELEASE job").await?;
    }
    Ok(applied)
}

async fn execute(db: &mut Connection, statement: &'static str) -> sqlx::Result<()> {
    sql!(statement).run(db).await.map(drop)
}
