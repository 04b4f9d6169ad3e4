//! The rules of `/daily`: one hidden fleet a day, and one attempt at it for each person. No I/O and no clock.

mod attempt;
mod calendar;
mod puzzle;
mod record;

pub use attempt::{Attempt, AttemptSelector, AttemptView};
pub use calendar::{Calendar, Day, DayNumber, LONG_OUTAGE};
pub use puzzle::{Puzzle, rules};
pub use record::Record;
