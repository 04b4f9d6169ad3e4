use std::fs::File;
use std::path::PathBuf;

use super::connection::Connection;
use super::{address, postgres, sqlite, upgrade_copies};
use crate::store::{Address, StoreError};

/// The `database_url` setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Database {
    Memory,
    File(PathBuf),
    Postgres(Address),
}

/// Says in words that the bot could use the store, without creating or changing it.
pub async fn check(database: &Database) -> Result<String, StoreError> {
    match database {
        Database::Memory => Ok("The store is in memory, so a restart ends every match.".to_owned()),
        Database::File(path) => sqlite::check(path).await,
        Database::Postgres(address) => postgres::check(address).await,
    }
}

impl Database {
    /// Where it is, with a file's whole path.
    pub fn place(&self) -> String {
        let Self::File(path) = self else { return self.to_string() };
        std::path::absolute(path).unwrap_or_else(|_| path.clone()).display().to_string()
    }

    pub(in crate::store) fn failed(&self, error: &sqlx::Error) -> StoreError {
        match self {
            Self::Postgres(address) => address::failed(address, error),
            Self::Memory | Self::File(_) => sqlite::failed(&self.to_string(), error),
        }
    }

    pub(in crate::store) async fn connect(&self) -> Result<(Connection, Option<File>), StoreError> {
        if let Self::Postgres(address) = self {
            return Ok((Connection::Postgres(postgres::open(address).await?.into()), None));
        }
        let path = if let Self::File(path) = self { Some(path.as_path()) } else { None };
        let (mut connection, lock) = sqlite::open(path, &self.to_string()).await?;
        let format = sqlite::format_of(&mut connection, &self.to_string()).await?;
        if let Some(path) = path.filter(|_| (1..sqlite::MIGRATIONS.len()).contains(&format)) {
            upgrade_copies::make(&mut connection, path, format).await?;
        }
        sqlite::migrate(&mut connection, format).await.map_err(|error| self.failed(&error))?;
        Ok((Connection::Sqlite(connection), lock))
    }
}

impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Memory => f.write_str("sqlite::memory:"),
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}
