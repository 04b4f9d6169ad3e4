use super::{Rivalry, Standing, Totals, record_result};
use crate::game::{BySide, Preset, Side};
use crate::matches::{GuildId, Outcome, Player, RatingChange, Timestamp, UserId};

const DAY: u64 = 24 * 3_600_000;

#[derive(Default)]
struct Pair(BySide<Standing>, BySide<Rivalry>);

impl Pair {
    fn play(&mut self, winner: Side, is_early_forfeit: bool, day: u64) -> RatingChange {
        let outcome = Outcome {
            guild: Some(GuildId(1)),
            players: BySide::from_fn(|side| Player { id: UserId(10 + side as u64), name: "someone".into() }),
            winner,
            shots: BySide::from_fn(|_| 100 - day % 50),
            hits: BySide::from_fn(|_| 17),
            scored_in: (!is_early_forfeit).then_some(Preset::Standard),
            is_early_forfeit,
            is_daily_time_out: false,
            is_rated: true,
            computer: None,
        };
        record_result(&outcome, &mut self.0, &mut self.1, Timestamp(day * DAY)).unwrap()
    }
}

#[test]
fn only_the_first_of_many_early_forfeits_pays_and_each_costs_the_loser() {
    let mut pair = Pair::default();
    let first = pair.play(Side::Host, true, 0);
    assert_eq!([first.after.host, first.after.guest].map(|each| each.to_string()), ["1662?", "1338?"]);

    for day in [0, 1, 29, 58] {
        let RatingChange { before, after, is_without_gain } = pair.play(Side::Host, true, day);
        assert!(is_without_gain && after.host.points == 1662 && after.guest.points < before.guest.points);
    }
    assert!(pair.play(Side::Host, false, 58).after.host.points > 1662, "a real battle still pays");
    assert!(!pair.play(Side::Host, true, 88).is_without_gain);
}

#[test]
fn deleting_ones_data_between_early_forfeits_farms_nothing() {
    let mut pair = Pair::default();
    let are_unpaid = [0, 1, 30, 60].map(|day| {
        (pair.0.guest, pair.1) = Default::default();
        pair.play(Side::Host, true, day).is_without_gain
    });
    assert_eq!(are_unpaid, [false, true, true, false]);
}

#[test]
fn a_rating_settles_with_play_and_is_provisional_again_after_years_away() {
    let mut pair = Pair::default();
    let is_provisional: Vec<_> = (0..500)
        .map(|day| pair.play(Side::BOTH[usize::from(day % 2 == 0)], false, day).after.host.is_provisional)
        .collect();
    assert!(is_provisional[..8].iter().all(|&is| is) && is_provisional[20..].iter().all(|&is| !is));

    let rating = pair.0.host.rating.unwrap();
    assert_eq!([600, 2000].map(|day| rating.shown(Timestamp(day * DAY)).is_provisional), [false, true]);
    assert!(rating.history.len() <= 120 && rating.history.is_sorted_by_key(|point| point.0));
    assert!(rating.history[0] == (Timestamp(0), 1500));
}

#[test]
fn a_loss_ends_a_streak_and_only_a_sinking_sets_the_fewest_shots() {
    let mut pair = Pair::default();
    for (winner, is_forfeit, day) in
        [(Side::Host, false, 10), (Side::Host, true, 40), (Side::Guest, false, 30), (Side::Host, false, 0)]
    {
        pair.play(winner, is_forfeit, day);
    }
    let totals = Totals {
        wins: 3,
        losses: 1,
        win_streak: 1,
        best_streak: 2,
        shots: 320,
        hits: 68,
        fewest_shots: Some(90),
        ..Totals::default()
    };
    assert_eq!((pair.0.host.against_people, pair.1.guest.wins, pair.1.guest.losses), (totals, 1, 3));
}

#[test]
fn nor_does_it_between_whole_battles_with_or_without_a_match_to_have_a_history() {
    for matches in [1, 2, 5] {
        let mut pair = Pair::default();
        let points = (0..200).map(|round| {
            if round % matches == 0 {
                (pair.0.guest, pair.1) = Default::default();
            }
            pair.play(Side::Host, false, 0).after.host.points
        });
        assert_eq!(points.max(), Some(1800));
    }
}
