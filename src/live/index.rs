use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::LiveError;
use crate::matches::{ChannelId, Match, MatchId, MoveReason, PlaySite, UserId};

/// Which match occupies each channel, which began there and went elsewhere, and which count toward
/// each person's limit.
#[derive(Default)]
pub(super) struct Index {
    by_channel: DashMap<ChannelId, MatchId>,
    away_from: Lists<ChannelId>,
    by_player: Lists<UserId>,
    matches_per_player: usize,
    /// Held from checking the limit and the channel until the match is indexed.
    admission: Mutex<()>,
}

impl Index {
    pub fn new(matches_per_player: usize) -> Self {
        Self { matches_per_player, ..Self::default() }
    }

    pub fn in_channel(&self, channel: ChannelId) -> Option<MatchId> {
        self.by_channel.get(&channel).map(|id| *id)
    }

    pub fn away_from(&self, channel: ChannelId) -> Vec<MatchId> {
        self.away_from.get(&channel).map(|ids| ids.to_vec()).unwrap_or_default()
    }

    pub fn of_player(&self, user: UserId) -> Vec<MatchId> {
        self.by_player.get(&user).map(|ids| ids.to_vec()).unwrap_or_default()
    }

    /// Checks the actor's limit and the channel, and indexes a new or accepted challenge ahead of its save. If
    /// the channel is taken, it returns the match moved to a thread or the DMs.
    pub fn admit(
        &self,
        user: UserId,
        mut new: Match,
        index: impl FnOnce(&Arc<Match>),
    ) -> Result<Arc<Match>, LiveError> {
        let _admission = self.admission.lock();
        self.check_limit(user)?;
        if new.occupies().is_some_and(|channel| self.by_channel.contains_key(&channel)) {
            let site = new.venue.fallback_site().ok_or(LiveError::ChannelTaken)?;
            new.venue = new.venue.moved_to(site, MoveReason::ChannelTaken);
        }
        let new = Arc::new(new);
        index(&new);
        Ok(new)
    }

    pub fn check_limit(&self, user: UserId) -> Result<(), LiveError> {
        let limit = self.matches_per_player;
        if self.of_player(user).len() < limit { Ok(()) } else { Err(LiveError::TooManyMatches(limit)) }
    }

    pub fn replace(&self, old: Option<&Match>, new: Option<&Match>) {
        let Some(&Match { id, .. }) = old.or(new) else { return };
        let [before, after] = [old, new].map(|state| state.and_then(Match::occupies));
        if before != after {
            if let Some(channel) = before {
                self.by_channel.remove_if(&channel, |_, &holder| holder == id);
            }
            if let Some(channel) = after {
                self.by_channel.insert(channel, id);
            }
        }
        let left = |state: &Match| {
            (state.is_under_way() && state.venue.site != PlaySite::Here).then_some(state.venue.channel)
        };
        let [before, after] = [old, new].map(|state| state.and_then(left));
        relist(&self.away_from, id, before.as_slice(), after.as_slice());
        let [before, after] = [old, new].map(|state| state.map(Match::counts_toward).unwrap_or_default());
        relist(&self.by_player, id, &before, &after);
    }
}

/// The matches under each key, oldest first. A key with none takes no room.
type Lists<K> = DashMap<K, SmallVec<[MatchId; 1]>>;

fn relist<K: Copy + Eq + Hash>(lists: &Lists<K>, id: MatchId, before: &[K], after: &[K]) {
    for key in after.iter().filter(|key| !before.contains(key)) {
        let mut ids = lists.entry(*key).or_default();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    for key in before.iter().filter(|key| !after.contains(key)) {
        lists.remove_if_mut(key, |_, ids| {
            ids.retain(|other| *other != id);
            ids.is_empty()
        });
    }
}
