use serde::{Deserialize, Serialize};

use super::DayNumber;

/// One person's results that counted in one server, or the server's own. It is stored as JSON under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub days: u32,
    shots: u32,
    last_day: Option<DayNumber>,
    /// The days in a row that end with `last_day`.
    streak: u32,
    pub best_streak: u32,
}

impl Record {
    /// Adds a result, and gives the streak that it makes. `needed` is the last day that a streak cannot miss.
    pub fn add(&mut self, day: DayNumber, needed: DayNumber, shots: u32) -> u32 {
        if self.last_day >= Some(day) {
            return self.streak;
        }
        let streak = self.streak(needed).saturating_add(1);
        *self = Self {
            days: self.days.saturating_add(1),
            shots: self.shots.saturating_add(shots),
            last_day: Some(day),
            streak,
            best_streak: self.best_streak.max(streak),
        };
        streak
    }

    /// Zero if it has missed the day that is `needed`.
    pub fn streak(self, needed: DayNumber) -> u32 {
        if self.last_day >= Some(needed) { self.streak } else { 0 }
    }

    pub fn average(self) -> Option<f64> {
        (self.days > 0).then(|| f64::from(self.shots) / f64::from(self.days))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_ends_a_streak_and_the_best_is_kept() {
        let mut record = Record::default();
        let streaks =
            [(1, 20), (2, 22), (3, 18), (5, 30), (6, 10)].map(|(day, shots)| record.add(day, day - 1, shots));

        assert_eq!(streaks, [1, 2, 3, 1, 2]);
        assert_eq!([6, 7, 8].map(|day| record.streak(day - 1)), [2, 2, 0]);
        assert_eq!((record.days, record.best_streak, record.average()), (5, 3, Some(20.0)));
    }
}
