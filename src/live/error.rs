use crate::matches::{MatchError, MatchId};
use crate::store::StoreFailed;

/// Why `LiveMatches` took no action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveError {
    /// No such match is live.
    Unknown,
    /// The channel has a match, and this one cannot go to a thread or to the DMs.
    ChannelTaken,
    TooManyMatches(usize),
    /// The same challenge already waits in that channel, or one player has offered this rematch.
    AlreadyChallenged(MatchId),
    RematchBegun(MatchId),
    NotYourRematch,
    /// The opponent of the last match has deleted their data.
    OpponentGone,
    StoreFailed,
    Match(MatchError),
}

impl From<StoreFailed> for LiveError {
    fn from(_: StoreFailed) -> Self {
        Self::StoreFailed
    }
}
