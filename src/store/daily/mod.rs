//! The tables of `/daily`. Nothing of them is kept in memory, so replicas need not tell each other of a change.

mod outages;
mod play;
mod posts;
mod removal;
mod rows;

pub use play::{DailyAction, DailyError, Rank};
pub use posts::{DaySummary, DayTable, OwedPost};
pub(super) use removal::erase_person;
