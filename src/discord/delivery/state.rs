//! What each audience has been shown. A page is stored as JSON, so its fields keep their names.

use std::time::Instant;

use dashmap::{DashMap, DashSet};
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use super::merge::Handover;
use super::spectators::Crowd;
use super::tidy::Untidy;
use crate::discord::api::{Access, InteractionToken, PostError, SentMessage};
use crate::discord::background::Ownership;
use crate::discord::ui::messages::DmKind;
use crate::game::{BySide, Side};
use crate::matches::{ChannelId, MatchId, Progress, UserId, Venue};
use crate::store::StoredMatch;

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

    /// The one that a public message in `channel` reaches.
    pub fn in_channel(venue: Venue, channel: ChannelId) -> Option<Self> {
        if venue.thread() == Some(channel) {
            Some(Self::Thread)
        } else {
            (venue.channel == channel).then_some(Self::Channel)
        }
    }

    /// The one that calls the players when their DMs cannot.
    pub(super) fn at_home(venue: Venue) -> Self {
        if venue.thread().is_some() { Self::Thread } else { Self::Channel }
    }

    pub(super) fn is_public(self) -> bool {
        !matches!(self, Self::Player(_))
    }
}

/// What a message does for its audience.
#[derive(Clone, Copy)]
pub enum Shows {
    Progress(Progress),
    /// The challenge's message or a thread's first, which is edited as the match moves on.
    Card(Progress),
    /// A fleet panel, which is edited until the battle begins.
    Panel(Progress),
    Reminder(Side, Progress),
    /// The channel's word to a player whose DM did not arrive.
    Fallback(Side, DmKind, Progress),
}

#[derive(Default)]
pub struct DeliveryStates {
    pages: DashMap<MatchId, Box<MatchDelivery>>,
    pub(super) unsaved: DashSet<MatchId>,
    /// Matches that are over, and owe no one anything.
    pub(super) settled: DashSet<MatchId>,
    /// Those of them that wait for a press, to say how they ended.
    pub(super) unheard: DashSet<MatchId>,
}

impl DeliveryStates {
    /// Takes a match's stored cursors: all of them for one that `is_new` to this process, and otherwise
    /// another replica's half. Says whether there was such a half. A page that cannot be read is blank,
    /// and its audiences are shown the match again.
    pub fn apply_stored(&self, stored: &StoredMatch, ownership: Ownership, is_new: bool) -> bool {
        let read = |text: &str| serde_json::from_str::<MatchDelivery>(text).ok();
        let mut page = self.pages.entry(stored.state.id).or_insert_with(|| {
            let mut page = read(stored.cursors()).filter(|_| is_new).unwrap_or_default();
            if let Some(own) = read(stored.dm_cursors()).filter(|_| is_new && ownership.dms) {
                page.resume_dms(own);
            }
            if !ownership.channels {
                (page.crowd, page.untidy) = Default::default();
            }
            page.untidy.shrink_to_fit();
            Box::new(page)
        });
        match ownership {
            Ownership { channels: true, dms: false } => {
                read(stored.dm_cursors()).map(|theirs| page.hear_of_dms(&theirs)).is_some()
            }
            Ownership { channels: false, dms: true } => {
                read(stored.cursors()).map(|theirs| page.hear_of_walls(theirs)).is_some()
            }
            _ => false,
        }
    }

    /// For what is not stored.
    pub(super) fn with<T>(&self, id: MatchId, change: impl FnOnce(&mut MatchDelivery) -> T) -> T {
        change(&mut self.pages.entry(id).or_default())
    }

    pub(super) fn write<T>(&self, id: MatchId, change: impl FnOnce(&mut MatchDelivery) -> T) -> T {
        let result = self.with(id, change);
        self.unsaved.insert(id);
        result
    }

    pub(super) fn cursors(&self, id: MatchId) -> Option<String> {
        serde_json::to_string(&**self.pages.get(&id)?).ok()
    }

