use std::pin::pin;
use std::time::Duration;

use futures_util::poll;

use super::{Database, Store, StoreFailed};
use crate::clock::Clock;
use crate::matches::{
    Challenge, GameTime, GuildId, Match, MatchId, Player, RatingChange, Snowflake, Terms, UserId, Venue,
};
use crate::players::{Preferences, Style};

async fn save(store: &Store, id: u64, version: i64, name: &str) -> Result<Option<RatingChange>, StoreFailed> {
    let host = Player { id: UserId(u64::MAX), name: name.into() };
    let (terms, challenge) = (Terms::classic(Duration::from_mins(1)), Challenge::new(host, None));
    let state = Match::new(MatchId(id), Venue::in_channel(1), terms, challenge, Snowflake(1), GameTime(9));
    store.save_match(state.into(), version, Some(Snowflake(id))).await.map(|counted| counted.rated)
}

async fn names(store: &Store) -> Vec<String> {
    let active = store.active_matches(MatchId(0)).await.unwrap();
    active.iter().map(|stored| stored.state.pending().unwrap().host.name.to_string()).collect()
}

#[tokio::test]
async fn a_save_must_follow_the_version_before_it_and_fails_alone() {
    let store = Store::scratch().await;
    save(&store, 1, 1, "first").await.unwrap();

    let together = tokio::join!(
        save(&store, 2, 1, "'); DROP TABLE seats; --"),
        save(&store, 1, 3, "skips"),
        save(&store, 1, 1, "clashes"),
        save(&store, 1, 1, "first")
    );

    assert_eq!(together, (Ok(None), Err(StoreFailed), Err(StoreFailed), Ok(None)));
    assert_eq!(names(&store).await, ["first", "'); DROP TABLE seats; --"]);
    assert!(store.is_healthy());
}

#[tokio::test]
async fn a_full_store_refuses_writes_whole_until_it_has_room() {
    let store = Store::open(&Database::Memory, Clock::new()).await.unwrap();
    let long = "x".repeat(20_000);
    store.execute("PRAGMA max_page_count = 1").await.unwrap();

    assert_eq!(save(&store, 7, 1, &long).await, Err(StoreFailed));

    assert_eq!((store.is_healthy(), store.load().await.unwrap().last_event), (false, Snowflake(0)));
    store.execute("PRAGMA max_page_count = 1000").await.unwrap();
    save(&store, 7, 1, &long).await.unwrap();
    assert_eq!((store.is_healthy(), names(&store).await), (true, vec![long]));
}

#[tokio::test]
async fn a_write_that_never_got_its_turn_is_taken_back_for_good() {
    let store = Store::scratch().await;
    let stuck = store.writing.lock().await;
    tokio::time::pause();
    assert_eq!(save(&store, 1, 1, "too late").await, Err(StoreFailed));
    tokio::time::resume();
    drop(stuck);
    while !store.is_healthy() {
        tokio::task::yield_now().await;
    }

    save(&store, 2, 1, "in time").await.unwrap();

    assert_eq!(names(&store).await, ["in time"]);
}

#[tokio::test]
async fn memory_takes_the_order_of_two_edits_from_the_store_whichever_hears_back_first() {
    let store = Store::scratch().await;
    let edit =
        |style| store.edit_preferences(UserId(7), None, move |chosen: &mut Preferences| chosen.style = style);
    let (mut first, mut second) = (pin!(edit(Style::Paper)), pin!(edit(Style::Words)));
    assert!(poll!(&mut first).is_pending() && poll!(&mut second).is_pending());

    assert_eq!((second.await, first.await), (Ok(()), Ok(())));

    let remembered = store.preferences(UserId(7));
    store.load().await.unwrap();
    assert_eq!([remembered.style, store.preferences(UserId(7)).style], [Style::Words; 2]);
}

#[tokio::test]
async fn a_write_that_changes_nothing_does_not_make_a_failing_store_look_well() {
    let store = Store::open(&Database::Memory, Clock::new()).await.unwrap();
    let full = "CREATE TRIGGER full BEFORE INSERT ON counters BEGIN SELECT RAISE(ABORT, 'full'); END";
    store.execute(full).await.unwrap();
    assert_eq!(store.save_clock(GameTime(1)).await, Err(StoreFailed));

    let _ = store.mark_delivered(vec![MatchId(1)]).await;

    assert!(!store.is_healthy());
    store.execute("DROP TRIGGER full").await.unwrap();
    store.save_clock(GameTime(1)).await.unwrap();
    assert!(store.is_healthy());
}

#[tokio::test]
async fn a_page_that_is_being_read_delays_neither_a_move_nor_what_it_waits_for() {
    let folder = tempfile::tempdir().unwrap();
    let on_disk = Store::open(&Database::File(folder.path().join("store.db")), Clock::new()).await.unwrap();
    for store in [on_disk].into_iter().chain(Some(Store::scratch().await).filter(Store::is_shared)) {
        let _slow_page = store.reader().await.unwrap();

        assert_eq!(save(&store, 1, 1, "moves").await, Ok(None));
        assert_eq!(store.is_banned(GuildId(1), UserId(7)).await, Ok(false));
    }
}
