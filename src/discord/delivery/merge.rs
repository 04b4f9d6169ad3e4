//! A page that two replicas share: one has the match's server, and the other its players' DMs.
//!
//! Each saves its own copy, and takes from the other's only what it needs to decide its own messages.
//! A match is settled in three steps, since either half's failure can give the other something to say:
//! the walls are done, then the DMs are, and then the walls have nothing to add.

use serde::{Deserialize, Serialize};

use super::state::MatchDelivery;
use crate::discord::ui::messages::DmKind;
use crate::game::{BySide, Side};
use crate::matches::Progress;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Handover {
    /// What the channel last said in place of a DM.
    pub announced: BySide<Option<(DmKind, Progress)>>,
    pub are_walls_done: bool,
    pub are_dms_done: bool,
}

impl Handover {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl MatchDelivery {
    pub fn hear_of_dms(&mut self, theirs: &Self) {
        for side in Side::BOTH {
            let (own, theirs) = (&mut self.inboxes[side], &theirs.inboxes[side]);
            own.reminded = own.reminded.max(theirs.reminded);
            own.undelivered = theirs.undelivered.filter(|&owed| Some(owed) != self.handover.announced[side]);
        }
        self.handover.are_dms_done = theirs.handover.are_dms_done;
    }

    pub fn hear_of_walls(&mut self, theirs: Self) {
        for side in Side::BOTH {
            self.inboxes[side].reminded = self.inboxes[side].reminded.max(theirs.inboxes[side].reminded);
        }
        (self.origin, self.thread) = (theirs.origin, theirs.thread);
        self.handover.are_walls_done = theirs.handover.are_walls_done;
    }

    /// After a start, on a page that was read from the walls' copy.
    pub fn resume_dms(&mut self, saved: Self) {
        let reminded = BySide::from_fn(|side| self.inboxes[side].reminded);
        self.inboxes = saved.inboxes;
        for side in Side::BOTH {
            let inbox = &mut self.inboxes[side];
            inbox.reminded = inbox.reminded.max(reminded[side]);
            inbox.undelivered.take_if(|owed| Some(*owed) == self.handover.announced[side]);
        }
        self.handover.are_dms_done = saved.handover.are_dms_done;
    }
}
