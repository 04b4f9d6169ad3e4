use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::game::{Mark, Rules, Side};
use crate::matches::{
    Action, ActionRequest, Challenge, GameTime, GuildId, Match, MatchId, Player, RatingChange, Snowflake,
    Terms, Timestamp, UserId, Venue, Via,
};
use crate::store::{Store, StoreFailed};

const SERVER: GuildId = GuildId(1);

fn player(number: u64) -> Player {
    Player { id: UserId(100 + number), name: number.to_string().into() }
}

/// Saves a challenge, and gives the ending in which `winner` has sunk `loser`'s fleet.
async fn fought(store: &Store, id: u64, winner: u64, loser: u64) -> Arc<Match> {
    let rng = &mut StdRng::seed_from_u64(id);
    let rules = Rules { streak: true, ..Rules::CLASSIC };
    let terms = Terms { rules, ..Terms::classic(Duration::from_mins(1)) };
    let challenge = Challenge { starter: Some(Side::Host), ..Challenge::new(player(winner), None) };
    let mut state =
        Match::new(MatchId(id), Venue::in_channel(id), terms, challenge, Snowflake(1), GameTime(9));
    store.save_match(state.clone().into(), 1, None).await.unwrap();
    let mut act = |state: &Match, by, action| {
        let request = ActionRequest { by: player(by), event: Snowflake(1), expected: None, action };
        state.apply(&request, GameTime(0), rng).unwrap()
    };
    for (by, action) in [(loser, Action::Accept), (loser, Action::Ready), (winner, Action::Ready)] {
        state = act(&state, by, action);
    }
    let fleet = state.own_fleet(player(loser).id).unwrap().open_for(player(loser).id);
    for cell in fleet.unwrap().ocean.grid.marked(Mark::Ship) {
        state = act(&state, winner, Action::Fire { cells: vec![cell], from: Via::Channel });
    }
    state.into()
}

async fn end(store: &Store, state: &Arc<Match>, version: i64) -> Result<Option<RatingChange>, StoreFailed> {
    store.save_match(Arc::clone(state), version, None).await.map(|counted| counted.rated)
}

async fn wins_and_points(store: &Store, number: u64) -> (u64, i16) {
    let standing = store.profile(Some(SERVER), player(number).id, player(number).id).await.unwrap().standing;
    (standing.against_people.wins, standing.rating.map_or(0, |rating| rating.shown(Timestamp(0)).points))
}

#[tokio::test]
async fn an_ending_that_is_saved_again_counts_once_and_one_that_fails_counts_for_nothing() {
    let store = Store::scratch().await;
    let ending = fought(&store, 1, 1, 2).await;

    assert_eq!(end(&store, &ending, 3).await, Err(StoreFailed));
    assert_eq!(wins_and_points(&store, 1).await, (0, 0));
    let (first, again) = (end(&store, &ending, 2).await.unwrap(), end(&store, &ending, 2).await.unwrap());

    assert_eq!((first, wins_and_points(&store, 1).await), (again, (1, 1662)));
    assert_eq!(store.find(MatchId(1)).await.unwrap().unwrap().0.counted.rated, first);
}

#[tokio::test]
async fn two_matches_of_one_player_that_end_together_both_count_one_after_the_other() {
    let store = Store::scratch().await;
    let endings = [fought(&store, 1, 1, 2).await, fought(&store, 2, 1, 3).await];

    let (one, other) = tokio::join!(biased; end(&store, &endings[0], 2), end(&store, &endings[1], 2));

    let [one, other] = [one, other].map(|rated| rated.unwrap().unwrap());
    assert_eq!(one.after.host, other.before.host);
    assert_eq!(wins_and_points(&store, 1).await, (2, other.after.host.points));
}

#[tokio::test]
async fn the_leaderboard_finds_the_order_of_a_league_of_known_strengths() {
    const PLAYERS: u32 = 8;
    const APART: f64 = 200.0;
    let (store, rng) = (Store::scratch().await, &mut StdRng::seed_from_u64(8));
    for id in 1..=600 {
        let one = rng.random_range(0..PLAYERS);
        let other = (one + rng.random_range(1..PLAYERS)) % PLAYERS;
        let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(other) - f64::from(one)) * APART / 400.0));
        let (winner, loser) = if rng.random_bool(chance) { (one, other) } else { (other, one) };
        end(&store, &fought(&store, id, winner.into(), loser.into()).await, 2).await.unwrap();
    }

    let board = store.leaderboard(SERVER, 0, player(5).id).await.unwrap();

    let order: Vec<_> =
        board.ranks.iter().map(|(rank, standing)| format!("{rank}:{}", standing.name)).collect();
    assert_eq!((order.join(" "), board.asker.rank), ("1:7 2:6 3:5 4:4 5:3 6:2 7:1 8:0".to_owned(), Some(3)));
}

#[tokio::test]
async fn equal_ratings_share_a_rank_across_pages_and_an_erased_person_leaves_the_ladder() {
    let store = Store::scratch().await;
    for pair in 1..=12 {
        end(&store, &fought(&store, pair, pair, 20 + pair).await, 2).await.unwrap();
    }
    let page = async |page| {
        let board = store.leaderboard(SERVER, page, player(21).id).await.unwrap();
        (board.ranks.iter().map(|&(rank, _)| rank).collect::<Vec<_>>(), board.pages, board.asker.rank)
    };
    assert_eq!(page(1).await, ([1, 1, 13, 13, 13, 13, 13, 13, 13, 13].into(), 3, Some(13)));

    store.erase(player(1).id, Timestamp(0)).await.unwrap();

    assert_eq!(page(2).await, (vec![12; 3], 3, Some(12)));
    assert_eq!(page(u32::MAX).await.0, [1; 10]);
}
