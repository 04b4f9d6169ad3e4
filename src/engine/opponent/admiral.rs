use super::odds::Odds;
use super::score::{Candidates, Scorer, ShipMask};
use super::{Clues, Effort, odds, search};
use crate::game::{Answer, Cells, Coord, Mode, Shot, Size};

/// A salvo's cell that is less likely than this to hit is taken to miss, while the next is chosen.
const DOUBTFUL: f64 = 0.5;

/// Picks the turn, as if the board were turned or mirrored in one of the eight ways, which `seed` picks.
pub fn choose(clues: &Clues, due: usize, seed: u64, effort: Effort) -> Choice {
    let size = clues.rules.size;
    let flip = |is_flipped: bool, line: u8| if is_flipped { size.width() - 1 - line } else { line };
    let mirror = |cell: Coord| Coord::new(flip(seed & 1 != 0, cell.row), flip(seed & 2 != 0, cell.column));
    let swap = |cell: Coord| if seed & 4 != 0 { Coord::new(cell.column, cell.row) } else { cell };

    let shots = clues.shots.iter().map(|shot| Shot { at: swap(mirror(shot.at)), ..*shot }).collect();
    let turned = Clues { rules: clues.rules, shots };
    let Choice { cells, saving } =
        if size.fits_two_words() { turn::<2>(turned, due, effort) } else { turn::<11>(turned, due, effort) };
    let mut cells: Vec<_> = cells.into_iter().map(|cell| mirror(swap(cell))).collect();
    // A salvo must be fired whole, even if fewer cells could hold a ship.
    if cells.len() < due {
        let spare: Vec<_> =
            clues.target().untried().filter(|cell| !cells.contains(cell)).take(due - cells.len()).collect();
        cells.extend(spare);
    }
    Choice { cells, saving }
}

fn turn<const W: usize>(clues: Clues, due: usize, effort: Effort) -> Choice {
    match clues.rules.mode {
        Mode::Classic => shot::<W>(&clues, effort).unwrap_or(Choice { cells: Vec::new(), saving: 0.0 }),
        Mode::Salvo => Choice { cells: salvo::<W>(clues, due), saving: 0.0 },
    }
}

fn shot<const W: usize>(clues: &Clues, effort: Effort) -> Option<Choice> {
    let size = clues.rules.size;
    let position = Position::<W>::new(clues, effort);
    let (candidates, mut scorer) = (position.candidates(), Scorer::new(clues.rules));
    let scored = scorer.best(candidates, Cells::NONE);
    let last_ship = candidates.last_ship().filter(|_| !clues.rules.preset.is_crowded());
    let usual = last_ship.map_or(scored, |last_ship| last_ship.shot(&scorer.patterns))?;
    let better = (effort == Effort::Full)
        .then(|| search::improve(clues, &position.odds, candidates, &mut scorer, usual));
    let (cell, saving) = better.flatten().unwrap_or((usual, 0.0));
    Some(Choice { cells: vec![cell_at(size, cell)?], saving })
}

/// Picks a salvo cell by cell. It counts again for each, so it uses quick odds.
fn salvo<const W: usize>(mut clues: Clues, due: usize) -> Vec<Coord> {
    let size = clues.rules.size;
    let (mut cells, mut scorer) = (Vec::new(), Scorer::<W>::new(clues.rules));
    let mut position = Position::new(&clues, Effort::Quick);
    while let Some(index) =
        scorer.best(position.candidates(), cells.iter().map(|&cell| size.index(cell)).collect())
        && let Some(cell) = cell_at(size, index)
    {
        cells.push(cell);
        if cells.len() >= due {
            break;
        }
        if scorer.cells[index][0] < DOUBTFUL * position.odds.fleets {
            clues.add(cell, Answer::Miss);
            position = Position::new(&clues, Effort::Quick);
        }
    }
    cells
}

fn cell_at(size: Size, index: usize) -> Option<Coord> {
    let side = usize::from(size.width());
    Some(Coord::new((index / side).try_into().ok()?, (index % side).try_into().ok()?))
}

struct Position<const W: usize> {
    odds: Odds,
    masks: Vec<ShipMask<W>>,
    present: Vec<(usize, f64)>,
    tried: Cells<W>,
}

impl<const W: usize> Position<W> {
    fn new(clues: &Clues, effort: Effort) -> Self {
        let (size, odds) = (clues.rules.size, odds(clues, effort));
        Self {
            masks: odds.placements.iter().map(|&(ship, place, _)| ShipMask::new(ship, place, size)).collect(),
            present: odds.placements.iter().map(|&(.., fleets)| fleets).enumerate().collect(),
            tried: clues.shots.iter().map(|shot| size.index(shot.at)).collect(),
            odds,
        }
    }

    fn candidates(&self) -> Candidates<'_, W> {
        Candidates { masks: &self.masks, present: &self.present, fleets: self.odds.fleets, tried: self.tried }
    }
}

pub struct Choice {
    pub cells: Vec<Coord>,
    /// The shots that searching is expected to save, compared with [`Effort::Exact`] from here on.
    pub saving: f64,
}
