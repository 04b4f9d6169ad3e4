//! What makes matches outlive the process: SQLite or PostgreSQL, behind one writer.
//!
//! `backup` is SQLite's own, and `replication` is PostgreSQL's. The other folders above `db` are SQL that both
//! take, and each adds its own reads and writes to [`Store`].

mod alerts;
mod backup;
mod cache;
mod crews;
mod daily;
mod db;
mod handle;
mod matches;
mod moderation;
mod names;
mod privacy;
mod ratings;
mod replication;
mod startup;
mod testing;
#[cfg(test)]
mod tests;
mod tournaments;

pub use backup::{backup, import};
pub use crews::{Ballot, CrewWork, StoredCrew};
pub use daily::{DailyAction, DailyError, DaySummary, DayTable, OwedPost, Rank};
pub use db::address::Address;
pub use db::database::{Database, check};
pub use db::error::{StoreError, StoreFailed};
pub use db::postgres::scratch_schema;
pub use db::shards::Shards;
pub use db::sqlite::private;
pub use handle::Store;
pub use matches::deliveries::{Spectator, Spectators};
pub use matches::reads::StoredMatch;
pub use moderation::history::History;
pub use moderation::void::{VoidError, Voided};
pub use privacy::export::Export;
pub use ratings::standings::{Leaderboard, Profile};
pub use replication::{Change, Heartbeat, OtherShards};
pub use startup::StartupCounters;
pub use tournaments::{ChampionRole, StoredTournament, TournamentRequest};
