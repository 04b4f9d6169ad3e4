use std::fmt;

use super::{Coord, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Across,
    Down,
}

/// A straight run of cells, held by its top left end. It prints as `A1-A5`, or as `C4` if it is one cell, which lies across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    start: Coord,
    axis: Axis,
    length: u8,
}

impl Placement {
    /// Fills the slots that a small fleet does not have.
    pub(super) const UNUSED: Self = Self { start: Coord::new(0, 0), axis: Axis::Across, length: 1 };

    /// Reads it exactly as it prints.
    pub fn from_name(name: &str) -> Option<Self> {
        let (one, other) = name.split_once('-').unwrap_or((name, name));
        Self::between(Coord::from_name(one)?, Coord::from_name(other)?)
    }

    /// The run between two ends, given in either order. `None` if they are not in line.
    pub fn between(one: Coord, other: Coord) -> Option<Self> {
        let (start, end) = (one.min(other), one.max(other));
        let (axis, gap) = if start.row == end.row {
            (Axis::Across, end.column - start.column)
        } else if start.column == end.column {
            (Axis::Down, end.row - start.row)
        } else {
            return None;
        };
        Some(Self { start, axis, length: gap.checked_add(1)? })
    }

    /// A run from its top left end. `length` must be at least 1.
    pub fn new(start: Coord, axis: Axis, length: u8) -> Self {
        Self { start, axis, length }
    }

    /// Every position of a ship of this length, in reading order of their top left ends.
    pub fn all(length: u8, size: Size) -> impl Iterator<Item = Self> {
        size.cells()
            .flat_map(move |start| [Axis::Across, Axis::Down].map(|axis| Self { start, axis, length }))
            .filter(move |placement| placement.fits(size) && (length > 1 || placement.axis == Axis::Across))
    }

    /// Every run of this length that covers `cell`. Some may lie past the last row or column.
    pub fn through(cell: Coord, length: u8) -> impl Iterator<Item = Self> {
        (0..length).flat_map(move |back| {
            let across = cell.column.checked_sub(back).map(|column| (Coord { column, ..cell }, Axis::Across));
            let down = cell
                .row
                .checked_sub(back)
                .filter(|_| length > 1)
                .map(|row| (Coord { row, ..cell }, Axis::Down));
            across.into_iter().chain(down).map(move |(start, axis)| Self { start, axis, length })
        })
    }

    pub fn start(self) -> Coord {
        self.start
    }

    pub fn end(self) -> Coord {
        self.cell(self.length - 1)
    }

    pub fn axis(self) -> Axis {
        self.axis
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn fits(self, size: Size) -> bool {
        size.contains(self.end())
    }

    pub fn cells(self) -> impl Iterator<Item = Coord> {
        (0..self.length).map(move |step| self.cell(step))
    }

    pub fn covers(self, cell: Coord) -> bool {
        let end = self.end();
        (self.start.row..=end.row).contains(&cell.row)
            && (self.start.column..=end.column).contains(&cell.column)
    }

    /// The first cell that both runs cover.
    pub fn overlap(self, other: Self) -> Option<Coord> {
        self.cells().find(|&cell| other.covers(cell))
    }

    /// Whether the runs overlap or lie next to each other, corners included.
    pub fn touches(self, other: Self) -> bool {
        self.distance(other) <= 1
    }

    /// The fewest steps of a chess king from one run to the other.
    pub fn distance(self, other: Self) -> u8 {
        let beyond = |one: Self, other: Self| {
            let (start, end) = (one.start, other.end());
            start.row.saturating_sub(end.row).max(start.column.saturating_sub(end.column))
        };
        beyond(self, other).max(beyond(other, self))
    }

    /// The cells around it, some of which may lie past the last row or column.
    pub fn ring(self) -> impl Iterator<Item = Coord> {
        let (start, end) = (self.start, self.end());
        let columns = start.column.saturating_sub(1)..=end.column + 1;
        (start.row.saturating_sub(1)..=end.row + 1)
            .flat_map(move |row| columns.clone().map(move |column| Coord::new(row, column)))
            .filter(move |&cell| !self.covers(cell))
    }

    fn cell(self, step: u8) -> Coord {
        match self.axis {
            Axis::Across => Coord::new(self.start.row, self.start.column + step),
            Axis::Down => Coord::new(self.start.row + step, self.start.column),
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start.fmt(f)?;
        if self.length > 1 { write!(f, "-{}", self.end()) } else { Ok(()) }
    }
}

#[cfg(any(test, feature = "testing"))]
impl From<&str> for Placement {
    fn from(ends: &str) -> Self {
        Self::from_name(ends).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_may_come_in_either_order_but_must_be_in_line() {
        assert_eq!(Placement::from("E4-C4").to_string(), "C4-E4");
        assert_eq!(Placement::between("A1".into(), "E5".into()), None);
    }

    #[test]
    fn a_carrier_has_120_positions_and_they_reach_every_edge() {
        let all: Vec<_> = Placement::all(5, Size::STANDARD).collect();
        assert_eq!(all.len(), 120);
        for edge in ["A6-A10", "J6-J10", "F1-J1", "F10-J10"] {
            assert!(all.contains(&edge.into()), "{edge}");
        }
    }
}
