//! Statements, their values and their rows. Discord's ids are stored as signed numbers.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::{ColumnIndex, Decode, SqliteConnection, Type, TypeInfo, ValueRef};

use super::changes::Subject;
use super::postgres::PostgresConnection;
use crate::matches::{ChannelId, EventId, GameTime, GuildId, MatchId, Timestamp, UserId};

/// `sql!("… $1 … $2", one, other)`. The text outlives every request, so nothing can be injected into it.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Sql { text: $text, values: vec![$($crate::store::sql::Value::from($value)),*] }
    };
}
pub(super) use sql;

/// A connection.
pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(Box<PostgresConnection>),
}

impl Connection {
    /// For the few statements that differ.
    pub fn dialect(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if matches!(self, Self::Sqlite(_)) { sqlite } else { postgres }
    }

    /// Other replicas are told when this transaction commits.
    pub fn changed(&mut self, subject: Subject) {
        if let Self::Postgres(postgres) = self {
            postgres.changed.push(subject);
        }
    }

    /// Waits until no one else is writing.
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

#[derive(Clone)]
pub struct Sql {
    pub text: &'static str,
    pub values: Vec<Value>,
}

/// Only numbers are ever null.
#[derive(Clone)]
pub enum Value {
    Number(Option<i64>),
    Text(String),
}

/// A value of the wrong type, which only damage can cause, reads as null.
pub struct Row(pub Vec<Value>);

macro_rules! numbers {
    ($($kind:ty: $convert:expr),* $(,)?) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$kind>> for Value {
            fn from(value: Option<$kind>) -> Self {
                Self::Number(value.map($convert))
            }
        }
    )*};
}

numbers!(
    i64: |number| number,
    u32: i64::from,
    u64: u64::cast_signed,
    ChannelId: |id| id.0.cast_signed(),
    EventId: |id| id.0.cast_signed(),
    GuildId: |id| id.0.cast_signed(),
    MatchId: |id| id.0.cast_signed(),
    UserId: |id| id.0.cast_signed(),
    GameTime: |time| time.0.cast_signed(),
    Timestamp: |time| time.0.cast_signed(),
);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

pub fn json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

impl Row {
    pub fn number(&self, column: usize) -> Option<i64> {
        if let Some(&Value::Number(number)) = self.0.get(column) { number } else { None }
    }

    /// Zero for null.
    pub fn id(&self, column: usize) -> u64 {
        self.number(column).unwrap_or(0).cast_unsigned()
    }

    /// Empty for null.
    pub fn text(&self, column: usize) -> &str {
        if let Some(Value::Text(text)) = self.0.get(column) { text } else { "" }
    }

    /// What cannot be read is logged, and taken to be the default.
    pub fn json<T: DeserializeOwned + Default>(&self, column: usize) -> T {
        serde_json::from_str(self.text(column)).unwrap_or_else(|_| {
            tracing::error!(
                kind = std::any::type_name::<T>(),
                "a stored value cannot be read, so the defaults apply"
            );
            T::default()
        })
    }

    pub fn of<R: sqlx::Row>(row: &R) -> Self
    where
        usize: ColumnIndex<R>,
        for<'a> Option<i64>: Decode<'a, R::Database> + Type<R::Database>,
        for<'a> String: Decode<'a, R::Database> + Type<R::Database>,
    {
        let value = |column| {
            if row.try_get_raw(column).is_ok_and(|value| value.type_info().name() == "TEXT") {
                row.try_get(column).map_or(Value::Number(None), Value::Text)
            } else {
                Value::Number(row.try_get(column).ok().flatten())
            }
        };
        Self((0..row.len()).map(value).collect())
    }
}

macro_rules! bound {
    ($sql:expr) => {
        $sql.values.into_iter().fold(sqlx::query($sql.text), |query, value| match value {
            $crate::store::sql::Value::Number(number) => query.bind(number),
            $crate::store::sql::Value::Text(text) => query.bind(text),
        })
    };
}
pub(super) use bound;

impl Sql {
    /// Gives the number of rows changed.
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

    /// The default, if there is no row.
    pub async fn json<T: DeserializeOwned + Default>(self, db: &mut Connection) -> sqlx::Result<T> {
        Ok(self.row(db).await?.map(|row| row.json(0)).unwrap_or_default())
    }
}
