use dashmap::DashMap;

use crate::matches::{MatchId, Snowflake, UserId};

/// 2.5 seconds as a difference of ids. Input this soon after a notification was typed before it was read.
const TIME_TO_READ: u64 = 2500 << 22;
const NOT_YET_SENT: Snowflake = Snowflake(u64::MAX);

/// Which match each person's DM is about, for those who play several at once.
#[derive(Default)]
pub struct DmContexts(DashMap<UserId, DmContext>);

#[derive(Clone, Copy, Default)]
pub struct DmContext {
    pub last_shown: Option<MatchId>,
    /// The match that they last acted on, until they are shown another.
    pub last_acted_on: Option<MatchId>,
    /// The notification that showed the last match, if one did.
    notification: Option<Notification>,
}

#[derive(Clone, Copy)]
struct Notification {
    message: Snowflake,
    displaced_another: bool,
}

impl DmContext {
    /// Whether `input` may have been written for another match, before the last notification was read.
    pub fn was_interrupted(self, input: Snowflake, has_several: bool) -> bool {
        self.notification.is_some_and(|notification| {
            (has_several || notification.displaced_another)
                && input.0 < notification.message.0.saturating_add(TIME_TO_READ)
        })
    }
}

impl DmContexts {
    pub fn of(&self, user: UserId) -> DmContext {
        self.0.get(&user).map(|context| *context).unwrap_or_default()
    }

    /// Records that a match was shown in answer to something that they did.
    pub fn shown(&self, user: UserId, id: MatchId) {
        let mut context = self.0.entry(user).or_default();
        let last_acted_on = context.last_acted_on.filter(|&acted_on| acted_on == id);
        *context = DmContext { last_shown: Some(id), last_acted_on, notification: None };
    }

    /// Records a notification before it is sent, since they may see it before Discord confirms it.
    pub fn notifying(&self, user: UserId, id: MatchId) {
        let mut context = self.0.entry(user).or_default();
        let displaced_another = context.last_shown.replace(id).is_some_and(|shown| shown != id);
        context.last_acted_on.take_if(|acted_on| *acted_on != id);
        context.notification = Some(Notification { message: NOT_YET_SENT, displaced_another });
    }

    pub fn notified(&self, user: UserId, id: MatchId, message: Snowflake) {
        let mut context = self.0.entry(user).or_default();
        // If another match was shown meanwhile, it is not known which of them is lower on their screen.
        if context.last_shown != Some(id) {
            context.last_acted_on = None;
        }
        if let Some(notification) = &mut context.notification {
            notification.message = message;
        }
    }

    pub fn acted(&self, user: UserId, id: MatchId) {
        self.0.entry(user).or_default().last_acted_on = Some(id);
    }

    pub fn retain(&self, is_playing: impl Fn(UserId) -> bool) {
        self.0.retain(|&user, _| is_playing(user));
    }
}
