//! When the player to move is pinged in the channel.

use std::time::Duration;

use tokio::time::Instant;

use super::planner::Planner;
use crate::discord::delivery::shown::Audience;
use crate::discord::delivery::state::MatchDelivery;
use crate::game::Side;
use crate::matches::{PauseAnswer, Progress};

/// How long a player who seems to be looking may do nothing, on all but the shortest clocks.
const GRACE: Duration = Duration::from_secs(30);

impl Planner<'_> {
    /// `None` if no call is owed for this turn.
    pub fn call_time(&self, delivery: &MatchDelivery) -> Option<Instant> {
        let (state, progress) = (self.state, self.state.progress());
        let (seats, id) =
            state.seats().zip(state.venue.play_channel()).filter(|_| progress > Progress::Placing)?;
        let is_called_here = |&side: &Side| state.waits_for(side) && !self.uses_dm(&seats[side]);
        let mover = Side::BOTH.into_iter().find(is_called_here)?;
        let channel = delivery.channel_at(Audience::main(state.venue));
        // The computer does not mind waiting, so a solo turn that has been shown needs no call.
        let is_solo = state.solo.is_some();
        if channel.cursor.handled >= Some(progress) && (is_solo || channel.pending_ping != Some(progress)) {
            return None;
        }

        let (turn_began, has_begun) =
            (state.last_event(), state.shots().iter().any(|shot| seats[shot.by].player.is_person()));
        let has_lapsed = matches!(state.pause_answer(mover), Some((PauseAnswer::Lapsed, _)));
        let presence = delivery.presence_of(mover).filter(|_| has_begun && !has_lapsed);
        // Someone who is aiming is there, however long they think.
        if delivery.console_of(Audience::Console(mover)).and_then(|it| it.aim_at(self.stamp())).is_some() {
            return None;
        }
        let Some(acted) = presence.and_then(|it| it.looking_since(turn_began, id, channel.error.is_some()))
        else {
            return Some(self.instant);
        };
        let began = self.instant.checked_sub(self.now.since(turn_began));
        (!is_solo)
            .then(|| began.map_or(acted, |began| began.max(acted)) + GRACE.min(state.terms.turn_time / 4))
    }
}
