use super::shot::turn_count;
use super::{
    Answer, Axis, BySide, Coord, Fleet, LARGEST_SALVO, Mode, OceanGrid, Placement, Rules, Shot, ShotError,
    Side, TargetGrid, by_turn,
};

/// Two hidden fleets and the shots at them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: Rules,
    fleets: BySide<Fleet>,
    first: Side,
    shots: Vec<Shot>,
}

/// All that is public about a battle. Fleets that give the same answers give equal views.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct View {
    pub rules: Rules,
    pub shots: Vec<Shot>,
    /// Indexed by who fired.
    pub targets: BySide<TargetGrid>,
    pub to_move: Side,
}

impl View {
    /// The shots of each turn, in order.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Shot]> {
        by_turn(&self.shots)
    }

    pub fn turns_played(&self) -> usize {
        turn_count(&self.shots)
    }

    pub fn last_shooter(&self) -> Option<Side> {
        self.shots.last().map(|shot| shot.by)
    }

    /// How many shots `side` would have if it were their turn.
    pub fn shots_due(&self, side: Side) -> usize {
        match self.rules.mode {
            Mode::Classic => 1,
            Mode::Salvo => self.targets[side]
                .untried()
                .take(self.targets[!side].afloat().count().min(LARGEST_SALVO))
                .count(),
        }
    }
}

impl Battle {
    pub fn new(rules: Rules, fleets: BySide<Fleet>, first: Side) -> Self {
        Self { rules, fleets, first, shots: Vec::new() }
    }

    /// Makes room for the shots of a battle that is about to be loaded from its record.
    pub fn reserve(&mut self, shots: usize) {
        self.shots.reserve_exact(shots);
    }

    pub fn first(&self) -> Side {
        self.first
    }

