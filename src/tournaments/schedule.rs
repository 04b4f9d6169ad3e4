//! A start at a set time, its reminder, and the series that it may be part of.

use std::time::Duration;

use super::{Reminder, Schedule, Tournament, TournamentPhase};
use crate::local_time::Weekly;
use crate::matches::{Timestamp, TournamentId};

/// A start that the bot was away for is still held this late.
const LATEST_START: Duration = Duration::from_hours(1);
/// A start that is any later was missed by the bot, so its lapse is no one else's doing.
const ON_TIME: Duration = Duration::from_mins(5);
pub const LAPSES_THAT_END_A_SERIES: u8 = 3;

impl Schedule {
    /// The same, in the first week whose time is after `time`.
    fn after(self, time: Timestamp) -> Option<Self> {
        Some(Self { at: self.weekly?.after(time)?, reminder: Reminder::NotYet, ..self })
    }
}

impl Tournament {
    pub fn set_schedule(&mut self, schedule: Schedule) {
        self.phase = TournamentPhase::Open { until: schedule.at, starts_itself: true };
        self.schedule = Some(schedule);
    }

    pub fn weekly(&self) -> Option<Weekly> {
        self.schedule?.weekly
    }

    /// Whether this is the lapse that ends its series.
    pub fn is_the_last_lapse(&self) -> bool {
        self.schedule.is_some_and(|it| it.weekly.is_some() && it.lapses >= LAPSES_THAT_END_A_SERIES)
    }

    /// The next of its series, once it is over. That is for the week after its own, even if it was started early.
    pub fn next_in_series(&self, id: TournamentId) -> Option<Self> {
        let own = self.schedule.filter(|_| self.is_over() && !self.is_the_last_lapse())?;
        let mut next = Self::new(id, self.setup, self.creator, None);
        (next.name, next.is_official, next.epoch) = (self.name.clone(), self.is_official, self.epoch);
        next.set_schedule(own.after(own.at)?);
        Some(next)
    }

    pub fn note_reminded(&mut self) {
        if let Some(schedule) = self.schedule.as_mut().filter(|it| it.reminder == Reminder::Due) {
            schedule.reminder = Reminder::Sent;
        }
    }

    /// Makes its reminder due, or puts off a start that is too late. A single event then waits to be started by hand.
    pub(super) fn follow_schedule(&mut self, now: Timestamp) {
        let Some(mut schedule) = self.schedule.filter(|_| self.is_open()) else { return };
        if now > schedule.at + LATEST_START {
            let Some(later) = schedule.after(now - LATEST_START) else {
                (self.schedule, self.phase) = (None, TournamentPhase::open(now, None));
                return;
            };
            schedule = later;
        }
        if schedule.reminder_at().is_some_and(|time| time <= now) {
            schedule.reminder = Reminder::Due;
        }
        self.set_schedule(schedule);
    }

    pub(super) fn lapse(&mut self, now: Timestamp) {
        if let Some(schedule) = self.schedule.as_mut().filter(|it| now <= it.at + ON_TIME) {
            schedule.lapses = schedule.lapses.saturating_add(1);
        }
        self.end(TournamentPhase::Lapsed);
    }
}
