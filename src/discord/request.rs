//! What a person sent, in one shape whether it was a command, a click or text in a DM.

use super::button::Button;
use super::rest::Interaction;
use crate::game::notation::{NotationError, Typed};
use crate::matches::{ChannelId, EventId, MatchId, Pace, Player, Room};
use crate::text::Language;

pub struct Request {
    pub by: Player,
    pub event: EventId,
    pub channel: ChannelId,
    pub setting: Setting,
    pub source: Source,
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Server {
        is_moderator: bool,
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
        pace: Pace,
    },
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
    pub fn room(&self) -> Room {
        if self.setting == Setting::BotDm { Room::Dm } else { Room::Channel }
    }
}
