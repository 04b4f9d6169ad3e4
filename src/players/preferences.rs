use serde::{Deserialize, Serialize};

use crate::daily::Calendar;
use crate::game::{Mode, Preset, Rules, Size};
use crate::local_time::Zone;
use crate::matches::{ChannelId, Pace, PlaySite, RoleId, Timestamp};
use crate::text::Language;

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

/// One person's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub style: Style,
    /// `None` follows Discord.
    pub language: Option<Language>,
    /// Their Discord language as last seen, for typed DMs and reminders, which come with none.
    pub discord_language: Language,
    pub pings: bool,
    pub challenges: bool,
    /// They have run out of time in a rated daily match, and done nothing since.
    #[serde(rename = "absent", skip_serializing_if = "std::ops::Not::not")]
    pub is_absent: bool,
}

impl Preferences {
    pub fn language_in_use(self) -> Language {
        self.language.unwrap_or(self.discord_language)
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            style: Style::default(),
            language: None,
            discord_language: Language::ENGLISH,
            pings: true,
            challenges: true,
            is_absent: false,
        }
    }
}

/// One server's choices: what its channels see, and the terms of a match that names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub style: Style,
    /// `None` follows Discord.
    pub language: Option<Language>,
    /// Only a Community server has one.
    pub discord_language: Option<Language>,
    /// Whether a grid is removed once a newer one has been posted.
    pub tidy: bool,
    pub mode: Mode,
    pub preset: Preset,
    /// Where these three differ from the preset's, they are the server's own, and outlast a change of preset.
    pub size: u8,
    pub touching: bool,
    pub streak: bool,
    pub clock: Pace,
    #[serde(rename = "where")]
    pub site: PlaySite,
    /// The channel of its daily posts.
    pub daily: Option<ChannelId>,
    /// The language of whoever chose that channel.
    pub daily_language: Language,
    pub calendar: Calendar,
    pub time_zone: Option<Zone>,
    /// Those who have this role run events as a manager does.
    pub hosts: Option<RoleId>,
    /// When the bot was added, the last time that it posted a welcome.
    pub welcomed_for: Option<Timestamp>,
}

impl ServerSettings {
    pub fn zone(self) -> Zone {
        self.time_zone.unwrap_or(Zone::UTC)
    }

    /// The rules of a match that names nothing but its mode. They are not yet checked.
    pub fn rules(self, mode: Mode) -> Rules {
        let Self { preset, size, touching, streak, .. } = self;
        let size = Size::new(size).unwrap_or(Size::STANDARD);
        Rules { preset, mode, size, touching, streak: streak && mode == Mode::Classic }
    }

    /// The server's language or, if it has none, that of whoever began what is being shown.
    pub fn language_or(self, theirs: Language) -> Language {
        self.language.or(self.discord_language).unwrap_or(theirs)
    }
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            style: Style::default(),
            language: None,
            discord_language: None,
            tidy: true,
            mode: Mode::default(),
            preset: Preset::Standard,
            size: Size::STANDARD.width(),
            touching: true,
            streak: false,
            clock: Pace::default(),
            site: PlaySite::Here,
            daily: None,
            daily_language: Language::ENGLISH,
            calendar: Calendar::default(),
            time_zone: None,
            hosts: None,
            welcomed_for: None,
        }
    }
}
