//! What each audience has been shown.

use dashmap::DashMap;
use tokio_util::sync::CancellationToken;

use crate::discord::messages::Notice;
use crate::discord::rest::Sent;
use crate::game::{BySide, Side};
use crate::matches::{ChannelId, MatchId, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Player(Side),
}

impl Audience {
    pub const ALL: [Self; 3] = [Self::Channel, Self::Player(Side::Host), Self::Player(Side::Guest)];
}

/// What a message does for its audience.
#[derive(Clone, Copy)]
pub enum Shows {
    Stage(Stage),
    /// The challenge's message, which is edited until the battle begins.
    Card(Stage),
    /// A fleet panel, likewise.
    Panel(Stage),
    Reminder(Side, Stage),
    /// The channel's word to a player whose DM did not arrive.
    Fallback(Side, Notice, Stage),
}

#[derive(Default)]
pub struct Ledger(DashMap<MatchId, Page>);

impl Ledger {
    pub(super) fn with<T>(&self, id: MatchId, change: impl FnOnce(&mut Page) -> T) -> T {
        change(&mut self.0.entry(id).or_default())
    }

    /// Keeps what an interaction in the match's channel said of the bot's permissions there.
    pub fn note_permissions(&self, id: MatchId, can_attach: bool) {
        self.with(id, |page| page.lacks_files = !can_attach);
    }

    pub fn forget(&self, id: MatchId) {
        self.0.remove(&id);
    }
}

/// One match's part of the ledger.
#[derive(Default)]
pub(super) struct Page {
    pub channel: Lane,
    pub card: Option<Sent>,
    /// The channel does not give the bot Attach Files.
    pub lacks_files: bool,
    pub inboxes: BySide<Inbox>,
}

#[derive(Default)]
pub(super) struct Lane {
    /// Nothing is owed up to this stage: it was shown, or given up on.
    pub shown: Option<Stage>,
    /// The last stage that really arrived. Shots after it are told again in the next message.
    pub arrived: Option<Stage>,
    pub sending: Option<Sending>,
    /// Answers on their way to this audience.
    pub claims: u32,
    /// Failed tries in a row.
    pub failures: u32,
}

/// A worker at work.
pub(super) struct Sending {
    pub stage: Stage,
    /// Cancelled when an answer shows a later stage first, so that old news cannot land below it.
    pub overtaken: CancellationToken,
}

#[derive(Default)]
pub(super) struct Inbox {
    pub lane: Lane,
    pub dm: Option<ChannelId>,
    /// A DM was refused. None is tried again until they act in theirs, as Discord counts refusals.
    pub is_closed: bool,
    /// The panels whose buttons should work: the latest in the DM, and the latest ephemeral one.
    pub panels: Vec<Sent>,
    pub reminded: Option<Stage>,
    /// What the channel must say in place of a DM, while the match is still at that stage.
    pub undelivered: Option<(Notice, Stage)>,
}

impl Page {
    pub fn lane(&mut self, audience: Audience) -> &mut Lane {
        match audience {
            Audience::Channel => &mut self.channel,
            Audience::Player(side) => &mut self.inboxes[side].lane,
        }
    }

    /// `sent` is `None` for a message that was given up on, which is then not tried again.
    pub fn record(&mut self, audience: Audience, shows: Shows, sent: Option<Sent>) {
        let has_arrived = sent.is_some();
        let is_lasting = sent.as_ref().is_none_or(|sent| !sent.is_ephemeral);
        if let Audience::Player(side) = audience
            && has_arrived
            && is_lasting
        {
            self.inboxes[side].is_closed = false;
        }
        let shown = match (shows, audience) {
            (Shows::Card(stage), _) => {
                self.card = sent.filter(|_| stage <= Stage::Placing);
                Some(stage)
            }
            (Shows::Panel(stage), Audience::Player(side)) => {
                self.inboxes[side].keep_panel(stage, sent);
                // A panel in battle shows the fleet, not the turn.
                is_lasting.then_some(Stage::Placing)
            }
            (Shows::Stage(stage) | Shows::Panel(stage), _) => Some(stage),
            (Shows::Reminder(side, stage), _) => {
                self.inboxes[side].reminded = Some(stage);
                None
            }
            (Shows::Fallback(side, notice, stage), _) => {
                self.inboxes[side].undelivered.take_if(|owed| *owed == (notice, stage));
                None
            }
        };
        let lane = self.lane(audience);
        lane.shown = lane.shown.max(shown);
        lane.arrived = lane.arrived.max(shown.filter(|_| has_arrived));
        if let Some(sending) = lane.sending.as_ref().filter(|sending| Some(sending.stage) < lane.arrived) {
            sending.overtaken.cancel();
        }
    }
}

impl Inbox {
    fn keep_panel(&mut self, stage: Stage, sent: Option<Sent>) {
        let Some(sent) = sent else { return };
        if stage == Stage::Placing {
            self.panels.retain(|panel| panel.is_ephemeral != sent.is_ephemeral);
            self.panels.push(sent);
        } else {
            self.panels.retain(|panel| panel.id != sent.id);
        }
    }
}
