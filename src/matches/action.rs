use std::time::Duration;

use super::{Player, Snowflake, Via};
use crate::game::{Coord, Fleet, Order, PlaceError, Preset, RulesError, ShotError};

/// Something that a person asks of a match.
#[derive(Clone)]
pub struct ActionRequest {
    pub by: Player,
    pub event: Snowflake,
    /// The revision that the pressed button was made for. Typed input has none.
    pub expected: Option<Revision>,
    pub action: Action,
}

/// The state of a match as one player knows it, so that a stale or doubled click is caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revision {
    /// How often a challenge's rules have been changed.
    Terms(u32),
    /// How often they have changed their own fleet.
    Fleet(u32),
    Turn(usize),
}

#[derive(Clone)]
pub enum Action {
    Accept,
    Decline,
    Cancel,
    ChangePreset(Preset),
    Place(Vec<Order>),
    Shuffle,
    /// Lays out a whole fleet that they have used before.
    Reuse(Fleet),
    /// Brings back the fleet that was placed by hand before a shuffle or a reuse.
    Undo,
    Ready,
    Fire {
        cells: Vec<Coord>,
        from: Via,
    },
    Resign,
    Hint,
    GiveTime,
    /// Asks to go over to the daily clock, whose turn is this long. If the opponent has asked too, it agrees.
    AskPause(Duration),
    AcceptPause(Duration),
    DeclinePause,
    /// A moderator calls the match off. The caller has checked that they are one.
    Abort,
}

impl Action {
    /// Whether it looks for room for ships, which can take many milliseconds with ten of them.
    pub fn places_ships(&self) -> bool {
        matches!(self, Self::Accept | Self::ChangePreset(_) | Self::Place(_) | Self::Shuffle)
    }
}

/// Why a match did not take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchError {
    OwnChallenge,
    NotInvited,
    /// **Decline** was pressed on an open challenge, which needs no answer.
    NothingToDecline,
    NotChallenger,
    /// Someone else picked from the challenger's menu.
    NotTheirMenu,
    /// **Accept** was pressed on rules that the challenger has since changed.
    TermsChanged,
    Rules(RulesError),
    AlreadyAccepted,
    NotAccepted,
    NotAPlayer,
    /// A player asked to watch.
    OwnMatch,
    /// A moderator tried to call off a battle that they may be losing.
    OwnBattle,
    StillPlacing,
    FleetLocked,
    /// They have sunk the whole fleet, and the race waits for their opponent.
    RaceFinished,
    NoHints,
    /// A tournament's match has no pause, no more time and no rematch.
    InTournament,
    /// Time was offered by the player who is keeping the match waiting.
    NotWaiting,
    /// The opponent has a day in hand already.
    MostTime,
    AlreadyDaily,
    /// A pause has been asked for this turn, or the player's request is still open.
    PauseAsked,
    NoPauseAsked,
    OwnPause,
    Stale,
    /// It was sent before something that it should have followed, such as the move that began this turn.
    Overtaken,
    Over,
    Place(PlaceError),
    Shot(ShotError),
}
