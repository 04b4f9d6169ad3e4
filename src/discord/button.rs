//! Button and menu ids. Each carries its whole meaning, so nothing is remembered about a message.
//!
//! The form is `purpose:match[:version[:detail]]`. Messages already sent hold these ids, so a
//! spelling must never change its meaning.

use std::fmt;

use crate::game::Ship;
use crate::matches::{MatchId, Version};

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Button {
    pub id: MatchId,
    pub purpose: Purpose,
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Purpose {
    Accept,
    Decline,
    Cancel,
    Rematch,
    /// **Place privately**.
    Panel,
    Board,
    /// **Keep playing**, in place of resigning.
    Stay,
    Resign(Version),
    Ready(Version),
    Shuffle(Version),
    /// The three menus that move a ship by tapping.
    PickShip(Version),
    PickRow(Version, Ship),
    PickPosition(Version, Ship),
    /// Says which match some typed input was for, and keeps that input.
    Route(Version, String),
}

impl Button {
    pub fn parse(custom_id: &str) -> Option<Self> {
        let parts: Vec<_> = custom_id.splitn(4, ':').collect();
        let (&name, &number) = (parts.first()?, parts.get(1)?);
        let purpose = match (name, &parts[2..]) {
            ("accept", []) => Purpose::Accept,
            ("decline", []) => Purpose::Decline,
            ("cancel", []) => Purpose::Cancel,
            ("rematch", []) => Purpose::Rematch,
            ("panel", []) => Purpose::Panel,
            ("board", []) => Purpose::Board,
            ("stay", []) => Purpose::Stay,
            ("resign", [at]) => Purpose::Resign(version(at)?),
            ("ready", [at]) => Purpose::Ready(version(at)?),
            ("shuffle", [at]) => Purpose::Shuffle(version(at)?),
            ("ship", [at]) => Purpose::PickShip(version(at)?),
            ("row", [at, ship]) => Purpose::PickRow(version(at)?, Ship::from_key(ship)?),
            ("put", [at, ship]) => Purpose::PickPosition(version(at)?, Ship::from_key(ship)?),
            ("route", [at, typed]) => Purpose::Route(version(at)?, (*typed).to_owned()),
            _ => return None,
        };
        Some(Self { id: MatchId(number.parse().ok()?), purpose })
    }
}

fn version(text: &str) -> Option<Version> {
    match text.split_at_checked(1)? {
        ("f", revision) => revision.parse().ok().map(Version::Fleet),
        ("t", turn) => turn.parse().ok().map(Version::Turn),
        _ => None,
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, version, detail) = match &self.purpose {
            Purpose::Accept => ("accept", None, None),
            Purpose::Decline => ("decline", None, None),
            Purpose::Cancel => ("cancel", None, None),
            Purpose::Rematch => ("rematch", None, None),
            Purpose::Panel => ("panel", None, None),
            Purpose::Board => ("board", None, None),
            Purpose::Stay => ("stay", None, None),
            Purpose::Resign(at) => ("resign", Some(at), None),
            Purpose::Ready(at) => ("ready", Some(at), None),
            Purpose::Shuffle(at) => ("shuffle", Some(at), None),
            Purpose::PickShip(at) => ("ship", Some(at), None),
            Purpose::PickRow(at, ship) => ("row", Some(at), Some(ship.key())),
            Purpose::PickPosition(at, ship) => ("put", Some(at), Some(ship.key())),
            Purpose::Route(at, typed) => ("route", Some(at), Some(typed.as_str())),
        };
        write!(f, "{name}:{}", self.id)?;
        match version {
            Some(Version::Fleet(revision)) => write!(f, ":f{revision}")?,
            Some(Version::Turn(turn)) => write!(f, ":t{turn}")?,
            None => {}
        }
        detail.map_or(Ok(()), |detail| write!(f, ":{detail}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_ever_sent_keeps_its_meaning() {
        let (fleet, turn) = (Version::Fleet(3), Version::Turn(40));
        for (custom_id, purpose) in [
            ("accept:12", Purpose::Accept),
            ("decline:12", Purpose::Decline),
            ("cancel:12", Purpose::Cancel),
            ("rematch:12", Purpose::Rematch),
            ("panel:12", Purpose::Panel),
            ("board:12", Purpose::Board),
            ("stay:12", Purpose::Stay),
            ("resign:12:t40", Purpose::Resign(turn)),
            ("ready:12:f3", Purpose::Ready(fleet)),
            ("shuffle:12:f3", Purpose::Shuffle(fleet)),
            ("ship:12:f3", Purpose::PickShip(fleet)),
            ("row:12:f3:cruiser", Purpose::PickRow(fleet, Ship::Cruiser)),
            ("put:12:f3:cruiser", Purpose::PickPosition(fleet, Ship::Cruiser)),
            ("route:12:t40:fire B7", Purpose::Route(turn, "fire B7".to_owned())),
        ] {
            let button = Button { id: MatchId(12), purpose };
            assert_eq!(button.to_string(), custom_id);
            assert_eq!(Button::parse(custom_id), Some(button));
        }
    }

    #[test]
    fn anything_else_is_no_button() {
        for junk in ["", ":", "accept", "accept:x", "accept:1:f1", "ready:1:", "ready:1:é", "row:1:f1:raft"]
        {
            assert_eq!(Button::parse(junk), None, "{junk}");
        }
    }
}
