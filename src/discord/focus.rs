use dashmap::DashMap;

use crate::matches::{MatchId, UserId};

/// Which match each person's DM is about, for those who play several at once.
#[derive(Default)]
pub struct Focus(DashMap<UserId, Attention>);

#[derive(Clone, Copy, Default)]
pub struct Attention {
    pub last_shown: Option<MatchId>,
    pub last_acted_on: Option<MatchId>,
}

impl Focus {
    pub fn of(&self, user: UserId) -> Attention {
        self.0.get(&user).map(|attention| *attention).unwrap_or_default()
    }

    pub fn shown(&self, user: UserId, id: MatchId) {
        self.0.entry(user).or_default().last_shown = Some(id);
    }

    pub fn acted(&self, user: UserId, id: MatchId) {
        self.0.entry(user).or_default().last_acted_on = Some(id);
    }

    pub fn retain(&self, is_playing: impl Fn(UserId) -> bool) {
        self.0.retain(|&user, _| is_playing(user));
    }
}
