//! Who a message is for, and what it shows them. Most of it is stored, so a field keeps its stored name for good.

use serde::{Deserialize, Serialize};

use crate::discord::api::SentMessage;
use crate::discord::ui::Aim;
use crate::discord::ui::messages::ConsoleMode;
use crate::game::Side;
use crate::matches::{ChannelId, Match, Progress, Snowflake, Venue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Where the challenge was made.
    Channel,
    /// The thread that was opened for the match.
    Thread,
    /// A player, in their DM.
    Player(Side),
    /// A player, privately in the match's thread or else its channel.
    Console(Side),
}

impl Audience {
    /// Those whose cursors are stored.
    pub const STORED: [Self; 4] =
        [Self::Channel, Self::Thread, Self::Player(Side::Host), Self::Player(Side::Guest)];

    /// The audience that a public message in `channel` reaches.
    pub fn in_channel(venue: Venue, channel: ChannelId) -> Option<Self> {
        if venue.thread() == Some(channel) {
            Some(Self::Thread)
        } else {
            (venue.channel == channel).then_some(Self::Channel)
        }
    }

    /// The audience where the players are pinged.
    pub(super) fn main(venue: Venue) -> Self {
        if venue.thread().is_some() { Self::Thread } else { Self::Channel }
    }

    pub(super) fn is_public(self) -> bool {
        matches!(self, Self::Channel | Self::Thread)
    }
}

/// What a message shows its audience.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum MessageKind {
    /// How far the match has come, in a message that is never edited.
    Progress(Progress),
    /// The challenge's message or a thread's first, which is edited as the match moves on.
    Card(Progress),
    /// A rematch that is offered in a DM.
    Offer(TurnVersion),
    /// A fleet panel, with the event that last changed its fleet. It has none once the battle has begun.
    Panel(Progress, Option<Snowflake>),
    Grid(GridContent),

    Console(TurnVersion, Aim, ConsoleMode),
    Notice(Notice),
}

impl MessageKind {
    pub fn panel(state: &Match, side: Side) -> Self {
        Self::Panel(state.progress(), state.fleet_changed_by(side))
    }
}

/// All that a message about whose turn it is depends on. When this changes, that message is no longer true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnVersion {
    pub progress: Progress,
    deadline: u64,
    is_pause_asked: bool,
    /// On a console of a race, how many shots its player has fired.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    raced: Option<usize>,
}

impl TurnVersion {
    pub fn of(state: &Match) -> Self {
        let deadline = state.deadline().map_or(0, |deadline| deadline.0);
        Self {
            progress: state.progress(),
            deadline,
            is_pause_asked: state.open_pause().is_some(),
            raced: None,
        }
    }

    /// The same, for what only this player sees.
    pub fn for_player(state: &Match, side: Side) -> Self {
        Self { raced: state.shots_raced(side), ..Self::of(state) }
    }

    /// Whether the same shot is being aimed. In a race, the opponent's shots do not end a turn.
    pub(super) fn is_same_turn(self, other: Self) -> bool {
        self.raced == other.raced && (self.raced.is_some() || self.progress == other.progress)
    }
}

/// What a player is told by DM, or else by a ping in the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DmKind {
    /// Their panel, their turn or the ending.
    #[serde(rename = "progress")]
    Update,
    Reminder,
    /// A request for a pause.
    Pause,
    PauseAnswer,
}

impl DmKind {
    /// Its part of a nonce.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Update => 'u',
            Self::Reminder => 'r',
            Self::Pause => 'p',
            Self::PauseAnswer => 'a',
        }
    }

    /// Whether such a message, which arose `at` that point, still needs this side's attention.
    pub(super) fn needs_attention(self, state: &Match, side: Side, at: Progress) -> bool {
        match self {
            Self::Pause => state.open_pause().is_some_and(|request| request.at == at),
            Self::PauseAnswer => state.pause_answer(side).is_some_and(|(_, asked_at)| asked_at == at),
            // Both can begin a race at once. Whether they have must not show, so this goes by the public shots.
            Self::Update
                if state.terms.is_race
                    && matches!((at, state.progress()), (Progress::Turn(_), Progress::Turn(_))) =>
            {
                !state.has_fired_since(side, Progress::Placing)
            }
            Self::Update | Self::Reminder => {
                at == state.progress() && (at == Progress::Over || state.waits_for(side))
            }
        }
    }
}

/// A ping that is not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub side: Side,
    pub kind: DmKind,
    pub at: Progress,
    pub stamp: TurnVersion,
    /// Whether the match had gone over to the daily clock.
    pub is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridContent {
    /// Releases that posted only the shooter's grid did not store it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Side>,

    /// How many turns had been played.
    pub to: u16,
    /// The player that it calls to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<(Side, TurnVersion)>,
}

impl GridContent {
    pub(super) fn owner(self, state: &Match) -> Side {
        let shooter = || state.shots().iter().rfind(|shot| shot.turn < self.to).map(|shot| shot.by);
        self.owner.or_else(shooter).unwrap_or(Side::Host)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PostedGrid {
    pub sent: SentMessage,
    #[serde(flatten)]
    pub content: GridContent,
}

#[derive(Serialize, Deserialize)]
pub struct ShownConsole {
    pub sent: SentMessage,
    pub stamp: TurnVersion,
    #[serde(skip)]
    pub aim: Aim,
    #[serde(skip)]
    pub mode: ConsoleMode,
}

impl ShownConsole {
    /// Takes over what another console shows, and returns that one's message.
    pub(super) fn take_over(&mut self, other: Self) -> SentMessage {
        (self.stamp, self.aim, self.mode) = (other.stamp, other.aim, other.mode);
        other.sent
    }

    /// The mode to draw it in next. Any news closes **More**, but a repeat of what it shows does not.
    pub(super) fn mode_at(&self, stamp: TurnVersion) -> ConsoleMode {
        if self.stamp == stamp { self.mode } else { ConsoleMode::Plain }
    }

    /// What is picked on it, if anything is and it shows this turn.
    pub fn aim_at(&self, turn: TurnVersion) -> Option<Aim> {
        (self.stamp.is_same_turn(turn) && self.aim != Aim::default()).then(|| self.aim.clone())
    }
}
