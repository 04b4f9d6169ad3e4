//! What each audience is owed, and how that is stored. Nothing here sends a message.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::fuzz::plain_planner;
use super::plan::{Ownership, Planner, Post, Task};
use super::shown::{Audience, DmKind, MessageKind, Notice};
use super::state::MatchDelivery;
use crate::discord::api::{PostError, SentMessage};
use crate::discord::ui::Message;
use crate::game::{Rules, Side};
use crate::matches::{
    Action, ActionRequest, Challenge, ChannelId, GameTime, Match, MatchId, Pace, PlaySite, Player, Progress,
    Snowflake, Terms, UserId, Venue, Via,
};
use crate::players::Preferences;
use crate::store::Store;

const TURN: Duration = Duration::from_mins(10);
const HOST: Audience = Audience::Player(Side::Host);
const GUEST: Audience = Audience::Player(Side::Guest);

fn player(side: Side) -> Player {
    Player { id: UserId(100 + side as u64), name: "someone".into() }
}

fn sent() -> Value {
    json!({ "id": "7", "is_ephemeral": false, "channel": "1" })
}

fn text(message: &Message) -> String {
    message.payload(|_| Preferences::default()).content
}

/// One match, in which the host fires first, and what has been delivered of it.
struct Table {
    state: Match,
    delivery: MatchDelivery,
    ownership: Ownership,
    is_tidy: bool,
    messages: u64,
}

impl Table {
    fn challenged(site: PlaySite) -> Self {
        let terms = Terms {
            rules: Rules::CLASSIC,
            pace: Pace::Normal,
            turn_time: TURN,
            is_rated: true,
            is_race: false,
        };
        let challenge = Challenge { starter: Some(Side::Host), ..Challenge::new(player(Side::Host), None) };
        let venue = Venue { site, ..Venue::in_channel(1) };
        let state = Match::new(MatchId(1), venue, terms, challenge, Snowflake(0), GameTime(0) + TURN);
        Self {
            state,
            delivery: MatchDelivery::default(),
            ownership: Ownership { channels: true, dms: true },
            is_tidy: true,
            messages: 0,
        }
    }

    fn placing(site: PlaySite) -> Self {
        let mut table = Self::challenged(site);
        table.deliver_all();
        table.act(Side::Guest, Action::Accept);
        table
    }

    /// Every audience is up to date.
    fn in_battle() -> Self {
        let mut table = Self::placing(PlaySite::Here);
        table.deliver_all();
        table.act(Side::Host, Action::Ready);
        table.act(Side::Guest, Action::Ready);
        table.deliver_all();
        table
    }

    fn act(&mut self, side: Side, action: Action) {
        let act = ActionRequest {
            by: player(side),
            event: Snowflake(self.state.last_event().0 + 1),
            expected: None,
            action,
        };
        self.state = self.state.apply(&act, GameTime(0), &mut StdRng::seed_from_u64(1)).unwrap();
    }

    fn fire(&mut self, side: Side, cell: &str, from: Via) {
        self.act(side, Action::Fire { cells: vec![cell.into()], from });
    }

