use super::{Answer, BySide, Coord, Fleet, Ocean, Rules, Ship, Side, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub at: Coord,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotError {
    Finished,
    OutOfTurn,
    WrongCount { given: usize },
    OffBoard,
    Tried(Coord, Answer),
}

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
#[cfg_attr(test, derive(Debug))]
pub struct View {
    pub shots: Vec<Shot>,
    /// Indexed by who fired.
    pub targets: BySide<Target>,
    pub to_move: Side,
}

impl Battle {
    pub fn new(rules: Rules, fleets: BySide<Fleet>, first: Side) -> Self {
        Self { rules, fleets, first, shots: Vec::new() }
    }

    pub fn first(&self) -> Side {
        self.first
    }

    /// How many turns have been played.
    pub fn turns(&self) -> usize {
        self.shots.len()
    }

    pub fn to_move(&self) -> Side {
        self.shots.last().map_or(self.first, |shot| !shot.by)
    }

    pub fn winner(&self) -> Option<Side> {
        let last = self.shots.last()?.by;
        let sunk = self.shots_by(last).filter(|shot| matches!(shot.answer, Answer::Sunk(_)));
        (sunk.count() == Ship::ALL.len()).then_some(last)
    }

    /// Plays one turn. A refusal leaves the battle untouched.
    pub fn fire(&mut self, by: Side, cells: &[Coord]) -> Result<(), ShotError> {
        if self.winner().is_some() {
            return Err(ShotError::Finished);
        }
        if by != self.to_move() {
            return Err(ShotError::OutOfTurn);
        }
        let &[at] = cells else {
            return Err(ShotError::WrongCount { given: cells.len() });
        };
        if !self.rules.size.contains(at) {
            return Err(ShotError::OffBoard);
        }
        if let Some(earlier) = self.shots_by(by).find(|shot| shot.at == at) {
            return Err(ShotError::Tried(at, earlier.answer));
        }
        let fleet = &self.fleets[!by];
        let struck = |cell| cell == at || self.shots_by(by).any(|shot| shot.at == cell);
        let answer = match fleet.ship_at(at) {
            None => Answer::Miss,
            Some(ship) if fleet[ship].cells().all(struck) => Answer::Sunk(ship),
            Some(_) => Answer::Hit,
        };
        self.shots.push(Shot { by, at, answer });
        Ok(())
    }

    pub fn view(&self) -> View {
        let targets = BySide::from_fn(|side| {
            let answers: Vec<_> = self.shots_by(side).map(|shot| (shot.at, shot.answer)).collect();
            Target::new(self.rules.size, &answers)
        });
        View { shots: self.shots.clone(), targets, to_move: self.to_move() }
    }

    pub fn ocean(&self, owner: Side) -> Ocean {
        let incoming: Vec<_> = self.shots_by(!owner).map(|shot| shot.at).collect();
        Ocean::new(self.rules.size, &self.fleets[owner], &incoming)
    }

    fn shots_by(&self, side: Side) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.by == side)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::game::{Mark, Size};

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
        assert_eq!(fire(Side::Host, &["B7"]), Err(ShotError::Tried("B7".into(), Answer::Miss)));
        assert_eq!(fire(Side::Host, &["A1", "A2"]), Err(ShotError::WrongCount { given: 2 }));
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
        assert_eq!(views[0].shots[4].answer, Answer::Sunk(Ship::Destroyer));
        assert_eq!(views[0], views[1]);
    }

    #[test]
    fn on_every_size_the_seventeenth_hit_wins_and_skulls_lie_only_on_wrecks() {
        let mut rng = StdRng::seed_from_u64(4);
        for side in (6..=26).chain([6; 40]) {
            let rules = Rules { size: Size::new(side).unwrap() };
            let fleets = BySide::from_fn(|_| Fleet::random(rules, &mut rng));
            let mut plans = BySide::from_fn(|_| rules.size.cells().collect::<Vec<_>>());
            plans.host.shuffle(&mut rng);
            plans.guest.shuffle(&mut rng);
            let mut hits = BySide::<u8>::default();
            let mut battle = Battle::new(rules, fleets, Side::Guest);

            for shooter in [Side::Guest, Side::Host].into_iter().cycle() {
                let cell = plans[shooter].pop().unwrap();
                battle.fire(shooter, &[cell]).unwrap();
                let is_hit = fleets[!shooter].ship_at(cell).is_some();
                assert_eq!(battle.shots.last().unwrap().answer != Answer::Miss, is_hit);
                if !is_hit {
                    continue;
                }
                hits[shooter] += 1;
                let (target, ocean) = (&battle.view().targets[shooter], battle.ocean(!shooter));
                for cell in rules.size.cells().filter(|&cell| target.grid.mark(cell) == Mark::Sunk) {
                    assert_eq!(ocean.grid.mark(cell), Mark::Sunk);
                }
                assert_eq!(battle.winner(), (hits[shooter] == 17).then_some(shooter));
                if hits[shooter] == 17 {
                    assert_eq!(battle.fire(!shooter, &[cell]), Err(ShotError::Finished));
                    break;
                }
            }
        }
    }
}
