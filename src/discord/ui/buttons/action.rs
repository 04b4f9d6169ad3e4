use std::fmt;

use serenity::all::{ButtonStyle, CreateButton};

use super::{
    AlertButton, CrewButton, DailyButton, HelpButton, MatchButton, PrivacyButton, RatingsButton,
    SettingsButton, TournamentButton,
};
use crate::daily::DayNumber;
use crate::matches::{MatchId, TournamentId};

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum ButtonAction {
    Match(MatchId, MatchButton),
    /// It needs no match to be found, as it must not tell whether there is one.
    StopWatching(MatchId),
    Help(HelpButton),
    Alerts(AlertButton),
    Crew(CrewButton),
    Daily(DailyButton),
    Privacy(PrivacyButton),
    Ratings(RatingsButton),
    Settings(SettingsButton),
    Tournament(TournamentId, TournamentButton),
    /// A menu of buttons: the value of each option is a button's id.
    Menu(Option<MatchId>),
}

/// Something that can be fired at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardId {
    Match(MatchId),
    Daily(DayNumber),
}

impl BoardId {
    pub fn day(self) -> Option<DayNumber> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    pub fn match_id(self) -> Option<MatchId> {
        if let Self::Match(id) = self { Some(id) } else { None }
    }
}

impl MatchButton {
    pub fn of(self, id: MatchId) -> ButtonAction {
        ButtonAction::Match(id, self)
    }
}

impl ButtonAction {
    pub fn parse(custom_id: &str) -> Option<Self> {
        let mut parts: Vec<_> = custom_id.split('#').next()?.splitn(4, ':').collect();
        let id = MatchId(parts.get(1)?.parse().ok()?);
        parts.remove(1);
        match parts[..] {
            ["unwatch"] => Some(Self::StopWatching(id)),
            ["menu"] => Some(Self::Menu((id.0 > 0).then_some(id))),
            ["tournament", id, step] => {
                Some(Self::Tournament(TournamentId(id.parse().ok()?), TournamentButton::parse(step)?))
            }
            _ => MatchButton::parse(&parts)
                .map(|action| action.of(id))
                .or_else(|| HelpButton::parse(&parts).map(Self::Help))
                .or_else(|| AlertButton::parse(&parts).map(Self::Alerts))
                .or_else(|| DailyButton::parse(&parts).map(Self::Daily))
                .or_else(|| PrivacyButton::parse(&parts).map(Self::Privacy))
                .or_else(|| SettingsButton::parse(&parts).map(Self::Settings))
                .or_else(|| CrewButton::parse(&parts).map(Self::Crew))
                .or_else(|| RatingsButton::parse(&parts).map(Self::Ratings)),
        }
    }

    pub fn board(&self) -> Option<BoardId> {
        match *self {
            Self::Match(id, _) | Self::StopWatching(id) | Self::Menu(Some(id)) => Some(BoardId::Match(id)),
            Self::Daily(DailyButton::Aim(day, _) | DailyButton::Fire(day, _) | DailyButton::Share(day)) => {
                Some(BoardId::Daily(day))
            }
            _ => None,
        }
    }

    /// Whether it answers a message that must be read first, and that can appear under a finger.
    pub fn needs_reading(&self) -> bool {
        use MatchButton::{CancelResign, ConfirmHint, Resign, TakeHint};
        matches!(
            self,
            Self::Match(_, Resign(_) | CancelResign | ConfirmHint | TakeHint(..))
                | Self::Tournament(
                    _,
                    TournamentButton::ConfirmLeave
                        | TournamentButton::Stay
                        | TournamentButton::CancelThisWeek
                        | TournamentButton::CancelForGood
                )
                | Self::Settings(SettingsButton::Schedule(..))
                | Self::Ratings(RatingsButton::EndSeason(_) | RatingsButton::KeepSeason(_))
                | Self::Privacy(PrivacyButton::ConfirmDelete | PrivacyButton::Keep)
                | Self::Crew(CrewButton::End(_) | CrewButton::GoOn)
        )
    }

    /// Whether a second press would do as much again, or land on what the first has put in its place.
    pub fn acts_each_time(&self) -> bool {
        matches!(
            self,
            Self::Match(_, MatchButton::GiveTime | MatchButton::Rematch | MatchButton::RaceInstead)
                | Self::Help(HelpButton::PlaySomeone | HelpButton::PlayComputer)
                | Self::Settings(SettingsButton::Plan(..))
        )
    }

    fn style(&self) -> ButtonStyle {
        use MatchButton::{Accept, AcceptPause, Fire, OpenAim, Panel, Ready, Rematch, Resign, TakeHint};
        match self {
            Self::Match(_, Accept(_) | AcceptPause | Ready(_))
            | Self::Tournament(_, TournamentButton::Join) => ButtonStyle::Success,
            Self::Match(_, Panel | Rematch | OpenAim)
            | Self::Help(HelpButton::PlaySomeone | HelpButton::PlayComputer)
            | Self::Tournament(_, TournamentButton::Start)
            | Self::Settings(SettingsButton::Plan(..) | SettingsButton::Schedule(..))
            | Self::Crew(CrewButton::Open(_) | CrewButton::Again(_))
            | Self::Daily(DailyButton::Open) => ButtonStyle::Primary,
            Self::Match(_, Resign(_) | Fire(..) | TakeHint(..))
            | Self::Tournament(_, TournamentButton::ConfirmLeave | TournamentButton::CancelForGood)
            | Self::Ratings(RatingsButton::EndSeason(_))
            | Self::Crew(CrewButton::End(_))
            | Self::Daily(DailyButton::Fire(..))
            | Self::Privacy(PrivacyButton::ConfirmDelete) => ButtonStyle::Danger,
            _ => ButtonStyle::Secondary,
        }
    }
}

impl fmt::Display for ButtonAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelling = match self {
            Self::Match(_, action) => action.spelling(),
            Self::StopWatching(_) => "unwatch".to_owned(),
            Self::Help(action) => action.spelling(),
            Self::Alerts(action) => action.spelling(),
            Self::Daily(action) => action.spelling(),
            Self::Privacy(action) => action.spelling().to_owned(),
            Self::Ratings(action) => action.spelling(),
            Self::Crew(action) => action.spelling(),
            Self::Settings(action) => action.spelling(),
            Self::Tournament(id, step) => format!("tournament:{id}:{}", step.spelling()),
            Self::Menu(_) => "menu".to_owned(),
        };
        let (name, details) = spelling.split_at(spelling.find(':').unwrap_or(spelling.len()));
        write!(f, "{name}:{}{details}", self.board().and_then(BoardId::match_id).map_or(0, |id| id.0))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "an action is made for its button")]
pub fn button(action: ButtonAction, label: String) -> CreateButton {
    CreateButton::new(action.to_string()).label(label).style(action.style())
}

/// A button whose id ends in `number`, so that a message can hold several with one action.
pub fn numbered_button(action: &ButtonAction, number: usize, label: String) -> CreateButton {
    CreateButton::new(format!("{action}#{number}")).label(label).style(ButtonStyle::Secondary)
}
