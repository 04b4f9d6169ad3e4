use std::sync::Arc;
use std::time::Duration;

use super::{LiveError, LiveMatches, Proposal};
use crate::matches::{
    Action, ActionRequest, Challenge, ChannelId, MatchError, MatchId, PlaySite, Player, Progress, Snowflake,
    Terms, TimeLimits, UserId, Venue,
};
use crate::opponent::Level;
use crate::store::Store;

/// Where people's ids begin.
const PEOPLE: u64 = 100;
const HOUR: Duration = Duration::from_hours(1);
const TERMS: Terms = Terms::classic(HOUR);

fn player(id: u64) -> Player {
    Player { id: UserId(PEOPLE + id), name: "someone".into() }
}

async fn live(challenge_timeout: Duration) -> Arc<LiveMatches> {
    let store = Store::scratch().await;
    let time_limits = TimeLimits { blitz: HOUR, normal: HOUR, daily: HOUR, challenge: challenge_timeout };
    Arc::new(started(&store, time_limits).await)
}

async fn started(store: &Store, time_limits: TimeLimits) -> LiveMatches {
    let live = LiveMatches::new(store.clone(), &store.load().await.unwrap(), time_limits, 2);
    for stored in store.active_matches(MatchId(0)).await.unwrap() {
        live.apply_stored(stored.state, stored.version);
    }
    live
}

async fn open(live: &LiveMatches, host: u64, channel: u64) -> Result<MatchId, LiveError> {
    let challenge = Challenge::new(player(host), None);
    let proposal = Proposal { venue: Venue::in_channel(channel), terms: TERMS, challenge, computer: None };
    live.open(proposal, Snowflake(1)).await.map(|(opened, _)| opened.id)
}

async fn open_solo(live: &LiveMatches, challenge: Challenge) -> Result<MatchId, LiveError> {
    let proposal =
        Proposal { venue: Venue::in_channel(1), terms: TERMS, challenge, computer: Some(Level::Cadet) };
    live.open(proposal, Snowflake(1)).await.map(|(opened, _)| opened.id)
}

