use std::time::Duration;

use dashmap::DashMap;

use crate::matches::{Match, MatchId, Progress, Snowflake, UserId};

const KEPT_FOR: Duration = Duration::from_hours(1);

/// Each person's last message in their DM, if it was refused. That one is read again if they edit it.
#[derive(Default)]
pub struct RefusedMessages(DashMap<UserId, RefusedMessage>);

pub struct RefusedMessage {
    id: Snowflake,
    /// The match that refused it, and how far that had come.
    pub by: Option<(MatchId, Progress)>,
}

impl RefusedMessages {
    pub fn note(&self, user: UserId, id: Snowflake, state: Option<&Match>) {
        self.0.insert(user, RefusedMessage { id, by: state.map(|state| (state.id, state.progress())) });
    }

    /// Forgets a message of theirs once they have sent another, or fired.
    pub fn note_newer(&self, user: UserId, id: Snowflake) {
        self.0.remove_if(&user, |_, refused| refused.id < id);
    }

    pub fn take(&self, user: UserId, id: Snowflake) -> Option<RefusedMessage> {
        Some(self.0.remove_if(&user, |_, refused| refused.id == id)?.1)
    }

    pub fn forget_old(&self, now: Snowflake) {
        self.0.retain(|_, refused| now.since(refused.id) < KEPT_FOR);
    }
}
