use std::time::Duration;

use super::writes::Receipt;
use super::{Database, Store, StoreDown, Write};
use crate::game::Rules;
use crate::matches::{Challenge, EventId, GameTime, Match, MatchId, Pace, Player, Terms, UserId, Venue};

fn save(id: u64, version: i64, name: &str) -> Write {
    let host = Player { id: UserId(u64::MAX), name: name.into() };
    let terms = Terms {
        rules: Rules::CLASSIC,
        pace: Pace::Normal,
        turn_time: Duration::from_mins(1),
        is_rated: true,
    };
    let venue = Venue::in_channel(1);
    let challenge = Challenge { host, invited: None, starter: None, rematch_of: None };
    Write::Match {
        state: Match::new(MatchId(id), venue, terms, challenge, EventId(1), GameTime(9)).into(),
        version,
        cause: Some(EventId(id)),
    }
}

async fn names(store: &Store) -> Vec<String> {
    store
        .active_matches(MatchId(0))
        .await
        .unwrap()
        .iter()
        .map(|stored| stored.state.pending().unwrap().host.name.to_string())
        .collect()
}

#[tokio::test]
async fn a_save_must_follow_the_version_before_it_and_fails_alone() {
    let store = Store::scratch().await;
    store.write(save(1, 1, "first")).await.unwrap();

    let together = tokio::join!(
        store.write(save(2, 1, "'); DROP TABLE seats; --")),
        store.write(save(1, 3, "skips")),
        store.write(save(1, 1, "clashes")),
        store.write(save(1, 1, "first"))
    );

    assert_eq!(together, (Ok(Receipt::default()), Err(StoreDown), Err(StoreDown), Ok(Receipt::default())));
    assert_eq!(names(&store).await, ["first", "'); DROP TABLE seats; --"]);
    assert!(store.is_healthy());
}

#[tokio::test]
async fn a_full_store_refuses_writes_whole_until_it_has_room() {
    let store = Store::open(&Database::Memory).await.unwrap();
    let long = "x".repeat(20_000);
    store.execute("PRAGMA max_page_count = 1").await.unwrap();

    assert_eq!(store.write(save(7, 1, &long)).await, Err(StoreDown));

    assert_eq!((store.is_healthy(), store.snapshot().await.unwrap().last_event), (false, EventId(0)));
    store.execute("PRAGMA max_page_count = 1000").await.unwrap();
    store.write(save(7, 1, &long)).await.unwrap();
    assert_eq!((store.is_healthy(), names(&store).await), (true, vec![long]));
}

#[tokio::test]
async fn a_write_that_never_got_its_turn_is_taken_back_for_good() {
    let store = Store::scratch().await;
    let stuck = store.writing.lock().await;
    tokio::time::pause();
    assert_eq!(store.write(save(1, 1, "too late")).await, Err(StoreDown));
    tokio::time::resume();
    drop(stuck);

    store.write(save(2, 1, "in time")).await.unwrap();

    assert_eq!(names(&store).await, ["in time"]);
}
