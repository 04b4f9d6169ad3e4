//! The one task that writes. It commits whatever is waiting in one transaction, so that many moves
//! share the wait for the disk.

use std::any::Any;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::Instant;

use super::connection::Connection;
use super::postgres::PostgresConnection;
use super::sql::{Rejected, sql};
use super::{counters, sqlite};
use crate::metrics::METRICS;
use crate::store::StoreFailed;

/// How long a write may wait in the queue before it is cancelled.
pub const QUEUE_TIMEOUT: Duration = Duration::from_secs(8);
/// A commit that takes longer than this stops the game clock.
const SLOW_COMMIT: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 256;

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::UnboundedSender<Arc<Job>>,
    health: Arc<Health>,
}

type Applying<'a, T> = Pin<Box<dyn Future<Output = sqlx::Result<T>> + Send + 'a>>;

/// The statements of one write, which gives a `T`.
pub trait Write<T>: Fn(&mut Connection) -> Applying<'_, T> + Send + Sync + 'static {}
impl<T, F: Fn(&mut Connection) -> Applying<'_, T> + Send + Sync + 'static> Write<T> for F {}

#[derive(Clone, Copy, Default)]
pub struct WriteInfo {
    /// For the log.
    pub match_id: Option<u64>,
    /// A single statement needs no savepoint and, on SQLite, no transaction.
    pub is_one_statement: bool,
}

/// A write's result, whatever its type.
type AnyOutput = Box<dyn Any + Send>;

struct Job {
    apply: Box<dyn Write<AnyOutput>>,
    info: WriteInfo,
    /// Whoever takes this decides: the writer carries the job out, or its sender cancels it.
    outcome: parking_lot::Mutex<Option<oneshot::Sender<Option<AnyOutput>>>>,
}

#[derive(Default)]
struct Health {
    is_failing: AtomicBool,
    busy_since: parking_lot::Mutex<Option<Instant>>,
}

impl Health {
    /// Logs a failure or a recovery only when that is new, as a full disk fails every move.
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

    pub async fn write<T: Send + 'static>(
        &self,
        info: WriteInfo,
        write: impl Write<T>,
    ) -> Result<T, StoreFailed> {
        // Jobs would pile up behind a commit that is in doubt for as long as the store is away.
        if self.health.busy_since.lock().is_some_and(|since| since.elapsed() > QUEUE_TIMEOUT) {
            return Err(StoreFailed);
        }
        let ((sender, mut outcome), began) = (oneshot::channel(), Instant::now());
        let apply: Box<dyn Write<AnyOutput>> = Box::new(move |db| {
            let applying = write(db);
            Box::pin(async { Ok(Box::new(applying.await?) as AnyOutput) })
        });
        let job = Arc::new(Job { apply, info, outcome: Some(sender).into() });
        self.queue.send(Arc::clone(&job)).map_err(|_| StoreFailed)?;
        let output = match tokio::time::timeout(QUEUE_TIMEOUT, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) if job.outcome.lock().take().is_some() => Ok(None),
            Err(_) => outcome.await,
        };
        METRICS.save_seconds.observe(began.elapsed().as_secs_f64());
        output.ok().flatten().and_then(|output| Some(*output.downcast().ok()?)).ok_or(StoreFailed)
    }

    pub fn is_healthy(&self) -> bool {
        !self.health.is_failing.load(Ordering::Relaxed)
            && self.health.busy_since.lock().is_none_or(|since| since.elapsed() < SLOW_COMMIT)
    }
}

async fn run(db: Arc<Mutex<Connection>>, mut jobs: mpsc::UnboundedReceiver<Arc<Job>>, health: Arc<Health>) {
    let mut waiting = Vec::new();
    while jobs.recv_many(&mut waiting, LARGEST_BATCH).await > 0 {
        *health.busy_since.lock() = Some(Instant::now());
        let mut db = db.lock().await;
        let (outcomes, batch): (Vec<_>, Vec<_>) =
            waiting.drain(..).filter_map(|job| Some((job.outcome.lock().take()?, Arc::clone(&job)))).unzip();
        if !batch.is_empty() {
            let saved = commit_batch(&mut db, &batch, &health).await;
            for (outcome, output) in outcomes.into_iter().zip(saved) {
                let _ = outcome.send(output);
            }
        }
        *health.busy_since.lock() = None;
    }
}

