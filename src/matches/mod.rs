//! A match's life, from challenge to ending, as a pure state machine.
//!
//! Time and randomness are arguments, and a timer is data, so a whole match runs in microseconds.

mod action;
mod clock;
mod ids;
mod more_time;
mod outcome;
mod paired;
mod player;
mod private;
mod race;
#[cfg(test)]
mod race_tests;
mod rated;
mod record;
mod redact;
mod solo;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod transitions;
mod venue;
mod view;

pub use action::{Action, ActionRequest, MatchError, Revision};
pub use clock::{GameTime, Pace, TimeLimits, Timestamp};
pub use ids::{ChannelId, CrewId, GuildId, MatchId, RoleId, Snowflake, TournamentId, UserId};
pub use more_time::ClockChange;
pub use outcome::Outcome;
pub use paired::THREAD_WAIT;
pub use player::{Player, Seat, Via};
pub use private::Private;
pub use rated::{Points, RatingChange, RatingOutcome};
pub use record::Unreadable;
pub use redact::{has_thread, record_for, record_without};
pub use state::{Challenge, Ending, Match, Paired, PauseAnswer, PauseRequest, Progress, Terms};
pub use story::Story;
pub use venue::{MoveReason, PlaySite, Venue};
pub use view::{BattleView, Drafting, MatchView, OwnFleet, PhaseView, Revealed};
