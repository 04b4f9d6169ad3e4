//! Where ships have room, worked out on whole sets of cells at once.

use super::{Axis, Cells, Coord, Placement, Rules};

/// Placements of one ship, by their top left cells.
#[derive(Clone, Copy)]
pub struct Starts<const W: usize> {
    pub across: Cells<W>,
    pub down: Cells<W>,
}

impl<const W: usize> Starts<W> {
    pub const NONE: Self = Self { across: Cells::NONE, down: Cells::NONE };

    pub fn count(self) -> u32 {
        self.across.count() + self.down.count()
    }

    pub fn without(self, other: Self) -> Self {
        Self { across: self.across & !other.across, down: self.down & !other.down }
    }

    /// Those that cover `cell`.
    pub fn through(self, cell: usize, length: u8, side: usize) -> Self {
        let mut reach = Self { across: Cells::only(cell), down: Cells::only(cell) };
        for _ in 1..length {
            reach.across |= reach.across >> 1;
            reach.down |= reach.down >> side;
        }
        Self { across: self.across & reach.across, down: self.down & reach.down }
    }

    /// Of a ship of two: the other ends of those that have an end in `cells`.
    pub fn partners(self, cells: Cells<W>, side: usize) -> Cells<W> {
        (cells & self.across) << 1
            | (cells >> 1) & self.across
            | (cells & self.down) << side
            | (cells >> side) & self.down
    }
}

/// A board under some rules.
pub struct Room<const W: usize> {
    rules: Rules,
    side: usize,
    pub all: Cells<W>,
    but_first_column: Cells<W>,
    but_last_column: Cells<W>,
}

impl<const W: usize> Room<W> {
    pub fn new(rules: Rules) -> Self {
        let (side, all) = (usize::from(rules.size.width()), Cells::below(rules.size.area()));
        let first: Cells<W> = (0..side).map(|row| row * side).collect();
        Self {
            rules,
            side,
            all,
            but_first_column: all & !first,
            but_last_column: all & !(first << (side - 1)),
        }
    }

    /// The placements that lie wholly on `free`. A ship of one cell lies only across.
    pub fn starts(&self, free: Cells<W>, length: u8) -> Starts<W> {
        let (mut across, mut down) = (free, if length > 1 { free } else { Cells::NONE });
        for _ in 1..length {
            across = free & across >> 1 & self.but_last_column;
            down = free & down >> self.side;
        }
        Starts { across, down }
    }

    /// One of `starts`, counting from zero. Those that lie across come first.
    pub fn nth(&self, starts: Starts<W>, length: u8, index: u32) -> Option<Placement> {
        let (axis, start) = match index.checked_sub(starts.across.count()) {
            None => (Axis::Across, starts.across.nth(index)?),
            Some(index) => (Axis::Down, starts.down.nth(index)?),
        };
        let start = Coord::new((start / self.side).try_into().ok()?, (start % self.side).try_into().ok()?);
        Some(Placement::new(start, axis, length))
    }

    pub fn start_of(&self, place: Placement) -> Starts<W> {
        let start = Cells::only(self.rules.size.index(place.start()));
        match place.axis() {
            Axis::Across => Starts { across: start, down: Cells::NONE },
            Axis::Down => Starts { across: Cells::NONE, down: start },
        }
    }

    pub fn cells(&self, place: Placement) -> Cells<W> {
        place.cells().map(|cell| self.rules.size.index(cell)).collect()
    }

    /// The cells that a ship there keeps every other ship off.
    pub fn taken_by(&self, place: Placement) -> Cells<W> {
        let cells = self.cells(place);
        if self.rules.touching {
            return cells;
        }
        let wide = cells | cells << 1 & self.but_first_column | cells >> 1 & self.but_last_column;
        (wide | wide << self.side | wide >> self.side) & self.all
    }
}