    /// A live fleet, for the store alone. Everything else looks through [`Self::view`] or [`Self::ocean`].
    pub fn fleet(&self, owner: Side) -> &Fleet {
        &self.fleets[owner]
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The battle as it stood after this many turns.
    pub(super) fn after(&self, turns: usize) -> Self {
        let played = self.shots.partition_point(|shot| usize::from(shot.turn) < turns);
        Self { shots: self.shots[..played].to_vec(), ..*self }
    }

    /// How many turns have been played.
    pub fn turns(&self) -> usize {
        turn_count(&self.shots)
    }

    pub fn to_move(&self) -> Side {
        let goes_again = |shot: &Shot| self.rules.streak && shot.answer != Answer::Miss;
        self.shots.last().map_or(self.first, |shot| if goes_again(shot) { shot.by } else { !shot.by })
    }

    pub fn winner(&self) -> Option<Side> {
        let last = self.shots.last()?.by;
        let sunk = self.shots.iter().filter(|shot| shot.by == last && matches!(shot.answer, Answer::Sunk(_)));
        (sunk.count() == self.rules.ships().len()).then_some(last)
    }

    /// Plays one turn. A refusal leaves the battle untouched.
    pub fn fire(&mut self, by: Side, cells: &[Coord]) -> Result<(), ShotError> {
        if self.winner().is_some() {
            return Err(ShotError::Finished);
        }
        if by != self.to_move() {
            return Err(ShotError::OutOfTurn);
        }
        if !self.is_plainly_legal(by, cells) {
            self.check(by, cells)?;
        }
        self.add(by, cells);
        Ok(())
    }

    fn add(&mut self, by: Side, cells: &[Coord]) {
        let (fleet, turn) = (self.fleets[!by], self.shots.last().map_or(0, |shot| shot.turn + 1));
        // A live match is kept for days, and doubling would waste half of its room.
        self.shots.reserve_exact(cells.len());
        for &at in cells {
            let was_fired_at = |cell| self.shots.iter().any(|shot| shot.by == by && shot.at == cell);
            let answer = fleet.answer(at, self.rules.mode, was_fired_at);
            self.shots.push(Shot { by, turn, at, answer });
        }
    }

    /// A quick check that passes nearly every legal turn without building a grid, which speeds up loading.
    fn is_plainly_legal(&self, by: Side, cells: &[Coord]) -> bool {
        let sinkings = || self.shots.iter().filter(|shot| matches!(shot.answer, Answer::Sunk(_)));
        let afloat = || self.rules.ships().len() - sinkings().filter(|shot| shot.by != by).count();
        let due = if self.rules.mode == Mode::Salvo { afloat().min(LARGEST_SALVO) } else { 1 };
        let is_beside_a_wreck = |cell: Coord| {
            let mut wrecks =
                sinkings().filter(|shot| shot.by == by).filter_map(|shot| self.fleets[!by].ship_at(shot.at));
            wrecks.any(|(_, wreck)| wreck.touches(Placement::new(cell, Axis::Across, 1)))
        };
        let is_new = |(index, cell): (usize, &Coord)| {
            self.rules.size.contains(*cell)
                && !cells[..index].contains(cell)
                && !self.shots.iter().any(|shot| shot.at == *cell && shot.by == by)
                && (self.rules.touching || !is_beside_a_wreck(*cell))
        };
        cells.len() == due && cells.iter().enumerate().all(is_new)
    }

    fn check(&self, by: Side, cells: &[Coord]) -> Result<(), ShotError> {
        let view = self.view();
        let (due, given) = (view.shots_due(by), cells.len());
        if given <= due {
            view.targets[by].check(cells)?;
        }
        if given == due { Ok(()) } else { Err(ShotError::WrongCount { due, given }) }
    }

    pub fn view(&self) -> View {
        let targets = BySide::from_fn(|side| TargetGrid::new(self.rules, &self.shots_by(side)));
        View { rules: self.rules, shots: self.shots.clone(), targets, to_move: self.to_move() }
    }

    /// In Classic, what `side` would know once they had also fired at these cells, whatever the other does meanwhile.
    /// They are to move, unless that sinks the whole fleet.
    pub fn view_ahead(&self, side: Side, cells: &[Coord]) -> View {
        let mut ahead = self.clone();
        for &cell in cells {
            ahead.add(side, &[cell]);
        }
        View { to_move: if ahead.winner().is_some() { !side } else { side }, ..ahead.view() }
    }

    /// Whether these cells are all that `side` has yet to hit.
    pub fn is_won_by(&self, side: Side, cells: &[Coord]) -> bool {
        let is_hit =
            |cell| cells.contains(&cell) || self.shots.iter().any(|shot| shot.by == side && shot.at == cell);
        self.fleets[!side].places().iter().flat_map(|place| place.cells()).all(is_hit)
    }

    pub fn ocean(&self, owner: Side) -> OceanGrid {
        OceanGrid::new(self.rules, &self.fleets[owner], &self.shots_by(!owner))
    }

    fn shots_by(&self, side: Side) -> Vec<Shot> {
        self.shots.iter().filter(|shot| shot.by == side).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mark, Ship};

    fn battle(guest: [&str; 5]) -> Battle {
        let host = ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"].into();
        Battle::new(Rules::CLASSIC, BySide { host, guest: guest.into() }, Side::Host)
    }

    #[test]
    fn a_refused_shot_changes_nothing() {
        let mut battle = battle(["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"]);
        battle.fire(Side::Host, &["B7".into()]).unwrap();
        battle.fire(Side::Guest, &["B7".into()]).unwrap();
        let before = battle.clone();

        let mut fire = |side, cells: &[&str]| {
            battle.fire(side, &cells.iter().map(|&cell| cell.into()).collect::<Vec<_>>())
        };
        assert_eq!(fire(Side::Guest, &["A1"]), Err(ShotError::OutOfTurn));
        assert_eq!(fire(Side::Host, &["A11"]), Err(ShotError::OffBoard));
        assert_eq!(fire(Side::Host, &["B7"]), Err(ShotError::Tried("B7".into(), Mark::Miss)));
        assert_eq!(fire(Side::Host, &["A1", "A2"]), Err(ShotError::WrongCount { due: 1, given: 2 }));
        assert_eq!(battle, before);
    }

    #[test]
    fn wrecks_on_different_cells_look_the_same_while_the_answers_do() {
        let views = [["E6-G6", "E4-E5"], ["E4-G4", "E5-E6"]].map(|[submarine, destroyer]| {
            let mut battle = battle(["A1-A5", "B1-B4", "C1-C3", submarine, destroyer]);
            for cell in ["E4", "E6", "E5"] {
                battle.fire(Side::Host, &[cell.into()]).unwrap();
                battle.fire(Side::Guest, &[cell.into()]).unwrap();
            }
            battle.view()
        });
        assert_eq!(views[0].shots[4].answer, Answer::Sunk(Ship::DESTROYER));
        assert_eq!(views[0], views[1]);
    }
}
