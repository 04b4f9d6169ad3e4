use dashmap::DashMap;

use crate::matches::{EventId, MatchId, UserId};

/// What is sent this soon after a notice was being typed before it came. An id counts milliseconds from bit 22.
const TIME_TO_READ: u64 = 2500 << 22;
const ON_ITS_WAY: EventId = EventId(u64::MAX);

/// Which match each person's DM is about, for those who play several at once.
#[derive(Default)]
pub struct Focus(DashMap<UserId, Attention>);

#[derive(Clone, Copy, Default)]
pub struct Attention {
    pub last_shown: Option<MatchId>,
    /// It is forgotten once they have been shown another.
    pub last_acted_on: Option<MatchId>,
    /// The notice, if it was one that showed the last.
    notice: Option<Notice>,
}

#[derive(Clone, Copy)]
struct Notice {
    message: EventId,
    displaced_another: bool,
}

impl Attention {
    /// Whether `input` may have been written for another match, before the last notice was read.
    pub fn was_interrupted(self, input: EventId, has_several: bool) -> bool {
        self.notice.is_some_and(|notice| {
            (has_several || notice.displaced_another)
                && input.0 < notice.message.0.saturating_add(TIME_TO_READ)
        })
    }
}

impl Focus {
    pub fn of(&self, user: UserId) -> Attention {
        self.0.get(&user).map(|attention| *attention).unwrap_or_default()
    }

    /// In answer to something that they did.
    pub fn shown(&self, user: UserId, id: MatchId) {
        let mut attention = self.0.entry(user).or_default();
        let last_acted_on = attention.last_acted_on.filter(|&acted_on| acted_on == id);
        *attention = Attention { last_shown: Some(id), last_acted_on, notice: None };
    }

    /// Before a notice is sent, since they may see it before Discord says that it was.
    pub fn notifying(&self, user: UserId, id: MatchId) {
        let mut attention = self.0.entry(user).or_default();
        let displaced_another = attention.last_shown.is_some_and(|shown| shown != id);
        *attention = Attention {
            last_shown: Some(id),
            last_acted_on: attention.last_acted_on.filter(|&acted_on| acted_on == id),
            notice: Some(Notice { message: ON_ITS_WAY, displaced_another }),
        };
    }

    pub fn notified(&self, user: UserId, id: MatchId, message: EventId) {
        let mut attention = self.0.entry(user).or_default();
        // If another was shown meanwhile, it is not known which of them is lower on their screen.
        let crossed = attention.last_shown != Some(id);
        if crossed {
            attention.last_acted_on = None;
        }
        if let Some(notice) = &mut attention.notice {
            notice.message = message;
        }
    }

    pub fn acted(&self, user: UserId, id: MatchId) {
        self.0.entry(user).or_default().last_acted_on = Some(id);
    }

    pub fn retain(&self, is_playing: impl Fn(UserId) -> bool) {
        self.0.retain(|&user, _| is_playing(user));
    }
}
