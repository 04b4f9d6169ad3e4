//! Giving the opponent time, and going over to the daily clock.

use std::time::Duration;

use super::clock::Timer;
use super::{
    GameTime, Match, MatchError, MoveReason, Pace, PauseAnswer, PauseRequest, PlaySite, Progress, UserId,
};
use crate::game::Side;

const MOST_IN_HAND: Duration = Duration::from_hours(24);

/// What has been done about the clock this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockChange {
    TimeGiven,
    PauseAsked,
    Paused,
}

impl Match {
    pub(super) fn clock_change(&self) -> Option<ClockChange> {
        let extended = if self.paused_from.is_some() { ClockChange::Paused } else { ClockChange::TimeGiven };
        self.open_pause().map(|_| ClockChange::PauseAsked).or(self.timer.is_extended.then_some(extended))
    }

    /// The request for a pause that waits for an answer.
    pub fn open_pause(&self) -> Option<PauseRequest> {
        self.pause.filter(|request| request.is_open && self.is_under_way())
    }

    /// What came of this side's request for a pause, and when they had made it. It is news until they next fire.
    pub fn pause_answer(&self, asker: Side) -> Option<(PauseAnswer, Progress)> {
        let request = self.pause.filter(|request| request.by == asker && self.is_under_way())?;
        let (answer, given_at) = request.answer?;
        (!self.has_fired_since(asker, given_at)).then_some((answer, request.at))
    }

    /// Closes the request that this side's opponent has open, if there is one.
    pub(super) fn close_pause(&mut self, side: Side, answer: PauseAnswer) {
        let answer = Some((answer, self.progress()));
        if let Some(request) = self.pause.as_mut().filter(|request| request.is_open && request.by != side) {
            (request.is_open, request.answer) = (false, answer);
        }
    }

    /// Gives the other player one more turn's time, or as much of it as keeps them within a day.
    pub(super) fn give_time(&mut self, user: UserId, now: GameTime) -> Result<(), MatchError> {
        if self.waits_for(self.require_side(user)?) {
            return Err(MatchError::NotWaiting);
        }
        let gift = self.terms.turn_time.min((now + MOST_IN_HAND).since(self.timer.deadline));
        if gift < self.terms.turn_time.min(Duration::from_mins(1)) {
            return Err(MatchError::MostTime);
        }
        self.timer = Timer { is_extended: true, ..self.timer.later_by(gift) };
        Ok(())
    }

    pub(super) fn ask_pause(
        &mut self,
        user: UserId,
        daily: Duration,
        now: GameTime,
    ) -> Result<(), MatchError> {
        let (by, at) = (self.require_side(user)?, self.progress());
        match self.pause {
            _ if self.terms.pace == Pace::Daily => return Err(MatchError::AlreadyDaily),
            _ if at == Progress::Placing => return Err(MatchError::StillPlacing),
            _ if self.solo.is_some() => self.go_daily(daily, now),
            Some(last) if last.is_open && last.by != by => {
                self.close_pause(by, PauseAnswer::Accepted);
                self.go_daily(daily, now);
            }
            Some(last) if last.is_open || last.at == at => return Err(MatchError::PauseAsked),
            _ => self.pause = Some(PauseRequest { by, at, is_open: true, answer: None }),
        }
        Ok(())
    }

    pub(super) fn answer_pause(&mut self, user: UserId, answer: PauseAnswer) -> Result<(), MatchError> {
        let side = self.require_side(user)?;
        match self.pause {
            _ if self.terms.pace == Pace::Daily => return Err(MatchError::AlreadyDaily),
            Some(request) if request.is_open && request.by == side => return Err(MatchError::OwnPause),
            Some(request) if request.is_open => self.close_pause(side, answer),
            _ => return Err(MatchError::NoPauseAsked),
        }
        Ok(())
    }

    /// Goes over to the daily clock for good, and leaves the channel if there is anywhere else to play.
    pub(super) fn go_daily(&mut self, daily: Duration, now: GameTime) {
        self.paused_from = Some(self.terms.pace);
        (self.terms.pace, self.terms.turn_time) = (Pace::Daily, daily);
        self.timer = Timer { is_extended: true, ..Timer::with_reminder(now, daily) };
        if let Some(site) = self.venue.fallback_site().filter(|_| self.venue.site == PlaySite::Here) {
            self.venue = self.venue.moved_to(site, MoveReason::Paused);
        }
    }
}