    fn plan<T>(&mut self, ask: impl FnOnce(&Planner<'_>, &mut MatchDelivery) -> T) -> T {
        let planner =
            Planner { ownership: self.ownership, is_tidy: self.is_tidy, ..plain_planner(&self.state) };
        ask(&planner, &mut self.delivery)
    }

    fn next(&mut self, audience: Audience) -> Option<Task> {
        self.plan(|planner, delivery| planner.next(delivery, audience))
    }

    /// The message that the channel is owed.
    fn next_post(&mut self) -> Post {
        let Some(Task::Post(post)) = self.next(Audience::Channel) else {
            panic!("the channel is owed a post")
        };
        post
    }

    /// Records every task as done, and gives the audiences that had one.
    fn deliver_all(&mut self) -> Vec<Audience> {
        let mut reached = Vec::new();
        for audience in Audience::STORED {
            while let Some(task) = self.next(audience) {
                let (shows, replaces) = match task {
                    Task::Post(post) => (post.shows, post.replaces),
                    Task::Dm(dm) => (dm.shows, None),
                    Task::Console(_) | Task::Correct(..) | Task::ArchiveThreadSoon(_) | Task::Remove(_) => {
                        continue;
                    }

                    Task::FindNewest(_, event) => {
                        self.delivery.note_newest(audience, None, event);
                        continue;
                    }
                    Task::OpenThread(..) | Task::StartClock => break,
                };
                self.messages += 1;
                let mut sent: SentMessage = serde_json::from_value(sent()).unwrap();
                sent.id = replaces.map_or(self.messages.into(), |old| old.id);
                self.delivery.record(audience, shows, Some(sent));
                reached.push(audience);
                assert!(reached.len() < 10, "{audience:?} is never up to date");
            }
        }
        reached
    }
}

#[test]
fn an_acceptance_edits_the_card_and_sends_each_fleet_to_its_owner_alone() {
    let mut table = Table::placing(PlaySite::Here);
    assert!(table.next_post().replaces.is_some());
    let Some(Task::Dm(to_guest)) = table.next(GUEST) else { panic!("the guest is owed a panel") };
    assert_eq!(to_guest.to, player(Side::Guest).id);
    assert!(to_guest.message.open_for(player(Side::Host).id).is_none());

    assert_eq!(table.deliver_all(), [Audience::Channel, HOST, GUEST]);
    assert_eq!(table.deliver_all(), []);
}

#[test]
fn a_panel_whose_response_is_slow_does_not_replace_one_of_a_later_fleet() {
    let mut table = Table::placing(PlaySite::Here);
    let first = MessageKind::panel(&table.state, Side::Host);
    table.act(Side::Host, Action::Shuffle);
    for (id, shows) in [(2, MessageKind::panel(&table.state, Side::Host)), (1, first)] {
        let mut sent: SentMessage = serde_json::from_value(sent()).unwrap();
        sent.id = id.into();
        table.delivery.record(HOST, shows, Some(sent));
    }

    assert!(table.next(HOST).is_none());
    let dm = &table.delivery.dms[Side::Host];
    assert_eq!([&dm.panels, &dm.replaced].map(|list| list[0].id.get()), [2, 1]);
}

#[test]
fn an_untidy_channel_that_is_behind_gets_one_message_with_the_shots_that_it_missed() {
    let mut table = Table::in_battle();
    table.is_tidy = false;
    table.fire(Side::Host, "C3", Via::Channel);
    table.fire(Side::Guest, "D4", Via::Channel);
    table.fire(Side::Host, "E5", Via::Channel);

    let post = table.next_post();
    assert!(matches!(post.shows, MessageKind::Grid(grid) if grid.to == 3));
    assert!(["C3", "D4", "E5"].iter().all(|cell| text(&post.message).contains(cell)));
    assert_eq!(table.deliver_all(), [Audience::Channel]);
}

#[test]
fn a_retry_has_the_same_nonce_and_the_next_turn_another() {
    let mut table = Table::in_battle();
    table.fire(Side::Host, "A1", Via::Channel);
    let first = table.next_post().nonce;
    assert_eq!(table.next_post().nonce, first);
    table.fire(Side::Guest, "A1", Via::Channel);
    assert_ne!(table.next_post().nonce, first);
}

#[test]
fn a_player_is_told_by_dm_only_if_they_last_fired_from_there() {
    let mut table = Table::in_battle();
    table.fire(Side::Host, "A1", Via::Dm);
    table.fire(Side::Guest, "A1", Via::Channel);
    assert_eq!(table.deliver_all(), [Audience::Channel, Audience::Channel, HOST], "both grids, and one DM");
}

#[test]
fn what_a_blocked_channel_misses_goes_by_dm_and_its_ending_gets_one_try() {
    let mut table = Table::in_battle();
    table.fire(Side::Host, "A1", Via::Channel);
    table.delivery.channel.error = Some((PostError::NoSend, table.state.progress()));
    assert_eq!(table.deliver_all(), [HOST, GUEST]);

    table.act(Side::Guest, Action::Resign);
    assert!(table.next(Audience::Channel).is_some());
    table.delivery.channel.error = Some((PostError::NoSend, Progress::Over));
    assert!(table.next(Audience::Channel).is_none());
}

#[test]
fn a_dm_that_was_refused_is_made_up_for_in_the_channel_once() {
    let mut table = Table::placing(PlaySite::Here);
    table.deliver_all();
    table.delivery.dms.guest.undelivered = Some((DmKind::Update, Progress::Placing));

    let post = table.next_post();
    assert!(text(&post.message).contains(&format!("<@{}>", player(Side::Guest).id)));
    assert_eq!(table.deliver_all(), [Audience::Channel]);
}

#[test]
fn a_reminder_is_sent_once() {
    let mut table = Table::in_battle();
    table.state = table.state.tick(GameTime(0) + TURN * 3 / 4, TURN).unwrap();
    let post = table.next_post();
    assert!(matches!(
        post.shows,
        MessageKind::Notice(Notice { side: Side::Host, kind: DmKind::Reminder, .. })
    ));
    assert_eq!(table.deliver_all(), [Audience::Channel]);
}

#[test]
fn a_player_who_is_looking_is_called_after_thirty_idle_seconds_or_fifteen_on_blitz() {
    for (turn_time, grace) in [(TURN, 30), (Duration::from_mins(1), 15), (Duration::from_hours(24), 30)] {
        let mut table = Table::in_battle();
        table.state.terms.turn_time = turn_time;
        table.fire(Side::Host, "A1", Via::Channel);
        assert_eq!(
            table.plan(|planner, delivery| planner.call_time(delivery).map(|time| time - planner.instant)),
            Some(Duration::ZERO)
        );

        let acted = Instant::now() + Duration::from_secs(5);
        table.delivery.presence(Side::Guest).note_action(table.state.last_event(), acted);
        assert_eq!(
            table.plan(|planner, delivery| planner.call_time(delivery)),
            Some(acted + Duration::from_secs(grace))
        );
    }
}

#[test]
fn a_thread_waits_for_the_card_and_the_fleets_wait_for_the_thread() {
    let mut table = Table::challenged(PlaySite::NewThread);
    table.act(Side::Guest, Action::Accept);
    assert_eq!(table.deliver_all(), [Audience::Channel]);
    assert!(matches!(table.next(Audience::Channel), Some(Task::OpenThread(Some(_), _))));

    table.state = table.state.with_venue(Venue { site: PlaySite::Thread(ChannelId(7)), ..table.state.venue });
    assert_eq!(table.deliver_all(), [Audience::Thread, HOST, GUEST]);
}

#[test]
fn a_replica_plans_only_for_the_audiences_that_it_owns() {
    for (channels, reached) in [(true, vec![Audience::Channel]), (false, vec![HOST, GUEST])] {
        let mut table = Table::placing(PlaySite::Here);
        table.ownership = Ownership { channels, dms: !channels };
        assert_eq!(table.deliver_all(), reached);
    }
}

/// A state with every field set, under the names that format 3 gave them.
fn stored(spectators: &[u64]) -> Value {
    let cursor = json!({ "shown": { "turn": 2 }, "arrived": "placing" });
    let spectator = |user| json!({ "user": user, "since": 5, "message": sent(), "shown": "placing" });
    let dm = json!({
        "lane": cursor, "dm": 9, "is_closed": true, "panels": [sent()],
        "reminded": "placing", "undelivered": ["progress", "over"],
    });
    let mut channel = json!({
        "channel": cursor, "card": sent(), "lacks_files": true, "is_thread": true, "trouble": ["no_send", "over"],
    });
    channel["thread"] = channel.clone();
    channel["inboxes"] = json!({ "host": dm, "guest": dm });
    channel["crowd"] = spectators.iter().map(spectator).collect();
    channel["untidy"] = json!([{ "sent": sent(), "to": 2 }]);
    channel["unheard_since"] = 3.into();
    channel["handover"] = json!({
        "announced": { "host": ["reminder", "placing"], "guest": null },
        "are_walls_done": true, "are_dms_done": true,
    });
    channel
}

#[test]
fn every_stored_field_keeps_its_released_name() {
    let delivery: MatchDelivery = serde_json::from_value(stored(&[200])).unwrap();
    assert_eq!(serde_json::to_value(delivery).unwrap(), stored(&[200]));
}

#[test]
fn so_does_every_field_that_is_stored_only_when_it_is_set() {
    let stamp = json!({ "progress": { "turn": 2 }, "deadline": 9, "is_pause_asked": true });
    let mut json = stored(&[]);
    json["untidy"] = json!([{ "sent": sent(), "to": 2, "owner": "host", "call": ["guest", stamp] }]);
    json["notices"] = json!([[sent(), { "side": "host", "kind": "pause", "at": "placing", "stamp": stamp, "is_paused": false }]]);
    (json["uncalled"], json["is_told_of_pause"]) = ("placing".into(), true.into());
    json["inboxes"]["host"]["asked"] = "placing".into();
    json["inboxes"]["host"]["answered"] = "placing".into();
    json["inboxes"]["host"]["panel_shows"] = 5.into();
    json["inboxes"]["host"]["replaced"] = json!([sent()]);
    json["inboxes"]["host"]["reminded_paused"] = "placing".into();
    json["inboxes"]["host"]["latest"] = json!({ "sent": sent(), "stamp": stamp });

    let delivery: MatchDelivery = serde_json::from_value(json.clone()).unwrap();
    assert_eq!(serde_json::to_value(delivery).unwrap(), json);
}

#[tokio::test]
async fn delete_removes_a_stored_spectator_and_nothing_else() {
    let (store, state) = (Store::scratch().await, Table::challenged(PlaySite::Here).state);
    store.save_match(state.into(), 1, None).await.unwrap();
    let delivery: MatchDelivery = serde_json::from_value(stored(&[200, 2000])).unwrap();
    let row = (MatchId(1), serde_json::to_string(&delivery).ok(), None);
    store.save_deliveries([row].into()).await.unwrap();

    store.erase(UserId(200), crate::matches::Timestamp(0)).await.unwrap();

    let rows = store.active_matches(MatchId(0)).await.unwrap();
    assert_eq!(serde_json::from_str::<Value>(rows[0].cursors()).unwrap(), stored(&[2000]));
}
