use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::TournamentAction::{Cancel, CancelThisWeek, Join, Start};
use super::*;
use crate::local_time::{Weekly, Zone};
use crate::matches::{Player, Timestamp, TournamentId, UserId};

/// The start of 2027.
const NEW_YEAR: Timestamp = Timestamp(1_798_761_600_000);
const WEEK: Duration = Duration::from_hours(7 * 24);

fn fridays(city: &str) -> Tournament {
    let weekly = Weekly { zone: Zone::named(city).unwrap(), day: 4, hour: 19, minute: 0 };
    let mut state = Tournament::joined_by(Format::Arena { minutes: 30 }, 0, |_| String::new());
    state.set_schedule(Schedule::new(weekly.after(NEW_YEAR).unwrap(), Some(weekly), None));
    state
}

impl Tournament {
    fn at(&self) -> Timestamp {
        self.schedule.unwrap().at
    }

    fn does(&mut self, person: u64, action: TournamentAction) {
        let player = Player { id: UserId(person), name: "".into() };
        self.apply((&player, true), action, self.at(), &Ratings::new()).unwrap();
    }

    fn with_two(mut self) -> Self {
        self.does(11, Join);
        self.does(12, Join);
        self
    }

    fn ticked(mut self, time: Timestamp) -> Self {
        self.tick(Moment { time, epoch: NEW_YEAR }, &Ratings::new());
        self
    }

    fn next(&self) -> Option<Self> {
        self.next_in_series(TournamentId(self.id.0 + 1))
    }
}

#[test]
fn a_series_has_one_event_a_week_at_its_local_hour_for_a_year_of_restarts() {
    for (seed, city) in (0..).zip(["Madrid", "New York", "Sydney", "Kolkata"]) {
        let (mut rng, mut state, zone) =
            (StdRng::seed_from_u64(seed), fridays(city).with_two(), Zone::named(city).unwrap());
        let (mut now, mut starts) = (Moment { time: NEW_YEAR, epoch: NEW_YEAR }, Vec::new());
        while starts.len() < 53 {
            let wait = state
                .due_at()
                .filter(|due| due.0 > 0)
                .map_or(Duration::from_mins(5), |due| due.since(now.time));
            now.time = now.time + wait.min(Duration::from_mins(rng.random_range(1..5000)));
            if rng.random_bool(0.3) {
                let away = Duration::from_secs(rng.random_range(1..1700));
                now = Moment { time: now.time + away, epoch: now.epoch + away };
                state = Tournament::from_record(&serde_json::to_string(&state).unwrap()).unwrap();
            }
            let was_open = state.is_open();
            state.tick(now, &Ratings::new());
            if was_open && state.is_running() {
                assert!(state.at() <= now.time && now.time < state.at() + Duration::from_mins(30));
                starts.push(zone.clock_at(state.at()));
            }
            state = state.next().map_or(state, Tournament::with_two);
        }
        let weeks = std::iter::successors(Some(jiff::civil::date(2027, 1, 1)), |day| {
            day.nth_weekday(1, day.weekday()).ok()
        });
        assert_eq!(starts, weeks.take(53).map(|day| day.at(19, 0, 0, 0)).collect::<Vec<_>>(), "{city}");
    }
}

#[test]
fn three_lapses_in_a_row_end_a_series_and_an_event_that_is_held_begins_the_count_again() {
    let lapsed = |state: Tournament| state.clone().ticked(state.at());
    let third = lapsed(lapsed(fridays("Madrid")).next().unwrap()).next().unwrap();
    assert!(lapsed(third.clone()).is_the_last_lapse() && lapsed(third.clone()).next().is_none());

    let held = third.clone().with_two().ticked(third.at()).ticked(third.at() + Duration::from_hours(1));
    assert_eq!(held.next().unwrap().schedule.unwrap().lapses, 0);
    let missed = third.clone().ticked(third.at() + Duration::from_mins(30));
    assert_eq!(missed.next().unwrap().schedule.unwrap().lapses, 2);
}

#[test]
fn a_start_that_was_missed_is_held_within_the_hour_and_else_is_put_off_with_its_players() {
    let (state, minutes) = (fridays("Kolkata").with_two(), Duration::from_mins);
    assert!(state.clone().ticked(state.at() + minutes(60)).is_running());

    let moved = state.clone().ticked(state.at() + minutes(61));
    assert_eq!((moved.at(), moved.players_in(), moved.schedule.unwrap().lapses), (state.at() + WEEK, 2, 0));
    assert_eq!(moved.due_at(), Some(moved.at() - minutes(10)));

    let mut single = state.clone();
    single.set_schedule(Schedule::new(state.at(), None, None));
    let waiting = single.ticked(state.at() + minutes(61));
    assert!(matches!(waiting.phase, TournamentPhase::Open { starts_itself: false, .. }));
}

#[test]
fn cancelling_a_week_or_starting_early_leaves_next_week_and_cancelling_for_good_does_not() {
    let after = |actions: &[TournamentAction]| {
        let mut state = fridays("Kolkata").with_two();
        for &action in actions {
            state.does(11, action);
        }
        state.next().map(|next| next.at().since(state.at()))
    };
    assert_eq!([after(&[CancelThisWeek]), after(&[Start, CancelThisWeek])], [Some(WEEK); 2]);
    assert_eq!([after(&[Cancel]), after(&[Start])], [None; 2]);
}
