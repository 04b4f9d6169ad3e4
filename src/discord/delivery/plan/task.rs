use crate::discord::api::{InteractionToken, SentMessage, Urgency};
use crate::discord::delivery::shown::{DmKind, MessageKind};
use crate::discord::ui::Message;
use crate::game::Side;
use crate::matches::{ChannelId, Private, Progress, Snowflake, UserId};

pub enum Task {
    Post(Post),
    Dm(Dm),
    Console(ConsoleUpdate),
    /// Opens a thread of this name under the match's card. With no card, the match goes to the DMs.
    OpenThread(Option<SentMessage>, String),
    ArchiveThreadSoon(ChannelId),
    /// Asks which message is the newest in a channel, as this event did not say.
    FindNewest(ChannelId, Snowflake),
    /// Starts the time for placing in a tournament's match.
    StartClock,
    /// Corrects a message that is no longer true. It is tried once.
    Correct(SentMessage, Message),
    /// Removes an ephemeral message that is of no more use.
    Remove(SentMessage),
}

impl Task {
    pub fn is_posting(&self) -> bool {
        matches!(self, Self::Post(Post { replaces: None, .. }) | Self::FindNewest(..))
    }

    pub fn may_send_a_console(&self) -> bool {
        matches!(
            self,
            Self::Console(_) | Self::Correct(..) | Self::Dm(Dm { shows: MessageKind::Console(..), .. })
        )
    }

    pub fn urgency(&self) -> Urgency {
        match self {
            Self::Dm(_) | Self::OpenThread(..) | Self::Post(Post { shows: MessageKind::Notice(_), .. }) => {
                Urgency::Call
            }
            Self::Post(Post { shows: MessageKind::Grid(grid), .. }) if grid.call.is_some() => Urgency::Call,

            _ => Urgency::Update,
        }
    }
}

/// A public message.
pub struct Post {
    pub by: SendBy,
    /// A message to edit instead, if that can be done.
    pub replaces: Option<SentMessage>,
    pub message: Message,
    pub shows: MessageKind,
    pub nonce: String,
    /// It will be removed later, so its id must be learnt even if a reply overtakes it.
    pub is_temporary: bool,
}

pub enum SendBy {
    Channel(ChannelId),
    FollowUp(InteractionToken),
    /// The bot can only reply there, and the message to edit still has its token.
    EditOnly,
}

pub struct Dm {
    pub side: Side,
    pub to: UserId,
    pub message: Private<Message>,
    /// What is sent instead, while another match's grid waits in that DM.
    pub brief: Option<Message>,
    pub kind: DmKind,
    /// When what it tells arose.
    pub at: Progress,
    pub shows: MessageKind,
    pub nonce: String,
}

/// A console in a channel. It is an edit if that can be done, and otherwise an ephemeral follow-up.
pub struct ConsoleUpdate {
    pub side: Side,
    pub to: UserId,
    pub message: Private<Message>,
    pub replaces: Option<SentMessage>,
    pub token: Option<InteractionToken>,
    pub shows: MessageKind,
}
