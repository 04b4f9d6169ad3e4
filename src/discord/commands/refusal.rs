//! Every way to say no. `refusal_text.rs` turns each into words.

use crate::compute::Full;
use crate::crew::CrewError;
use serenity::all::ApplicationId;

use crate::discord::api::{PostError, RoleError};
use crate::discord::ui::messages;
use crate::game::notation::NotationError;
use crate::game::{Coord, RulesError};
use crate::live::LiveError;
use crate::local_time::TimeError;
use crate::matches::RoleId;
use crate::matches::{ChannelId, MatchError, MatchId, Venue};
use crate::store::{DailyError, StoreFailed, VoidError};
use crate::tournaments::TournamentError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooFast,
    Busy,
    Unknown,
    NeedsServer,
    /// The `where` option was used in a place where the bot can only reply.
    OnlyHere,
    /// The match is in a place where the bot can only reply, and the move came from outside it.
    PlayItThere,
    RepliesHidden,
    /// A race was asked for against the computer, or where the bot can send no DMs.
    RaceNeedsPeople,
    /// A race was asked for with another clock or site.
    RaceTerms,
    SelfChallenge,
    BotChallenge,
    NoLeaderboard,
    BotStats,
    RecordsUnread,
    ExportNeedsFiles,
    ErasureUnfinished,
    NotModerator,
    NotManager,
    StatusNeedsManager,
    Rules(RulesError),
    NotAnArea,
    /// They have no match in this channel. It holds one of theirs elsewhere, if there is one.
    NoMatchHere(Option<(MatchId, Venue)>),
    /// The channel has no match of its own, but some began in it and are played elsewhere.
    OnlyAway,
    NotFromDm,
    NoSuchMatch,
    /// The store could not be read.
    Unread,
    JobsBusy,
    /// They have as much in hand as one person may.
    StillWorking,
    /// They have left the match's server, or been banned from it.
    NotAMember,
    AbortElsewhere,
    NotFinished,
    NothingFinished,
    NothingToReplay,
    NoMatch,
    NotWatching,
    NothingToRematch,
    NoLastFleet,
    AlreadyShared,
    CannotShare,
    CannotPostIn(ChannelId, PostError),
    /// The daily board has no hint, no pause and no resigning.
    NotInDaily,
    /// `/fire` was sent under the daily board, by someone with no match.
    FireIsForMatches,
    CannotShareDaily,
    DailyAlreadyShared,
    /// These two hold an untried cell of the daily board, for an example.
    Daily(DailyError, Coord),
    DailyNotation(NotationError, Coord),
    CrewNeedsServer,
    CrewNeedsPosts(PostError),
    Crew(CrewError),
    TournamentNeedsServer,
    TournamentNeedsPosts(PostError),
    MinutesNeedArena,
    Time(TimeError),
    /// Both `at` and `starts` were given.
    TwoStarts,
    /// `repeat` or `ping` was given without `at`.
    NeedsAt,
    SeriesNeedsHost,
    UnknownZone,
    /// It holds the bot's application, for a link.
    Role(RoleId, RoleError, ApplicationId),
    Tournament(TournamentError),
    /// It holds the season that is going on.
    NoSuchSeason(u32),
    EmptySeason,
    SeasonEnded(u32),
    ModNeedsManager,
    ModNeedsPerson,
    Void(VoidError),
    /// `/mod ban` has barred them from rated matches here.
    Banned,
    OpponentBanned,
    Notation(NotationError),
    Live(LiveError),
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        Self::Notation(error)
    }
}

impl From<DailyError> for Refusal {
    fn from(error: DailyError) -> Self {
        Self::Daily(error, messages::USUAL_EXAMPLE)
    }
}

impl From<CrewError> for Refusal {
    fn from(error: CrewError) -> Self {
        Self::Crew(error)
    }
}

impl From<TournamentError> for Refusal {
    fn from(error: TournamentError) -> Self {
        Self::Tournament(error)
    }
}

impl From<LiveError> for Refusal {
    fn from(error: LiveError) -> Self {
        Self::Live(error)
    }
}

impl From<StoreFailed> for Refusal {
    fn from(down: StoreFailed) -> Self {
        Self::Live(down.into())
    }
}

impl From<Full> for Refusal {
    fn from(full: Full) -> Self {
        match full {
            Full::Theirs => Self::StillWorking,
            Full::Everyones => Self::JobsBusy,
        }
    }
}

impl From<MatchError> for Refusal {
    fn from(error: MatchError) -> Self {
        Self::Live(LiveError::Match(error))
    }
}
