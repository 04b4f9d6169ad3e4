use dashmap::{DashMap, DashSet};

use super::state::MatchDelivery;
use crate::game::Side;
use crate::matches::{ChannelId, MatchId, UserId};

/// Every match's delivery state, and which of them are unsaved.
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
    pub(super) fn remove_spectator(&self, user: UserId, id: Option<MatchId>) {
        let remove = |(&id, delivery): (&MatchId, &mut Box<MatchDelivery>)| {
            delivery.spectators.remove(user).then(|| self.unsaved.insert(id))
        };
        match id {
            Some(id) => _ = self.by_match.get_mut(&id).map(|mut entry| remove(entry.pair_mut())),
            None => self.by_match.iter_mut().for_each(|mut entry| _ = remove(entry.pair_mut())),
        }
    }
}
