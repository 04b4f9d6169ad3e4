//! A match's buttons. Where it matters, each holds the turn or the fleet revision that it was made for.

use super::{Aim, ShipPick};
use crate::game::{Axis, Coord, ShipId};
use crate::matches::Revision;

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum MatchButton {
    /// Accepts the challenge, if its rules have been changed this many times.
    Accept(u32),
    /// The challenge's menu.
    PickPreset,
    Decline,
    Cancel,
    Rematch,
    /// On a challenge that has lapsed.
    RaceInstead,
    /// **Place privately**.
    Panel,
    Board,
    /// **Keep playing**, in place of resigning or taking a hint.
    CancelResign,
    Resign(Revision),
    Ready(Revision),
    Shuffle(Revision),
    Undo(Revision),
    LastFleet(Revision),
    /// **Place by hand**.
    ByHand(Revision),
    /// The menu that picks a ship to move.
    PickShip(Revision),
    /// A row or a column of the keypad that places a ship.
    Pick(Revision, ShipPick),
    Put(Revision, ShipPick, Axis),
    /// **Back**, from that keypad.
    WholeFleet(Revision),
    /// Two menus that only messages from earlier releases have.
    PickRow(Revision, ShipId),
    PickPosition(Revision, ShipId),
    /// Says which match some typed input was for, and keeps that input.
    Route(Revision, String),
    /// Opens the console, at whichever turn it now is.
    OpenAim,
    Aim(Revision, Aim),
    Fire(Revision, Vec<Coord>),
    /// Fires at a cell that a hint names.
    TakeHint(Revision, Coord),
    More(Revision, Aim),
    GiveTime,
    AskPause,
    AcceptPause,
    DeclinePause,
    /// **Resign** on a public message, which asks first.
    AskResign,
    Watch,
    Refresh,
    Replay,
    /// Opens a replay's first position.
    Steps,
    /// Shows the position after this many turns.
    Step(usize),
    /// Asks first, until the match has had a hint.
    Hint,
    ConfirmHint,
    Review,
    /// 0 is the summary. Then come the best and worst shots of the host, and of the guest.
    ReviewPage(u8),
    ShareReplay,
    ShareReview,
}

/// The spellings of those that hold no value.
const PLAIN: [(&str, MatchButton); 24] = [
    ("accept", MatchButton::Accept(0)),
    ("preset", MatchButton::PickPreset),
    ("decline", MatchButton::Decline),
    ("cancel", MatchButton::Cancel),
    ("rematch", MatchButton::Rematch),
    ("race", MatchButton::RaceInstead),
    ("panel", MatchButton::Panel),
    ("board", MatchButton::Board),
    ("stay", MatchButton::CancelResign),
    ("fire", MatchButton::OpenAim),
    ("time", MatchButton::GiveTime),
    ("pause", MatchButton::AskPause),
    ("pause:yes", MatchButton::AcceptPause),
    ("pause:no", MatchButton::DeclinePause),
    ("leave", MatchButton::AskResign),
    ("watch", MatchButton::Watch),
    ("refresh", MatchButton::Refresh),
    ("replay", MatchButton::Replay),
    ("steps", MatchButton::Steps),
    ("hint", MatchButton::Hint),
    ("hint:yes", MatchButton::ConfirmHint),
    ("review", MatchButton::Review),
    ("share:replay", MatchButton::ShareReplay),
    ("share:review", MatchButton::ShareReview),
];

