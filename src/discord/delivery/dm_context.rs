//! Which grids each person's DM has lately shown, for those who play several matches at once.

use std::time::Duration;

use dashmap::DashMap;

use crate::discord::ui::day_of_grid;
use crate::matches::{MatchId, Snowflake, UserId};

/// Input this soon after a grid that came unasked was typed before that was read.
pub const TIME_TO_NOTICE: Duration = Duration::from_millis(2500);
/// The same for a grid that answers them, which they are waiting for.
pub const TIME_TO_READ: Duration = Duration::from_secs(1);
/// Someone who was shown a daily board this recently is taken to be playing it.
const PLAYING_DAILY: Duration = Duration::from_mins(1);
const REMEMBERED: usize = 8;

/// Each person's grids, in the order of their screen.
#[derive(Default)]
pub struct DmContexts(DashMap<UserId, Vec<ShownGrid>>);

struct ShownGrid {
    id: MatchId,
    at: Snowflake,
    /// `None` until Discord confirms the message.
    read_from: Option<Snowflake>,
}

/// The matches that some input may have been typed for.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct OnScreen {
    /// That of the last grid that they had time to see.
    pub seen: Option<MatchId>,
    /// Those of the grids that came after it.
    pub unread: Vec<MatchId>,
}

impl DmContexts {
    pub fn on_screen(&self, user: UserId, input: Snowflake) -> OnScreen {
        let Some(grids) = self.0.get(&user) else { return OnScreen::default() };
        let seen = grids.iter().rposition(|grid| grid.read_from.is_some_and(|time| time <= input));
        let unread = grids[seen.map_or(0, |seen| seen + 1)..].iter().map(|grid| grid.id).collect();
        OnScreen { seen: seen.map(|seen| grids[seen].id), unread }
    }

    /// Records a grid before it is sent, since they may see it before Discord confirms it. If the last one shown
    /// is another's and `must_stay_last`, given whether it is a daily board being played, it records nothing and gives `false`.
    pub fn sending(
        &self,
        user: UserId,
        id: MatchId,
        now: Snowflake,
        must_stay_last: impl FnOnce(MatchId, bool) -> bool,
    ) -> bool {
        let mut grids = self.0.entry(user).or_default();
        let is_played =
            |last: &ShownGrid| day_of_grid(last.id).is_some() && now.since(last.at) < PLAYING_DAILY;
        if grids.last().is_some_and(|last| last.id != id && must_stay_last(last.id, is_played(last))) {
            return false;
        }
        grids.retain(|grid| grid.id != id || grid.read_from.is_some());
        grids.push(ShownGrid { id, at: now, read_from: None });
        true
    }

    pub fn arrived(&self, user: UserId, id: MatchId, at: Snowflake, time_to_read: Duration) {
        let mut grids = self.0.entry(user).or_default();
        grids.retain(|grid| grid.id != id || grid.read_from.is_some());
        grids.push(ShownGrid { id, at, read_from: Some(at + time_to_read) });
        grids.sort_by_key(|grid| grid.at);
        // A match that was on the screen already needs no more time to be noticed.
        grids.dedup_by(|later, earlier| {
            let is_same = later.id == earlier.id;
            if is_same {
                (earlier.at, earlier.read_from) = (later.at, earlier.read_from.min(later.read_from));
            }
            is_same
        });
        let excess = grids.len().saturating_sub(REMEMBERED);
        grids.drain(..excess);
    }

    pub fn forget(&self, user: UserId) {
        self.0.remove(&user);
    }

    pub fn retain(&self, is_playing: impl Fn(UserId) -> bool) {
        self.0.retain(|&user, _| is_playing(user));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_counts_once_there_was_time_to_read_it_and_in_the_order_of_the_screen() {
        let (contexts, ane) = (DmContexts::default(), UserId(7));
        let second = |count| Snowflake(0) + Duration::from_secs(count);
        let on_screen = |time| {
            let OnScreen { seen, unread } = contexts.on_screen(ane, second(time));
            (seen.map(|id| id.0), unread.iter().map(|id| id.0).collect::<Vec<_>>())
        };
        contexts.arrived(ane, MatchId(1), second(10), TIME_TO_READ);
        assert!(!contexts.sending(ane, MatchId(2), second(20), |_, _| true));
        assert!(contexts.sending(ane, MatchId(2), second(20), |_, _| false));
        assert_eq!(on_screen(99), (Some(1), vec![2]));

        contexts.arrived(ane, MatchId(3), second(22), TIME_TO_READ);
        contexts.arrived(ane, MatchId(2), second(21), TIME_TO_NOTICE);
        assert_eq!((on_screen(22), on_screen(23)), ((Some(1), vec![2, 3]), (Some(3), vec![])));
    }
}
