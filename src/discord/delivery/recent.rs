//! The matches that a person may mean though they are not playing them. It is kept in memory, for an hour.

use std::time::Duration;

use dashmap::DashMap;

use crate::game::Side;
use crate::matches::{Match, MatchId, Snowflake, UserId};

const REMEMBERED_FOR: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct RecentMatches {
    /// Each person's last challenge or ending, and when that was.
    last: DashMap<UserId, (MatchId, Snowflake)>,
    /// The matches that each person watches, oldest first, and when each was last known to be live.
    watched: DashMap<UserId, Vec<(MatchId, Snowflake)>>,
}

impl RecentMatches {
    pub(super) fn note(&self, state: &Match, now: Snowflake) {
        if state.pending().is_some() || state.seats().is_some() && !state.is_under_way() {
            let players = Side::BOTH.into_iter().filter_map(|side| state.player(side));
            for player in players.filter(|it| it.is_person()) {
                self.last.insert(player.id, (state.id, now));
            }
        }
    }

    pub fn last_of(&self, user: UserId) -> Option<(MatchId, Snowflake)> {
        self.last.get(&user).map(|last| *last)
    }

    pub(super) fn note_watching(&self, user: UserId, id: MatchId, now: Snowflake) {
        let mut watched = self.watched.entry(user).or_default();
        if watched.iter().all(|&(other, _)| other != id) {
            watched.push((id, now));
        }
    }

    pub fn watched_by(&self, user: UserId) -> Vec<MatchId> {
        self.watched.get(&user).map(|watched| watched.iter().map(|&(id, _)| id).collect()).unwrap_or_default()
    }

    /// Forgets that they watch one match or, with `None`, all about them.
    pub fn forget(&self, user: UserId, id: Option<MatchId>) {
        if id.is_none() {
            self.last.remove(&user);
        }
        self.watched.remove_if_mut(&user, |_, watched| {
            watched.retain(|&(other, _)| id.is_some_and(|id| id != other));
            watched.is_empty()
        });
    }

    pub(super) fn sweep(&self, now: Snowflake, is_live: impl Fn(MatchId) -> bool) {
        self.last.retain(|_, &mut (_, then)| now.since(then) < REMEMBERED_FOR);
        self.watched.retain(|_, watched| {
            watched.retain_mut(|(id, then)| {
                *then = if is_live(*id) { now } else { *then };
                now.since(*then) < REMEMBERED_FOR
            });
            !watched.is_empty()
        });
    }
}
