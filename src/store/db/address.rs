//! Where a PostgreSQL server is, whether the bot can use it, and the words for when it cannot.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use sqlx::error::DatabaseError;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};

use crate::store::StoreError;

/// How long a statement may take before its connection is taken to be dead.
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// A prepared statement that is there already, and one that is not there.
const SESSION_MIXED_UP: [&str; 2] = ["42P05", "26000"];

/// A `postgres://` address. It prints without its password.
#[derive(Clone, PartialEq, Eq)]
pub struct Address(reqwest::Url);

impl Address {
    pub fn new(text: &str) -> Option<Self> {
        let url =
            reqwest::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "postgres" | "postgresql"))?;
        // A password with an unescaped `/`, `?` or `#` would be printed as the port and the database.
        let after_host = if url.path().is_empty() { url.query().unwrap_or("") } else { url.path() };
        let is_misread = after_host.contains('@') || url.fragment().is_some();
        (!is_misread && PgConnectOptions::from_str(url.as_str()).is_ok()).then_some(Self(url))
    }

    pub(in crate::store) async fn connect(&self) -> sqlx::Result<PgConnection> {
        // A pooler refuses a client that sets `extra_float_digits`.
        let options = PgConnectOptions::from_str(self.0.as_str())?.extra_float_digits(None);
        options.application_name("battleship-bot").disable_statement_logging().connect().await
    }

    /// Refuses a pooler that shares one session among its clients, as locks would then belong to none of them.
    pub(in crate::store) async fn require_sessions(&self) -> Result<(), StoreError> {
        async fn session(connection: &mut PgConnection, select: &'static str) -> sqlx::Result<i32> {
            sqlx::Row::try_get(&sqlx::Executor::fetch_one(connection, select).await?, 0)
        }
        let is_shared = async {
            let (mut one, mut other) = (self.connect().await?, self.connect().await?);
            let first = session(&mut one, "SELECT pg_backend_pid()").await?;
            let is_shared = first == session(&mut other, "BEGIN; SELECT pg_backend_pid()").await?
                || first != session(&mut one, "SELECT pg_backend_pid()").await?;
            sqlx::Executor::execute(&mut other, "ROLLBACK").await?;
            Ok(is_shared)
        };
        let is_shared =
            tokio::time::timeout(TIMEOUT, is_shared).await.unwrap_or_else(|_| Err(lost("no answer")));
        if is_shared.map_err(|error| failed(self, &error))? { Err(needs_sessions(self)) } else { Ok(()) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let port = self.0.port().map(|port| format!(":{port}")).unwrap_or_default();
        write!(f, "postgres://{}{port}{}", self.0.host_str().unwrap_or(""), self.0.path())
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub fn lost(why: &str) -> sqlx::Error {
    std::io::Error::other(why).into()
}

pub fn has_code(error: &sqlx::Error, begins: &str) -> bool {
    error.as_database_error().and_then(DatabaseError::code).is_some_and(|code| code.starts_with(begins))
}

fn needs_sessions(address: &Address) -> StoreError {
    StoreError::Permanent(format!(
        "{address} is a pooler in transaction mode, and this bot needs session mode. Set pool_mode = session, or name the database's own address."
    ))
}

pub fn failed(address: &Address, error: &sqlx::Error) -> StoreError {
    if SESSION_MIXED_UP.iter().any(|code| has_code(error, code)) {
        return needs_sessions(address);
    }
    // A wrong login, database or schema; no right to create tables; or tables of another program's.
    if ["28", "3D", "3F", "42"].iter().any(|class| has_code(error, class)) {
        StoreError::Permanent(format!(
            "Cannot use {address} ({error}). database_url must name a user, their password, and a database of this bot's own in which they may create tables."
        ))
    } else {
        StoreError::Temporary(format!(
            "Cannot use {address} ({error}). Check that PostgreSQL is running there."
        ))
    }
}
