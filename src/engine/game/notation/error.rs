use crate::game::{Class, Coord, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    TooLong,
    NotACell,
    /// A cell whose letter is from another alphabet, where it may look the same and mean another row.
    NotLatin,
    OffBoard,
    /// A dash between cells that are not in one row or column.
    CrookedRange(Coord, Coord),
    NotAPlacement,
    RunsOffBoard(Ship),
    Diagonal,
    NoDirection(Ship, Coord),
    NoPosition(Ship),
    NoShip,
    /// The fleet has no ship of this class.
    NoSuchShip(Class),
    WhichShip(Ship, Ship),
}
