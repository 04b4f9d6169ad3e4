//! What a person sent, in one shape whether it was a command, a click or text in a DM.

use super::button::Button;
use super::rest::Interaction;
use super::trouble::Access;
use crate::game::notation::{NotationError, Typed};
use crate::game::{Rules, RulesError};
use crate::matches::{ChannelId, EventId, GuildId, MatchId, Pace, Player, Room, Site, UserId};
use crate::opponent::Level;
use crate::players::Style;
use crate::text::Language;

pub struct Request {
    pub by: Player,
    pub event: EventId,
    pub channel: ChannelId,
    pub setting: Setting,
    /// Whether the bot is a member here, and not just an app that someone brought along.
    pub has_bot: bool,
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
        /// The server lets no one else see what this person's own apps say.
        hides_replies: bool,
    },
    BotDm,
    /// A DM between friends. It has no guild either, but other people read it.
    Friends,
}

pub enum Source {
    Command(Interaction),
    Click { interaction: Interaction, message: EventId, is_ephemeral: bool },
    Text,
}

pub enum Intent {
    Help,
    Challenge(Offer),
    Preferences(Option<Style>),
    Settings {
        style: Option<Style>,
        tidy: Option<bool>,
    },
    Matches,
    Abort(Option<MatchId>),
    Watch(Option<MatchId>),
    Replay(Option<MatchId>),
    /// `/fire`, `/place`, `/board`, `/resign`, or text in the DM. A reply names the match that it answers.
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

/// `/challenge` or `/solo`.
pub struct Offer {
    pub opponent: Option<Opponent>,
    pub rules: Result<Rules, RulesError>,
    pub pace: Option<Pace>,
    pub site: Option<Site>,
}

pub enum Opponent {
    Person(Player),
    Bot(UserId),
    Computer(Level),
}

impl Request {
    pub fn interaction(&self) -> Option<&Interaction> {
        match &self.source {
            Source::Command(interaction) | Source::Click { interaction, .. } => Some(interaction),
            Source::Text => None,
        }
    }

    /// Whether Discord will show even a public answer to no one else.
    pub fn is_hidden(&self) -> bool {
        matches!(self.setting, Setting::Server { hides_replies: true, .. })
    }

    pub fn guild(&self) -> Option<GuildId> {
        if let Setting::Server { guild, .. } = self.setting { Some(guild) } else { None }
    }

    pub fn room(&self) -> Room {
        if self.setting == Setting::BotDm { Room::Dm } else { Room::Channel }
    }
}
