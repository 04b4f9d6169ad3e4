use crate::matches::{MatchError, MatchId};
use crate::store::StoreDown;

/// Why the arena took no action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaError {
    /// No such match is live.
    Unknown,
    /// The channel has a match, and this one cannot go to a thread or to the DMs.
    ChannelTaken,
    TooManyMatches(usize),
    /// The same challenge already waits in that channel.
    AlreadyChallenged(MatchId),
    RematchBegun(MatchId),
    NotYourRematch,
    /// The opponent of the last match has deleted their data.
    OpponentGone,
    StoreDown,
    Match(MatchError),
}

impl From<StoreDown> for ArenaError {
    fn from(_: StoreDown) -> Self {
        Self::StoreDown
    }
}
