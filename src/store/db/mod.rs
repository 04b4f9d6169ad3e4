//! Connections, statements and the one writer.
//!
//! `sqlite` is SQLite's own, and `address`, `postgres`, `polls` and `subject` are PostgreSQL's.

pub mod address;
pub mod connection;
pub mod counters;
pub mod database;
pub mod error;
pub mod polls;
pub mod postgres;
pub mod shards;
pub mod sql;
pub mod sqlite;
pub mod subject;
pub mod upgrade_copies;
pub mod writer;
