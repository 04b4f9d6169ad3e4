//! A match that two replicas share: one has its server's channels, and the other its players' DMs.
//!
//! Each saves its own copy of the state, and takes from the other's only what it needs to plan its own
//! messages. A failure on either side can give the other something to say, so an ending is delivered in
//! three steps: the channels are done, then the DMs are, and then the channels have nothing to add.

use super::state::{DmState, MatchDelivery};
use crate::game::Side;

impl DmState {
    /// A reminder, a request for a pause or its answer is sent once, by either replica.
    fn merge_notices(&mut self, theirs: &Self) {
        (self.reminded, self.asked) = (self.reminded.max(theirs.reminded), self.asked.max(theirs.asked));
        self.reminded_paused = self.reminded_paused.max(theirs.reminded_paused);
        self.answered = self.answered.max(theirs.answered);
    }
}

impl MatchDelivery {
    pub fn merge_dms(&mut self, theirs: &Self) {
        for side in Side::BOTH {
            let (own, theirs) = (&mut self.dms[side], &theirs.dms[side]);
            own.merge_notices(theirs);
            own.cursor.handled = own.cursor.handled.max(theirs.cursor.handled);
            own.undelivered = theirs.undelivered.filter(|&owed| Some(owed) != self.handover.announced[side]);
        }
        self.handover.are_dms_done = theirs.handover.are_dms_done;
    }

    pub fn merge_channels(&mut self, theirs: Self) {
        for side in Side::BOTH {
            self.dms[side].merge_notices(&theirs.dms[side]);
        }
        (self.channel, self.thread) = (theirs.channel, theirs.thread);
        self.handover.are_channels_done = theirs.handover.are_channels_done;
    }

    /// Merges the DM replica's saved copy into a state that was loaded from the channels' copy, at a start.
    pub fn restore_dms(&mut self, saved: Self) {
        let channels_copy = std::mem::replace(&mut self.dms, saved.dms);
        for side in Side::BOTH {
            let dm = &mut self.dms[side];
            dm.merge_notices(&channels_copy[side]);
            dm.undelivered.take_if(|owed| Some(*owed) == self.handover.announced[side]);
        }
        self.handover.are_dms_done = saved.handover.are_dms_done;
    }
}