    /// Keeps what an interaction in that audience's channel said of it. That also lifts a hold.
    pub fn note_access(&self, id: MatchId, audience: Audience, progress: Progress, access: Access) {
        let noted = |page: &mut MatchDelivery| {
            let wall = page.wall(audience);
            (wall.trouble.map(|(trouble, _)| trouble), wall.lacks_files, wall.is_thread)
        };
        if self.with(id, noted) != (access.trouble, access.lacks_files, access.is_thread) {
            self.write(id, |page| {
                let wall = page.wall(audience);
                wall.trouble = access.trouble.map(|trouble| (trouble, progress));
                (wall.lacks_files, wall.is_thread) = (access.lacks_files, access.is_thread);
            });
        }
    }

    /// So that opening it, which Discord limits, is not needed.
    pub fn note_dm(&self, id: MatchId, side: Side, dm: ChannelId) {
        self.with(id, |page| page.inboxes[side].dm = Some(dm));
    }

    /// Takes a spectator out of one match, or else looks through them all.
    pub fn dismiss(&self, user: UserId, id: Option<MatchId>) {
        let leave = |(&id, page): (&MatchId, &mut Box<MatchDelivery>)| {
            page.crowd.remove(user).then(|| self.unsaved.insert(id))
        };
        match id {
            Some(id) => _ = self.pages.get_mut(&id).map(|mut page| leave(page.pair_mut())),
            None => self.pages.iter_mut().for_each(|mut page| _ = leave(page.pair_mut())),
        }
    }

    pub fn forget(&self, id: MatchId) {
        self.pages.remove(&id);
    }

    /// So that each is looked at again, in case its week is up.
    pub fn recall_unheard(&self) {
        self.unheard.retain(|&id| {
            self.settled.insert(id);
            false
        });
    }

    pub fn retain(&self, is_in_memory: impl Fn(MatchId) -> bool) {
        self.pages.retain(|&id, _| is_in_memory(id));
    }
}

/// One match's part of the ledger.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct MatchDelivery {
    #[serde(flatten)]
    pub origin: ChannelState,
    pub thread: ChannelState,
    pub inboxes: BySide<DmState>,
    pub crowd: Crowd,
    pub untidy: Untidy,
    /// Where the bot can only reply: the latest interaction there, and how many follow-ups it has left.
    #[serde(skip)]
    pub followup_token: Option<(InteractionToken, u8)>,
    /// On the game clock, when the match was found to be over with no voice to say so.
    pub unheard_since: Option<u64>,
    #[serde(skip_serializing_if = "Handover::is_blank")]
    pub handover: Handover,
}

/// A channel or a thread.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ChannelState {
    #[serde(rename = "channel")]
    pub lane: Cursor,
    /// Boxed, as a battle has none.
    pub card: Option<Box<SentMessage>>,
    /// It does not give the bot Attach Files.
    pub lacks_files: bool,
    pub is_thread: bool,
    /// Why it takes no posts, and the stage at which that was last seen.
    pub trouble: Option<(PostError, Progress)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Cursor {
    /// Nothing is owed up to this stage: it was shown, or given up on.
    pub shown: Option<Progress>,
    /// The last stage that really arrived. Shots after it are told again in the next message.
    pub arrived: Option<Progress>,
    #[serde(skip)]
    pub sending: Option<Box<Sending>>,
    /// Answers on their way to this audience.
    #[serde(skip)]
    pub claims: u32,
    /// Failed tries in a row.
    #[serde(skip)]
    pub failures: u32,
    /// When the first of them began.
    #[serde(skip)]
    pub behind_since: Option<Instant>,
}

