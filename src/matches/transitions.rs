//! Every way in which a match moves on.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;

use super::clock::{Reminder, Timer};
use super::state::{Phase, PlacementState};
use super::{
    Action, ActionRequest, Challenge, Ending, GameTime, Match, MatchError, Pace, PauseAnswer, Player,
    Progress, Revision, Seat, Snowflake, UserId, Venue, Via,
};
use crate::game::{Battle, BySide, Coord, Draft, Fleet, MOST_SHIPS, Preset, ShotError, Side};

impl Match {
    pub fn apply(&self, act: &ActionRequest, now: GameTime, rng: &mut StdRng) -> Result<Self, MatchError> {
        if self.progress() == Progress::Over {
            return Err(MatchError::Over);
        }
        if act.event < self.opened_by {
            return Err(MatchError::Overtaken);
        }
        let (user, rules) = (act.by.id, self.terms.rules);
        if let Some(revision @ (Revision::Fleet(_) | Revision::Turn(_))) = act.expected
            && self.revision(self.fleet_side(user)?) != Some(revision)
        {
            return Err(MatchError::Stale);
        }
        let mut next = self.clone();
        match &act.action {
            Action::Accept => next.accept(act, now, rng)?,
            Action::Decline => next.decline(user)?,
            Action::Cancel => next.cancel(user)?,
            Action::ChangePreset(preset) => {
                next.change_preset(user, *preset)?;
                if next.terms != self.terms {
                    next.deal_early(act.event, rng);
                }
            }
            Action::Place(orders) => {
                next.redraft(act, |own| {
                    Ok((own.draft.place(orders, rng).map_err(MatchError::Place)?, None))
                })?;
            }
            Action::Shuffle => next.redraft(act, |own| Ok((Draft::deal(rules, rng), own.to_undo())))?,
            Action::Reuse(fleet) => next.redraft(act, |own| {
                let fleet = Fleet::new(fleet.places(), rules).ok_or(MatchError::Stale)?;
                Ok((Draft::new(rules, fleet, &[true; MOST_SHIPS]), own.to_undo()))
            })?,
            Action::Undo => next.redraft(act, |own| Ok((own.undo.ok_or(MatchError::Stale)?, None)))?,
            Action::Ready => next.ready(act, now, rng)?,
            Action::Fire { cells, from } => next.fire((user, act.event), cells, *from, now)?,
            Action::Hint => next.take_hint(user)?,
            Action::GiveTime | Action::AskPause(_) | Action::AcceptPause(_) | Action::DeclinePause
                if self.tournament.is_some() =>
            {
                self.require_side(user)?;
                return Err(MatchError::InTournament);
            }
            Action::GiveTime => next.give_time(user, now)?,
            Action::AskPause(daily) => next.ask_pause(user, *daily, now)?,
            Action::AcceptPause(daily) => {
                next.answer_pause(user, PauseAnswer::Accepted)?;
                next.go_daily(*daily, now);
            }
            Action::DeclinePause => next.answer_pause(user, PauseAnswer::Declined)?,
            Action::Resign => next.resign(self.require_side(user)?),
            Action::Abort if self.loses_by_leaving(user) => {
                return Err(MatchError::OwnBattle);
            }
            Action::Abort => next.end(Ending::Aborted),
        }
        Ok(next)
    }

    /// The state that time alone leads to, if it differs: a reminder falls due or a deadline passes.
    /// The computer never wins on a short clock: its match goes over to one of `daily` a turn.
    pub fn tick(&self, now: GameTime, daily: Duration) -> Option<Self> {
        if now < self.next_tick()? || self.waits_for_computer() {
            return None;
        }
        let ending = match &self.phase {
            Phase::Dropped(..) | Phase::Over { .. } => return None,
            Phase::Challenge(_) => Ending::Lapsed,
            // No one is to blame for a match that they were never told of.
            _ if self.is_clock_held() => Ending::Aborted,
            Phase::Battle { battle, .. } if battle.turns() > 0 => {
                Ending::OutOfTime { winner: !battle.to_move() }
            }
            Phase::Placing { .. } | Phase::Battle { .. } => {
                Ending::NoShow(BySide::from_fn(|side| self.waits_for(side)))
            }
        };
        let mut next = self.clone();
        if now < self.timer.deadline {
            next.timer.reminder = Reminder::Given;
        } else if self.solo.is_some() && ending.winner().is_some() && self.terms.pace != Pace::Daily {
            next.go_daily(daily, now);
        } else {
            next.end(ending);
        }
        Some(next)
    }

    /// The same turn with more time, if the match is still at `progress`.
    pub fn postponed(&self, progress: Progress, span: Duration) -> Option<Self> {
        let is_same_turn = self.progress() == progress && matches!(progress, Progress::Turn(_));
        is_same_turn.then(|| Self { timer: self.timer.later_by(span), ..self.clone() })
    }

