//! Changing a match: lock it, save the next state, set it in memory, and announce it once the lock is released.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rand_core::UnwrapErr;
use rand::rngs::{StdRng, SysRng};
use tokio::sync::OwnedMutexGuard;

use super::registry::Announcement;
use super::{LiveError, LiveMatches};
use crate::matches::{Action, ActionRequest, Match, MatchError, MatchId, Progress, Snowflake};
use crate::opponent::{self, Effort};
use crate::store::StoreFailed;

/// How long an action waits for its match's lock, which a slow save can hold.
const LOCK_TIMEOUT: Duration = Duration::from_secs(8);
/// How many of the computer's turns in a row get a full search. More would make the answer late.
const SEARCHED_IN_A_ROW: usize = 3;
/// Tries at a save, which fails when another replica has changed the match first.
const TRIES: usize = 3;

/// A held lock on one match, with the match's latest state and version.
pub struct MatchLock<'a> {
    live: &'a LiveMatches,
    state: Arc<Match>,
    version: i64,
    _guard: OwnedMutexGuard<()>,
    /// Set by the first change. It is declared after the guard, so subscribers hear once the lock is free.
    pub announcement: Option<Announcement<'a>>,
}

impl LiveMatches {
    /// Applies an action, and the computer's turn if that follows, and returns the state that they led
    /// to. The clock is checked first, so even a refused action may leave the match changed.
    pub async fn act(&self, id: MatchId, act: &ActionRequest) -> Result<Arc<Match>, LiveError> {
        let (mut lock, mut tries) = (self.lock(id).await?, 1);
        loop {
            let tried_on = lock.version;
            match lock.try_act(act).await {
                Err(LiveError::StoreFailed) if lock.may_retry(tried_on, &mut tries) => {}
                outcome => break outcome?,
            }
        }
        // The action is already saved. If the computer's turn fails, its deadline has it tried again.
        let _ = lock.play_for_computer().await;
        Ok(Arc::clone(&lock.state))
    }

    /// Makes a change that no person asked for, if `change` gives one.
    pub async fn amend(
        &self,
        id: MatchId,
        change: impl Fn(&Match) -> Option<Match>,
    ) -> Result<(), LiveError> {
        Ok(self.lock(id).await?.amend(change).await?)
    }

    /// Reads a match again, if it is in memory, after its row has been changed some other way.
    pub async fn reread(&self, id: MatchId) {
        if let Ok(mut lock) = self.lock(id).await {
            lock.reread().await;
        }
    }

    /// Handles a due match: a reminder, a timeout or the computer's turn. If the save fails, it is due again.
    pub async fn on_deadline(&self, id: MatchId) {
        let ticked = async { Ok::<_, LiveError>(self.lock(id).await?.tick().await?) };
        if ticked.await.is_err() {
            self.reset_deadline(id, None, self.get(id).and_then(|state| state.next_tick()));
        }
    }

    pub(super) async fn lock(&self, id: MatchId) -> Result<MatchLock<'_>, LiveError> {
        let mutex = self.matches.get(&id).map(|entry| Arc::clone(&entry.mutex)).ok_or(LiveError::Unknown)?;
        let guard = tokio::time::timeout(LOCK_TIMEOUT, mutex.lock_owned()).await.map_err(|_| StoreFailed)?;
        let entry = self.matches.get(&id).ok_or(LiveError::Unknown)?;
        let (state, version) = (Arc::clone(&entry.state), entry.version);
        Ok(MatchLock { live: self, state, version, _guard: guard, announcement: None })
    }
}

