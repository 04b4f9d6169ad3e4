use std::ops::Add;
use std::time::Duration;

use super::Timestamp;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(
    /// The number that players see, as in `#12`.
    MatchId,
    /// The id of the event that created it, so that none is ever used twice.
    TournamentId,
    /// The id of the event that started a crew game.
    CrewId,
    UserId,
    GuildId,
    ChannelId,
    RoleId,
    /// The id of an interaction or message. Discord's ids rise with time, so these order events.
    Snowflake,
);

impl Snowflake {
    const MILLISECOND: u64 = 1 << 22;
    /// The start of 2015.
    const EPOCH: Timestamp = Timestamp(1_420_070_400_000);

    /// The lowest id that could be made at this time.
    pub fn at(time: Timestamp) -> Self {
        Self(0) + time.since(Self::EPOCH)
    }

    /// When it was made, by Discord's clock.
    pub fn time(self) -> Timestamp {
        Self::EPOCH + self.since(Self(0))
    }

    /// The time since `earlier` was made, or zero if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0) / Self::MILLISECOND)
    }
}

impl Add<Duration> for Snowflake {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        let millis = u64::try_from(span.as_millis()).unwrap_or(u64::MAX);
        Self(self.0.saturating_add(millis.saturating_mul(Self::MILLISECOND)))
    }
}

impl TournamentId {
    /// The event that created the tournament.
    pub fn created_by(self) -> Snowflake {
        Snowflake(self.0)
    }
}
