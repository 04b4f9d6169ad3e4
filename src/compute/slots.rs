use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::matches::UserId;

/// Bounds how much of one kind of work is in hand, for each person and for all together.
pub struct Slots {
    each: usize,
    total: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    by: HashMap<UserId, usize>,
    total: usize,
}

/// Whose slots are all taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    Theirs,
    Everyones,
}

/// It is free again once it is dropped.
pub struct Slot {
    pub(super) user: UserId,
    taken: Arc<Mutex<Taken>>,
}

impl Slots {
    pub fn new(each: usize, total: usize) -> Self {
        Self { each, total, taken: Arc::default() }
    }

    pub fn take(&self, user: UserId) -> Result<Slot, Full> {
        let mut taken = self.taken.lock();
        if taken.by.get(&user).is_some_and(|&theirs| theirs >= self.each) {
            return Err(Full::Theirs);
        }
        if taken.total >= self.total {
            return Err(Full::Everyones);
        }
        *taken.by.entry(user).or_default() += 1;
        taken.total += 1;
        Ok(Slot { user, taken: Arc::clone(&self.taken) })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.taken.lock();
        taken.total -= 1;
        if let Some(theirs @ 2..) = taken.by.remove(&self.user) {
            taken.by.insert(self.user, theirs - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_one_takes_more_than_their_share_and_nothing_is_kept_of_a_freed_slot() {
        let slots = Slots::new(2, 3);
        let tries = [1, 1, 1, 2, 3].map(|user| slots.take(UserId(user)));
        let refusals = tries.each_ref().map(|slot| slot.as_ref().err().copied());
        assert_eq!(refusals, [None, None, Some(Full::Theirs), None, Some(Full::Everyones)]);
        drop(tries);
        assert!(slots.taken.lock().by.is_empty() && slots.take(UserId(3)).is_ok());
    }
}
