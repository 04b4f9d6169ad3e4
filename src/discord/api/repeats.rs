use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

const QUIET_FOR: Duration = Duration::from_mins(1);

/// Keeps a fault that repeats to one line of the log a minute.
#[derive(Default)]
pub struct Repeats(Mutex<HashMap<String, (Instant, u64)>>);

impl Repeats {
    /// Counts the fault. If it is to be logged now, gives how many times it has happened since its last line.
    pub fn note(&self, fault: String) -> Option<u64> {
        let (mut faults, now) = (self.0.lock(), Instant::now());
        let (quiet_until, times) = faults.entry(fault).or_insert((now, 0));
        *times += 1;
        if now < *quiet_until {
            return None;
        }
        *quiet_until = now + QUIET_FOR;
        let times = std::mem::take(times);
        faults.retain(|_, (quiet_until, _)| now < *quiet_until + QUIET_FOR * 60);
        Some(times)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn each_fault_has_one_line_a_minute_which_counts_the_rest() {
        let repeats = Repeats::default();
        let note = |fault: &str| repeats.note(fault.to_owned());
        assert_eq!(["a", "a", "b", "a"].map(note), [Some(1), None, Some(1), None]);
        tokio::time::advance(QUIET_FOR).await;
        assert_eq!(["a", "a", "b"].map(note), [Some(3), None, Some(1)]);
    }
}
