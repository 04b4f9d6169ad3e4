use super::UserId;

/// A value for one reader. Its stored form aside, a live fleet leaves a match only inside this, so whatever is
/// made from one is private too, and the ways to send to a channel do not take it.
pub struct Private<T> {
    /// `None` if it holds no secret.
    owner: Option<UserId>,
    value: T,
}

impl<T> Private<T> {
    pub fn new(owner: UserId, value: T) -> Self {
        Self { owner: Some(owner), value }
    }

    pub fn as_ref(&self) -> Private<&T> {
        Private { owner: self.owner, value: &self.value }
    }

    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Private<U> {
        Private { owner: self.owner, value: make(self.value) }
    }

    /// Call this only to send it where `reader` alone can see it.
    pub fn open_for(self, reader: UserId) -> Option<T> {
        if self.owner.is_some_and(|owner| owner != reader) {
            tracing::error!("withheld a fleet that was addressed to someone other than its owner");
            return None;
        }
        Some(self.value)
    }
}

impl<T> From<T> for Private<T> {
    fn from(value: T) -> Self {
        Self { owner: None, value }
    }
}
