//! The matches in memory: found by number, channel or player, changed one action at a time.

mod alarms;
mod choices;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use dashmap::DashMap;
use rand::SeedableRng;
use rand::rand_core::UnwrapErr;
use rand::rngs::{StdRng, SysRng};

use crate::matches::{
    Act, Action, Challenge, ChannelId, Clocks, Denied, EventId, Match, MatchId, Stage, Terms, Timestamp,
    UserId, Venue,
};
use alarms::Alarms;
pub use choices::Choices;

/// Why the arena took no action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    /// No such match, or it ended so long ago that it is forgotten.
    Unknown,
    ChannelTaken,
    TooManyMatches(usize),
    /// The same challenge already waits in that channel.
    AlreadyChallenged,
    Denied(Denied),
}

/// Readers get an immutable snapshot, so no lock is ever held beyond one call.
pub struct Arena {
    matches: DashMap<MatchId, Arc<Match>>,
    by_channel: DashMap<ChannelId, MatchId>,
    by_player: DashMap<UserId, Vec<MatchId>>,
    /// Held while a challenge is made or accepted: those check other matches than their own.
    admission: Mutex<()>,
    alarms: Alarms,
    last_id: AtomicU64,
    clocks: Clocks,
    matches_per_player: usize,
}

fn now() -> Timestamp {
    SystemTime::now().into()
}

impl Arena {
    pub fn new(clocks: Clocks, matches_per_player: usize) -> Self {
        Self {
            matches: DashMap::new(),
            by_channel: DashMap::new(),
            by_player: DashMap::new(),
            admission: Mutex::default(),
            alarms: Alarms::default(),
            last_id: AtomicU64::new(0),
            clocks,
            matches_per_player,
        }
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn get(&self, id: MatchId) -> Option<Arc<Match>> {
        self.matches.get(&id).map(|entry| Arc::clone(&entry))
    }

    /// The match under way in a channel.
    pub fn in_channel(&self, channel: ChannelId) -> Option<Arc<Match>> {
        let id = *self.by_channel.get(&channel)?;
        self.get(id)
    }

    /// A person's matches under way and the challenges that they made, oldest first.
    pub fn of_player(&self, user: UserId) -> Vec<Arc<Match>> {
        let ids = self.by_player.get(&user).map(|ids| ids.clone()).unwrap_or_default();
        ids.into_iter().filter_map(|id| self.get(id)).collect()
    }

    pub fn open(
        &self,
        venue: Venue,
        terms: Terms,
        challenge: Challenge,
        event: EventId,
    ) -> Result<Arc<Match>, Rejected> {
        let _admission = self.admission.lock().unwrap_or_else(PoisonError::into_inner);
        let invited = |challenge: &Challenge| challenge.invited.as_ref().map(|player| player.id);
        let repeats = self.of_player(challenge.host.id).iter().any(|other| {
            other.venue == venue && other.pending().is_some_and(|other| invited(other) == invited(&challenge))
        });
        if repeats {
            return Err(Rejected::AlreadyChallenged);
        }
        self.admit(challenge.host.id, venue.channel)?;
        let id = MatchId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1);
        let lapses = now() + self.clocks.patience(terms.pace);
        let opened = Arc::new(Match::new(id, venue, terms, challenge, event, lapses));
        let _entry = self.matches.entry(id).insert(Arc::clone(&opened));
        self.reindex(None, &opened);
        Ok(opened)
    }

    /// Applies an action and returns the state that it led to. The clock is checked first, so even
    /// a rejection may leave the match changed.
    pub fn act(&self, id: MatchId, act: &Act) -> Result<Arc<Match>, Rejected> {
        let is_accept = matches!(act.action, Action::Accept);
        let _admission = is_accept.then(|| self.admission.lock().unwrap_or_else(PoisonError::into_inner));
        let mut entry = self.matches.get_mut(&id).ok_or(Rejected::Unknown)?;
        let now = now();
        self.tick(&mut entry, now);
        // A tight board takes hundreds of draws, so the operating system gives one seed for them all.
        let mut rng = StdRng::from_rng(&mut UnwrapErr(SysRng));
        let next = entry.apply(act, now, &mut rng).map_err(Rejected::Denied)?;
        if is_accept {
            self.admit(act.by.id, next.venue.channel)?;
        }
        self.publish(&mut entry, next);
        Ok(Arc::clone(&entry))
    }

