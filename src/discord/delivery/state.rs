//! What each audience has been shown. It is stored as JSON, so a field keeps its stored name for good.

use std::ops::Not;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use super::presence::{Presence, Presences};
use super::shown::{Audience, DmKind, Notice, PostedGrid, ShownConsole};
use crate::discord::api::{ApiError, InteractionToken, PostError, SentMessage};
use crate::discord::ui::File;
use crate::game::{BySide, Side};
use crate::matches::{ChannelId, Progress, Snowflake};
use crate::store::Spectators;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchDelivery {
    #[serde(flatten)]
    pub channel: ChannelState,
    /// Boxed, as most matches have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread: Option<Box<ChannelState>>,
    #[serde(rename = "inboxes")]
    pub dms: BySide<DmState>,
    #[serde(flatten)]
    pub spectators: Spectators<SpectatorState>,
    /// All spectators see the same picture of a position, so it is drawn once.
    #[serde(skip)]
    pub spectators_picture: (Option<Progress>, Option<Arc<File>>),
    /// The public messages that show a grid.
    #[serde(rename = "untidy")]
    pub grids: Vec<PostedGrid>,

    /// The pings that are to go once they are answered.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<(SentMessage, Notice)>,
    /// Boxed, as a match that no one has touched since the start has none.
    #[serde(skip)]
    pub presence: Option<Box<Presences>>,

    #[serde(skip)]
    pub is_tidying: bool,
    /// That of a player's latest interaction in the channel or, where the bot can only reply, of anyone's.
    #[serde(skip)]
    pub followup_token: Option<InteractionToken>,
    /// When, on the game clock, the ending began to wait for a token.
    #[serde(rename = "unheard_since")]
    pub awaiting_token_since: Option<u64>,
    #[serde(skip_serializing_if = "Handover::is_blank")]
    pub handover: Handover,
}

/// A channel or a thread.
#[derive(Default, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a stored field")]
#[serde(default)]
pub struct ChannelState {
    #[serde(rename = "channel")]
    pub cursor: Cursor,
    /// The challenge's message or the thread's first. Boxed, as a battle has none.
    pub card: Option<Box<SentMessage>>,
    /// Whether the bot lacks Attach Files there, or the server refuses uploads.
    pub lacks_files: bool,
    pub is_thread: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_private_thread: bool,
    /// When an interaction last showed the bot's permissions there.
    #[serde(skip)]
    pub access_seen: Option<Snowflake>,
    /// Why it takes no posts, and how far the match had come when that was last seen.
    #[serde(rename = "trouble")]
    pub error: Option<(PostError, Progress)>,
    /// The turn that it has been shown with no call to move.
    #[serde(rename = "uncalled", skip_serializing_if = "Option::is_none")]
    pub pending_ping: Option<Progress>,
    #[serde(skip_serializing_if = "Not::not")]
    pub is_told_of_pause: bool,
    /// Whether a finished match's thread has been set to be archived soon.
    #[serde(skip)]
    pub is_archiving: bool,
    /// The match's newest message there.
    #[serde(skip)]
    pub last_post: Option<Snowflake>,
    /// The newest message that is known to have come below the grids. One above it is posted again, not edited.
    #[serde(skip)]
    pub covered_by: Option<Snowflake>,
    /// When that was last looked for.
    #[serde(skip)]
    pub checked_at: Option<Snowflake>,
    /// Whether the last interaction there showed Embed Links.
    #[serde(skip)]
    pub has_embeds: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DmState {
    #[serde(rename = "lane")]
    pub cursor: Cursor,
    #[serde(rename = "dm")]
    pub channel: Option<ChannelId>,
    /// A DM was refused. None is tried again until they act in theirs, as Discord counts refusals.
    pub is_closed: bool,
    /// The panels whose buttons should work: the latest in the DM, and the latest ephemeral one.
    pub panels: Vec<SentMessage>,
    /// The change of the fleet that the DM's panel shows, until that panel says that it is out of date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panel_shows: Option<Snowflake>,
    /// The panels and consoles that a newer message has replaced, and that are to be removed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<SentMessage>,
    pub reminded: Option<Progress>,
    /// The same since a pause, which gives its turn a new clock and so a new reminder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminded_paused: Option<Progress>,
    /// When the last request for a pause that they were sent was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<Progress>,
    /// When the last request of their own was made, whose answer they have been sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answered: Option<Progress>,
    /// The DM's last message of the match, if that is a console or the offer of a rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latest: Option<Box<ShownConsole>>,
    /// An event of theirs in another match, whose answer is to end with this one's grid.
    #[serde(skip)]
    pub wanted: Option<Snowflake>,
    /// What the channel must say in place of a DM, unless the match has moved on.
    pub undelivered: Option<(DmKind, Progress)>,
}

#[derive(Serialize, Deserialize)]
pub struct SpectatorState {
    /// The id of their press of **Watch**.
    pub since: Snowflake,
    pub message: Option<SentMessage>,
    pub shown: Option<Progress>,
    /// A message of theirs that Discord would not edit. The one that takes its place has this in its nonce.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced: Option<Snowflake>,
    #[serde(skip)]
    pub is_busy: bool,
}

/// What the two replicas that share a match tell each other. See `merge.rs`.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handover {
    /// What the channel last said in place of a DM.
    pub announced: BySide<Option<(DmKind, Progress)>>,
    #[serde(rename = "are_walls_done")]
    pub are_channels_done: bool,
    pub are_dms_done: bool,
}

