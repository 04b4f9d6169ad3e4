use crate::game::{Coord, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    TooLong,
    NotACell,
    OffBoard,
    /// A dash between cells that are not in one row or column.
    CrookedRange(Coord, Coord),
    NotAPlacement,
    RunsOffBoard(Ship),
    Diagonal,
    NoDirection(Ship, Coord),
    NoPosition(Ship),
    NoShip,
    WhichShip(Ship, Ship),
}