    /// Runs every clock that is due, and returns the matches that changed or were forgotten.
    pub fn run_clocks(&self) -> Vec<MatchId> {
        let now = now();
        let due = self.alarms.take_due(now);
        for &id in &due {
            let is_stale = |state: &Match| state.stage() == Stage::Over && state.next_alarm() <= now;
            self.matches.remove_if(&id, |_, state| is_stale(state));
            if let Some(mut entry) = self.matches.get_mut(&id) {
                self.tick(&mut entry, now);
            }
        }
        due
    }

    fn admit(&self, user: UserId, channel: ChannelId) -> Result<(), Rejected> {
        if self.by_channel.contains_key(&channel) {
            return Err(Rejected::ChannelTaken);
        }
        if self.by_player.get(&user).is_some_and(|ids| ids.len() >= self.matches_per_player) {
            return Err(Rejected::TooManyMatches(self.matches_per_player));
        }
        Ok(())
    }

    fn tick(&self, current: &mut Arc<Match>, now: Timestamp) {
        if let Some(next) = current.tick(now) {
            self.publish(current, next);
        }
    }

    fn publish(&self, current: &mut Arc<Match>, next: Match) {
        self.reindex(Some(current), &next);
        *current = Arc::new(next);
    }

    /// Runs under the match's entry lock. No index lock is held while taking that, so none can deadlock.
    fn reindex(&self, old: Option<&Match>, new: &Match) {
        self.alarms.reset(new.id, old.map(Match::next_alarm), new.next_alarm());
        match (old.is_some_and(Match::is_under_way), new.is_under_way()) {
            (false, true) => drop(self.by_channel.insert(new.venue.channel, new.id)),
            (true, false) => drop(self.by_channel.remove(&new.venue.channel)),
            _ => {}
        }
        let (before, after) = (old.map(Match::engaged).unwrap_or_default(), new.engaged());
        for user in after.iter().filter(|user| !before.contains(user)) {
            self.by_player.entry(*user).or_default().push(new.id);
        }
        for user in before.iter().filter(|user| !after.contains(user)) {
            self.by_player.remove_if_mut(user, |_, ids| {
                ids.retain(|&id| id != new.id);
                ids.is_empty()
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::Rules;
    use crate::matches::{GuildId, Pace, Player};

    const HOUR: Duration = Duration::from_hours(1);

    fn player(id: u64) -> Player {
        Player { id: UserId(id), name: "someone".into() }
    }

    fn arena(patience: Duration) -> Arena {
        Arena::new(Clocks { blitz: HOUR, normal: HOUR, daily: HOUR, challenge: patience }, 2)
    }

    fn open(arena: &Arena, host: u64, channel: u64) -> Result<MatchId, Rejected> {
        let terms = Terms { rules: Rules::CLASSIC, pace: Pace::Normal, turn_time: HOUR };
        let challenge = Challenge { host: player(host), invited: None, starter: None, rematch_of: None };
        arena
            .open(Venue { guild: GuildId(1), channel: ChannelId(channel) }, terms, challenge, EventId(1))
            .map(|opened| opened.id)
    }

    fn act(arena: &Arena, id: MatchId, by: u64, action: Action) -> Result<(), Rejected> {
        arena.act(id, &Act { by: player(by), event: EventId(2), aimed_at: None, action }).map(drop)
    }

    #[test]
    fn of_many_challenges_accepted_at_once_one_takes_the_channel() {
        for _ in 0..50 {
            let arena = &arena(HOUR);
            let ids: Vec<_> = (0..8).map(|host| open(arena, host, 1).unwrap()).collect();
            std::thread::scope(|scope| {
                for &id in &ids {
                    scope.spawn(move || act(arena, id, 100 + id.0, Action::Accept));
                }
            });
            assert_eq!(ids.iter().filter(|&&id| arena.get(id).unwrap().is_under_way()).count(), 1);
        }
    }

    #[test]
    fn an_ending_frees_the_channel_and_both_players() {
        let arena = arena(HOUR);
        let id = open(&arena, 1, 1).unwrap();
        open(&arena, 1, 2).unwrap();
        act(&arena, id, 2, Action::Accept).unwrap();
        assert_eq!(open(&arena, 3, 1), Err(Rejected::ChannelTaken));
        assert_eq!(open(&arena, 1, 3), Err(Rejected::TooManyMatches(2)));

        act(&arena, id, 2, Action::Resign).unwrap();

        assert!(arena.of_player(UserId(2)).is_empty());
        assert!(open(&arena, 1, 1).is_ok());
    }

    #[test]
    fn the_clock_is_checked_before_the_action() {
        let arena = arena(Duration::ZERO);
        let id = open(&arena, 1, 1).unwrap();
        assert_eq!(act(&arena, id, 2, Action::Accept), Err(Rejected::Denied(Denied::Over)));
    }
}