    /// The same match, played somewhere else.
    pub fn with_venue(&self, venue: Venue) -> Self {
        Self { venue, ..self.clone() }
    }

    /// The state that being removed from its server leads to, unless it is over already.
    pub fn with_bot_removed(&self) -> Option<Self> {
        self.with_ending(Ending::BotRemoved)
    }

    /// The match with no result, as when a player is removed from its tournament. `None` if it is over already.
    pub fn with_ending(&self, ending: Ending) -> Option<Self> {
        self.deadline()?;
        let mut next = self.clone();
        next.end(ending);
        Some(next)
    }

    /// The state that `user` leaving for good leads to, unless it is over already.
    pub fn abandoned_by(&self, user: UserId) -> Option<Self> {
        self.deadline()?;
        let mut next = self.clone();
        match self.side_of(user) {
            Some(side) => next.resign(side),
            None => next.cancel(user).or_else(|_| next.decline(user)).ok()?,
        }
        Some(next)
    }

    /// The challenge that `by` makes by pressing **Rematch**. Whoever fired second starts.
    pub fn rematch(&self, by: &Player) -> Result<Challenge, MatchError> {
        let side = self.require_side(by.id)?;
        if self.tournament.is_some() {
            return Err(MatchError::InTournament);
        }
        let Phase::Over { seats, battle, .. } = &self.phase else {
            return Err(MatchError::AlreadyAccepted);
        };
        let fired = battle.as_ref().filter(|battle| battle.turns() > 0);
        Ok(Challenge {
            starter: fired.map(|battle| if battle.first() == side { Side::Guest } else { Side::Host }),
            rematch_of: Some(self.id),
            ..Challenge::new(by.clone(), Some(seats[!side].player.clone()))
        })
    }

    /// The side that `user` plays, or why they have none.
    pub fn require_side(&self, user: UserId) -> Result<Side, MatchError> {
        match self.phase {
            Phase::Challenge(_) => Err(MatchError::NotAccepted),
            Phase::Dropped(..) => Err(MatchError::Over),
            _ => self.side_of(user).ok_or(MatchError::NotAPlayer),
        }
    }

    /// Like [`Self::require_side`], but also for the challenger of a race, who has a fleet before anyone accepts.
    pub fn fleet_side(&self, user: UserId) -> Result<Side, MatchError> {
        self.side_named(user).filter(|_| self.is_placing(user)).map_or_else(|| self.require_side(user), Ok)
    }

    /// The side that `user` plays, if it is their turn to fire.
    pub fn shooter(&self, user: UserId) -> Result<Side, MatchError> {
        let side = self.require_side(user)?;
        if let Some(may_fire) = self.may_race_on(side) {
            return may_fire.then_some(side).ok_or(MatchError::RaceFinished);
        }
        match &self.phase {
            Phase::Battle { battle, .. } if battle.to_move() == side => Ok(side),
            Phase::Battle { .. } => Err(MatchError::Shot(ShotError::OutOfTurn)),
            Phase::Placing { .. } => Err(MatchError::StillPlacing),
            _ => Err(MatchError::Over),
        }
    }

    pub(super) fn challenge(&self) -> Result<&Challenge, MatchError> {
        self.pending().ok_or(MatchError::AlreadyAccepted)
    }

    fn challenge_to(&self, user: UserId) -> Result<&Challenge, MatchError> {
        let challenge = self.challenge()?;
        if challenge.host.id == user {
            Err(MatchError::OwnChallenge)
        } else if challenge.invited.as_ref().is_some_and(|invited| invited.id != user) {
            Err(MatchError::NotInvited)
        } else {
            Ok(challenge)
        }
    }

    fn accept(&mut self, act: &ActionRequest, now: GameTime, rng: &mut StdRng) -> Result<(), MatchError> {
        let (guest, challenge) = (&act.by, self.challenge_to(act.by.id)?);
        if act.expected.is_some_and(|seen| seen != Revision::Terms(challenge.revision)) {
            return Err(MatchError::TermsChanged);
        }
        let players = BySide { host: challenge.host.clone(), guest: guest.clone() };
        self.begin_placing(&players, challenge.starter, now, rng);
        Ok(())
    }

    pub(super) fn begin_placing(
        &mut self,
        players: &BySide<Player>,
        starter: Option<Side>,
        now: GameTime,
        rng: &mut StdRng,
    ) {
        let mut players = players.clone();
        Player::tell_apart([&mut players.host, &mut players.guest]);
        let mut early = self.race.as_mut().and_then(|race| race.early.take());
        let dealt = |_| {
            early.take().unwrap_or_else(|| PlacementState::new(Draft::deal(self.terms.rules, rng), false))
        };
        let placing = BySide::from_fn(dealt).into();
        self.phase = Phase::Placing {
            seats: BySide::from_fn(|side| Seat { player: players[side].clone(), via: Via::Channel }),
            placing,
            starter,
        };
        self.timer = Timer::with_reminder(now, self.terms.placing_time());
    }

