use std::collections::BTreeSet;
use std::time::Duration;

use parking_lot::Mutex;

use crate::matches::Snowflake;

/// How many event ids are remembered: about a minute's worth at full load, and days for most bots.
const REMEMBERED: usize = 1 << 16;

/// Tells an event's first arrival from a repeat. Discord's ids rise with time, so whatever is older
/// than all that is remembered has been seen, or is too stale to act on.
pub struct Dedup(Mutex<Seen>);

struct Seen {
    floor: Snowflake,
    above: BTreeSet<Snowflake>,
}

impl Dedup {
    /// Treats `floor` and all before it as repeats, as a new connection is sent nothing older.
    pub fn after(floor: Snowflake) -> Self {
        Self(Mutex::new(Seen { floor, above: BTreeSet::new() }))
    }

    pub fn mark_seen_through(&self, event: Snowflake) {
        let seen = &mut *self.0.lock();
        seen.floor = seen.floor.max(event);
    }

    pub fn is_new(&self, event: Snowflake) -> bool {
        let seen = &mut *self.0.lock();
        let is_new = event > seen.floor && seen.above.insert(event);
        if seen.above.len() > REMEMBERED {
            seen.floor = seen.above.pop_first().unwrap_or(seen.floor);
        }
        is_new
    }
}

/// The id of an event from a second before this response. It goes by Discord's clock, as ours may be wrong.
pub fn sent_before(response: &reqwest::Response) -> Option<Snowflake> {
    let date = httpdate::parse_http_date(response.headers().get("date")?.to_str().ok()?).ok()?;
    Some(Snowflake::at(date.checked_sub(Duration::from_secs(1))?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_event_is_new_once_and_a_forgotten_one_never_again() {
        let recent = Dedup::after(Snowflake(10));
        assert_eq!(
            [10, 13, 12, 13, 12].map(|id| recent.is_new(Snowflake(id))),
            [false, true, true, false, false]
        );
        assert!((100..).take(REMEMBERED).all(|id| recent.is_new(Snowflake(id))));
        assert!(!recent.is_new(Snowflake(13)));
    }
}
