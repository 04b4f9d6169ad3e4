use super::{Coord, Grid, Mark, Placement, Ship, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Ship),
}

/// What one player's shots have shown. It is built from the answers alone, so it cannot leak a fleet.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Target {
    pub grid: Grid,
    pub afloat: Vec<Ship>,
    /// Sunk ships whose cells the answers do not all prove.
    pub unsettled: Vec<Ship>,
}

/// The positions that a sunk ship could have had.
struct Wreck {
    ship: Ship,
    positions: Vec<Placement>,
}

impl Wreck {
    fn proven(&self) -> Vec<Coord> {
        let cells = self.positions.iter().take(1).flat_map(|position| position.cells());
        cells.filter(|&cell| self.positions.iter().all(|position| position.covers(cell))).collect()
    }
}

impl Target {
    pub fn new(size: Size, answers: &[(Coord, Answer)]) -> Self {
        let mut grid = Grid::new(size, answers.last().map(|&(cell, _)| cell));
        let mut wrecks = Vec::new();
        for &(cell, answer) in answers {
            grid.set(cell, if answer == Answer::Miss { Mark::Miss } else { Mark::Hit });
            if let Answer::Sunk(ship) = answer {
                // The grid holds only the hits made by now, which is all that this wreck can lie on.
                let positions = Placement::all(ship.length(), size)
                    .filter(|at| at.covers(cell) && at.cells().all(|c| grid.mark(c) == Mark::Hit))
                    .collect();
                wrecks.push(Wreck { ship, positions });
            }
        }
        settle(&mut wrecks);
        for cell in wrecks.iter().flat_map(Wreck::proven) {
            grid.set(cell, Mark::Sunk);
        }
        Self {
            grid,
            afloat: Ship::ALL.into_iter().filter(|&s| wrecks.iter().all(|w| w.ship != s)).collect(),
            unsettled: wrecks.iter().filter(|w| w.positions.len() > 1).map(|w| w.ship).collect(),
        }
    }

    pub fn is_untried(&self, cell: Coord) -> bool {
        self.grid.size().contains(cell) && self.grid.mark(cell) == Mark::Water
    }

    pub fn untried(&self) -> impl Iterator<Item = Coord> + Clone {
        self.grid.size().cells().filter(|&cell| self.is_untried(cell))
    }
}

/// Drops positions that cross another wreck's proven cells, until that proves nothing more.
fn settle(wrecks: &mut [Wreck]) {
    let doubt = |wrecks: &[Wreck]| wrecks.iter().map(|wreck| wreck.positions.len()).sum::<usize>();
    loop {
        let before = doubt(wrecks);
        for index in 0..wrecks.len() {
            let (ship, proven) = (wrecks[index].ship, wrecks[index].proven());
            for other in wrecks.iter_mut().filter(|other| other.ship != ship) {
                other.positions.retain(|position| proven.iter().all(|&cell| !position.covers(cell)));
            }
        }
        if doubt(wrecks) == before {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Answer::{Hit, Sunk};
    use super::*;

    fn target(answers: &[(&str, Answer)]) -> Target {
        let answers: Vec<_> = answers.iter().map(|&(cell, answer)| (cell.into(), answer)).collect();
        Target::new(Size::STANDARD, &answers)
    }

    fn skulls(target: &Target) -> String {
        let sunk = Size::STANDARD.cells().filter(|&cell| target.grid.mark(cell) == Mark::Sunk);
        sunk.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_wreck_that_fits_two_ways_shows_only_their_common_cell() {
        let target = target(&[("E4", Hit), ("E6", Hit), ("E5", Sunk(Ship::Destroyer))]);
        assert_eq!(skulls(&target), "E5");
        assert_eq!(target.unsettled, [Ship::Destroyer]);
    }

    #[test]
    fn a_hit_made_after_the_sinking_casts_no_doubt() {
        let target = target(&[("E4", Hit), ("E5", Sunk(Ship::Destroyer)), ("E6", Hit)]);
        assert_eq!(skulls(&target), "E4 E5");
        assert_eq!(target.unsettled, []);
    }

    #[test]
    fn a_later_wreck_settles_an_earlier_one() {
        let target = target(&[
            ("E4", Hit),
            ("E6", Hit),
            ("E5", Sunk(Ship::Destroyer)),
            ("F6", Hit),
            ("G6", Sunk(Ship::Cruiser)),
        ]);
        assert_eq!(skulls(&target), "E4 E5 E6 F6 G6");
        assert_eq!(target.afloat, [Ship::Carrier, Ship::Battleship, Ship::Submarine]);
    }
}
