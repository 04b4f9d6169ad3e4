//! What a person sent, in one shape whether it was a command, a click or text in a DM.

use super::button::Button;
use super::rest::Interaction;
use super::trouble::Access;
use crate::game::notation::{NotationError, Typed};
use crate::game::{Rules, RulesError};
use crate::matches::{ChannelId, EventId, GuildId, MatchId, Pace, Player, Room};
use crate::players::Style;
use crate::text::Language;

pub struct Request {
    pub by: Player,
    pub event: EventId,
    pub channel: ChannelId,
    pub setting: Setting,
    pub source: Source,
    pub language: Language,
    pub access: Access,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Server {
        guild: GuildId,
        /// Has Manage Messages.
        is_moderator: bool,
        /// Has Manage Server.
        is_manager: bool,
    },
    BotDm,
    /// A DM between friends. It has no guild either, but other people read it.
    Elsewhere,
}

pub enum Source {
    Command(Interaction),
    Click { interaction: Interaction, message: EventId, is_ephemeral: bool },
    Text,
}

pub enum Intent {
    Help,
    Challenge {
        opponent: Option<Opponent>,
        rules: Result<Rules, RulesError>,
        pace: Pace,
    },
    Preferences(Option<Style>),
    Settings(Option<Style>),
    Abort,
    /// `/fire`, `/place`, `/board`, `/resign`, or text in the DM. A reply names the match it answers.
    Typed {
        input: Result<Typed, NotationError>,
        about: Option<MatchId>,
    },
    Press {
        button: Button,
        choice: Option<String>,
    },
    Unknown,
}

pub enum Opponent {
    Person(Player),
    Bot,
}

impl Request {
    pub fn interaction(&self) -> Option<&Interaction> {
        match &self.source {
            Source::Command(interaction) | Source::Click { interaction, .. } => Some(interaction),
            Source::Text => None,
        }
    }

    pub fn room(&self) -> Room {
        if self.setting == Setting::BotDm { Room::Dm } else { Room::Channel }
    }
}
