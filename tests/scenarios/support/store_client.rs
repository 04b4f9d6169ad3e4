//! Another program's way into a store, of either kind.

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, SqliteConnection};

use super::clock;

pub enum StoreClient {
    Sqlite(SqliteConnection),
    Postgres(Box<PgConnection>),
}

impl StoreClient {
    pub async fn of_file(path: &Path) -> Self {
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        Self::Sqlite(options.busy_timeout(Duration::from_secs(20)).connect().await.unwrap())
    }

    pub async fn of_postgres(url: &str) -> Self {
        Self::Postgres(PgConnection::connect(url).await.unwrap().into())
    }

    pub async fn execute(&mut self, statements: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(statements.to_owned()));
        match self {
            Self::Sqlite(connection) => drop(statements.execute(connection).await.unwrap()),
            Self::Postgres(connection) => drop(statements.execute(&mut **connection).await.unwrap()),
        }
    }

    /// `select` gives two columns of text.
    pub async fn pairs(&mut self, select: &str) -> Vec<(String, String)> {
        let select = AssertSqlSafe(select.to_owned());
        match self {
            Self::Sqlite(connection) => sqlx::query_as(select).fetch_all(connection).await.unwrap(),
            Self::Postgres(connection) => sqlx::query_as(select).fetch_all(&mut **connection).await.unwrap(),
        }
    }

    /// `rows` is what follows `FROM`.
    pub async fn count(&mut self, rows: &str) -> usize {
        self.pairs(&format!("SELECT CAST(COUNT(*) AS TEXT), '' FROM {rows}")).await[0].0.parse().unwrap()
    }

    /// Keeps every writer waiting, until [`Self::unlock`].
    pub async fn lock(&mut self) {
        self.either("BEGIN IMMEDIATE", "BEGIN; SELECT pg_advisory_xact_lock(hashtext(current_schema()), -1)")
            .await;
        clock::set_store_locked(true);
    }

    pub async fn unlock(&mut self) {
        clock::set_store_locked(false);
        self.execute("ROLLBACK").await;
    }

    /// Makes the store refuse every move or, given a cell, only the one after a shot at it.
    pub async fn freeze(&mut self, after: Option<&str>) {
        let when = |shot: &str| after.map_or("true".to_owned(), |cell| format!("{shot} = '{cell}'"));
        let (sqlite, postgres) = (when("new.body ->> '$.turns[#-2]'"), when("body::json -> 'turns' ->> -2"));
        self.either(
            &format!("CREATE TRIGGER frozen BEFORE UPDATE ON matches WHEN {sqlite} BEGIN SELECT RAISE(ABORT, 'frozen'); END"),
            &format!("ALTER TABLE matches ADD CONSTRAINT frozen CHECK (NOT ({postgres})) NOT VALID"),
        )
        .await;
    }

    pub async fn thaw(&mut self) {
        self.either("DROP TRIGGER frozen", "ALTER TABLE matches DROP CONSTRAINT frozen").await;
    }

    /// Every value in the store, as text, with its table's name. The tables are in the order of their names.
    pub async fn dump(&mut self) -> Vec<(String, String)> {
        let columns = match self {
            Self::Sqlite(_) => {
                "SELECT each.name, field.name FROM sqlite_schema AS each, pragma_table_info(each.name) AS field ORDER BY 1"
            }
            Self::Postgres(_) => {
                "SELECT table_name::text, column_name::text FROM information_schema.columns WHERE table_schema = current_schema() ORDER BY 1"
            }
        };
        let select =
            |(table, column)| format!("SELECT '{table}', COALESCE(CAST({column} AS TEXT), '') FROM {table}");
        let selects: Vec<_> = self.pairs(columns).await.into_iter().map(select).collect();
        self.pairs(&format!("{} ORDER BY 1, 2", selects.join(" UNION ALL "))).await
    }

    pub async fn close(self) {
        match self {
            Self::Sqlite(connection) => connection.close().await.unwrap(),
            Self::Postgres(connection) => connection.close().await.unwrap(),
        }
    }

    async fn either(&mut self, sqlite: &str, postgres: &str) {
        self.execute(if matches!(self, Self::Sqlite(_)) { sqlite } else { postgres }).await;
    }
}
