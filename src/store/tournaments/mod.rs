//! The tables of tournaments. None is kept in memory: each change reads and writes one in a single transaction.

pub(super) mod champions;
mod changes;
mod erasure;
mod rows;
mod showing;

pub use champions::ChampionRole;
pub use changes::TournamentRequest;
pub(super) use changes::{change_live_ones, follow_match, live_ones};
pub(super) use erasure::erase_page;
pub use showing::StoredTournament;