/// A worker at work.
pub(super) struct Sending {
    pub progress: Progress,
    /// Cancelled when an answer shows a later stage first, so that old news cannot land below it.
    pub overtaken: CancellationToken,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DmState {
    pub lane: Cursor,
    pub dm: Option<ChannelId>,
    /// A DM was refused. None is tried again until they act in theirs, as Discord counts refusals.
    pub is_closed: bool,
    /// The panels whose buttons should work: the latest in the DM, and the latest ephemeral one.
    pub panels: Vec<SentMessage>,
    pub reminded: Option<Progress>,
    /// What the channel must say in place of a DM, while the match is still at that stage.
    pub undelivered: Option<(DmKind, Progress)>,
}

impl Cursor {
    pub fn is_busy(&self) -> bool {
        self.claims > 0 || self.sending.is_some()
    }
}

impl ChannelState {
    /// Why nothing is to be posted here. Discord counts refusals, so a hold lasts until
    /// someone acts there, but the ending gets one try.
    pub fn hold(&self, progress: Progress) -> Option<PostError> {
        let (trouble, since) = self.trouble?;
        (trouble == PostError::Deleted || progress != Progress::Over || since == Progress::Over)
            .then_some(trouble)
    }
}

impl MatchDelivery {
    pub fn wall(&mut self, audience: Audience) -> &mut ChannelState {
        if audience == Audience::Thread { &mut self.thread } else { &mut self.origin }
    }

    pub fn lane(&mut self, audience: Audience) -> &mut Cursor {
        match audience {
            Audience::Channel | Audience::Thread => &mut self.wall(audience).lane,
            Audience::Player(side) => &mut self.inboxes[side].lane,
        }
    }

    pub fn follow_up(&mut self) -> Option<InteractionToken> {
        self.followup_token.take_if(|(interaction, left)| *left == 0 || !interaction.is_live());
        self.followup_token.as_ref().map(|(interaction, _)| interaction.clone())
    }

    pub fn is_busy(&mut self) -> bool {
        self.crowd.is_busy()
            || self.untidy.is_busy
            || Audience::ALL.into_iter().any(|each| self.lane(each).is_busy())
    }

    /// `sent` is `None` for a message that was given up on, which is then not tried again.
    pub fn record(&mut self, audience: Audience, shows: Shows, sent: Option<SentMessage>) {
        let has_arrived = sent.is_some();
        let is_lasting = sent.as_ref().is_none_or(|sent| !sent.is_ephemeral);
        if let Audience::Player(side) = audience
            && has_arrived
            && is_lasting
        {
            self.inboxes[side].is_closed = false;
        }
        let shown = match (shows, audience) {
            (Shows::Card(progress), _) => {
                self.wall(audience).card = sent.filter(|_| progress < Progress::Over).map(Box::new);
                Some(progress)
            }
            (Shows::Panel(progress), Audience::Player(side)) => {
                self.inboxes[side].keep_panel(progress, sent);
                // A panel in battle shows the fleet, not the turn.
                is_lasting.then_some(Progress::Placing)
            }
            (
                Shows::Progress(progress @ Progress::Turn(turns @ 1..)),
                Audience::Channel | Audience::Thread,
            ) => {
                let seen = self.lane(audience).arrived;
                self.untidy.keep(sent, seen, turns);
                Some(progress)
            }
            (Shows::Progress(progress) | Shows::Panel(progress), _) => Some(progress),
            (Shows::Reminder(side, progress), _) => {
                self.inboxes[side].reminded = Some(progress);
                None
            }
            (Shows::Fallback(side, kind, progress), _) => {
                self.inboxes[side].undelivered.take_if(|owed| *owed == (kind, progress));
                self.handover.announced[side] = Some((kind, progress));
                // Where no turn is shown, this call stands for one.
                if let (DmKind::Update, Progress::Turn(turns @ 1..)) = (kind, progress)
                    && self.lane(audience).shown < Some(progress)
                {
                    self.untidy.keep(sent, Some(Progress::Turn(turns - 1)), turns);
                }
                None
            }
        };
        let lane = self.lane(audience);
        lane.shown = lane.shown.max(shown);
        lane.arrived = lane.arrived.max(shown.filter(|_| has_arrived));
        if let Some(sending) = lane.sending.as_ref().filter(|sending| Some(sending.progress) < lane.arrived) {
            sending.overtaken.cancel();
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
