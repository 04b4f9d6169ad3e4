//! The matches in memory, and who is told when one changes.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use dashmap::{DashMap, DashSet};
use parking_lot::RwLock;
use tokio::sync::Mutex;

use super::index::Index;
use crate::clock::Clock;
use crate::compute::SearchPool;
use crate::matches::{ChannelId, GameTime, Match, MatchId, MatchView, Progress, TimeLimits, UserId, Venue};
use crate::store::{StartupCounters, Store, StoreFailed};

/// The live matches. Readers get an immutable snapshot, so no lock of the map is held beyond one call. A future
/// that changes a match must be run to its end.
pub struct LiveMatches {
    pub(super) clock: Arc<Clock>,
    pub time_limits: TimeLimits,
    pub(super) search_pool: SearchPool,
    pub(super) store: Store,
    pub(super) matches: DashMap<MatchId, Entry>,
    /// New matches that are being saved. Only whoever opened one may announce it.
    pub(super) opening: DashSet<MatchId>,
    pub(super) index: Index,
    /// Each match's next deadline, in time order, so that one task serves every clock.
    deadlines: parking_lot::Mutex<BTreeSet<(GameTime, MatchId)>>,
    pub(super) last_id: AtomicU64,
    subscribers: RwLock<Vec<Subscriber>>,
}

type Subscriber = Box<dyn Fn(MatchId) + Send + Sync>;

pub struct Entry {
    pub state: Arc<Match>,
    /// The version of its row in the store.
    pub version: i64,
    /// The state that the index lists it by. An acceptance is indexed before it is saved.
    indexed: Arc<Match>,
    /// Whoever holds this may change the match. Another replica may still get in first.
    pub mutex: Arc<Mutex<()>>,
}

/// Tells the subscribers of a changed match when it is dropped.
#[must_use = "dropping it announces the change at once"]
pub struct Announcement<'a>(pub(super) &'a LiveMatches, pub(super) MatchId);

impl Drop for Announcement<'_> {
    fn drop(&mut self) {
        self.0.announce(self.1);
    }
}

impl LiveMatches {
    /// It starts empty. Give it the stored matches with [`Self::apply_stored`].
    pub fn new(
        store: Store,
        counters: &StartupCounters,
        time_limits: TimeLimits,
        matches_per_player: usize,
    ) -> Self {
        Self {
            clock: Arc::clone(&store.clock),
            time_limits,
            search_pool: SearchPool::new(),
            store,
            matches: DashMap::new(),
            opening: DashSet::new(),
            index: Index::new(matches_per_player),
            deadlines: parking_lot::Mutex::default(),
            last_id: AtomicU64::new(counters.last_match.0),
            subscribers: RwLock::default(),
        }
    }

    /// Has `changed` called after a match is opened, changes or leaves memory. It must not block.
    pub fn subscribe(&self, changed: impl Fn(MatchId) + Send + Sync + 'static) {
        self.subscribers.write().push(Box::new(changed));
    }

    fn announce(&self, id: MatchId) {
        self.subscribers.read_recursive().iter().for_each(|changed| changed(id));
    }

    /// Takes a match as the store has it, and says whether that was newer than the one in memory.
    pub fn apply_stored(&self, state: Arc<Match>, version: i64) -> bool {
        let id = state.id;
        let is_newer = !self.opening.contains(&id) && self.set_state(state, version, None);
        if is_newer {
            self.announce(id);
        }
        is_newer
    }

    /// Drops a match from memory, once the store no longer lists it as active.
    pub fn forget(&self, id: MatchId) {
        if let Some((_, entry)) = self.matches.remove(&id) {
            self.index.replace(Some(&entry.indexed), None);
            self.reset_deadline(id, entry.state.next_tick(), None);
            self.announce(id);
        }
    }

    /// The matches that are not over. One is left out while its deadline is being handled.
    pub fn live_count(&self) -> usize {
        self.deadlines.lock().len()
    }

    pub fn view(&self, state: &Match) -> MatchView {
        state.view(self.clock.epoch())
    }

