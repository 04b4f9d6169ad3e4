//! The live matches: found by number, channel or player, and changed one action at a time.
//!
//! A change is saved before anyone can see it, so memory never holds what the store does not.

mod choices;
mod clock;
mod deadlines;
mod index;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

pub use choices::Choices;
use clock::GameClock;
use dashmap::{DashMap, DashSet};
use deadlines::Deadlines;
use index::Index;
use rand::SeedableRng;
use rand::rand_core::UnwrapErr;
use rand::rngs::{StdRng, SysRng};
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::compute::OpponentPool;
use crate::matches::{
    Act, Action, Challenge, ChannelId, Clocks, EventId, GameTime, Match, MatchError, MatchId, Progress,
    Terms, UserId, Venue,
};
use crate::opponent::{self, Effort, Level};
use crate::store::{Snapshot, Store, StoreDown, Write};

/// How long an action waits behind another of the same match that the store is slow with.
const LOCK_TIMEOUT: Duration = Duration::from_secs(8);

/// Later shots of a streak are not searched for, or the answer would be late.
const SEARCHED_IN_A_ROW: usize = 3;

/// Another replica can get in first with a match's other player, its clock or the computer.
const TRIES: usize = 3;

/// Why the arena took no action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaError {
    /// No such match is live.
    Unknown,
    /// And a match there cannot go to a thread or to the DMs.
    ChannelTaken,
    TooManyMatches(usize),
    /// The same challenge already waits in that channel.
    AlreadyChallenged(MatchId),
    RematchBegun(MatchId),
    StoreDown,
    Match(MatchError),
}

impl From<StoreDown> for ArenaError {
    fn from(_: StoreDown) -> Self {
        Self::StoreDown
    }
}

/// Readers get an immutable snapshot, so no lock of the map is held beyond one call. A future that
/// changes a match must be run to its end.
pub struct Arena {
    pub clock: GameClock,
    pub opponent_pool: OpponentPool,
    store: Store,
    matches: DashMap<MatchId, Entry>,
    /// New ones that are being saved. Their first message is the answer to whoever made them.
    opening: DashSet<MatchId>,
    index: Index,
    deadlines: Deadlines,
    last_id: AtomicU64,
    clocks: Clocks,
    matches_per_player: usize,
}

struct Entry {
    state: Arc<Match>,
    /// In the store.
    version: i64,
    /// What the index has it as. An acceptance takes its room there before it is saved.
    indexed: Arc<Match>,
    /// Whoever holds this may change the match. Another replica may still get in first.
    mutex: Arc<Mutex<()>>,
}

/// The right to change one match, and the match as it was last seen.
struct MatchLock {
    state: Arc<Match>,
    version: i64,
    _guard: OwnedMutexGuard<()>,
}

impl Arena {
    /// It is empty until the stored matches are given to [`Self::apply_stored`].
    pub fn new(store: Store, snapshot: &Snapshot, clocks: Clocks, matches_per_player: usize) -> Self {
        Self {
            clock: GameClock::new(snapshot.clock),
            opponent_pool: OpponentPool::new(),
            store,
            matches: DashMap::new(),
            opening: DashSet::new(),
            index: Index::default(),
            deadlines: Deadlines::default(),
            last_id: AtomicU64::new(snapshot.last_match.0),
            clocks,
            matches_per_player,
        }
    }

    /// Takes a match as the store has it, and says whether that is news.
    pub fn apply_stored(&self, state: Arc<Match>, version: i64) -> bool {
        !self.opening.contains(&state.id) && self.install(state, version, None)
    }

    /// For one that the store has let go.
    pub fn forget(&self, id: MatchId) {
        if let Some((_, entry)) = self.matches.remove(&id) {
            self.index.replace(Some(&entry.indexed), None);
            self.deadlines.reset(id, entry.state.next_tick(), None);
        }
    }

