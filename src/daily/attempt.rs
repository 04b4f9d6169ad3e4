//! One person's shots at one puzzle.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, DayNumber};
use crate::game::{Coord, Shot, TargetGrid};
use crate::matches::{ChannelId, Snowflake};

/// For this long after the turn, or after a later shot, `/daily target:` still goes to an unfinished attempt.
const STILL_PLAYING: Duration = Duration::from_hours(1);

/// It is stored as JSON under these names. It holds no answer, as those follow from the fleet.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    /// Their display name, as they wrote it: escape it before showing it.
    pub name: String,
    /// Such as `B4 C5`.
    cells: String,
    pub last_event: Snowflake,
    /// Their streak, once they have sunk the fleet before its day was over.
    pub streak: Option<u32>,
    /// Where in its server it was last played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
}

impl Attempt {
    pub fn new(name: &str, event: Snowflake) -> Self {
        Self { name: name.to_owned(), cells: String::new(), last_event: event, streak: None, channel: None }
    }

    pub fn cells(&self) -> Vec<Coord> {
        self.cells.split(' ').filter_map(Coord::from_name).collect()
    }

    pub(super) fn add(&mut self, cell: Coord, event: Snowflake) {
        (self.cells, self.last_event) = (Coord::list(self.cells().into_iter().chain([cell]), " "), event);
    }
}

/// All that its player may know of an attempt. It is built from the answers alone.
#[derive(Clone)]
pub struct AttemptView {
    pub day: Day,
    pub shots: Vec<Shot>,
    pub target: TargetGrid,
    pub last_event: Snowflake,
    /// Set if the result counts.
    pub streak: Option<u32>,
    /// Only once they have sunk the fleet, and it has been worked out.
    pub par: Option<u32>,
}

impl AttemptView {
    pub fn is_finished(&self) -> bool {
        self.target.afloat().next().is_none()
    }

    pub fn score(&self) -> u32 {
        self.shots.len().try_into().unwrap_or(u32::MAX)
    }

    /// Whether a shot that names no day is meant for this attempt, and not for today's.
    pub fn is_current(&self, event: Snowflake) -> bool {
        let idle = event.time().since(self.day.ends_at.max(self.last_event.time()));
        !self.day.is_over(event.time()) || !self.is_finished() && idle < STILL_PLAYING
    }
}

/// Which of a person's attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptSelector {
    Latest,
    On(DayNumber),
}
