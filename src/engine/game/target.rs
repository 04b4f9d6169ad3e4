use super::{Answer, Coord, Grid, Mark, Mode, Placement, Rules, Ship, Shot, ShotError};

/// What one player's shots have shown. It is built from the answers alone, so it cannot leak a fleet.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct TargetGrid {
    pub grid: Grid,
    /// Of a class, those that sank first come first.
    pub ships: Vec<KnownShip>,
    /// In Salvo, the hits on a class that has several ships afloat, by class and then in reading order.
    pub unassigned_hits: Vec<(Ship, Coord)>,
}

/// What the answers have told of one ship.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct KnownShip {
    pub ship: Ship,
    pub is_sunk: bool,
    /// Its place, once it is sunk and the answers allow it only one.
    pub wreck: Option<Placement>,
    /// In Salvo, the hits that are known to be its own, in reading order. Empty in Classic.
    pub hits: Vec<Coord>,
}

/// The positions that a sunk ship could have had.
struct Wreck {
    slot: usize,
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
        let unknown = |&ship| KnownShip { ship, is_sunk: false, wreck: None, hits: Vec::new() };
        let mut ships: Vec<_> = rules.ships().iter().map(unknown).collect();
        let (mut wrecks, mut unassigned_hits) = (Vec::new(), Vec::new());
        for &Shot { at: cell, answer, .. } in shots {
            grid.set(cell, if answer == Answer::Miss { Mark::Miss } else { Mark::Hit });
            let Some(ship) = answer.ship() else { continue };
            let mut afloat =
                (0..ships.len()).filter(|&slot| ships[slot].ship == ship && !ships[slot].is_sunk);
            let (Some(slot), next) = (afloat.next(), afloat.next()) else { continue };
            let is_one_left = afloat.next().is_none();
            if rules.mode == Mode::Salvo {
                unassigned_hits.push((ship, cell));
                unassigned_hits.sort_unstable();
            }
            let mut assign = |known: &mut KnownShip, is_its_own: &dyn Fn(Coord) -> bool| {
                let own =
                    unassigned_hits.extract_if(.., |&mut (class, hit)| class == ship && is_its_own(hit));
                known.hits.extend(own.map(|(_, hit)| hit));
                known.hits.sort_unstable();
            };
            if next.is_none() {
                assign(&mut ships[slot], &|_| true);
            }
            if answer == Answer::Sunk(ship) {
                ships[slot].is_sunk = true;
                // The grid holds only the hits made by now, which is all that this wreck can lie on.
                let positions: Vec<_> = Placement::through(cell, ship.length)
                    .filter(|at| at.cells().all(|each| grid.mark(each) == Mark::Hit))
                    .filter(|at| ships[slot].hits.iter().all(|&hit| at.covers(hit)))
                    .collect();
                assign(&mut ships[slot], &|hit| positions.iter().all(|at| at.covers(hit)));
                if let Some(last) = next.filter(|_| is_one_left) {
                    assign(&mut ships[last], &|_| true);
                }
                wrecks.push(Wreck { slot, positions });
            }
        }
        narrow_positions(&mut wrecks);
        for wreck in &wrecks {
            for cell in wreck.proven() {
                grid.set(cell, Mark::Sunk);
            }
            if let [position] = wreck.positions[..] {
                ships[wreck.slot].wreck = Some(position);
                if !rules.touching {
                    grid.clear_around(position);
                }
            }
        }
        Self { grid, ships, unassigned_hits }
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
            let (slot, proven) = (wrecks[index].slot, wrecks[index].proven());
            for other in wrecks.iter_mut().filter(|other| other.slot != slot) {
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
    use crate::game::{Class, Preset, Side};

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
        let target = target(&[("E4", HIT), ("E6", HIT), ("E5", Sunk(Ship::DESTROYER))]);
        assert_eq!(skulls(&target), "E5");
        assert!(target.unlocated().eq([Ship::DESTROYER]));
    }

    #[test]
    fn a_salvos_hit_belongs_to_a_ship_once_it_has_sunk_or_is_the_last_of_its_class() {
        let cruiser = Preset::SeaBattle.ship(Class::Cruiser).unwrap();
        let (rules, hit) = (Preset::SeaBattle.rules(Mode::Salvo), Answer::Hit(Some(cruiser)));
        let shots = [("H8", hit), ("A1", hit), ("A3", hit), ("A2", Sunk(cruiser))]
            .map(|(cell, answer)| Shot { by: Side::Host, turn: 0, at: cell.into(), answer });
        let told = |shots| {
            let target = TargetGrid::new(rules, shots);
            let own = |slot: usize| Coord::list(target.ships[slot].hits.iter().copied(), " ");
            [own(1), own(2), Coord::list(target.unassigned_hits.iter().map(|hit| hit.1), " ")]
        };
        assert_eq!(told(&shots[..3]), ["", "", "A1 A3 H8"]);
        assert_eq!(told(&shots), ["A1 A2 A3", "H8", ""]);
    }

    #[test]
    fn a_hit_made_after_the_sinking_casts_no_doubt() {
        let target = target(&[("E4", HIT), ("E5", Sunk(Ship::DESTROYER)), ("E6", HIT)]);
        assert_eq!(skulls(&target), "E4 E5");
        assert_eq!(target.unlocated().count(), 0);
    }

    #[test]
    fn a_later_wreck_locates_an_earlier_one() {
        let target = target(&[
            ("E4", HIT),
            ("E6", HIT),
            ("E5", Sunk(Ship::DESTROYER)),
            ("F6", HIT),
            ("G6", Sunk(Ship::CRUISER)),
        ]);
        assert_eq!(skulls(&target), "E4 E5 E6 F6 G6");
        assert!(target.afloat().eq([Ship::CARRIER, Ship::BATTLESHIP, Ship::SUBMARINE]));
    }
}