    /// Each that is not over has an alarm, but for the moment that it rings.
    pub fn live_count(&self) -> usize {
        self.deadlines.count()
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn get(&self, id: MatchId) -> Option<Arc<Match>> {
        self.matches.get(&id).map(|entry| Arc::clone(&entry.state))
    }

    /// Also finds a finished match that has left memory.
    pub async fn find(&self, id: MatchId) -> Result<Option<Arc<Match>>, StoreDown> {
        match self.get(id) {
            Some(state) => Ok(Some(state)),
            None => Ok(self
                .store
                .find(id)
                .await?
                .map(|(state, _)| Arc::new(state))
                .filter(|state| state.progress() == Progress::Over)),
        }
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

    /// It looks at every match in memory, so it is for rare events.
    pub fn ids_at(&self, is_there: impl Fn(Venue) -> bool) -> Vec<MatchId> {
        self.matches.iter().filter(|entry| is_there(entry.state.venue)).map(|entry| entry.state.id).collect()
    }

    pub async fn open(
        &self,
        venue: Venue,
        terms: Terms,
        challenge: Challenge,
        event: EventId,
    ) -> Result<Arc<Match>, ArenaError> {
        let (host, invited) =
            (challenge.host.id, |challenge: &Challenge| challenge.invited.as_ref().map(|player| player.id));
        let repeated = self.of_player(host).into_iter().find(|other| {
            other.venue.channel == venue.channel
                && other.pending().is_some_and(|other| invited(other) == invited(&challenge))
        });
        if let Some(repeated) = repeated {
            return Err(ArenaError::AlreadyChallenged(repeated.id));
        }
        self.begin(venue, terms, challenge, event, Ok).await
    }

    pub async fn open_solo(
        &self,
        venue: Venue,
        terms: Terms,
        challenge: Challenge,
        level: Level,
        event: EventId,
    ) -> Result<Arc<Match>, ArenaError> {
        let apply_stored =
            |offered: Match| offered.against_computer(level, self.clock.now(), &mut fresh_rng());
        self.begin(venue, terms, challenge, event, apply_stored).await
    }

    async fn begin(
        &self,
        venue: Venue,
        terms: Terms,
        challenge: Challenge,
        event: EventId,
        prepare: impl FnOnce(Match) -> Result<Match, MatchError>,
    ) -> Result<Arc<Match>, ArenaError> {
        let host = challenge.host.id;
        if venue.fallback_site().is_none() && self.in_channel(venue.channel).is_some() {
            return Err(ArenaError::ChannelTaken);
        }
        // Checked first as well, so that a refused challenge takes no number.
        self.index.has_room(host, self.matches_per_player)?;
        let id = self.next_number().await?;
        let lapses = self.clock.now() + self.clocks.challenge_timeout(terms.pace);
        let opened =
            prepare(Match::new(id, venue, terms, challenge, event, lapses)).map_err(ArenaError::Match)?;
        let opened = self
            .index
            .admit(host, self.matches_per_player, opened, |new| self.index.replace(None, Some(new)))?;

        self.opening.insert(id);
        let saved = self
            .store
            .write(Write::Match { state: Arc::clone(&opened), version: 1, cause: Some(event) })
            .await;
        match saved {
            Ok(_) => _ = self.install(Arc::clone(&opened), 1, None),
            Err(StoreDown) => self.index.replace(Some(&opened), None),
        }
        self.opening.remove(&id);
        Ok(saved.map(|_| opened)?)
    }

    async fn next_number(&self) -> Result<MatchId, StoreDown> {
        if self.store.is_shared() {
            return self.store.write(Write::Number).await?.number.ok_or(StoreDown);
        }
        Ok(MatchId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1))
    }

    /// Applies an action, and the computer's turn if that follows, and returns the state that they led
    /// to. The clock is checked first, so even a rejection may leave the match changed.
    pub async fn act(&self, id: MatchId, act: &Act) -> Result<Arc<Match>, ArenaError> {
        let (mut lock, mut tries) = (self.lock(id).await?, 1);
        loop {
            let tried_on = lock.version;
            match self.try_act(&mut lock, act).await {
                Err(ArenaError::StoreDown) if self.may_retry(&lock, tried_on, &mut tries) => {}
                outcome => break outcome?,
            }
        }
        // The action is saved whatever becomes of this. If it fails, the computer's turn falls due.
        let _ = self.play_for_computer(&mut lock).await;
        Ok(lock.state)
    }

    async fn try_act(&self, lock: &mut MatchLock, act: &Act) -> Result<(), ArenaError> {
        self.tick(lock).await?;
        let next = lock.state.apply(act, self.clock.now(), &mut fresh_rng()).map_err(ArenaError::Match)?;
        let next = match act.action {
            Action::Accept => self
                .index
                .admit(act.by.id, self.matches_per_player, next, |new| self.reindex(new.id, Some(new)))?,
            _ => Arc::new(next),
        };
        Ok(self.change(lock, next, Some(act.event)).await?)
    }

    /// Whether a save failed because another replica had moved the match on.
    fn may_retry(&self, lock: &MatchLock, tried_on: i64, tries: &mut usize) -> bool {
        *tries += 1;
        self.store.is_shared() && lock.version != tried_on && *tries <= TRIES
    }

    /// Makes a change that no person asked for, if `change` gives one.
    pub async fn amend(
        &self,
        id: MatchId,
        change: impl Fn(&Match) -> Option<Match>,
    ) -> Result<(), ArenaError> {
        let (mut lock, mut tries) = (self.lock(id).await?, 1);
        while let Some(next) = change(&lock.state) {
            let tried_on = lock.version;
            match self.change(&mut lock, Arc::new(next), None).await {
                Err(StoreDown) if self.may_retry(&lock, tried_on, &mut tries) => {}
                outcome => return Ok(outcome?),
            }
        }
        Ok(())
    }

    /// Takes up a change that was made in the store itself.
    pub async fn refresh(&self, id: MatchId) {
        if let Ok(mut lock) = self.lock(id).await {
            self.reread(&mut lock).await;
        }
    }

    /// When the next clock runs out or a reminder is due. `None` if no match is live.
    pub fn next_tick(&self) -> Option<GameTime> {
        self.deadlines.next()
    }

    /// The matches that must now be given to [`Self::on_deadline`].
    pub fn take_due(&self) -> Vec<MatchId> {
        self.deadlines.take_due(self.clock.confirmed())
    }

    /// Runs a match's clock, or plays the computer's turn. If that cannot be saved, it falls due again.
    pub async fn on_deadline(&self, id: MatchId) {
        let ticked = async { Ok::<_, ArenaError>(self.tick(&mut self.lock(id).await?).await?) };
        if ticked.await.is_err() {
            self.deadlines.reset(id, None, self.get(id).and_then(|state| state.next_tick()));
        }
    }

    /// Publishes a saved state, unless a newer one is there. One at version `over` is replaced even so.
    fn install(&self, state: Arc<Match>, version: i64, over: Option<i64>) -> bool {
        let id = state.id;
        match self.matches.entry(id) {
            dashmap::Entry::Vacant(place) => {
                self.index.replace(None, Some(&state));
                self.deadlines.reset(id, None, state.next_tick());
                place.insert(Entry { indexed: Arc::clone(&state), state, version, mutex: Arc::default() });
            }
            dashmap::Entry::Occupied(mut entry) => {
                let entry = entry.get_mut();
                if version <= entry.version && over != Some(entry.version) {
                    return false;
                }
                self.index.replace(Some(&entry.indexed), Some(&state));
                self.deadlines.reset(id, entry.state.next_tick(), state.next_tick());
                (entry.indexed, entry.state, entry.version) = (Arc::clone(&state), state, version);
            }
        }
        true
    }

    /// As a state that is about to be saved or, with `None`, as it stands.
    fn reindex(&self, id: MatchId, unsaved: Option<&Arc<Match>>) {
        if let Some(mut entry) = self.matches.get_mut(&id) {
            let state = Arc::clone(unsaved.unwrap_or(&entry.state));
            self.index.replace(Some(&entry.indexed), Some(&state));
            entry.indexed = state;
        }
    }

    async fn lock(&self, id: MatchId) -> Result<MatchLock, ArenaError> {
        let mutex = self.matches.get(&id).map(|entry| Arc::clone(&entry.mutex)).ok_or(ArenaError::Unknown)?;
        let mutex = tokio::time::timeout(LOCK_TIMEOUT, mutex.lock_owned()).await.map_err(|_| StoreDown)?;
        let entry = self.matches.get(&id).ok_or(ArenaError::Unknown)?;
        Ok(MatchLock { state: Arc::clone(&entry.state), version: entry.version, _guard: mutex })
    }

    async fn tick(&self, lock: &mut MatchLock) -> Result<(), StoreDown> {
        match lock.state.tick(self.clock.confirmed()) {
            Some(next) => self.change(lock, Arc::new(next), None).await,
            None => self.play_for_computer(lock).await,
        }
    }

    async fn play_for_computer(&self, lock: &mut MatchLock) -> Result<(), StoreDown> {
        let mut played = 0;
        while let Some((view, solo)) = lock.state.computers_view() {
            let most = if played < SEARCHED_IN_A_ROW { Effort::Full } else { Effort::Quick };
            let aimed = self
                .opponent_pool
                .run(move |effort| opponent::aim(&view, solo.level, solo.seed, effort.min(most)))
                .await;
            let fire = |cells: &[_]| lock.state.computer_fires(cells, self.clock.now()).ok();
            let next = aimed.and_then(|cells| fire(&cells)).or_else(|| {
                tracing::error!(
                    match_id = lock.state.id.0,
                    "the computer found no legal shot, so it takes the first cell"
                );
                let view = lock.state.battle()?;
                fire(
                    &view.targets[view.to_move]
                        .untried()
                        .take(view.shots_due(view.to_move))
                        .collect::<Vec<_>>(),
                )
            });
            let Some(next) = next else { break };
            self.change(lock, Arc::new(next), None).await?;
            played += 1;
        }
        Ok(())
    }

    /// A channel is freed only once that is saved, or the store could refuse the next match in it.
    async fn change(
        &self,
        lock: &mut MatchLock,
        next: Arc<Match>,
        cause: Option<EventId>,
    ) -> Result<(), StoreDown> {
        let version = lock.version.saturating_add(1);
        let Ok(receipt) = self.store.write(Write::Match { state: Arc::clone(&next), version, cause }).await
        else {
            self.reindex(next.id, None);
            self.reread(lock).await;
            return Err(StoreDown);
        };
        lock.state = if receipt.rated.is_some() { Arc::new(next.with_ratings(receipt.rated)) } else { next };
        lock.version = version;
        // Another replica may have settled it already.
        if self.matches.contains_key(&lock.state.id) {
            self.install(Arc::clone(&lock.state), version, None);
        }
        Ok(())
    }

    /// If a working store refused a save, something else has changed the row, and the row is the truth.
    async fn reread(&self, lock: &mut MatchLock) {
        let id = lock.state.id;
        if !self.store.is_healthy() {
            return;
        }
        match self.store.find(id).await {
            Ok(Some((state, version))) => {
                let before = std::mem::replace(&mut lock.version, version);
                lock.state = Arc::new(state);
                if self.matches.contains_key(&id) {
                    self.install(Arc::clone(&lock.state), version, Some(before));
                }
            }
            Ok(None) => self.forget(id),
            Err(StoreDown) => {}
        }
    }
}

/// A tight board takes hundreds of draws, so the operating system gives one seed for them all.
fn fresh_rng() -> StdRng {
    StdRng::from_rng(&mut UnwrapErr(SysRng))
}
