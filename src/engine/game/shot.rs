use super::{Coord, Mark, Ship, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    /// Only Salvo names the ship.
    Hit(Option<Ship>),
    Sunk(Ship),
}

impl Answer {
    pub fn ship(self) -> Option<Ship> {
        match self {
            Self::Miss | Self::Hit(None) => None,
            Self::Hit(Some(ship)) | Self::Sunk(ship) => Some(ship),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    /// Counted from zero. A salvo is one turn, and each shot of a streak is its own.
    pub turn: u16,
    pub at: Coord,
    pub answer: Answer,
}

impl Shot {
    /// The cells of the last turn among `shots`.
    pub(super) fn latest(shots: &[Self]) -> Vec<Coord> {
        by_turn(shots).next_back().unwrap_or_default().iter().map(|shot| shot.at).collect()
    }
}

pub fn turn_count(shots: &[Shot]) -> usize {
    shots.last().map_or(0, |shot| usize::from(shot.turn) + 1)
}

/// The shots of each turn, in order.
pub fn by_turn(shots: &[Shot]) -> impl DoubleEndedIterator<Item = &[Shot]> {
    shots.chunk_by(|one, next| one.turn == next.turn)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotError {
    Finished,
    OutOfTurn,
    /// More or fewer cells than are due. If fewer, those cells are otherwise good.
    WrongCount {
        due: usize,
        given: usize,
    },
    OffBoard,
    Tried(Coord, Mark),
    Twice(Coord),
}
