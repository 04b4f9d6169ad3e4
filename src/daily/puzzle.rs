//! One day's hidden fleet.

use super::{Attempt, AttemptView, Day};
use crate::game::{Coord, Fleet, Mode, OceanGrid, Preset, Rules, Shot, ShotError, Side, TargetGrid};
use crate::matches::{Snowflake, Timestamp};
use crate::opponent::{self, Clues, Effort, Level};

pub fn rules() -> Rules {
    Preset::Quick.rules(Mode::Classic)
}

#[derive(Clone, Copy)]
pub struct Puzzle {
    pub day: Day,
    fleet: Fleet,
    /// The admiral's mean on this fleet, once that has been worked out.
    pub par: Option<u32>,
}

impl Puzzle {
    pub fn new(day: Day, fleet: Fleet) -> Self {
        Self { day, fleet, par: None }
    }

    /// For the store alone, as in `A1-A4 C1-C3 E1-E2`.
    pub fn stored_fleet(&self) -> String {
        self.fleet.names().join(" ")
    }

    pub fn from_stored(day: Day, fleet: &str, par: Option<u32>) -> Option<Self> {
        Some(Self { day, fleet: Fleet::from_names(fleet.split(' '), rules())?, par })
    }

    /// The fleet, once its day is over.
    pub fn revealed(&self, now: Timestamp) -> Option<OceanGrid> {
        self.day.is_over(now).then(|| OceanGrid::new(rules(), &self.fleet, &[]))
    }

    pub fn view(&self, attempt: &Attempt) -> AttemptView {
        let shots = self.shots(&attempt.cells());
        let (target, Attempt { last_event, streak, .. }) = (TargetGrid::new(rules(), &shots), attempt);
        let par = self.par.filter(|_| target.afloat().next().is_none());
        AttemptView { day: self.day, shots, target, last_event: *last_event, streak: *streak, par }
    }

    /// Fires one shot, and gives the score if it makes a result that counts. A refusal, or a repeat of the last
    /// shot's event, leaves the attempt untouched.
    pub fn fire(
        &self,
        attempt: &mut Attempt,
        cell: Coord,
        event: Snowflake,
    ) -> Result<Option<u32>, ShotError> {
        let before = self.view(attempt);
        if event == before.last_event && !before.shots.is_empty() {
            return Ok(None);
        }
        if before.is_finished() {
            return Err(ShotError::Finished);
        }
        before.target.check(&[cell])?;
        attempt.add(cell, event);
        let after = self.view(attempt);
        Ok((after.is_finished() && !self.day.is_over(event.time())).then(|| after.score()))
    }

    /// The admiral's mean on this fleet, to the nearest shot. Its games differ only in which of eight ways it turns
    /// the board. `pause` is called before each shot, and stops it by giving `None`.
    pub fn work_out_par(&self, pause: &dyn Fn() -> Option<()>) -> Option<u32> {
        Some(((0..8).map(|way| self.admirals_score(way, pause)).sum::<Option<u32>>()? + 4) / 8)
    }

    fn admirals_score(&self, seed: u64, pause: &dyn Fn() -> Option<()>) -> Option<u32> {
        let mut cells = Vec::new();
        loop {
            let clues = Clues { rules: rules(), shots: self.shots(&cells) };
            if clues.target().afloat().next().is_none() {
                return cells.len().try_into().ok();
            }
            pause()?;
            cells.push(*opponent::choose(&clues, 1, Level::Admiral, seed, Effort::Exact).cells.first()?);
        }
    }

    fn shots(&self, cells: &[Coord]) -> Vec<Shot> {
        let shot = |(turn, &at): (u16, &Coord)| {
            let answer = self.fleet.answer(at, Mode::Classic, |cell| cells[..turn.into()].contains(&cell));
            Shot { by: Side::Host, turn, at, answer }
        };
        (0..).zip(cells).map(shot).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::game::{Battle, BySide};

    const BEGUN: Snowflake = Snowflake(1 << 60);

    fn day() -> Day {
        Day { number: 1, ends_at: (BEGUN + Duration::from_secs(100)).time() }
    }

    fn second(count: u64) -> Snowflake {
        BEGUN + Duration::from_secs(count)
    }

    #[test]
    fn its_answers_are_a_battles_and_it_takes_each_cell_once_until_the_fleet_is_sunk() {
        for seed in 0..200 {
            let rng = &mut StdRng::seed_from_u64(seed);
            let (puzzle, mut attempt) =
                (Puzzle::new(day(), Fleet::random(rules(), rng)), Attempt::new("Ane", BEGUN));
            let mut battle = Battle::new(rules(), BySide::from_fn(|_| puzzle.fleet), Side::Host);
            let mut cells: Vec<_> = rules().size.cells().collect();
            cells.shuffle(rng);
            for (count, cell) in (1..).zip(cells) {
                let outcome = puzzle.fire(&mut attempt, cell, second(count));
                if battle.fire(Side::Host, &[cell]).is_err() {
                    assert_eq!(outcome, Err(ShotError::Finished));
                    continue;
                }
                assert_eq!(outcome, Ok(battle.winner().map(|_| u32::try_from(count).unwrap())));
                assert_eq!(puzzle.fire(&mut attempt, cell, second(count)), Ok(None), "a repeat");
                assert!(puzzle.fire(&mut attempt, cell, second(99)).is_err());
                assert_eq!(puzzle.view(&attempt).target, battle.view().targets[Side::Host]);
                let _ = battle.fire(Side::Guest, &[cell]);
            }
        }
    }

    #[test]
    fn a_last_shot_after_the_turn_makes_no_result_and_only_then_is_the_fleet_shown() {
        let puzzle = Puzzle::from_stored(day(), "A1-A4 C1-C3 E1-E2", Some(20)).unwrap();
        let mut attempt = Attempt::new("Ane", BEGUN);
        for (count, cell) in (1..).zip(["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1"]) {
            assert_eq!(puzzle.fire(&mut attempt, cell.into(), second(count)), Ok(None));
        }
        assert_eq!(puzzle.view(&attempt).par, None);

        assert_eq!(puzzle.fire(&mut attempt.clone(), "E2".into(), second(99)), Ok(Some(9)));
        assert_eq!(puzzle.fire(&mut attempt, "E2".into(), second(100)), Ok(None));

        assert_eq!(puzzle.view(&attempt).par, Some(20));
        assert_eq!([99, 100].map(|count| puzzle.revealed(second(count).time()).is_some()), [false, true]);
    }

    #[test]
    fn par_is_the_admirals_mean_on_that_fleet_and_not_one_game() {
        for seed in 0..4 {
            let puzzle = Puzzle::new(day(), Fleet::random(rules(), &mut StdRng::seed_from_u64(seed)));
            let games: Vec<_> =
                (100..116).map(|seed| puzzle.admirals_score(seed, &|| Some(())).unwrap()).collect();
            let (par, mean) =
                (puzzle.work_out_par(&|| Some(())).unwrap(), f64::from(games.iter().sum::<u32>()) / 16.0);
            assert!(
                (f64::from(par) - mean).abs() <= 0.5 && games.iter().any(|game| game.abs_diff(par) >= 2),
                "{par} {games:?}"
            );
        }
    }
}
