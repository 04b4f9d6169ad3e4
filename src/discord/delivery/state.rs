//! What each audience has been shown. It is stored as JSON, so a field keeps its stored name for good.

use std::sync::Arc;
use std::time::Instant;

use dashmap::{DashMap, DashSet};
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use crate::discord::api::{InteractionToken, PostError, SentMessage};
use crate::discord::ui::File;
use crate::game::{BySide, Side};
use crate::matches::{ChannelId, MatchId, Progress, Snowflake, UserId, Venue};
use crate::store::Spectators;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Where the challenge was made.
    Channel,
    /// The thread that was opened for the match.
    Thread,
    Player(Side),
}

impl Audience {
    pub const ALL: [Self; 4] =
        [Self::Channel, Self::Thread, Self::Player(Side::Host), Self::Player(Side::Guest)];

    /// The audience that a public message in `channel` reaches.
    pub fn in_channel(venue: Venue, channel: ChannelId) -> Option<Self> {
        if venue.thread() == Some(channel) {
            Some(Self::Thread)
        } else {
            (venue.channel == channel).then_some(Self::Channel)
        }
    }

    /// The audience where the players are pinged when their DMs are closed.
    pub(super) fn main(venue: Venue) -> Self {
        if venue.thread().is_some() { Self::Thread } else { Self::Channel }
    }

    pub(super) fn is_public(self) -> bool {
        !matches!(self, Self::Player(_))
    }
}

/// What a message shows its audience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// A turn or the ending.
    Progress(Progress),
    /// The challenge's message or a thread's first, which is edited as the match moves on.
    Card(Progress),
    /// A fleet panel, which is edited until the battle begins.
    Panel(Progress),
    Reminder(Side, Progress),
    /// A post in the channel, in place of a DM that was refused.
    Fallback(Side, DmKind, Progress),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DmKind {
    /// Their panel, their turn or the ending.
    #[serde(rename = "progress")]
    Update,
    Reminder,
}

#[derive(Default)]
pub struct DeliveryStates {
    pub(super) by_match: DashMap<MatchId, Box<MatchDelivery>>,
    pub(super) unsaved: DashSet<MatchId>,
    /// Matches that are over, and whose every audience has been told.
    pub(super) delivered: DashSet<MatchId>,
    /// Matches that are over, and need an interaction's token to say so.
    pub(super) awaiting_token: DashSet<MatchId>,
}

impl DeliveryStates {
    /// Reads a match's state, blank if it has none, or changes a part that need not be saved.
    pub(super) fn edit_in_memory<T>(&self, id: MatchId, change: impl FnOnce(&mut MatchDelivery) -> T) -> T {
        change(&mut self.by_match.entry(id).or_default())
    }

    /// Changes a match's state, and marks it to be saved.
    pub(super) fn edit<T>(&self, id: MatchId, change: impl FnOnce(&mut MatchDelivery) -> T) -> T {
        let result = self.edit_in_memory(id, change);
        self.unsaved.insert(id);
        result
    }

    /// Remembers a player's DM channel, as Discord limits how often one may be opened.
    pub fn note_dm(&self, id: MatchId, side: Side, dm: ChannelId) {
        self.edit_in_memory(id, |delivery| delivery.dms[side].channel = Some(dm));
    }

    /// From one match, or from all.
    pub fn remove_spectator(&self, user: UserId, id: Option<MatchId>) {
        let remove = |(&id, delivery): (&MatchId, &mut Box<MatchDelivery>)| {
            delivery.spectators.remove(user).then(|| self.unsaved.insert(id))
        };
        match id {
            Some(id) => _ = self.by_match.get_mut(&id).map(|mut entry| remove(entry.pair_mut())),
            None => self.by_match.iter_mut().for_each(|mut entry| _ = remove(entry.pair_mut())),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchDelivery {
    #[serde(flatten)]
    pub channel: ChannelState,
    pub thread: ChannelState,
    #[serde(rename = "inboxes")]
    pub dms: BySide<DmState>,
    #[serde(flatten)]
    pub spectators: Spectators<SpectatorState>,
    /// All spectators see the same picture of a position, so it is drawn once.
    #[serde(skip)]
    pub spectators_picture: (Option<Progress>, Option<Arc<File>>),
    /// The posted turns that still show their grid.
    #[serde(rename = "untidy")]
    pub grids: Vec<PostedGrid>,
    #[serde(skip)]
    pub is_tidying: bool,
    /// Where the bot can only reply: the latest interaction there, and how many follow-ups it has left.
    #[serde(skip)]
    pub followup_token: Option<(InteractionToken, u8)>,
    /// When, on the game clock, the ending began to wait for a token.
    #[serde(rename = "unheard_since")]
    pub awaiting_token_since: Option<u64>,
    #[serde(skip_serializing_if = "Handover::is_blank")]
    pub handover: Handover,
}

/// A channel or a thread.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ChannelState {
    #[serde(rename = "channel")]
    pub cursor: Cursor,
    /// The challenge's message or the thread's first. Boxed, as a battle has none.
    pub card: Option<Box<SentMessage>>,
    /// Whether the bot lacks Attach Files there.
    pub lacks_files: bool,
    pub is_thread: bool,
    /// Why it takes no posts, and how far the match had come when that was last seen.
    #[serde(rename = "trouble")]
    pub error: Option<(PostError, Progress)>,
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
    pub reminded: Option<Progress>,
    /// What the channel must say in place of a DM, unless the match has moved on.
    pub undelivered: Option<(DmKind, Progress)>,
}

/// How far one audience has been shown the match, and what is being sent to it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Cursor {
    /// Nothing is owed up to here: it was shown, or given up on.
    #[serde(rename = "shown")]
    pub handled: Option<Progress>,
    /// The last position that really arrived. Shots after it are told again in the next message.
    pub arrived: Option<Progress>,
    /// What a worker is sending. It is cancelled if a reply shows more first, so that it cannot arrive out of
    /// order.
    #[serde(skip)]
    pub sending: Option<Box<(Progress, CancellationToken)>>,
    /// Replies on their way to this audience.
    #[serde(skip)]
    pub claims: u32,
    /// Failed tries in a row.
    #[serde(skip)]
    pub failures: u32,
    /// When the first of those tries began.
    #[serde(skip)]
    pub behind_since: Option<Instant>,
}

#[derive(Serialize, Deserialize)]
pub struct SpectatorState {
    /// The id of their press of **Watch**.
    pub since: Snowflake,
    pub message: Option<SentMessage>,
    pub shown: Option<Progress>,
    #[serde(skip)]
    pub is_busy: bool,
}

#[derive(Serialize, Deserialize)]
pub struct PostedGrid {
    pub sent: SentMessage,
    /// The message tells of the turns from this one up to `to`, counted from zero.
    pub from: u16,
    pub to: u16,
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

impl Cursor {
    pub fn is_busy(&self) -> bool {
        self.claims > 0 || self.sending.is_some()
    }

