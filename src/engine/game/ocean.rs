use super::{Fleet, Grid, Mark, Placement, Rules, Ship, Shot};

/// A fleet and the shots it took, as its owner sees them. A secret until the battle ends.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct OceanGrid {
    pub grid: Grid,
    pub ships: Vec<OwnShip>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct OwnShip {
    pub ship: Ship,
    pub placement: Placement,
    pub hits: u8,
}

impl OwnShip {
    pub fn is_sunk(self) -> bool {
        self.hits == self.ship.length
    }
}

impl OceanGrid {
    pub fn new(rules: Rules, fleet: &Fleet, incoming: &[Shot]) -> Self {
        let mut grid = Grid::new(rules.size, Shot::latest(incoming));
        for shot in incoming {
            grid.set(shot.at, Mark::Miss);
        }
        let ships = fleet.ships().map(|(ship, placement)| {
            let hits = placement.cells().map(|cell| u8::from(grid.mark(cell) == Mark::Miss)).sum();
            let own = OwnShip { ship, placement, hits };
            let struck = if own.is_sunk() { Mark::Sunk } else { Mark::Hit };
            for cell in placement.cells() {
                grid.set(cell, if grid.mark(cell) == Mark::Miss { struck } else { Mark::Ship });
            }
            if own.is_sunk() && !rules.touching {
                grid.clear_around(placement);
            }
            own
        });
        let ships = ships.collect();
        Self { grid, ships }
    }
}
