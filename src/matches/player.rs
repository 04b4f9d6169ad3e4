use std::sync::Arc;

use super::UserId;
use crate::opponent::Level;
use crate::text::told_apart;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    /// Their display name, as they wrote it: escape it before showing it.
    pub name: Arc<str>,
}

/// Where a player acts from, and so where they are told of their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Channel,
    Dm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// Where they last fired from.
    pub via: Via,
}

/// No Discord id is this low.
pub const COMPUTER: UserId = UserId(1);
/// The ids that replace an erased host's and guest's. A match's two must differ.
pub const ERASED: [u64; 2] = [2, 3];

impl Player {
    pub fn computer(level: Level) -> Self {
        let name = match level {
            Level::Cadet => "Cadet",
            Level::Captain => "Captain",
            Level::Admiral => "Admiral",
        };
        Self { id: COMPUTER, name: name.into() }
    }

    pub fn erased() -> Self {
        Self { id: UserId(ERASED[0]), name: "".into() }
    }

    /// Changes the names of those people among them who could be taken for another.
    pub fn tell_apart<'a>(players: impl IntoIterator<Item = &'a mut Self>) {
        let players: Vec<_> = players.into_iter().filter(|player| !player.is_erased()).collect();
        let names =
            told_apart(&players.iter().map(|player| (player.id.0, &*player.name)).collect::<Vec<_>>());
        for (player, name) in players.into_iter().zip(names).filter(|(player, _)| player.is_person()) {
            player.name = name.into();
        }
    }

    pub fn is_computer(&self) -> bool {
        self.id == COMPUTER
    }

    pub fn is_erased(&self) -> bool {
        ERASED.contains(&self.id.0)
    }

    /// Whether there is someone on Discord to mention or write to.
    pub fn is_person(&self) -> bool {
        !self.is_erased() && !self.is_computer()
    }
}