    /// Marks a worker as sending. The token is cancelled if a reply overtakes it.
    pub fn begin_sending(&mut self, progress: Progress) -> CancellationToken {
        self.behind_since.get_or_insert_with(Instant::now);
        self.sending.insert(Box::new((progress, CancellationToken::new()))).1.clone()
    }
}

impl ChannelState {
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
        if audience == Audience::Thread { &mut self.thread } else { &mut self.channel }
    }

    pub fn cursor(&mut self, audience: Audience) -> &mut Cursor {
        match audience {
            Audience::Channel | Audience::Thread => &mut self.channel_of(audience).cursor,
            Audience::Player(side) => &mut self.dms[side].cursor,
        }
    }

    pub fn usable_token(&mut self) -> Option<InteractionToken> {
        self.followup_token.take_if(|(token, left)| *left == 0 || !token.is_live());
        self.followup_token.as_ref().map(|(token, _)| token.clone())
    }

    pub fn is_busy(&mut self) -> bool {
        self.spectators.list.iter().any(|spectator| spectator.state.is_busy)
            || self.is_tidying
            || Audience::ALL.into_iter().any(|each| self.cursor(each).is_busy())
    }

    /// Moves an audience's cursor past a message. `sent` is `None` for one that was given up on.
    pub fn record(&mut self, audience: Audience, shows: Shows, sent: Option<SentMessage>) {
        let has_arrived = sent.is_some();
        let is_lasting = sent.as_ref().is_none_or(|sent| !sent.is_ephemeral);
        if let Audience::Player(side) = audience {
            self.dms[side].is_closed &= !(has_arrived && is_lasting);
        }
        let shown = match (shows, audience) {
            (Shows::Card(progress), _) => {
                self.channel_of(audience).card = sent.filter(|_| progress < Progress::Over).map(Box::new);
                Some(progress)
            }
            (Shows::Panel(progress), Audience::Player(side)) => {
                self.dms[side].keep_panel(progress, sent);
                // A panel in battle shows the fleet, not the turn.
                is_lasting.then_some(Progress::Placing)
            }
            (Shows::Progress(progress @ Progress::Turn(to @ 1..)), Audience::Channel | Audience::Thread) => {
                let seen = self.cursor(audience).arrived;
                let from = if let Some(Progress::Turn(seen)) = seen { seen.min(to - 1) } else { 0 };
                self.grids.extend(sent.map(|sent| PostedGrid { sent, from, to }));
                Some(progress)
            }
            (Shows::Progress(progress) | Shows::Panel(progress), _) => Some(progress),
            (Shows::Reminder(side, progress), _) => {
                self.dms[side].reminded = Some(progress);
                None
            }
            (Shows::Fallback(side, kind, progress), _) => {
                self.dms[side].undelivered.take_if(|owed| *owed == (kind, progress));
                self.handover.announced[side] = Some((kind, progress));
                // In a channel that shows no turns this post tells of one, so it is tidied like one.
                if let (DmKind::Update, Progress::Turn(to @ 1..)) = (kind, progress)
                    && self.cursor(audience).handled < Some(progress)
                {
                    self.grids.extend(sent.map(|sent| PostedGrid { sent, from: to - 1, to }));
                }
                None
            }
        };
        let cursor = self.cursor(audience);
        cursor.handled = cursor.handled.max(shown);
        cursor.arrived = cursor.arrived.max(shown.filter(|_| has_arrived));
        if let Some((sending, overtaken)) = cursor.sending.as_deref()
            && Some(*sending) < cursor.arrived
        {
            overtaken.cancel();
        }
    }
}

impl DmState {
    fn keep_panel(&mut self, progress: Progress, sent: Option<SentMessage>) {
        let Some(sent) = sent else { return };
        if progress == Progress::Placing {
            self.panels.retain(|panel| panel.is_ephemeral != sent.is_ephemeral);
            self.panels.reserve_exact(1);
            self.panels.push(sent);
        } else {
            self.panels.retain(|panel| panel.id != sent.id);
        }
    }
}