async fn act(live: &LiveMatches, id: MatchId, by: u64, action: Action) -> Result<(), LiveError> {
    live.act(id, &ActionRequest { by: player(by), event: Snowflake(2), expected: None, action })
        .await
        .map(drop)
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_challenges_accepted_at_once_one_takes_the_channel_and_the_rest_get_threads() {
    for _ in 0..20 {
        let (live, mut accepts) = (live(HOUR).await, tokio::task::JoinSet::new());
        for host in 1..=8 {
            open(&live, host, 1).await.unwrap();
        }
        for number in 1..=8 {
            let live = Arc::clone(&live);
            accepts.spawn(async move { act(&live, MatchId(number), 100 + number, Action::Accept).await });
        }
        assert_eq!(accepts.join_all().await, [Ok(()); 8]);
        let sites: Vec<_> = live.seen_from(ChannelId(1)).iter().map(|state| state.venue.site).collect();
        assert_eq!((sites[0], &sites[1..]), (PlaySite::Here, &[PlaySite::NewThread; 7][..]));
    }
}

#[tokio::test]
async fn an_ending_frees_the_channel_and_both_players_and_then_lives_in_the_store_alone() {
    let live = live(HOUR).await;
    let id = open(&live, 1, 1).await.unwrap();
    open(&live, 1, 2).await.unwrap();
    act(&live, id, 2, Action::Accept).await.unwrap();
    assert!(live.in_channel(ChannelId(1)).is_some());
    assert_eq!(open(&live, 1, 3).await, Err(LiveError::TooManyMatches(2)));

    act(&live, id, 2, Action::Resign).await.unwrap();

    assert!(live.of_player(player(2).id).is_empty() && live.seen_from(ChannelId(1)).is_empty());
    assert_eq!(open(&live, 1, 1).await, Ok(MatchId(3)));
    let ended = live.get(id);
    live.store.mark_delivered(vec![id]).await.unwrap();
    live.forget(id);
    assert_eq!((live.get(id), live.find(id).await), (None, Ok(ended)));
    assert_eq!(live.store.active_matches(MatchId(0)).await.unwrap().len(), 2);
}

#[tokio::test]
async fn the_clock_is_checked_before_the_action() {
    let live = live(Duration::ZERO).await;
    let id = open(&live, 1, 1).await.unwrap();
    assert_eq!(act(&live, id, 2, Action::Accept).await, Err(LiveError::Match(MatchError::Over)));
}

#[tokio::test]
async fn what_is_not_saved_takes_no_room_and_leaves_memory_as_the_store_is() {
    let live = live(HOUR).await;
    let id = open(&live, 1, 1).await.unwrap();
    live.store.set_read_only(true).await;

    for _ in 0..3 {
        assert_eq!(act(&live, id, 2, Action::Accept).await, Err(LiveError::StoreFailed));
        assert_eq!(open(&live, 2, 2).await, Err(LiveError::StoreFailed));
    }

    assert!(live.get(id).unwrap().progress() == Progress::Challenge && !live.store.is_healthy());
    live.store.set_read_only(false).await;
    act(&live, id, 2, Action::Accept).await.unwrap();
    assert_eq!(live.store.active_matches(MatchId(0)).await.unwrap()[0].state, live.get(id).unwrap());
    assert!(live.store.is_healthy());
}

#[tokio::test]
async fn a_deadline_that_cannot_be_saved_falls_due_again() {
    let live = live(Duration::ZERO).await;
    let id = open(&live, 1, 1).await.unwrap();
    for is_read_only in [true, false] {
        live.store.set_read_only(is_read_only).await;
        assert_eq!(live.take_due(), [id]);
        live.on_deadline(id).await;
    }
    assert_eq!((live.get(id).unwrap().progress(), live.next_tick()), (Progress::Over, None));
}

#[tokio::test]
async fn a_row_that_another_program_changed_is_read_again() {
    let live = live(HOUR).await;
    let (changed, spoilt) = (open(&live, 1, 1).await.unwrap(), open(&live, 1, 2).await.unwrap());
    live.store
        .execute("UPDATE matches SET version = 7, body = CASE id WHEN 1 THEN body ELSE '' END")
        .await
        .unwrap();

    assert_eq!(act(&live, spoilt, 2, Action::Accept).await, Err(LiveError::StoreFailed));
    // Where replicas share the store, that is to be expected, and the action is simply tried again.
    if !live.store.is_shared() {
        assert_eq!(act(&live, changed, 2, Action::Accept).await, Err(LiveError::StoreFailed));
    }

    assert_eq!(act(&live, changed, 2, Action::Accept).await, Ok(()));
    assert_eq!((live.get(spoilt), live.of_player(player(1).id).len()), (None, 1));
}

#[tokio::test]
async fn a_turn_that_the_computer_was_stopped_before_is_played_after_the_next_start_and_only_once() {
    let live = live(HOUR).await;
    let challenge = Challenge { starter: Some(crate::game::Side::Host), ..Challenge::new(player(1), None) };
    let id = open_solo(&live, challenge).await.unwrap();
    act(&live, id, 1, Action::Ready).await.unwrap();
    let (refuse, allow) = if live.store.is_shared() {
        (
            "ALTER TABLE matches ADD CONSTRAINT stopped CHECK (version <= 3)",
            "ALTER TABLE matches DROP CONSTRAINT stopped",
        )
    } else {
        (
            "CREATE TRIGGER stopped BEFORE UPDATE ON matches WHEN new.version > 3 BEGIN SELECT RAISE(ABORT, 'no'); END",
            "DROP TRIGGER stopped",
        )
    };
    live.store.execute(refuse).await.unwrap();

    let fire = Action::Fire { cells: vec!["A1".into()], from: crate::matches::Via::Dm };
    assert_eq!(act(&live, id, 1, fire).await, Ok(()));

    live.store.execute(allow).await.unwrap();
    let restarted = started(&live.store, live.time_limits).await;
    assert_eq!((restarted.get(id).unwrap().progress(), restarted.take_due()), (Progress::Turn(1), vec![id]));
    tokio::join!(restarted.on_deadline(id), restarted.on_deadline(id));
    assert_eq!((restarted.get(id).unwrap().progress(), restarted.take_due()), (Progress::Turn(2), vec![]));
}

#[tokio::test]
async fn two_presses_of_a_solo_rematch_begin_one_match() {
    let live = live(HOUR).await;
    let challenge = Challenge { rematch_of: Some(MatchId(99)), ..Challenge::new(player(1), None) };
    let press = || open_solo(&live, challenge.clone());

    let (first, second) = tokio::join!(biased; press(), press());

    assert_eq!(second, Err(LiveError::RematchBegun(first.unwrap())));
}

#[tokio::test]
async fn each_saved_change_is_announced_once_it_can_be_read_and_a_refusal_is_not() {
    let (live, (sender, announced)) = (live(HOUR).await, std::sync::mpsc::channel());
    let reader = Arc::downgrade(&live);
    live.subscribe(move |id| {
        sender.send(reader.upgrade().unwrap().get(id).map(|state| state.progress())).unwrap();
    });

    let id = open(&live, 1, 1).await.unwrap();
    act(&live, id, 1, Action::Accept).await.unwrap_err();
    act(&live, id, 2, Action::Accept).await.unwrap();
    act(&live, id, 2, Action::Resign).await.unwrap();
    live.forget(id);

    let expected = [Some(Progress::Challenge), Some(Progress::Placing), Some(Progress::Over), None];
    assert_eq!(announced.try_iter().collect::<Vec<_>>(), expected);
}
