//! What people and servers have chosen, as plain data. It is stored as JSON under these names.

use serde::{Deserialize, Serialize};

/// How grids are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    #[default]
    Emoji,
    Paper,
    Image,
    Words,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Emoji, Self::Paper, Self::Image, Self::Words];

    pub fn key(self) -> &'static str {
        match self {
            Self::Emoji => "emoji",
            Self::Paper => "paper",
            Self::Image => "image",
            Self::Words => "words",
        }
    }
}

/// One person's choices, for what only they see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub style: Style,
}

/// One server's choices, for what its channels see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub style: Style,
    /// Whether older turns are edited down to their words.
    pub tidy: bool,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self { style: Style::default(), tidy: true }
    }
}
