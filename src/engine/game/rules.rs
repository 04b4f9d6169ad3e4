use super::{Placement, Preset, Ship, Size};

/// The most shots in a turn, however many ships are afloat.
pub const LARGEST_SALVO: usize = 5;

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
    /// It names the fleet. Its size and house rules count only as defaults.
    pub preset: Preset,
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
    TooSmallToKeepApart(Preset),
    /// The fleet needs a larger board, whatever the house rules.
    TooSmall(Preset),
    MayNeverTouch(Preset),
    StreakInSalvo,
}

/// The size and house rules that a command has named. `None` leaves one as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub size: Option<Size>,
    pub touching: Option<bool>,
    pub streak: Option<bool>,
}

impl Overrides {
    pub fn apply_to(self, usual: Rules) -> Result<Rules, RulesError> {
        let (size, touching) = (self.size.unwrap_or(usual.size), self.touching.unwrap_or(usual.touching));
        Rules { size, touching, streak: self.streak.unwrap_or(usual.streak), ..usual }.checked()
    }
}

impl Preset {
    /// Its rules, where nothing overrides them.
    pub fn rules(self, mode: Mode) -> Rules {
        let size = if self == Self::Quick { const { Size::new(7).unwrap() } } else { Size::STANDARD };
        let is_crowded = self.is_crowded();
        Rules { preset: self, mode, size, touching: !is_crowded, streak: is_crowded && mode == Mode::Classic }
    }
}

impl Rules {
    pub const CLASSIC: Self = Self {
        preset: Preset::Standard,
        mode: Mode::Classic,
        size: Size::STANDARD,
        touching: true,
        streak: false,
    };

    /// Refuses rules that no fleet fits. Rules from outside must pass this before they are used.
    pub fn checked(self) -> Result<Self, RulesError> {
        let (preset, side) = (self.preset, self.size.width());
        if self.touching && preset.is_crowded() {
            Err(RulesError::MayNeverTouch(preset))
        } else if side < preset.smallest_size(true) {
            Err(RulesError::TooSmall(preset))
        } else if side < preset.smallest_size(self.touching) {
            Err(RulesError::TooSmallToKeepApart(preset))
        } else if self.streak && self.mode == Mode::Salvo {
            Err(RulesError::StreakInSalvo)
        } else {
            Ok(self)
        }
    }

    pub fn ships(self) -> &'static [Ship] {
        self.preset.ships()
    }

    /// Whether two ships cannot both lie where they are.
    pub fn forbids(self, one: Placement, other: Placement) -> bool {
        one.touches(other) && (!self.touching || one.overlap(other).is_some())
    }

    /// Every combination that can be played.
    #[cfg(any(test, feature = "testing"))]
    pub fn all() -> impl Iterator<Item = Self> {
        let variants = |(preset, size)| {
            let flags = [(true, false), (false, false), (true, true), (false, true)];
            Mode::ALL.into_iter().flat_map(move |mode| {
                flags.map(|(touching, streak)| Self { preset, mode, size, touching, streak })
            })
        };
        let sizes = |preset| (6..=26).filter_map(Size::new).map(move |size| (preset, size));
        Preset::ALL.into_iter().flat_map(sizes).flat_map(variants).filter(|rules| rules.checked().is_ok())
    }

    /// Every combination of the standard fleet, and of the others on these boards.
    #[cfg(any(test, feature = "testing"))]
    pub fn all_on(sides: &[u8]) -> impl Iterator<Item = Self> {
        Self::all().filter(|rules| rules.preset == Preset::Standard || sides.contains(&rules.size.width()))
    }
}
