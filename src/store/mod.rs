//! What makes matches outlive the process: SQLite or PostgreSQL, behind one writer.
//!
//! `sqlite` and `backup` are SQLite's own, and `address`, `postgres` and `replication` are PostgreSQL's.
//! The rest is SQL that both take. Each file adds its own reads and writes to [`Store`].

mod address;
mod backup;
mod banning;
mod bans;
mod cache;
mod connection;
mod counters;
mod daily;
mod database;
mod deliveries;
mod erasure;
mod error;
mod export;
mod handle;
mod history;
mod polls;
mod postgres;
mod reads;
mod replication;
mod seasons;
mod shards;
mod sql;
mod sqlite;
mod standings;
#[cfg(test)]
mod standings_tests;
mod startup;
mod subject;
#[cfg(test)]
mod tests;
mod tournaments;
mod void;
mod writer;
mod writes;

pub use address::Address;
pub use backup::{backup, import};
pub use daily::{DailyAction, DailyError, DaySummary, OwedPost, Rank};
pub use database::{Database, check};
pub use deliveries::{Spectator, Spectators};
pub use error::{StoreError, StoreFailed};
pub use export::Export;
pub use handle::Store;
pub use history::History;
pub use postgres::scratch_schema;
pub use reads::StoredMatch;
pub use replication::{Change, Heartbeat, OtherShards, SharedClock};
pub use shards::Shards;
pub use standings::{Leaderboard, Profile};
pub use startup::StartupCounters;
pub use tournaments::{StoredTournament, TournamentRequest, TournamentWork};
pub use void::{VoidError, Voided};