impl Handover {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl ChannelState {
    /// Why a post was refused. A permission is not blamed if it looked whole a moment ago.
    pub fn cause(&self, failure: &ApiError, is_thread: bool, now: Snowflake) -> PostError {
        let looked_whole = self.access_seen.is_some_and(|then| now.since(then) < Duration::from_mins(1));
        match PostError::of(failure, is_thread || self.is_thread) {
            PostError::NoView if self.is_private_thread => PostError::NotInThread,
            error if error.blames_a_permission() && looked_whole && self.error.is_none() => PostError::Other,
            error => error,
        }
    }

    /// Why nothing is to be posted here. Discord counts refusals, so a channel stays blocked until someone
    /// acts there, but the ending gets one try.
    pub fn blocked(&self, progress: Progress) -> Option<PostError> {
        let (error, since) = self.error?;
        (error == PostError::Deleted || progress != Progress::Over || since == Progress::Over)
            .then_some(error)
    }
}

impl MatchDelivery {
    pub fn channel_of(&mut self, audience: Audience) -> &mut ChannelState {
        if audience == Audience::Thread { self.thread.get_or_insert_default() } else { &mut self.channel }
    }

    pub fn channel_at(&self, audience: Audience) -> &ChannelState {
        static BLANK: LazyLock<ChannelState> = LazyLock::new(ChannelState::default);
        if audience == Audience::Thread { self.thread.as_deref().unwrap_or(&BLANK) } else { &self.channel }
    }

    pub fn presence(&mut self, side: Side) -> &mut Presence {
        &mut self.presence.get_or_insert_default().players[side]
    }

    pub fn presence_of(&self, side: Side) -> Option<&Presence> {
        Some(&self.presence.as_ref()?.players[side])
    }

    pub fn console_of(&self, audience: Audience) -> Option<&ShownConsole> {
        match audience {
            Audience::Channel | Audience::Thread => None,
            Audience::Player(side) => self.dms[side].latest.as_deref(),
            Audience::Console(side) => self.presence_of(side)?.console.as_ref(),
        }
    }

    /// The audiences that it has, in the order that they are served.
    pub fn audiences(&self) -> impl Iterator<Item = Audience> + use<> {
        let consoles = self.presence.as_ref().map(|_| Side::BOTH.map(Audience::Console));
        Audience::STORED.into_iter().chain(consoles.into_iter().flatten())
    }

    /// Records which message was the newest in a channel at some moment. What it says is never read.
    pub fn note_newest(&mut self, audience: Audience, newest: Option<Snowflake>, moment: Snowflake) {
        let last_grid = self.grids.iter().map(|grid| grid.sent.snowflake()).max();
        let channel = self.channel_of(audience);
        channel.covered_by =
            channel.covered_by.max(newest.filter(|_| newest > last_grid.max(channel.last_post)));
        channel.checked_at = channel.checked_at.max(Some(moment));
    }

    pub fn cursor(&mut self, audience: Audience) -> &mut Cursor {
        match audience {
            Audience::Channel | Audience::Thread => &mut self.channel_of(audience).cursor,
            Audience::Player(side) => &mut self.dms[side].cursor,
            Audience::Console(side) => &mut self.presence(side).cursor,
        }
    }

    pub fn is_busy(&mut self) -> bool {
        self.spectators.list.iter().any(|spectator| spectator.state.is_busy)
            || self.is_tidying
            || self.audiences().any(|each| self.cursor(each).is_busy())
    }
}
