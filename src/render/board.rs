use crate::game::{Coord, Grid, Mark, OceanGrid, Placement, Ship, TargetGrid};

/// A grid, and what its reader may know of the ships on it.
#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    pub ships: Vec<ShipStatus>,
    pub heat: Option<Heat>,
}

impl Board {
    /// The cells that are drawn with a frame.
    pub(super) fn framed(&self) -> &[Coord] {
        self.heat.as_ref().map_or(self.grid.latest(), |heat| &heat.picks)
    }
}

/// How likely a shot at each cell is to hit.
#[derive(Clone)]
pub struct Heat {
    /// In reading order.
    pub chances: Vec<f64>,
    pub picks: Vec<Coord>,
}

impl Heat {
    /// Each untried cell, from 0 where no ship can be to `hottest` for the likeliest.
    pub(super) fn steps(&self, grid: &Grid, hottest: u8) -> Vec<(Coord, u8)> {
        let untried = grid.marked(Mark::Water).map(|cell| (cell, self.chances[grid.size().index(cell)]));
        let best = untried.clone().fold(f64::MIN_POSITIVE, |best, (_, chance)| best.max(chance));
        let step =
            |chance: f64| (0..hottest).find(|&step| chance / best * f64::from(hottest) <= f64::from(step));
        untried.map(|(cell, chance)| (cell, step(chance).unwrap_or(hottest))).collect()
    }
}

/// To the nearest, but 0 and 100 only for what is sure.
pub fn percent(chance: f64) -> u8 {
    let nearest = (0..100).find(|&percent| chance * 100.0 < f64::from(percent) + 0.5).unwrap_or(100);
    nearest.clamp((chance > 0.0).into(), if chance < 1.0 - 1e-9 { 99 } else { 100 })
}

#[derive(Clone, Copy)]
pub struct ShipStatus {
    pub ship: Ship,
    pub place: Option<Placement>,
    /// The hits that are known to be on it.
    pub hits: u8,
}

impl ShipStatus {
    pub(super) fn is_sunk(self) -> bool {
        self.hits == self.ship.length
    }
}

impl From<&TargetGrid> for Board {
    fn from(target: &TargetGrid) -> Self {
        let ships = target.ships.iter().map(|finding| {
            let named = u8::try_from(finding.hits.len()).unwrap_or(0);
            let hits = if finding.is_sunk { finding.ship.length } else { named };
            ShipStatus { ship: finding.ship, place: finding.wreck, hits }
        });
        Self { grid: target.grid.clone(), ships: ships.collect(), heat: None }
    }
}

impl From<&OceanGrid> for Board {
    fn from(ocean: &OceanGrid) -> Self {
        let ships = ocean.ships.iter().map(|own| ShipStatus {
            ship: own.ship,
            place: Some(own.placement),
            hits: own.hits,
        });
        Self { grid: ocean.grid.clone(), ships: ships.collect(), heat: None }
    }
}

/// An ocean under the standard rules, after one shot a turn at `incoming`.
#[cfg(test)]
pub(super) fn ocean(side: u8, incoming: &[&str]) -> Board {
    use crate::game::{Answer, Rules, Shot, Side, Size};

    let fleet = ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "A9-A10"].into();
    let shot =
        |(turn, &cell): (_, &&str)| Shot { by: Side::Host, turn, at: cell.into(), answer: Answer::Miss };
    let shots: Vec<_> = (0..).zip(incoming).map(shot).collect();
    Board::from(&OceanGrid::new(Rules { size: Size::new(side).unwrap(), ..Rules::CLASSIC }, &fleet, &shots))
}
