//! The shards' heartbeats, which run the game clock that replicas share. Only PostgreSQL has this.

use std::sync::atomic::Ordering;
use std::time::Duration;

use backon::Retryable;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::clock::SharedClock;
use crate::matches::GameTime;
use crate::store::db::connection::Connection;
use crate::store::db::postgres::ShardLease;
use crate::store::db::sql::sql;
use crate::store::{Shards, Store, StoreError, StoreFailed};

/// A replica sends a heartbeat twice a second, and counts as down after this long without one.
const DOWN_AFTER_MS: u64 = 3000;

#[derive(Clone, Copy)]
pub struct Heartbeat {
    pub shards: Shards,
    /// Whether the gateway, REST and the store have all worked since the last heartbeat.
    pub is_healthy: bool,
    /// How long ago the gateway and REST were last known to be reachable.
    pub unconfirmed_for: Duration,
}

/// How the other replicas' shards are.
#[derive(Clone, Copy)]
pub struct OtherShards {
    pub unhealthy: u64,
    /// Whether shard 0 is among them, and sends no heartbeat.
    pub are_dms_down: bool,
}

impl Store {
    /// Takes these shards for this process. The one that it replaces is given five seconds to be gone.
    pub async fn join(&self, shards: Shards) -> Result<(), StoreError> {
        if !self.is_shared() {
            return Ok(());
        }
        let until = Instant::now() + Duration::from_secs(5);
        let attempt =
            || async { take_shards(&mut *self.writing.lock().await, shards, self.displaced.clone()).await };
        let pauses = std::iter::repeat(Duration::from_millis(200));
        attempt.retry(pauses).when(|_| Instant::now() <= until).await.map_err(|error| {
            let (database, fix) = (&self.database, "Stop the other first, or check the shards settings");
            StoreError::Temporary(format!("Cannot start on {database} ({error}). {fix}."))
        })
    }

    pub async fn heartbeat(&self, heartbeat: Heartbeat) -> Result<(SharedClock, OtherShards), StoreFailed> {
        let seen = self.polls.seen.load(Ordering::Relaxed);
        self.write(move |db| Box::pin(save_heartbeat(db, heartbeat, seen))).await
    }
}

/// Saves a heartbeat. The clock runs while every shard is healthy, and otherwise goes back to when all were last
/// confirmed. `seen` is the last change that this replica has applied.
async fn save_heartbeat(
    db: &mut Connection,
    heartbeat: Heartbeat,
    seen: u64,
) -> sqlx::Result<(SharedClock, OtherShards)> {
    let Heartbeat { shards, is_healthy, unconfirmed_for } = heartbeat;
    let Shards { first, last, total } = shards;
    let select = "
        WITH clock AS (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS now)
        SELECT (SELECT now FROM clock),
            (SELECT value FROM counters WHERE name = 'game_clock'),
            (SELECT value FROM counters WHERE name = 'running_clock'),
            (SELECT MAX(beat_at) FROM shards),
            COUNT(*), COUNT(*) FILTER (WHERE is_well = 1 AND beat_at > (SELECT now FROM clock) - $4), MIN(heard), MIN(seen),
            COUNT(*) FILTER (WHERE shard = 0 AND beat_at > (SELECT now FROM clock) - $4)
        FROM shards WHERE total = $3 AND shard NOT BETWEEN $1 AND $2";
    let row =
        sql!(select, first, last, total, DOWN_AFTER_MS).row(db).await?.ok_or(sqlx::Error::RowNotFound)?;
    let [now, confirmed, reading, last_beat, known, healthy] =
        [0, 1, 2, 3, 4, 5].map(|column| row.unsigned(column));
    let least = |column, own: u64| row.number(column).map_or(own, |others| own.min(others.cast_unsigned()));

    let (others, elapsed) = (u64::from(total - shards.count()), now.saturating_sub(last_beat));
    let is_running = is_healthy && healthy == others && elapsed < DOWN_AFTER_MS;
    let reading = if is_running { reading.max(confirmed) + elapsed } else { confirmed };
    let heard = reading.saturating_sub(unconfirmed_for.as_millis().try_into().unwrap_or(u64::MAX));
    let confirmed = confirmed.max(least(6, heard));
    let save = "
        WITH own AS (
            INSERT INTO shards SELECT generate_series($1, $2), $3, $4, $5, $6, $7 ON CONFLICT (shard) DO UPDATE
            SET total = $3, beat_at = $4, is_well = $5, heard = $6, seen = $7
        ), given_back AS (
            UPDATE shards SET heard = $8 WHERE heard > $8 AND shard NOT BETWEEN $1 AND $2
        ), applied AS (
            DELETE FROM changes WHERE seq <= $10
        )
        INSERT INTO counters VALUES ('running_clock', $8), ('game_clock', $9) ON CONFLICT (name) DO UPDATE SET value = excluded.value";
    let seen_by_all = if known == others { least(7, seen) } else { 0 };
    sql!(save, first, last, total, now, u64::from(is_healthy), heard, seen, reading, confirmed, seen_by_all)
        .run(db)
        .await?;
    let (unhealthy, are_dms_down) = (others.saturating_sub(healthy), first > 0 && row.unsigned(8) == 0);
    let clock = SharedClock { reading: GameTime(reading), confirmed: GameTime(confirmed), is_running };
    Ok((clock, OtherShards { unhealthy, are_dms_down }))
}

/// Keeps other processes off these shards, and has later changes kept until this one has seen them.
async fn take_shards(db: &mut Connection, shards: Shards, ended: CancellationToken) -> sqlx::Result<()> {
    if let Connection::Postgres(postgres) = db {
        postgres.lock(shards).await?;
    }
    db.begin().await?;
    let unlike = "SELECT shard FROM shards WHERE total <> $1 AND beat_at > extract(epoch FROM clock_timestamp()) * 1000 - $2";
    if sql!(unlike, shards.total, DOWN_AFTER_MS).row(db).await?.is_some() {
        sql!("ROLLBACK").run(db).await?;
        return Err(
            std::io::Error::other("another battleship-bot is running with a different shards.total").into()
        );
    }
    sql!("DELETE FROM shards WHERE total <> $1", shards.total).run(db).await?;
    save_heartbeat(db, Heartbeat { shards, is_healthy: false, unconfirmed_for: Duration::MAX }, 0).await?;
    let owner: i64 = rand::random();
    let update = "UPDATE shards SET owner = $1 WHERE shard BETWEEN $2 AND $3";
    sql!(update, owner, shards.first, shards.last).run(db).await?;
    db.commit().await?;
    if let Connection::Postgres(postgres) = db {
        postgres.lease = Some(ShardLease { owner, ended });
    }
    Ok(())
}
