use super::Size;

/// What a game is played by. Both players and every spectator know all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
}

impl Rules {
    pub const CLASSIC: Self = Self { size: Size::STANDARD };
}
