//! Statements, their values and their rows. Discord's ids are stored as signed numbers.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::{ColumnIndex, Decode, Type, TypeInfo, ValueRef};

use crate::matches::{
    ChannelId, CrewId, GameTime, GuildId, MatchId, RoleId, Snowflake, Timestamp, TournamentId, UserId,
};

/// `sql!("… $1 … $2", one, other)`. The text outlives every request, so nothing can be injected into it.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::db::sql::Sql { text: $text, values: vec![$($crate::store::db::sql::Value::from($value)),*] }
    };
}
pub(in crate::store) use sql;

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

/// One row. A value of the wrong type, which only damage can cause, reads as null.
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
    Snowflake: |id| id.0.cast_signed(),
    RoleId: |id| id.0.cast_signed(),
    CrewId: |id| id.0.cast_signed(),
    GuildId: |id| id.0.cast_signed(),
    MatchId: |id| id.0.cast_signed(),
    TournamentId: |id| id.0.cast_signed(),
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

/// Why a statement gave no result, though the store is working.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejected {
    #[error("it conflicts with what is stored")]
    Conflict,
    #[error("a stored row cannot be read")]
    Unreadable,
}

impl From<Rejected> for sqlx::Error {
    fn from(why: Rejected) -> Self {
        Self::Decode(why.into())
    }
}

impl Rejected {
    pub fn of(error: &sqlx::Error) -> Option<&Self> {
        if let sqlx::Error::Decode(source) = error { source.downcast_ref() } else { None }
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
    pub fn unsigned(&self, column: usize) -> u64 {
        self.number(column).unwrap_or(0).cast_unsigned()
    }

    /// Empty for null.
    pub fn text(&self, column: usize) -> &str {
        if let Some(Value::Text(text)) = self.0.get(column) { text } else { "" }
    }

    /// What cannot be read is logged, and taken to be the default.
    pub fn json<T: DeserializeOwned + Default>(&self, column: usize) -> T {
        serde_json::from_str(self.text(column)).unwrap_or_else(|_| {
            let kind = std::any::type_name::<T>();
            tracing::error!(kind, "a stored value cannot be read, so the defaults apply");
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
            $crate::store::db::sql::Value::Number(number) => query.bind(number),
            $crate::store::db::sql::Value::Text(text) => query.bind(text),
        })
    };
}
pub(in crate::store) use bound;

/// Rows read or changed at a time, so that a big job needs little memory and holds up no move for long.
pub const PAGE: i64 = 500;
