use crate::matches::{GuildId, MatchId, UserId};

/// What a write has changed, for other replicas to read again.
#[derive(Clone, Copy)]
pub enum Subject {
    Match(MatchId),
    Person(UserId),
    Server(GuildId),
    /// A spectator left one match, or all.
    SpectatorRemoved(UserId, Option<MatchId>),
}

impl Subject {
    /// As `kind`, `subject` and `detail`.
    pub fn columns(self) -> [i64; 3] {
        match self {
            Self::Match(id) => [0, id.0, 0],
            Self::Person(id) => [1, id.0, 0],
            Self::Server(id) => [2, id.0, 0],
            Self::SpectatorRemoved(person, id) => [3, person.0, id.map_or(0, |id| id.0)],
        }
        .map(u64::cast_signed)
    }

    pub fn from_columns([kind, id, detail]: [u64; 3]) -> Option<Self> {
        let all = [
            Self::Match(MatchId(id)),
            Self::Person(UserId(id)),
            Self::Server(GuildId(id)),
            Self::SpectatorRemoved(UserId(id), (detail > 0).then_some(MatchId(detail))),
        ];
        all.into_iter().find(|subject| subject.columns()[0] == kind.cast_signed())
    }
}
