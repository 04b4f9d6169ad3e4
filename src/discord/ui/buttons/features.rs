//! The buttons that belong to no match. Each is read from, and spelt as, the parts of its id but for the number.

use super::Aim;
use crate::daily::DayNumber;
use crate::game::Coord;
use crate::matches::{GuildId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpButton {
    Page(HelpPage),
    PlaySomeone,
    PlayComputer,
}

impl HelpButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["help", key] => HelpPage::ALL.into_iter().find(|page| page.key() == key).map(Self::Page),
            ["play"] => Some(Self::PlaySomeone),
            ["solo"] => Some(Self::PlayComputer),
            _ => None,
        }
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Page(page) => format!("help:{}", page.key()),
            Self::PlaySomeone => "play".to_owned(),
            Self::PlayComputer => "solo".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Start,
    Rules,
    Options,
    Commands,
}

impl HelpPage {
    pub const ALL: [Self; 4] = [Self::Start, Self::Rules, Self::Options, Self::Commands];

    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Rules => "rules",
            Self::Options => "options",
            Self::Commands => "commands",
        }
    }
}

/// Each is about whoever presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrivacyButton {
    Export,
    /// **Delete**, which asks first.
    AskDelete,
    ConfirmDelete,
    Keep,
}

impl PrivacyButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        let all = [Self::Export, Self::AskDelete, Self::ConfirmDelete, Self::Keep];
        all.into_iter().find(|action| parts == [action.spelling()])
    }

    pub(super) fn spelling(self) -> &'static str {
        match self {
            Self::Export => "export",
            Self::AskDelete => "delete",
            Self::ConfirmDelete => "erase",
            Self::Keep => "keep",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentButton {
    Join,
    /// Asks first, if they could not come back.
    Leave,
    ConfirmLeave,
    Stay,
    Start,
    CancelThisWeek,
    CancelForGood,
    /// Opens the standings, at the presser's own page.
    Standings,
    /// Turns to a page of them, counted from zero.
    Page(u32),
}

impl TournamentButton {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let named = [
            Self::Join,
            Self::Leave,
            Self::ConfirmLeave,
            Self::Stay,
            Self::Start,
            Self::Standings,
            Self::CancelThisWeek,
            Self::CancelForGood,
        ];
        named.into_iter().find(|step| step.spelling() == text).or_else(|| text.parse().ok().map(Self::Page))
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Join => "join".to_owned(),
            Self::Leave => "leave".to_owned(),
            Self::ConfirmLeave => "quit".to_owned(),
            Self::Stay => "stay".to_owned(),
            Self::Start => "start".to_owned(),
            Self::Standings => "standings".to_owned(),
            Self::CancelThisWeek => "skip".to_owned(),
            Self::CancelForGood => "end".to_owned(),
            Self::Page(page) => page.to_string(),
        }
    }
}

/// Pages are counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingsButton {
    /// A page of the leaderboard: of a season that has ended, or else of this one.
    Ranks(Option<u32>, u32),
    EndSeason(u32),
    KeepSeason(u32),
    /// A page of `/mod history`.
    History(UserId, u32),
}

impl RatingsButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["ranks", page] => Self::Ranks(None, page.parse().ok()?),
            ["ranks", page, season] => Self::Ranks(Some(season.parse().ok()?), page.parse().ok()?),
            ["season", season, "end"] => Self::EndSeason(season.parse().ok()?),
            ["season", season, "keep"] => Self::KeepSeason(season.parse().ok()?),
            ["history", person, page] => Self::History(UserId(person.parse().ok()?), page.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Ranks(None, page) => format!("ranks:{page}"),
            Self::Ranks(Some(season), page) => format!("ranks:{page}:{season}"),
            Self::EndSeason(season) => format!("season:{season}:end"),
            Self::KeepSeason(season) => format!("season:{season}:keep"),
            Self::History(person, page) => format!("history:{person}:{page}"),
        }
    }
}

/// An attempt is that of whoever presses the button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyButton {
    /// Opens today's board.
    Open,
    /// Picks a row.
    Aim(DayNumber, u8),
    Fire(DayNumber, Coord),
    Share(DayNumber),
    Table(DayNumber),
    StopPosts,
}

impl DailyButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["daily"] => Self::Open,
            ["daily", day, "share"] => Self::Share(day.parse().ok()?),
            ["daily", day, "table"] => Self::Table(day.parse().ok()?),
            ["daily", day, aim] => match Aim::parse(aim)? {
                Aim { cells, row: Some(row) } if cells.is_empty() => Self::Aim(day.parse().ok()?, row),
                Aim { cells, row: None } if cells.len() == 1 => Self::Fire(day.parse().ok()?, cells[0]),
                _ => return None,
            },
            ["posts", "stop"] => Self::StopPosts,
            _ => return None,
        })
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Open => "daily".to_owned(),
            Self::Aim(day, row) => format!("daily:{day}:{}", Coord::row_letter(row)),
            Self::Fire(day, cell) => format!("daily:{day}:{cell}"),
            Self::Share(day) => format!("daily:{day}:share"),
            Self::Table(day) => format!("daily:{day}:table"),
            Self::StopPosts => "posts:stop".to_owned(),
        }
    }
}

/// Each is about whoever presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlertButton {
    /// **Notify me**, of the open challenges in the server where it is pressed.
    Start,
    Stop(GuildId),
}

impl AlertButton {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["alerts"] => Some(Self::Start),
            ["alerts", guild, "stop"] => Some(Self::Stop(GuildId(guild.parse().ok()?))),
            _ => None,
        }
    }

    pub(super) fn spelling(self) -> String {
        match self {
            Self::Start => "alerts".to_owned(),
            Self::Stop(guild) => format!("alerts:{guild}:stop"),
        }
    }
}
