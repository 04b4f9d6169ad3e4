//! What each person's DM has lately shown of each board, for those who play several at once.

use std::time::Duration;

use dashmap::DashMap;

use crate::discord::ui::BoardId;
use crate::matches::{Snowflake, UserId};

/// Input this soon after a message that came unasked was typed before that was read.
pub const TIME_TO_NOTICE: Duration = Duration::from_millis(2500);
/// The same for a message that answers them, which they are waiting for.
pub const TIME_TO_READ: Duration = Duration::from_secs(1);
/// Someone who was shown a daily board this recently is taken to be playing it.
const PLAYING_DAILY: Duration = Duration::from_mins(1);
const REMEMBERED: usize = 16;

/// Each person's messages, in the order of their screen.
#[derive(Default)]
pub struct DmContexts(DashMap<UserId, Vec<ShownMessage>>);

struct ShownMessage {
    id: BoardId,
    has_grid: bool,
    at: Snowflake,
    /// `None` until Discord confirms the message.
    read_from: Option<Snowflake>,
}

/// The boards that some input may have been typed for.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct OnScreen {
    /// That of the last grid that they had time to see.
    pub seen: Option<BoardId>,
    /// That of the last message that they had time to see, if it is another.
    pub told: Option<BoardId>,
    /// Those of the grids that came after `seen`.
    pub unread: Vec<BoardId>,
}

impl DmContexts {
    /// What they had seen by the time of `input`, of the boards that pass `counts`.
    pub fn on_screen(&self, user: UserId, input: Snowflake, counts: impl Fn(BoardId) -> bool) -> OnScreen {
        let (mut screen, messages) = (OnScreen::default(), self.0.get(&user));
        for message in messages.iter().flat_map(|all| all.iter()).filter(|message| counts(message.id)) {
            match (message.has_grid, message.read_from.is_some_and(|time| time <= input)) {
                (true, true) => screen = OnScreen { seen: Some(message.id), ..OnScreen::default() },
                (true, false) => screen.unread.push(message.id),
                (false, true) => screen.told = Some(message.id).filter(|&id| Some(id) != screen.seen),
                (false, false) => {}
            }
        }
        screen
    }

    /// Records a grid before it is sent, since they may see it before Discord confirms it. If the last one shown
    /// is another's and `must_stay_last`, given whether it is a daily board being played, it records nothing and gives `false`.
    pub fn sending(
        &self,
        user: UserId,
        id: BoardId,
        now: Snowflake,
        must_stay_last: impl FnOnce(BoardId, bool) -> bool,
    ) -> bool {
        let mut messages = self.0.entry(user).or_default();
        let is_played = |last: &ShownMessage| last.id.day().is_some() && now.since(last.at) < PLAYING_DAILY;
        let last_grid = messages.iter().rfind(|message| message.has_grid);
        if last_grid.is_some_and(|last| last.id != id && must_stay_last(last.id, is_played(last))) {
            return false;
        }
        messages.retain(|message| message.id != id || message.read_from.is_some());
        messages.push(ShownMessage { id, has_grid: true, at: now, read_from: None });
        true
    }

    pub fn grid_arrived(&self, user: UserId, id: BoardId, at: Snowflake, time_to_read: Duration) {
        self.add(user, ShownMessage { id, has_grid: true, at, read_from: Some(at + time_to_read) });
    }

    /// Records a message that is about a board and has no grid, such as a reminder or a refusal.
    pub fn text_arrived(&self, user: UserId, id: BoardId, at: Snowflake, time_to_read: Duration) {
        self.add(user, ShownMessage { id, has_grid: false, at, read_from: Some(at + time_to_read) });
    }

    fn add(&self, user: UserId, new: ShownMessage) {
        let mut messages = self.0.entry(user).or_default();
        messages.retain(|old| !new.has_grid || old.id != new.id || old.read_from.is_some());
        messages.push(new);
        messages.sort_by_key(|message| message.at);
        // A board that was on the screen already needs no more time to be noticed.
        messages.dedup_by(|later, earlier| {
            let is_same =
                later.id == earlier.id && later.read_from.is_some() && (earlier.has_grid || !later.has_grid);
            if is_same {
                (earlier.at, earlier.read_from) = (later.at, earlier.read_from.min(later.read_from));
            }
            is_same
        });
        let excess = messages.len().saturating_sub(REMEMBERED);
        messages.drain(..excess);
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
    use crate::matches::MatchId;

    #[test]
    fn a_grid_counts_once_there_was_time_to_read_it_and_in_the_order_of_the_screen() {
        let (contexts, ane) = (DmContexts::default(), UserId(7));
        let second = |count| Snowflake(0) + Duration::from_secs(count);
        let on_screen = |time| {
            let OnScreen { seen, unread, .. } = contexts.on_screen(ane, second(time), |_| true);
            let number = |id: BoardId| id.match_id().unwrap().0;
            (seen.map(number), unread.into_iter().map(number).collect::<Vec<_>>())
        };
        contexts.grid_arrived(ane, BoardId::Match(MatchId(1)), second(10), TIME_TO_READ);
        assert!(!contexts.sending(ane, BoardId::Match(MatchId(2)), second(20), |_, _| true));
        assert!(contexts.sending(ane, BoardId::Match(MatchId(2)), second(20), |_, _| false));
        assert_eq!(on_screen(99), (Some(1), vec![2]));

        contexts.grid_arrived(ane, BoardId::Match(MatchId(3)), second(22), TIME_TO_READ);
        contexts.grid_arrived(ane, BoardId::Match(MatchId(2)), second(21), TIME_TO_NOTICE);
        assert_eq!((on_screen(22), on_screen(23)), ((Some(1), vec![2, 3]), (Some(3), vec![])));
    }

    #[test]
    fn a_message_about_another_board_counts_once_it_is_read_and_until_a_later_grid_is() {
        let (contexts, ane, [one, other]) =
            (DmContexts::default(), UserId(7), [BoardId::Match(MatchId(1)), BoardId::Daily(1)]);
        let second = |count| Snowflake(0) + Duration::from_secs(count);
        contexts.grid_arrived(ane, one, second(10), TIME_TO_READ);
        contexts.text_arrived(ane, other, second(20), TIME_TO_NOTICE);
        contexts.grid_arrived(ane, other, second(30), TIME_TO_NOTICE);

        let boards = [22, 23, 32, 33].map(|time| contexts.on_screen(ane, second(time), |_| true));
        assert_eq!(boards.each_ref().map(|screen| screen.seen), [one, one, one, other].map(Some));
        assert_eq!(boards.map(|screen| screen.told), [None, Some(other), Some(other), None]);
    }
}
