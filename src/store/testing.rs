//! What tests do to a store.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use super::db::connection::Connection;
use super::db::sql::sql;
use super::{Address, Database, Store, StoreFailed, scratch_schema};
use crate::clock::Clock;

impl Store {
    /// An empty store, in `TEST_DATABASE_URL` if that is set.
    pub async fn scratch() -> Self {
        let address = scratch_schema().await.and_then(|url| Address::new(&url));
        Self::open(&address.map_or(Database::Memory, Database::Postgres), Clock::new()).await.unwrap()
    }

    /// Runs a statement on the writer's own connection. Tests make it slow or full with this.
    pub async fn execute(&self, statement: &'static str) -> Result<(), StoreFailed> {
        sql!(statement).run(&mut *self.writing.lock().await).await.map(drop).map_err(|_| StoreFailed)
    }

    /// Makes writes fail. A PostgreSQL connection that could only read would be replaced.
    pub async fn set_read_only(&self, is_read_only: bool) {
        let statement = match (self.is_shared(), is_read_only) {
            (false, true) => "PRAGMA query_only = true",
            (false, false) => "PRAGMA query_only = false",
            (true, true) => "SET ROLE pg_read_all_data",
            (true, false) => "RESET ROLE",
        };
        self.execute(statement).await.unwrap();
    }

    /// Moves the stored clocks on, as if a bot had run for this long.
    pub async fn skip(&self, span: Duration) {
        let millis = u64::try_from(span.as_millis()).unwrap();
        // The bot's first note that it is up may still be on its way, and would make the span an outage.
        let first = "INSERT INTO counters (name, value) VALUES ('up_at', $1) ON CONFLICT DO NOTHING";
        let now = self.clock.time();
        self.write(move |db| Box::pin(sql!(first, now).run(db))).await.unwrap();
        let update =
            "UPDATE counters SET value = value + $1 WHERE name IN ('game_clock', 'running_clock', 'up_at')";
        self.write(move |db| Box::pin(sql!(update, millis).run(db))).await.unwrap();
    }

    /// Waits until it is not in the middle of a read or, if `or_write`, of a write.
    pub async fn settle(&self, or_write: bool) {
        if or_write {
            drop(self.writing.lock().await);
        }
        for connection in self.readers() {
            drop(connection.lock().await);
        }
    }

    /// The connections that are not the writer's.
    fn readers(&self) -> impl Iterator<Item = &Arc<Mutex<Connection>>> {
        [&self.polling, &self.reading].into_iter().filter(|&each| !Arc::ptr_eq(each, &self.writing))
    }

    /// Lets go of the database as a killed process does. Whatever then uses this store waits for ever.
    pub async fn abandon(&self) {
        for connection in [&self.writing].into_iter().chain(self.readers()) {
            let mut db = Arc::clone(connection).lock_owned().await;
            if let Connection::Sqlite(old) =
                std::mem::replace(&mut *db, Database::Memory.connect().await.unwrap().0)
            {
                sqlx::Connection::close(old).await.unwrap();
            }
            std::mem::forget(db);
        }
        self.lock.iter().for_each(|file| file.unlock().unwrap());
    }
}
