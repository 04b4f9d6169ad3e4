//! The buttons and menus of the settings panel.

/// Each page has three options of `/settings`, with a menu for each.
pub const SETTINGS_PAGES: [(&str, [&str; 3]); 5] = [
    ("events", ["time-zone", "champion", "hosts"]),
    ("looks", ["language", "style", "tidy"]),
    ("matches", ["preset", "mode", "clock"]),
    ("rules", ["size", "touching", "streak"]),
    ("channels", ["where", "daily", "daily-hour"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsButton {
    /// **Set up**.
    Open,
    /// Turns to the page of this name.
    Page(&'static str),
    /// The menu of this option.
    Set(&'static str),
    /// Shows a weekly event on this day, counted from Monday, and at this hour.
    Plan(i8, i8),
    /// Creates that event.
    Schedule(i8, i8),
}

impl SettingsButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        let below = |limit, text: &str| text.parse().ok().filter(|number| (0..limit).contains(number));
        match *parts {
            ["setup"] => Some(Self::Open),
            ["settings", page] => SETTINGS_PAGES.iter().find(|it| it.0 == page).map(|it| Self::Page(it.0)),
            ["set", option] => {
                SETTINGS_PAGES.iter().flat_map(|it| it.1).find(|&it| it == option).map(Self::Set)
            }
            ["plan", day, hour] => Some(Self::Plan(below(7, day)?, below(24, hour)?)),
            ["weekly", day, hour] => Some(Self::Schedule(below(7, day)?, below(24, hour)?)),
            _ => None,
        }
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Open => "setup".to_owned(),
            Self::Page(page) => format!("settings:{page}"),
            Self::Set(option) => format!("set:{option}"),
            Self::Plan(day, hour) => format!("plan:{day}:{hour}"),
            Self::Schedule(day, hour) => format!("weekly:{day}:{hour}"),
        }
    }
}