/// Gives the output of each job that was saved, and none at all if the batch failed. It does not return while
/// that is in doubt: PostgreSQL is asked until it can say, and SQLite is given the batch until it has taken it.
async fn commit_batch(db: &mut Connection, batch: &[Arc<Job>], health: &Health) -> Vec<Option<AnyOutput>> {
    let (mut is_in_doubt, is_failing) = (false, health.is_failing.load(Ordering::Relaxed));
    // SQLite commits one statement by itself, which saves two trips to its thread.
    if let ([job], Connection::Sqlite(_)) = (batch, &db)
        && job.info.is_one_statement
        && !is_failing
    {
        match (job.apply)(db).await {
            Err(error) if is_store_failure(&error) && !sqlite::left_nothing(&error) => is_in_doubt = true,
            outcome => return outputs(vec![outcome], batch, health),
        }
    }
    loop {
        let error = match apply_batch(db, batch, is_failing).await {
            Ok(applied) if is_in_doubt && store_failure(&applied).is_some() => {
                applied.into_iter().find_map(Result::err)
            }
            Ok(applied) => match (db.commit().await, &mut *db) {
                (Ok(()), _) => return outputs(applied, batch, health),
                (Err(error), Connection::Postgres(postgres)) => {
                    health.report(Some(&error));
                    let is_saved = has_committed(postgres).await;
                    return if is_saved { outputs(applied, batch, health) } else { Vec::new() };
                }
                (Err(error), Connection::Sqlite(_)) => {
                    is_in_doubt |= !sqlite::left_nothing(&error);
                    Some(error)
                }
            },
            Err(error) => Some(error),
        };
        // It fails if the store has rolled back already.
        let _ = sql!("ROLLBACK").run(db).await;
        health.report(error.as_ref());
        if !is_in_doubt {
            return Vec::new();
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

fn outputs(
    applied: Vec<sqlx::Result<AnyOutput>>,
    batch: &[Arc<Job>],
    health: &Health,
) -> Vec<Option<AnyOutput>> {
    health.report(store_failure(&applied));
    let output = |(outcome, job): (sqlx::Result<_>, &Arc<Job>)| {
        let match_id = job.info.match_id;
        outcome.inspect_err(|error| tracing::debug!(match_id, %error, "a write was not made")).ok()
    };
    applied.into_iter().zip(batch).map(output).collect()
}

fn store_failure(applied: &[sqlx::Result<AnyOutput>]) -> Option<&sqlx::Error> {
    applied.iter().filter_map(|each| each.as_ref().err()).find(|error| is_store_failure(error))
}

/// Whether a write failed because of the store, and not because it clashes with what is there.
fn is_store_failure(error: &sqlx::Error) -> bool {
    Rejected::of(error).is_none()
        && error.as_database_error().is_none_or(|error| !error.is_unique_violation())
}

/// Applies each job. One of several statements has a savepoint, so that its failure undoes no other job.
async fn apply_batch(
    db: &mut Connection,
    batch: &[Arc<Job>],
    is_failing: bool,
) -> sqlx::Result<Vec<sqlx::Result<AnyOutput>>> {
    db.begin().await?;
    // A batch that changes nothing succeeds on a full disk, and must not pass for its recovery.
    if is_failing {
        counters::rewrite_clock(db).await?;
    }
    let mut applied = Vec::new();
    for job in batch {
        if job.info.is_one_statement {
            match (job.apply)(db).await {
                Err(error) if Rejected::of(&error).is_none() => return Err(error),
                outcome => applied.push(outcome),
            }
            continue;
        }
        sql!("SAVEPOINT job").run(db).await?;
        match (job.apply)(db).await {
            Err(error) if sql!("ROLLBACK TO job").run(db).await.is_err() => return Err(error),
            outcome => applied.push(outcome),
        }
        sql!("RELEASE job").run(db).await?;
    }
    Ok(applied)
}
