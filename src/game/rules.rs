use super::{Placement, Size};

/// The smallest board on which ships may be kept apart. On 6×6 no such fleet exists.
pub const SMALLEST_WITHOUT_TOUCHING: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Classic,
    Salvo,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Salvo];

    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Salvo => "salvo",
        }
    }
}

/// What a game is played by. Both players and every spectator know all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    pub size: Size,
    /// Whether ships may lie next to each other, corners included.
    pub touching: bool,
    /// Whether a hit earns another shot.
    pub streak: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    NoSuchSize,
    TooSmallToKeepApart,
    StreakInSalvo,
}

impl Rules {
    pub const CLASSIC: Self =
        Self { mode: Mode::Classic, size: Size::STANDARD, touching: true, streak: false };

    /// Refuses rules that no fleet fits. Rules from outside must pass this before they are used.
    pub fn checked(self) -> Result<Self, RulesError> {
        if !self.touching && self.size.width() < SMALLEST_WITHOUT_TOUCHING {
            Err(RulesError::TooSmallToKeepApart)
        } else if self.streak && self.mode == Mode::Salvo {
            Err(RulesError::StreakInSalvo)
        } else {
            Ok(self)
        }
    }

    /// Whether two ships cannot both lie where they are.
    pub fn forbids(self, one: Placement, other: Placement) -> bool {
        one.touches(other) && (!self.touching || one.overlap(other).is_some())
    }

    /// Every combination that can be played.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        let variants = |size| {
            let flags = [(true, false), (false, false), (true, true), (false, true)];
            Mode::ALL
                .into_iter()
                .flat_map(move |mode| flags.map(|(touching, streak)| Self { mode, size, touching, streak }))
        };
        (6..=26).filter_map(Size::new).flat_map(variants).filter(|rules| rules.checked().is_ok())
    }
}
