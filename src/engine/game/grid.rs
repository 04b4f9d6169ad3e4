use super::{Coord, Placement, Size};

/// What a grid shows in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Open water, or on a target grid any untried cell.
    Water,
    Miss,
    Hit,
    Sunk,
    /// Next to a wreck, where no ship may touch it.
    Empty,
    Ship,
    /// Picked for a salvo that is not yet fired.
    Aimed,
}

/// A board's marks, ready to draw.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct Grid {
    size: Size,
    marks: Vec<Mark>,
    latest: Vec<Coord>,
}

impl Grid {
    pub(super) fn new(size: Size, latest: Vec<Coord>) -> Self {
        Self { size, marks: vec![Mark::Water; size.area()], latest }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A cell off the board reads as water.
    pub fn mark(&self, cell: Coord) -> Mark {
        self.index(cell).map_or(Mark::Water, |index| self.marks[index])
    }

    /// The shots of the last turn that was played on it.
    pub fn latest(&self) -> &[Coord] {
        &self.latest
    }

    /// The cells that show `mark`, in reading order.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Coord> + Clone {
        self.size.cells().filter(move |&cell| self.mark(cell) == mark)
    }

    pub fn aim_at(&mut self, cells: &[Coord]) {
        for &cell in cells {
            self.set(cell, Mark::Aimed);
        }
    }

    /// Takes a ship that has not been hit off an ocean grid.
    pub fn remove_ship(&mut self, ship: Placement) {
        for cell in ship.cells() {
            self.set(cell, Mark::Water);
        }
    }

    pub(super) fn clear_around(&mut self, wreck: Placement) {
        for cell in wreck.ring() {
            if self.mark(cell) == Mark::Water {
                self.set(cell, Mark::Empty);
            }
        }
    }

    pub(super) fn set(&mut self, cell: Coord, mark: Mark) {
        if let Some(index) = self.index(cell) {
            self.marks[index] = mark;
        }
    }

    fn index(&self, cell: Coord) -> Option<usize> {
        self.size.contains(cell).then(|| self.size.index(cell))
    }
}
