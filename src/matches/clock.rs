use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The time since `earlier`, or zero if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    pub fn seconds(self) -> u64 {
        self.0 / 1000
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self(millis(time.duration_since(UNIX_EPOCH).unwrap_or_default()))
    }
}

/// Milliseconds on the game clock, which stands still while the bot cannot take a move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct GameTime(pub u64);

impl GameTime {
    /// The time since `earlier`, or zero if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Duration> for GameTime {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

fn millis(span: Duration) -> u64 {
    span.as_millis().try_into().unwrap_or(u64::MAX)
}

/// The choices of the `clock` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Blitz,
    #[default]
    Normal,
    Daily,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Blitz, Self::Normal, Self::Daily];

    pub fn key(self) -> &'static str {
        match self {
            Self::Blitz => "blitz",
            Self::Normal => "normal",
            Self::Daily => "daily",
        }
    }
}

/// How long things may take on this bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimits {
    pub blitz: Duration,
    pub normal: Duration,
    pub daily: Duration,
    pub challenge: Duration,
}

impl TimeLimits {
    pub fn turn(&self, pace: Pace) -> Duration {
        match pace {
            Pace::Blitz => self.blitz,
            Pace::Normal => self.normal,
            Pace::Daily => self.daily,
        }
    }

    /// How long a challenge waits for an answer.
    pub fn challenge_timeout(&self, pace: Pace) -> Duration {
        if pace == Pace::Daily { self.daily } else { self.challenge }
    }
}

/// The time allowed for the present phase or turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Timer {
    pub deadline: GameTime,
    pub reminder: Reminder,
    /// Whether the opponent has given time, or agreed to a pause.
    pub is_extended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    Never,
    At(GameTime),
    Given,
}

impl Timer {
    pub fn silent(deadline: GameTime) -> Self {
        Self { deadline, reminder: Reminder::Never, is_extended: false }
    }

    pub fn with_reminder(now: GameTime, span: Duration) -> Self {
        Self { deadline: now + span, reminder: Reminder::At(now + span / 2), is_extended: false }
    }

    /// The same timer, with its deadline and its reminder later by `span`.
    pub fn later_by(self, span: Duration) -> Self {
        let reminder = match self.reminder {
            Reminder::At(moment) => Reminder::At(moment + span),
            reminder => reminder,
        };
        Self { deadline: self.deadline + span, reminder, ..self }
    }

    pub fn next_tick(self) -> GameTime {
        match self.reminder {
            Reminder::At(time) => time,
            Reminder::Never | Reminder::Given => self.deadline,
        }
    }
}
