use super::{Coord, Fleet, Grid, Mark, Placement, Ship, Size};

/// A fleet and the shots it took, as its owner sees them. A secret until the battle ends.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Ocean {
    pub grid: Grid,
    pub ships: [Condition; 5],
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Condition {
    pub ship: Ship,
    pub placement: Placement,
    pub hits: u8,
}

impl Condition {
    pub fn is_sunk(self) -> bool {
        self.hits == self.ship.length()
    }
}

impl Ocean {
    pub fn new(size: Size, fleet: &Fleet, incoming: &[Coord]) -> Self {
        let mut grid = Grid::new(size, incoming.last().copied());
        for &cell in incoming {
            grid.set(cell, Mark::Miss);
        }
        let ships = Ship::ALL.map(|ship| {
            let placement = fleet[ship];
            let hits = placement.cells().map(|cell| u8::from(incoming.contains(&cell))).sum();
            let condition = Condition { ship, placement, hits };
            let struck = if condition.is_sunk() { Mark::Sunk } else { Mark::Hit };
            for cell in placement.cells() {
                grid.set(cell, if incoming.contains(&cell) { struck } else { Mark::Ship });
            }
            condition
        });
        Self { grid, ships }
    }
}
