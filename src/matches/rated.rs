use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::BySide;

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
    /// The winner gained nothing, because they won by another early forfeit not long before.
    #[serde(rename = "unpaid")]
    pub is_without_gain: bool,
}

/// What counting a result did. The store works it out as it saves the ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counted {
    pub rated: Option<RatingChange>,
    /// The winner beat their own fewest shots.
    pub is_best_score: bool,
    /// It went unrated, as the loser was absent already.
    pub is_excused: bool,
}