    /// Looks in memory and then in the store, so it also finds a finished match.
    pub async fn find(&self, id: MatchId) -> Result<Option<Arc<Match>>, StoreFailed> {
        if let Some(state) = self.get(id) {
            return Ok(Some(state));
        }
        let stored = self.store.find(id).await?.map(|(state, _)| Arc::new(state));
        Ok(stored.filter(|state| state.progress() == Progress::Over))
    }

    pub fn get(&self, id: MatchId) -> Option<Arc<Match>> {
        self.matches.get(&id).map(|entry| Arc::clone(&entry.state))
    }

    /// The match under way in a channel.
    pub fn in_channel(&self, channel: ChannelId) -> Option<Arc<Match>> {
        self.get(self.index.in_channel(channel)?).filter(|state| state.is_under_way())
    }

    /// The matches under way in a channel or begun there. Its own comes first.
    pub fn seen_from(&self, channel: ChannelId) -> Vec<Arc<Match>> {
        let away = self.index.away_from(channel).into_iter().filter_map(|id| self.get(id));
        self.in_channel(channel).into_iter().chain(away.filter(|state| state.is_under_way())).collect()
    }

    /// A person's matches under way and the challenges that they made, oldest first.
    pub fn of_player(&self, user: UserId) -> Vec<Arc<Match>> {
        let matches = self.index.of_player(user).into_iter().filter_map(|id| self.get(id));
        matches.filter(|state| state.counts_toward().contains(&user)).collect()
    }

    /// The matches whose venue passes `is_there`. It scans all of them, so keep it for rare events.
    pub fn ids_at(&self, is_there: impl Fn(Venue) -> bool) -> Vec<MatchId> {
        self.matches.iter().filter(|entry| is_there(entry.state.venue)).map(|entry| entry.state.id).collect()
    }

    /// When the next clock runs out or a reminder is due. `None` if no match is live.
    pub fn next_tick(&self) -> Option<GameTime> {
        self.deadlines.lock().first().map(|&(moment, _)| moment)
    }

    /// The matches that must now be given to [`Self::on_deadline`].
    pub fn take_due(&self) -> Vec<MatchId> {
        let due = ..=(self.clock.game.confirmed(), MatchId(u64::MAX));
        self.deadlines.lock().extract_if(due, |_| true).map(|(_, id)| id).collect()
    }

    pub(super) fn reset_deadline(&self, id: MatchId, old: Option<GameTime>, new: Option<GameTime>) {
        let mut deadlines = self.deadlines.lock();
        if let Some(old) = old {
            deadlines.remove(&(old, id));
        }
        deadlines.extend(new.map(|new| (new, id)));
    }

    /// Sets a saved state in memory, unless a newer one is there. One at version `replaces` is replaced even so.
    pub(super) fn set_state(&self, state: Arc<Match>, version: i64, replaces: Option<i64>) -> bool {
        let id = state.id;
        match self.matches.entry(id) {
            dashmap::Entry::Vacant(place) => {
                self.index.replace(None, Some(&state));
                self.reset_deadline(id, None, state.next_tick());
                place.insert(Entry { indexed: Arc::clone(&state), state, version, mutex: Arc::default() });
            }
            dashmap::Entry::Occupied(mut entry) => {
                let entry = entry.get_mut();
                if version <= entry.version && replaces != Some(entry.version) {
                    return false;
                }
                self.index.replace(Some(&entry.indexed), Some(&state));
                self.reset_deadline(id, entry.state.next_tick(), state.next_tick());
                (entry.indexed, entry.state, entry.version) = (Arc::clone(&state), state, version);
            }
        }
        true
    }

    /// Indexes the match by `unsaved`, ahead of its save. `None` restores the saved state's entries.
    pub(super) fn reindex(&self, id: MatchId, unsaved: Option<&Arc<Match>>) {
        if let Some(mut entry) = self.matches.get_mut(&id) {
            let state = Arc::clone(unsaved.unwrap_or(&entry.state));
            self.index.replace(Some(&entry.indexed), Some(&state));
            entry.indexed = state;
        }
    }
}
