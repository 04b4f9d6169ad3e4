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

pub use action::{Action, ActionRequest, MatchError, Revision};
pub use clock::{GameTime, Pace, TimeLimits, Timestamp};
pub use ids::{ChannelId, GuildId, MatchId, Snowflake, UserId};
pub use outcome::Outcome;
pub use player::{Player, Seat, Via};
pub use private::Private;
pub use rated::{Points, RatingChange};
pub use record::Unreadable;
pub use redact::{record_for, record_without};
pub use state::{Challenge, Ending, Match, Progress, Terms};
pub use venue::{PlaySite, Venue};
pub use view::{BattleView, Drafting, MatchView, OwnFleet, PhaseView, Revealed};
