use super::{Coord, Size};

/// What a grid shows in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Open water, or on a target grid any untried cell.
    Water,
    Miss,
    Hit,
    Sunk,
    Ship,
}

/// A board's marks, ready to draw.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Grid {
    size: Size,
    marks: Vec<Mark>,
    latest: Option<Coord>,
}

impl Grid {
    pub(super) fn new(size: Size, latest: Option<Coord>) -> Self {
        Self { size, marks: vec![Mark::Water; usize::from(size.side()).pow(2)], latest }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A cell off the board reads as water.
    pub fn mark(&self, cell: Coord) -> Mark {
        self.index(cell).map_or(Mark::Water, |index| self.marks[index])
    }

    pub fn is_latest(&self, cell: Coord) -> bool {
        self.latest == Some(cell)
    }

    pub(super) fn set(&mut self, cell: Coord, mark: Mark) {
        if let Some(index) = self.index(cell) {
            self.marks[index] = mark;
        }
    }

    fn index(&self, cell: Coord) -> Option<usize> {
        let side = usize::from(self.size.side());
        self.size.contains(cell).then(|| usize::from(cell.row) * side + usize::from(cell.column))
    }
}