    /// A rematch keeps its rules, as it is accepted from buttons that do not show them.
    fn change_preset(&mut self, user: UserId, preset: Preset) -> Result<(), MatchError> {
        let Phase::Challenge(challenge) = &mut self.phase else { return Err(MatchError::AlreadyAccepted) };
        if challenge.host.id != user || challenge.rematch_of.is_some() {
            return Err(MatchError::NotTheirMenu);
        }
        let rules =
            challenge.overrides.apply_to(preset.rules(self.terms.rules.mode)).map_err(MatchError::Rules)?;
        challenge.revision = challenge.revision.wrapping_add((rules != self.terms.rules).into());
        self.terms.rules = rules;
        Ok(())
    }

    fn decline(&mut self, user: UserId) -> Result<(), MatchError> {
        if self.challenge_to(user)?.invited.is_none() {
            return Err(MatchError::NothingToDecline);
        }
        self.end(Ending::Declined);
        Ok(())
    }

    fn cancel(&mut self, user: UserId) -> Result<(), MatchError> {
        if self.challenge()?.host.id != user {
            return Err(MatchError::NotChallenger);
        }
        self.end(Ending::Cancelled);
        Ok(())
    }

    /// The actor's placement state, unless they have changed it since they sent this action.
    fn placement_state(&mut self, act: &ActionRequest) -> Result<&mut PlacementState, MatchError> {
        let side = self.fleet_side(act.by.id)?;
        let own = match &mut self.phase {
            Phase::Placing { placing, .. } => &mut placing[side],
            _ => self.race.as_mut().and_then(|race| race.early.as_mut()).ok_or(MatchError::FleetLocked)?,
        };
        if act.event < own.changed_by {
            return Err(MatchError::Overtaken);
        }
        own.changed_by = act.event;
        Ok(own)
    }

    /// Changes the actor's fleet. `change` gives the new one, and the one that **Undo** would bring back.
    fn redraft(
        &mut self,
        act: &ActionRequest,
        change: impl FnOnce(&PlacementState) -> Result<(Draft, Option<Draft>), MatchError>,
    ) -> Result<(), MatchError> {
        let own = self.placement_state(act)?;
        let (draft, undo) = change(own)?;
        *own = PlacementState { draft, undo, revision: own.revision.wrapping_add(1), ready: false, ..*own };
        Ok(())
    }

    fn ready(&mut self, act: &ActionRequest, now: GameTime, rng: &mut StdRng) -> Result<(), MatchError> {
        self.placement_state(act)?.ready = true;
        if let Phase::Placing { seats, placing, starter } = &self.phase
            && placing.host.ready
            && placing.guest.ready
        {
            let first = starter.unwrap_or_else(|| if rng.random() { Side::Host } else { Side::Guest });
            let fleets = BySide::from_fn(|side| *placing[side].draft.fleet());
            let battle = Battle::new(self.terms.rules, fleets, first);
            self.phase = Phase::Battle { seats: seats.clone(), battle, turn_begun_by: act.event };
            self.timer = Timer::with_reminder(now, self.terms.turn_time);
        }
        Ok(())
    }

    pub(super) fn fire(
        &mut self,
        (user, event): (UserId, Snowflake),
        cells: &[Coord],
        from: Via,
        now: GameTime,
    ) -> Result<(), MatchError> {
        let side = self.shooter(user)?;
        if self.terms.is_race {
            return self.fire_in_race(side, event, cells, now);
        }
        let Phase::Battle { seats, battle, turn_begun_by } = &mut self.phase else {
            return Err(MatchError::StillPlacing);
        };
        if event < *turn_begun_by {
            return Err(MatchError::Overtaken);
        }
        battle.fire(side, cells).map_err(MatchError::Shot)?;
        seats[side].via = from;
        *turn_begun_by = event;
        let winner = battle.winner();
        self.close_pause(side, PauseAnswer::Lapsed);
        match winner {
            Some(winner) => self.end(Ending::Sunk { winner }),
            None => self.timer = Timer::with_reminder(now, self.terms.turn_time),
        }
        Ok(())
    }

    fn resign(&mut self, side: Side) {
        let loses_by_leaving = self.player(side).is_some_and(|player| self.loses_by_leaving(player.id));
        let ending =
            if loses_by_leaving { Ending::Resigned { winner: !side } } else { Ending::Withdrawn(side) };
        self.end(ending);
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.race = None;
        self.phase = match self.phase.clone() {
            Phase::Challenge(challenge) => Phase::Dropped(challenge, ending),
            Phase::Placing { seats, .. } => Phase::Over { seats, battle: None, ending },
            Phase::Battle { seats, battle, .. } => Phase::Over { seats, battle: Some(battle), ending },
            ended @ (Phase::Dropped(..) | Phase::Over { .. }) => ended,
        };
    }
}
