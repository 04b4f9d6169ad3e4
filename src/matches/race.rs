//! A race: Classic, with each player firing at their own pace.
//!
//! The battle holds only the shots that Classic's order has reached, so every public view of a race is that of a
//! Classic match. The rest wait in [`Race`], and are dropped when it ends.

use rand::rngs::StdRng;

use super::clock::Timer;
use super::state::{Phase, PlacementState, Race};
use super::{Ending, GameTime, Match, MatchError, Snowflake, UserId};
use crate::game::{Battle, Coord, Draft, ShotError, Side, View};

impl Race {
    /// Adds a shot, if it is legal after those that its side has fired.
    pub fn add(&mut self, battle: &Battle, side: Side, cells: &[Coord]) -> Result<(), ShotError> {
        let own = battle.view_ahead(side, &self.ahead[side]);
        match *cells {
            _ if own.to_move != side => Err(ShotError::Finished),
            [cell] => own.targets[side].check(cells).map(|()| self.ahead[side].push(cell)),
            _ => Err(ShotError::WrongCount { due: 1, given: cells.len() }),
        }
    }
}

impl Match {
    /// Deals the challenger of a race a fleet, which they may hide before anyone accepts.
    pub fn deal_early(&mut self, event: Snowflake, rng: &mut StdRng) {
        if self.terms.is_race {
            let (race, dealt) = (self.race.get_or_insert_default(), Draft::deal(self.terms.rules, rng));
            let revision = race.early.map_or(0, |old| old.revision.wrapping_add(1));
            race.early =
                Some(PlacementState { revision, changed_by: event, ..PlacementState::new(dealt, false) });
        }
    }

    /// Takes a shot, and plays the battle on as far as both sides' shots allow.
    pub(super) fn fire_in_race(
        &mut self,
        side: Side,
        event: Snowflake,
        cells: &[Coord],
        now: GameTime,
    ) -> Result<(), MatchError> {
        let (Phase::Battle { battle, turn_begun_by, .. }, Some(race)) = (&mut self.phase, &mut self.race)
        else {
            return Err(MatchError::StillPlacing);
        };
        if Some(event) < race.fired_by[side] {
            return Err(MatchError::Overtaken);
        }
        race.add(battle, side, cells).map_err(MatchError::Shot)?;
        race.fired_by[side] = Some(event);
        while battle.winner().is_none() && !race.ahead[battle.to_move()].is_empty() {
            let cell = race.ahead[battle.to_move()].remove(0);
            battle.fire(battle.to_move(), &[cell]).map_err(MatchError::Shot)?;
            (*turn_begun_by, self.timer) = (event, Timer::with_reminder(now, self.terms.turn_time));
        }
        if let Some(winner) = battle.winner() {
            self.end(Ending::Sunk { winner });
        }
        Ok(())
    }

    /// Whether this side may fire in a race's battle. `None` in any other match or phase.
    pub(super) fn may_race_on(&self, side: Side) -> Option<bool> {
        let (Phase::Battle { battle, .. }, Some(race)) = (&self.phase, &self.race) else { return None };
        Some(!battle.is_won_by(side, &race.ahead[side]))
    }

    /// How many shots this side has fired in a race that is on. Only they may know.
    pub fn shots_raced(&self, side: Side) -> Option<usize> {
        let ahead = self.race.as_ref()?.ahead[side].len();
        Some(self.shots().iter().filter(|shot| shot.by == side).count() + ahead)
    }

    /// A race's battle with this side's shots ahead in it.
    pub(super) fn race_view(&self, side: Side) -> Option<View> {
        let (Phase::Battle { battle, .. }, Some(race)) = (&self.phase, &self.race) else { return None };
        Some(battle.view_ahead(side, &race.ahead[side]))
    }

    /// Whether leaving now would be a loss. It goes only by what they know: any shot of theirs, or a public one.
    pub fn loses_by_leaving(&self, user: UserId) -> bool {
        self.side_of(user).is_some_and(|side| self.has_shots() || self.shots_raced(side) > Some(0))
    }
}
