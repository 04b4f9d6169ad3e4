use std::sync::{Mutex, PoisonError};

use dashmap::DashMap;

use super::Rejected;
use crate::matches::{ChannelId, Match, MatchId, UserId};

/// Which match occupies each channel, and which count toward each person's limit.
#[derive(Default)]
pub(super) struct Index {
    by_channel: DashMap<ChannelId, MatchId>,
    by_player: DashMap<UserId, Vec<MatchId>>,
    /// Held from checking for room until taking it.
    admission: Mutex<()>,
}

impl Index {
    pub fn in_channel(&self, channel: ChannelId) -> Option<MatchId> {
        self.by_channel.get(&channel).map(|id| *id)
    }

    pub fn of_player(&self, user: UserId) -> Vec<MatchId> {
        self.by_player.get(&user).map(|ids| ids.clone()).unwrap_or_default()
    }

    /// Takes the room that a new or accepted challenge needs, before it is saved.
    pub fn admit(
        &self,
        user: UserId,
        limit: usize,
        old: Option<&Match>,
        new: &Match,
    ) -> Result<(), Rejected> {
        let _admission = self.admission.lock().unwrap_or_else(PoisonError::into_inner);
        self.has_room(user, limit, new.venue.channel)?;
        self.replace(old, Some(new));
        Ok(())
    }

    pub fn has_room(&self, user: UserId, limit: usize, channel: ChannelId) -> Result<(), Rejected> {
        if self.by_channel.contains_key(&channel) {
            return Err(Rejected::ChannelTaken);
        }
        if self.of_player(user).len() >= limit {
            return Err(Rejected::TooManyMatches(limit));
        }
        Ok(())
    }

    pub fn replace(&self, old: Option<&Match>, new: Option<&Match>) {
        let Some(Match { id, venue, .. }) = old.or(new) else { return };
        match (old.is_some_and(Match::is_under_way), new.is_some_and(Match::is_under_way)) {
            (false, true) => drop(self.by_channel.insert(venue.channel, *id)),
            (true, false) => drop(self.by_channel.remove(&venue.channel)),
            _ => {}
        }
        let [before, after] = [old, new].map(|state| state.map(Match::engaged).unwrap_or_default());
        for user in after.iter().filter(|user| !before.contains(user)) {
            self.by_player.entry(*user).or_default().push(*id);
        }
        for user in before.iter().filter(|user| !after.contains(user)) {
            self.by_player.remove_if_mut(user, |_, ids| {
                ids.retain(|other| other != id);
                ids.is_empty()
            });
        }
    }
}
