use super::{Answer, Coord, Grid, Mark, Mode, Placement, Rules, Ship, Shot, ShotError};

/// What one player's shots have shown. It is built from the answers alone, so it cannot leak a fleet.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct TargetGrid {
    pub grid: Grid,
    pub ships: [KnownShip; 5],
}

/// What the answers have told of one ship.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct KnownShip {
    pub ship: Ship,
    pub is_sunk: bool,
    /// Its place, once it is sunk and the answers allow it only one.
    pub wreck: Option<Placement>,
    /// In Salvo, its hits in reading order. Empty in Classic.
    pub hits: Vec<Coord>,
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

impl TargetGrid {
    /// Builds it from one player's shots, in order.
    pub fn new(rules: Rules, shots: &[Shot]) -> Self {
        let mut grid = Grid::new(rules.size, Shot::latest(shots));
        let mut ships =
            Ship::ALL.map(|ship| KnownShip { ship, is_sunk: false, wreck: None, hits: Vec::new() });
        let mut wrecks = Vec::new();
        for &Shot { at: cell, answer, .. } in shots {
            grid.set(cell, if answer == Answer::Miss { Mark::Miss } else { Mark::Hit });
            let Some(ship) = answer.ship() else { continue };
            let known = &mut ships[ship as usize];
            if rules.mode == Mode::Salvo {
                known.hits.push(cell);
                known.hits.sort_unstable();
            }
            if answer == Answer::Sunk(ship) {
                known.is_sunk = true;
                // The grid holds only the hits made by now, which is all that this wreck can lie on.
                let positions = Placement::through(cell, ship.length())
                    .filter(|at| at.cells().all(|each| grid.mark(each) == Mark::Hit))
                    .filter(|at| known.hits.iter().all(|&hit| at.covers(hit)))
                    .collect();
                wrecks.push(Wreck { ship, positions });
            }
        }
        narrow_positions(&mut wrecks);
        for wreck in &wrecks {
            for cell in wreck.proven() {
                grid.set(cell, Mark::Sunk);
            }
            if let [position] = wreck.positions[..] {
                ships[wreck.ship as usize].wreck = Some(position);
                if !rules.touching {
                    grid.clear_around(position);
                }
            }
        }
        Self { grid, ships }
    }

    pub fn afloat(&self) -> impl Iterator<Item = Ship> {
        self.ships.iter().filter(|known| !known.is_sunk).map(|known| known.ship)
    }

    /// Sunk ships whose cells the answers do not all prove.
    pub fn unlocated(&self) -> impl Iterator<Item = Ship> {
        self.ships.iter().filter(|known| known.is_sunk && known.wreck.is_none()).map(|known| known.ship)
    }

    pub fn is_untried(&self, cell: Coord) -> bool {
        self.grid.size().contains(cell) && self.grid.mark(cell) == Mark::Water
    }

    pub fn untried(&self) -> impl Iterator<Item = Coord> + Clone {
        self.grid.marked(Mark::Water)
    }

    /// Whether the cells are on the board, untried and distinct.
    pub fn check(&self, cells: &[Coord]) -> Result<(), ShotError> {
        for (index, &cell) in cells.iter().enumerate() {
            if !self.grid.size().contains(cell) {
                return Err(ShotError::OffBoard);
            }
            if !self.is_untried(cell) {
                return Err(ShotError::Tried(cell, self.grid.mark(cell)));
            }
            if cells[..index].contains(&cell) {
                return Err(ShotError::Twice(cell));
            }
        }
        Ok(())
    }
}

/// Drops positions that cross another wreck's proven cells, until that proves nothing more.
fn narrow_positions(wrecks: &mut [Wreck]) {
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
    use super::Answer::Sunk;
    use super::*;
    use crate::game::Side;

    const HIT: Answer = Answer::Hit(None);

    fn target(answers: &[(&str, Answer)]) -> TargetGrid {
        let shot = |&(cell, answer): &(&str, _)| Shot { by: Side::Host, turn: 0, at: cell.into(), answer };
        TargetGrid::new(Rules::CLASSIC, &answers.iter().map(shot).collect::<Vec<_>>())
    }

    fn skulls(target: &TargetGrid) -> String {
        target.grid.marked(Mark::Sunk).map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_wreck_that_fits_two_ways_shows_only_their_common_cell() {
        let target = target(&[("E4", HIT), ("E6", HIT), ("E5", Sunk(Ship::Destroyer))]);
        assert_eq!(skulls(&target), "E5");
        assert!(target.unlocated().eq([Ship::Destroyer]));
    }

    #[test]
    fn a_hit_made_after_the_sinking_casts_no_doubt() {
        let target = target(&[("E4", HIT), ("E5", Sunk(Ship::Destroyer)), ("E6", HIT)]);
        assert_eq!(skulls(&target), "E4 E5");
        assert_eq!(target.unlocated().count(), 0);
    }

    #[test]
    fn a_later_wreck_locates_an_earlier_one() {
        let target = target(&[
            ("E4", HIT),
            ("E6", HIT),
            ("E5", Sunk(Ship::Destroyer)),
            ("F6", HIT),
            ("G6", Sunk(Ship::Cruiser)),
        ]);
        assert_eq!(skulls(&target), "E4 E5 E6 F6 G6");
        assert!(target.afloat().eq([Ship::Carrier, Ship::Battleship, Ship::Submarine]));
    }
}