impl MatchLock<'_> {
    async fn try_act(&mut self, act: &ActionRequest) -> Result<(), LiveError> {
        self.tick().await?;
        let live = self.live;
        let now = live.clock.game.now();
        let next = if act.action.places_ships() {
            let (state, act) = (Arc::clone(&self.state), act.clone());
            off_the_async_threads(move || state.apply(&act, now, &mut fresh_rng())).await?
        } else {
            self.state.apply(act, now, &mut fresh_rng()).map_err(LiveError::Match)?
        };
        let next = match act.action {
            Action::Accept => live.index.admit(act.by.id, next, |new| live.reindex(new.id, Some(new)))?,
            _ => Arc::new(next),
        };
        Ok(self.save(next, Some(act.event)).await?)
    }

    pub async fn amend(&mut self, change: impl Fn(&Match) -> Option<Match>) -> Result<(), StoreFailed> {
        let mut tries = 1;
        while let Some(next) = change(&self.state) {
            let tried_on = self.version;
            match self.save(Arc::new(next), None).await {
                Err(StoreFailed) if self.may_retry(tried_on, &mut tries) => {}
                outcome => return outcome,
            }
        }
        Ok(())
    }

    /// Whether a save failed because another replica had moved the match on.
    fn may_retry(&self, tried_on: i64, tries: &mut usize) -> bool {
        *tries += 1;
        self.live.store.is_shared() && self.version != tried_on && *tries <= TRIES
    }

    async fn tick(&mut self) -> Result<(), StoreFailed> {
        match self.state.tick(self.live.clock.game.confirmed(), self.live.time_limits.daily) {
            Some(next) => self.save(Arc::new(next), None).await,
            None => self.play_for_computer().await,
        }
    }

    async fn play_for_computer(&mut self) -> Result<(), StoreFailed> {
        let mut played = 0;
        while let Some((view, solo)) = self.state.computers_view() {
            let most = if played < SEARCHED_IN_A_ROW { Effort::Full } else { Effort::Quick };
            let aim = move |effort: Effort| opponent::aim(&view, solo.level, solo.seed, effort.min(most));
            let aimed = self.live.search_pool.run(aim).await;
            let fire = |cells: Vec<_>| self.state.computer_fires(&cells, self.live.clock.game.now()).ok();
            let next = aimed.and_then(fire).or_else(|| {
                let (match_id, view) = (self.state.id.0, self.state.battle()?);
                tracing::error!(match_id, "the computer found no legal shot, so it takes the first cell");
                fire(view.targets[view.to_move].untried().take(view.shots_due(view.to_move)).collect())
            });
            let Some(next) = next else { break };
            self.save(Arc::new(next), None).await?;
            played += 1;
        }
        Ok(())
    }

    /// Saves `next`, then sets it in memory. Were its channel freed first, the store could refuse the next match.
    async fn save(&mut self, next: Arc<Match>, cause: Option<Snowflake>) -> Result<(), StoreFailed> {
        let (id, version) = (next.id, self.version.saturating_add(1));
        let Ok(counted) = self.live.store.save_match(Arc::clone(&next), version, cause).await else {
            self.live.reindex(id, None);
            self.reread().await;
            return Err(StoreFailed);
        };
        match next.progress() {
            Progress::Over => tracing::info!(match_id = id.0, "match over"),
            progress => tracing::debug!(match_id = id.0, ?progress, "match moved on"),
        }
        let saved = if counted == next.counted { next } else { Arc::new(next.with_counted(counted)) };
        self.set_state(saved, version, None);
        Ok(())
    }

    /// Replaces the match with its stored row, as a refused save means that something else has changed the row.
    pub async fn reread(&mut self) {
        let LiveMatches { store, .. } = self.live;
        if store.is_healthy() {
            match store.find(self.state.id).await {
                Ok(Some((state, version))) => self.set_state(Arc::new(state), version, Some(self.version)),
                Ok(None) => self.live.forget(self.state.id),
                Err(StoreFailed) => {}
            }
        }
    }

    fn set_state(&mut self, state: Arc<Match>, version: i64, replaces: Option<i64>) {
        let (live, id) = (self.live, state.id);
        (self.state, self.version) = (Arc::clone(&state), version);
        // It has left memory if another replica has delivered its ending already.
        if live.matches.contains_key(&id) {
            live.set_state(state, version, replaces);
        }
        self.announcement.get_or_insert_with(|| Announcement(live, id));
    }
}

/// Runs a transition that deals or places ships. If it is cut short, nothing has been saved.
pub(super) async fn off_the_async_threads(
    transition: impl FnOnce() -> Result<Match, MatchError> + Send + 'static,
) -> Result<Match, LiveError> {
    tokio::task::spawn_blocking(transition).await.map_err(|_| StoreFailed)?.map_err(LiveError::Match)
}

/// A seeded generator: a small board takes hundreds of draws, too many to ask the operating system for.
pub fn fresh_rng() -> StdRng {
    StdRng::from_rng(&mut UnwrapErr(SysRng))
}
