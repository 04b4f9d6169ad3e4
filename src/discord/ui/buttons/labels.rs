use serenity::all::CreateButton;

use super::{MatchButton, button};
use crate::game::Axis;
use crate::matches::MatchId;
use crate::text::{Language, say};

impl MatchButton {
    /// The button with its usual label. A menu, or one that names a cell, a match or a page, is labelled by its view.
    pub fn button(self, language: Language, id: MatchId) -> CreateButton {
        let key = match self {
            Self::Accept(_) | Self::AcceptPause => "button-accept",
            Self::Decline | Self::DeclinePause => "button-decline",
            Self::Cancel => "button-cancel",
            Self::Rematch => "button-rematch",
            Self::RaceInstead => "button-race",
            Self::Panel => "button-place",
            Self::Board => "button-board",
            Self::CancelResign => "button-stay",
            Self::Resign(_) | Self::AskResign => "button-resign",
            Self::Ready(_) => "button-ready",
            Self::Shuffle(_) => "button-shuffle",
            Self::Undo(_) => "button-undo",
            Self::LastFleet(_) => "button-last-fleet",
            Self::ByHand(_) => "button-by-hand",
            Self::WholeFleet(_) => "button-back",
            Self::Put(.., Axis::Across) => "button-across",
            Self::Put(.., Axis::Down) => "button-down",
            Self::OpenAim => "button-fire",
            Self::Fire(..) => "button-fire-salvo",
            Self::More(..) => "button-more",
            Self::GiveTime => "button-give-time",
            Self::AskPause => "button-pause",
            Self::Watch => "button-watch",
            Self::Refresh => "button-refresh",
            Self::Replay => "button-replay",
            Self::Steps => "button-steps",
            Self::Hint => "button-hint",
            Self::ConfirmHint => "button-take-hint",
            Self::Review => "button-review",
            Self::ShareReplay | Self::ShareReview => "button-share",
            Self::PickPreset
            | Self::PickShip(_)
            | Self::Pick(..)
            | Self::PickRow(..)
            | Self::PickPosition(..)
            | Self::Route(..)
            | Self::Aim(..)
            | Self::TakeHint(..)
            | Self::Step(_)
            | Self::ReviewPage(_) => return button(self.of(id), String::new()),
        };
        button(self.of(id), say!(language, key))
    }
}
