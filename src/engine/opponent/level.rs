#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Cadet,
    #[default]
    Captain,
    Admiral,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub fn key(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }
}

/// How much work a move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Approximate odds while four or five ships are unfound.
    Quick,
    /// Exact odds, up to 11×11.
    Exact,
    /// Exact odds, and a search of the endgame.
    Full,
}
