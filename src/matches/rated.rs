use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{BySide, Side};

/// A rating as it is shown: `1500`, or `1500?` while it is provisional.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub points: i16,
    #[serde(rename = "provisional")]
    pub is_provisional: bool,
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, if self.is_provisional { "?" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: BySide<Points>,
    pub after: BySide<Points>,
    /// The winner gained nothing: they won by another early forfeit not long before, or are at the ceiling.
    #[serde(rename = "unpaid")]
    pub is_without_gain: bool,
}

impl RatingChange {
    /// One side's gain or loss, with its sign.
    pub fn change(self, side: Side) -> String {
        format!("{:+}", i32::from(self.after[side].points) - i32::from(self.before[side].points))
            .replace('-', "−")
    }
}

/// What counting a result did. The store works it out as it saves the ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored field")]
pub struct RatingOutcome {
    pub rated: Option<RatingChange>,
    /// The winner beat their own fewest shots.
    pub is_best_score: bool,
    /// It went unrated, as the loser was absent already.
    pub is_excused: bool,
    /// It went unrated, as a moderator had banned one of its players.
    pub has_banned_player: bool,
    /// How many of its server's seasons had ended.
    pub seasons_before: u32,
    /// A moderator has since taken it all back.
    pub is_void: bool,
}
