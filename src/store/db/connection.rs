//! Runs statements on either kind of database.

use serde::de::DeserializeOwned;
use sqlx::SqliteConnection;

use super::postgres::PostgresConnection;
use super::sql::{Row, Sql, bound, sql};
use super::subject::Subject;

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(Box<PostgresConnection>),
}

impl Connection {
    /// Picks the statement for this database, for the few that differ.
    pub fn dialect(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if matches!(self, Self::Sqlite(_)) { sqlite } else { postgres }
    }

    /// Another connection to PostgreSQL, for reads.
    pub fn reader(&self) -> Option<Self> {
        if let Self::Postgres(writer) = self { Some(Self::Postgres(writer.reader().into())) } else { None }
    }

    /// Records a change, which other replicas see when this transaction commits.
    pub fn changed(&mut self, subject: Subject) {
        if let Self::Postgres(postgres) = self {
            postgres.changed.push(subject);
        }
    }

    /// Begins a transaction, once no one else is writing.
    pub async fn begin(&mut self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(_) => sql!("BEGIN IMMEDIATE").run(self).await.map(drop),
            Self::Postgres(postgres) => postgres.begin().await,
        }
    }

    pub async fn commit(&mut self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(_) => sql!("COMMIT").run(self).await.map(drop),
            Self::Postgres(postgres) => postgres.commit().await,
        }
    }
}

impl Sql {
    /// Runs the statement, and gives the number of rows changed.
    pub async fn run(self, db: &mut Connection) -> sqlx::Result<u64> {
        match db {
            Connection::Sqlite(connection) => Ok(bound!(self).execute(connection).await?.rows_affected()),
            Connection::Postgres(postgres) => Box::pin(postgres.run(self)).await,
        }
    }

    pub async fn rows(self, db: &mut Connection) -> sqlx::Result<Vec<Row>> {
        match db {
            Connection::Sqlite(connection) => {
                Ok(bound!(self).fetch_all(connection).await?.iter().map(Row::of).collect())
            }
            Connection::Postgres(postgres) => Box::pin(postgres.rows(self)).await,
        }
    }

    pub async fn row(self, db: &mut Connection) -> sqlx::Result<Option<Row>> {
        Ok(self.rows(db).await?.pop())
    }

    pub async fn number(self, db: &mut Connection) -> sqlx::Result<Option<u64>> {
        Ok(self.row(db).await?.and_then(|row| u64::try_from(row.number(0)?).ok()))
    }

    /// Reads one row's JSON, or the default if there is no row.
    pub async fn json<T: DeserializeOwned + Default>(self, db: &mut Connection) -> sqlx::Result<T> {
        Ok(self.row(db).await?.map(|row| row.json(0)).unwrap_or_default())
    }
}
