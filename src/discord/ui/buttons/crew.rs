//! The buttons of a crew game.

use super::Aim;
use crate::crew::CrewTerms;
use crate::game::{Coord, Preset};
use crate::matches::CrewId;
use crate::opponent::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrewButton {
    /// **Vote**, which opens the keypad.
    Open(CrewId),
    /// Picks a row.
    Aim(CrewId, u8),
    /// Votes in this round.
    Vote(CrewId, u16, Coord),
    AskToEnd(CrewId),
    End(CrewId),
    GoOn,
    Again(CrewTerms),
}

impl CrewButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        let game = |text: &str| text.parse().ok().map(CrewId);
        Some(match *parts {
            ["crew", "on"] => Self::GoOn,
            ["crew", id] => Self::Open(game(id)?),
            ["crew", id, "ask"] => Self::AskToEnd(game(id)?),
            ["crew", id, "end"] => Self::End(game(id)?),
            ["crew", id, rest] => match rest.split_once(':') {
                Some((round, cell)) => Self::Vote(game(id)?, round.parse().ok()?, Coord::from_name(cell)?),
                None => Self::Aim(game(id)?, Aim::parse(rest)?.row?),
            },
            [name @ ("recrew" | "recrew-slow"), level, preset] => Self::Again(CrewTerms {
                level: Level::from_key(level)?,
                preset: Preset::from_key(preset)?,
                is_slow: name != "recrew",
            }),
            _ => return None,
        })
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Open(id) => format!("crew:{id}"),
            Self::Aim(id, row) => format!("crew:{id}:{}", Coord::row_letter(row)),
            Self::Vote(id, round, cell) => format!("crew:{id}:{round}:{cell}"),
            Self::AskToEnd(id) => format!("crew:{id}:ask"),
            Self::End(id) => format!("crew:{id}:end"),
            Self::GoOn => "crew:on".to_owned(),
            Self::Again(CrewTerms { level, preset, is_slow }) => {
                format!("recrew{}:{}:{}", if is_slow { "-slow" } else { "" }, level.key(), preset.key())
            }
        }
    }
}