impl MatchButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["accept", revision] => Self::Accept(revision.parse().ok()?),
            ["resign", at] => Self::Resign(revision(at)?),
            ["ready", at] => Self::Ready(revision(at)?),
            ["shuffle", at] => Self::Shuffle(revision(at)?),
            ["undo", at] => Self::Undo(revision(at)?),
            ["last", at] => Self::LastFleet(revision(at)?),
            ["hand", at] => Self::ByHand(revision(at)?),
            ["fleet", at] => Self::WholeFleet(revision(at)?),
            ["lay", at, pick] => Self::Pick(revision(at)?, ShipPick::parse(pick)?),
            ["across", at, pick] => Self::Put(revision(at)?, ShipPick::parse(pick)?, Axis::Across),
            ["down", at, pick] => Self::Put(revision(at)?, ShipPick::parse(pick)?, Axis::Down),
            ["ship", at] => Self::PickShip(revision(at)?),
            ["row", at, ship] => Self::PickRow(revision(at)?, ShipId::parse(ship)?),
            ["put", at, ship] => Self::PickPosition(revision(at)?, ShipId::parse(ship)?),
            ["route", at, typed] => Self::Route(revision(at)?, typed.to_owned()),
            ["aim", at, aim] => Self::Aim(revision(at)?, Aim::parse(aim)?),
            ["more", at, aim] => Self::More(revision(at)?, Aim::parse(aim)?),
            ["shoot", at, cells] => {
                Self::Fire(revision(at)?, Aim::parse(cells).filter(|aim| aim.row.is_none())?.cells)
            }
            ["pick", at, cell] => Self::TakeHint(revision(at)?, Coord::from_name(cell)?),
            ["review", page] => Self::ReviewPage(page.parse().ok()?),
            ["step", turn] => Self::Step(turn.parse().ok()?),
            _ => PLAIN.into_iter().find(|(spelling, _)| spelling.split(':').eq(parts.iter().copied()))?.1,
        })
    }

    pub(super) fn spelling(&self) -> String {
        match self {
            Self::Accept(revision @ 1..) => format!("accept:{revision}"),
            Self::Resign(at) => format!("resign:{}", spelt(*at)),
            Self::Ready(at) => format!("ready:{}", spelt(*at)),
            Self::Shuffle(at) => format!("shuffle:{}", spelt(*at)),
            Self::Undo(at) => format!("undo:{}", spelt(*at)),
            Self::LastFleet(at) => format!("last:{}", spelt(*at)),
            Self::ByHand(at) => format!("hand:{}", spelt(*at)),
            Self::WholeFleet(at) => format!("fleet:{}", spelt(*at)),
            Self::Pick(at, pick) => format!("lay:{}:{pick}", spelt(*at)),
            Self::Put(at, pick, Axis::Across) => format!("across:{}:{pick}", spelt(*at)),
            Self::Put(at, pick, Axis::Down) => format!("down:{}:{pick}", spelt(*at)),
            Self::PickShip(at) => format!("ship:{}", spelt(*at)),
            Self::PickRow(at, ship) => format!("row:{}:{ship}", spelt(*at)),
            Self::PickPosition(at, ship) => format!("put:{}:{ship}", spelt(*at)),
            Self::Route(at, typed) => format!("route:{}:{typed}", spelt(*at)),
            Self::Aim(at, aim) => format!("aim:{}:{aim}", spelt(*at)),
            Self::More(at, aim) => format!("more:{}:{aim}", spelt(*at)),
            Self::Fire(at, cells) => {
                format!("shoot:{}:{}", spelt(*at), Coord::list(cells.iter().copied(), ","))
            }
            Self::TakeHint(at, cell) => format!("pick:{}:{cell}", spelt(*at)),
            Self::ReviewPage(page) => format!("review:{page}"),
            Self::Step(turn) => format!("step:{turn}"),
            _ => {
                PLAIN.iter().find(|(_, plain)| plain == self).map_or("", |(spelling, _)| spelling).to_owned()
            }
        }
    }
}

fn revision(text: &str) -> Option<Revision> {
    match text.split_at_checked(1)? {
        ("f", fleet) => fleet.parse().ok().map(Revision::Fleet),
        ("t", turn) => turn.parse().ok().map(Revision::Turn),
        _ => None,
    }
}

fn spelt(revision: Revision) -> String {
    match revision {
        Revision::Fleet(fleet) => format!("f{fleet}"),
        Revision::Turn(turn) => format!("t{turn}"),
        Revision::Terms(terms) => terms.to_string(),
    }
}
