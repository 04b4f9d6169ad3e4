//! Which day it is in a server, whose days may turn at any hour.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};

use crate::matches::Timestamp;

const HOUR: i64 = 3_600_000;
/// When day 0 ends if days turn at midnight, in hours since 1970. Day 1 is 1 June 2026.
const ORIGIN: i64 = 20_605 * 24;

/// A day on which the bot was away for this long at a stretch breaks no streak.
pub const LONG_OUTAGE: Duration = Duration::from_hours(1);
/// In days.
const LONGEST_EXCUSE: DayNumber = 366;

/// As in `Daily #212`.
pub type DayNumber = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    #[serde(deserialize_with = "small")]
    pub number: DayNumber,
    pub ends_at: Timestamp,
}

impl Day {
    pub fn is_over(self, now: Timestamp) -> bool {
        now >= self.ends_at
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calendar {
    /// How many hours after midnight in UTC its days turn. It may be negative, or more than a day.
    #[serde(deserialize_with = "small")]
    offset: i64,
    /// The day on which the hour was last changed, which keeps its end.
    changed_on: Option<Day>,
}

/// Refuses a number that only damage can store, and that would overflow as a time.
fn small<'de, D: Deserializer<'de>>(stored: D) -> Result<i64, D::Error> {
    i32::deserialize(stored).map(i64::from)
}

impl Calendar {
    /// In UTC.
    pub fn hour(self) -> i64 {
        self.offset.rem_euclid(24)
    }

    /// `latest` is the last day that has a puzzle, which keeps its end too.
    pub fn today(self, latest: Option<Day>, now: Timestamp) -> Day {
        let fixed = self.changed_on.into_iter().chain(latest).max_by_key(|day| day.number);
        let by_the_hour = (now.0.cast_signed() / HOUR - ORIGIN - self.offset).div_euclid(24) + 1;
        match fixed {
            Some(day) if !day.is_over(now) => day,
            Some(day) => self.day(by_the_hour.max(day.number + 1)),
            None => self.day(by_the_hour),
        }
    }

    /// Has the days after `today` turn at this hour. The first of them lasts from 13 to 36 hours, so that no one
    /// loses a streak to a short day.
    pub fn with_hour(today: Day, hour: i64) -> Self {
        let before = today.ends_at.0.cast_signed() / HOUR - ORIGIN - 24 * today.number;
        Self { offset: before + (hour - before + 11).rem_euclid(24) - 11, changed_on: Some(today) }
    }

    /// The last day before `today` that had no long outage, and so the last that a streak needs.
    pub fn last_whole_day(self, today: DayNumber, outages: &[(Timestamp, Timestamp)]) -> DayNumber {
        let is_whole = |&number: &DayNumber| {
            let [begins, ends] = [number - 1, number].map(|number| self.day(number).ends_at);
            outages.iter().all(|&(from, to)| to.min(ends).since(from.max(begins)) < LONG_OUTAGE)
        };
        (today - LONGEST_EXCUSE..today).rfind(is_whole).unwrap_or(today - LONGEST_EXCUSE)
    }

    fn day(self, number: DayNumber) -> Day {
        Day { number, ends_at: Timestamp(((ORIGIN + 24 * number + self.offset) * HOUR).cast_unsigned()) }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn at(text: &str) -> Timestamp {
        humantime::parse_rfc3339(text).unwrap().into()
    }

    #[test]
    fn a_day_ends_at_midnight_until_another_hour_is_chosen_and_then_today_still_does() {
        let today = Calendar::default().today(None, at("2026-12-29T10:00:00Z"));
        assert_eq!(today, Day { number: 212, ends_at: at("2026-12-30T00:00:00Z") });

        let calendar = Calendar::with_hour(today, 18);

        assert_eq!(calendar.today(None, at("2026-12-29T23:59:59Z")), today);
        let next = Day { number: 213, ends_at: at("2026-12-30T18:00:00Z") };
        assert_eq!(calendar.today(None, today.ends_at), next);
        assert_eq!(calendar.today(None, next.ends_at).ends_at, at("2026-12-31T18:00:00Z"));
    }

    #[test]
    fn a_streak_needs_yesterday_unless_the_bot_was_away_for_an_hour_of_it() {
        let needed = |from, to| Calendar::default().last_whole_day(212, &[(at(from), at(to))]);

        assert_eq!(needed("2026-12-28T23:01:00Z", "2026-12-29T09:00:00Z"), 211);
        assert_eq!(needed("2026-12-28T23:00:00Z", "2026-12-29T09:00:00Z"), 210);
        assert_eq!(needed("2026-12-20T12:00:00Z", "2026-12-29T09:00:00Z"), 202);
        assert_eq!(needed("2026-12-20T12:00:00Z", "2026-12-27T09:00:00Z"), 211);
    }

    #[test]
    fn however_the_hour_is_changed_no_day_is_skipped_repeated_or_very_short() {
        let (mut rng, mut calendar) = (StdRng::seed_from_u64(1), Calendar::default());
        let mut now = at("2026-12-29T00:00:00Z");
        let mut day = calendar.today(None, now);
        for _ in 0..20_000 {
            if rng.random_bool(0.05) {
                let hour = rng.random_range(0..24);
                calendar = Calendar::with_hour(day, hour);
                assert_eq!(calendar.hour(), hour);
            }
            now = Timestamp(now.0 + 3_600_000);
            let next = calendar.today(rng.random_bool(0.5).then_some(day), now);
            if day.is_over(now) {
                let hours = next.ends_at.since(day.ends_at).as_secs() / 3600;
                assert!(next.number == day.number + 1 && (13..=36).contains(&hours), "{day:?} {next:?}");
                assert_eq!(next.ends_at.0.cast_signed() / HOUR % 24, calendar.hour());
            } else {
                assert_eq!(next, day);
            }
            day = next;
        }
    }
}
