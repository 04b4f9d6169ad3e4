//! A match's life, from challenge to ending, as a pure state machine.
//!
//! Time and randomness are arguments, and a timer is data, so a whole match runs in microseconds.

mod action;
mod clock;
mod ids;
mod outcome;
mod player;
mod private;
mod rated;
mod record;
mod redact;
mod solo;
mod state;
#[cfg(test)]
mod tests;
mod transitions;
mod venue;
mod view;

pub use action::{Act, Action, MatchError, Revision};
pub use clock::{Clocks, GameTime, Pace, Timestamp};
pub use ids::{ChannelId, EventId, GuildId, MatchId, UserId};
pub use outcome::Outcome;
pub use player::{Player, Seat, Via};
pub use private::Private;
pub use rated::{Points, Rated};
pub use record::Unreadable;
pub use redact::{record_for, record_without};
pub use state::{Challenge, Ending, Match, Progress, Terms};
pub use venue::{Site, Venue};
pub use view::{BattleView, Drafting, MatchView, OwnFleet, PhaseView, Revealed};
