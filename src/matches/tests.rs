use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{
    Action, ActionRequest, Challenge, Ending, GameTime, Match, MatchError, MatchId, Pace, PhaseView,
    PlaySite, Player, Revision, Snowflake, Terms, Timestamp, Unreadable, UserId, Venue, Via,
};
use crate::game::{BySide, Order, Placement, ShotError, Side};

const ANE: u64 = 4;
const BEN: u64 = 2;
const CLEO: u64 = 3;
const DAY: Duration = Duration::from_hours(24);
const TURN: Duration = Duration::from_mins(10);

fn player(id: u64) -> Player {
    Player { id: UserId(id), name: "someone".into() }
}

/// Steps one match with no socket and no sleep.
struct Table {
    state: Match,
    now: GameTime,
    events: u64,
    rng: StdRng,
}

impl Table {
    fn open(challenge: Challenge, seed: u64) -> Self {
        let (terms, now) = (Terms::classic(TURN), GameTime(0));
        let state = Match::new(MatchId(1), Venue::in_channel(1), terms, challenge, Snowflake(0), now + TURN);
        Self { state, now, events: 0, rng: StdRng::seed_from_u64(seed) }
    }

    fn challenged(invited: Option<u64>) -> Self {
        let starter = Some(Side::Host);
        Self::open(Challenge { starter, ..Challenge::new(player(ANE), invited.map(player)) }, 5)
    }

    fn placing() -> Self {
        let mut table = Self::challenged(Some(BEN));
        table.act(BEN, Action::Accept).unwrap();
        table
    }

    /// Ane is to move.
    fn in_battle() -> Self {
        let mut table = Self::placing();
        table.both_ready();
        table
    }

    fn both_ready(&mut self) {
        self.act(ANE, Action::Ready).unwrap();
        self.act(BEN, Action::Ready).unwrap();
    }

    fn act(&mut self, by: u64, action: Action) -> Result<(), MatchError> {
        self.press(by, None, action)
    }

    fn press(&mut self, by: u64, expected: Option<Revision>, action: Action) -> Result<(), MatchError> {
        self.events += 1;
        let act = ActionRequest { by: player(by), event: Snowflake(self.events), expected, action };
        self.state = self.state.apply(&act, self.now, &mut self.rng)?;
        self.check_record();
        Ok(())
    }

    fn fire(&mut self, by: u64, cell: &str) -> Result<(), MatchError> {
        self.act(by, Action::Fire { cells: vec![cell.into()], from: Via::Channel })
    }

    /// Whether the wait changed anything.
    fn wait(&mut self, span: Duration) -> bool {
        self.now = self.now + span;
        let has_changed = self.state.tick(self.now, DAY).map(|next| self.state = next).is_some();
        self.check_record();
        has_changed
    }

    /// So every state that a test reaches is also shown to come back from the store as it was.
    fn check_record(&self) {
        assert_eq!(Match::from_record(self.state.id, &self.state.to_record()).as_ref(), Ok(&self.state));
    }

    fn ending(&self) -> Option<Ending> {
        match self.state.view(Timestamp(0)).phase {
            PhaseView::Dropped(_, ending) | PhaseView::Over { ending, .. } => Some(ending),
            _ => None,
        }
    }
}

#[test]
fn only_the_invited_may_answer_and_only_the_challenger_cancel() {
    let mut table = Table::challenged(Some(BEN));
    assert_eq!(table.act(ANE, Action::Accept), Err(MatchError::OwnChallenge));
    assert_eq!(table.act(CLEO, Action::Accept), Err(MatchError::NotInvited));
    assert_eq!(table.act(CLEO, Action::Decline), Err(MatchError::NotInvited));
    assert_eq!(table.act(BEN, Action::Cancel), Err(MatchError::NotChallenger));
    table.act(BEN, Action::Decline).unwrap();
    assert_eq!(table.ending(), Some(Ending::Declined));
    assert_eq!(table.act(BEN, Action::Accept), Err(MatchError::Over));
}

#[test]
fn anyone_but_its_maker_may_take_an_open_challenge_and_no_one_may_decline_it() {
    let mut table = Table::challenged(None);
    assert_eq!(table.act(ANE, Action::Accept), Err(MatchError::OwnChallenge));
    assert_eq!(table.act(BEN, Action::Decline), Err(MatchError::NothingToDecline));
    table.act(CLEO, Action::Accept).unwrap();
    assert_eq!(table.act(BEN, Action::Accept), Err(MatchError::AlreadyAccepted));
}

#[test]
fn a_change_takes_ready_back_and_outdates_the_panel() {
    let mut table = Table::placing();
    table.press(ANE, Some(Revision::Fleet(0)), Action::Ready).unwrap();
    table.act(ANE, Action::Shuffle).unwrap();
    table.press(BEN, Some(Revision::Fleet(0)), Action::Ready).unwrap();
    assert_eq!(table.fire(ANE, "A1"), Err(MatchError::StillPlacing));
    assert_eq!(table.press(ANE, Some(Revision::Fleet(0)), Action::Ready), Err(MatchError::Stale));
    table.press(ANE, Some(Revision::Fleet(1)), Action::Ready).unwrap();
    assert_eq!(table.act(ANE, Action::Shuffle), Err(MatchError::FleetLocked));
}

#[test]
fn the_coin_is_fair() {
    let host_starts = (0..400).filter(|&seed| {
        let challenge = Challenge::new(player(ANE), None);
        let mut table = Table::open(challenge, seed);
        table.act(BEN, Action::Accept).unwrap();
        table.both_ready();
        table.state.waits_for(Side::Host)
    });
    assert!((170..=230).contains(&host_starts.count()));
}

#[test]
fn every_phase_has_a_deadline_and_only_a_begun_battle_has_a_loser() {
    let mut table = Table::challenged(None);
    assert!(!table.wait(TURN / 2), "a challenge has no reminder");
    table.wait(TURN / 2);
    assert_eq!(table.ending(), Some(Ending::Lapsed));

    let mut table = Table::placing();
    table.act(ANE, Action::Ready).unwrap();
    table.wait(TURN);
    assert!(table.state.reminds(Side::Guest) && !table.state.reminds(Side::Host));
    table.wait(TURN);
    assert_eq!(table.ending(), Some(Ending::NoShow(BySide { host: false, guest: true })));

    let mut table = Table::in_battle();
    table.wait(TURN);
    assert_eq!(table.ending(), Some(Ending::NoShow(BySide { host: true, guest: false })));

    let mut table = Table::in_battle();
    table.fire(ANE, "A1").unwrap();
    table.wait(TURN);
    assert_eq!(table.ending(), Some(Ending::OutOfTime { winner: Side::Host }));
}

#[test]
fn each_turn_has_one_reminder_at_half_time() {
    let mut table = Table::in_battle();
    assert!(!table.wait(Duration::from_millis(299_999)));
    assert!(table.wait(Duration::from_millis(1)) && table.state.reminds(Side::Host));
    assert!(!table.wait(TURN / 4));
    table.fire(ANE, "A1").unwrap();
    assert!(!table.state.reminds(Side::Guest));
    assert!(table.wait(TURN / 2) && table.state.reminds(Side::Guest));
}

#[test]
fn resigning_loses_only_after_the_first_shot() {
    let mut table = Table::in_battle();
    assert_eq!(table.act(CLEO, Action::Resign), Err(MatchError::NotAPlayer));
    table.act(BEN, Action::Resign).unwrap();
    assert_eq!(table.ending(), Some(Ending::Withdrawn(Side::Guest)));

    let mut table = Table::in_battle();
    table.fire(ANE, "A1").unwrap();
    table.act(BEN, Action::Resign).unwrap();
    assert_eq!(table.ending(), Some(Ending::Resigned { winner: Side::Host }));
}

#[test]
fn a_moderator_cannot_abort_their_own_battle() {
    let mut table = Table::in_battle();
    table.fire(ANE, "A1").unwrap();
    assert_eq!(table.act(ANE, Action::Abort), Err(MatchError::OwnBattle));
    table.act(CLEO, Action::Abort).unwrap();
    assert_eq!(table.ending(), Some(Ending::Aborted));
}

#[test]
fn a_shot_sent_before_its_turn_began_is_refused() {
    let mut table = Table::in_battle();
    assert_eq!(table.fire(BEN, "A1"), Err(MatchError::Shot(ShotError::OutOfTurn)));
    table.fire(ANE, "A1").unwrap();
    table.events -= 2;
    assert_eq!(table.fire(BEN, "A1"), Err(MatchError::Overtaken));
}

#[test]
fn whoever_fired_second_starts_the_rematch() {
    let mut table = Table::in_battle();
    table.fire(ANE, "A1").unwrap();
    table.act(ANE, Action::Resign).unwrap();
    assert_eq!(table.state.rematch(&player(ANE)).unwrap().starter, Some(Side::Guest));
    assert_eq!(table.state.rematch(&player(BEN)).unwrap().starter, Some(Side::Host));
    assert_eq!(table.state.rematch(&player(CLEO)), Err(MatchError::NotAPlayer));
}

#[test]
fn only_its_owner_is_given_a_fleet() {
    let table = Table::in_battle();
    assert_eq!(table.state.own_fleet(UserId(BEN)).unwrap().open_for(UserId(BEN)).unwrap().side, Side::Guest);
    assert!(
        table.state.own_fleet(UserId(BEN)).unwrap().map(|fleet| fleet.side).open_for(UserId(ANE)).is_none()
    );
    assert!(table.state.own_fleet(UserId(CLEO)).is_none());
    assert_eq!(format!("{:?}", table.state).matches("Fleet(hidden)").count(), 2);
}

#[test]
fn a_placing_order_sent_before_the_last_one_is_refused() {
    let mut table = Table::placing();
    table.act(ANE, Action::Ready).unwrap();
    table.events -= 2;
    assert_eq!(table.act(ANE, Action::Shuffle), Err(MatchError::Overtaken));
}

#[test]
fn a_record_that_could_not_have_been_played_is_unreadable() {
    let mut table = Table::in_battle();
    table.fire(ANE, "A1").unwrap();
    let record: serde_json::Value = serde_json::from_str(&table.state.to_record()).unwrap();
    for (part, value, fault) in [
        ("/format", "2", "format"),
        ("/channel", "0", "JSON"),
        ("/site", r#""moon""#, "site"),
        ("/size", "27", "rules"),
        ("/ships/0", "6", "rules"),
        ("/guest/id", "4", "guest"),
        ("/guest/id", "1", "computer"),
        ("/host/fleet/0", r#""A1-A4""#, "fleet"),
        ("/turns", r#"["A1", "B1", "A1"]"#, "turns"),
        ("/ending", r#""guest_sunk""#, "ending"),
    ] {
        let mut spoilt = record.clone();
        *spoilt.pointer_mut(part).unwrap() = serde_json::from_str(value).unwrap();
        assert_eq!(Match::from_record(MatchId(1), &spoilt.to_string()), Err(Unreadable(fault)), "{part}");
    }
}

#[test]
fn the_computer_is_always_ready_wins_on_no_short_clock_and_alone_gives_hints() {
    let mut table = Table::in_battle();
    assert_eq!(table.act(ANE, Action::Hint), Err(MatchError::NoHints));

    let mut table = Table::challenged(None);
    table.state =
        table.state.against_computer(crate::opponent::Level::Admiral, table.now, &mut table.rng).unwrap();
    table.act(ANE, Action::Ready).unwrap();
    table.act(ANE, Action::Hint).unwrap();
    table.fire(ANE, "A1").unwrap();

    assert!(!table.wait(TURN * 10) && table.state.next_tick() == Some(GameTime(0)));
    assert_eq!(table.state.counts_toward(), [UserId(ANE)]);
    table.state = table.state.computer_fires(&["A1".into()], table.now).unwrap();
    assert!(table.wait(TURN) && table.state.solo.unwrap().is_hinted);
    assert_eq!((table.ending(), table.state.terms.pace, table.state.occupies()), (None, Pace::Daily, None));
    table.wait(DAY);
    assert_eq!(table.ending(), Some(Ending::OutOfTime { winner: Side::Guest }));
}

#[test]
fn the_waiting_player_gives_a_turns_time_as_often_as_they_like_up_to_a_day_in_hand() {
    let mut table = Table::in_battle();
    assert_eq!(table.act(ANE, Action::GiveTime), Err(MatchError::NotWaiting));
    assert_eq!(table.act(CLEO, Action::GiveTime), Err(MatchError::NotAPlayer));
    table.act(BEN, Action::GiveTime).unwrap();
    assert_eq!(table.state.deadline(), Some(table.now + TURN * 2));

    let gifts =
        std::iter::repeat_with(|| table.act(BEN, Action::GiveTime)).take(200).take_while(Result::is_ok);
    assert_eq!(gifts.count(), 24 * 6 - 2);
    assert_eq!(table.act(BEN, Action::GiveTime), Err(MatchError::MostTime));
    assert_eq!(table.state.deadline(), Some(table.now + DAY));
    table.fire(ANE, "A1").unwrap();
    assert_eq!(table.state.deadline(), Some(table.now + TURN));
}

#[test]
fn a_pause_is_asked_once_a_turn_stands_until_the_opponent_answers_or_fires_and_is_for_good() {
    let mut table = Table::in_battle();
    table.act(ANE, Action::AskPause(DAY)).unwrap();
    assert_eq!(table.act(ANE, Action::AcceptPause(DAY)), Err(MatchError::OwnPause));
    table.act(BEN, Action::DeclinePause).unwrap();
    assert_eq!(table.act(ANE, Action::AskPause(DAY)), Err(MatchError::PauseAsked));
    table.fire(ANE, "A1").unwrap();

    table.act(ANE, Action::AskPause(DAY)).unwrap();
    table.fire(BEN, "A1").unwrap();
    assert_eq!(table.act(BEN, Action::AcceptPause(DAY)), Err(MatchError::NoPauseAsked));

    table.act(ANE, Action::AskPause(DAY)).unwrap();
    table.fire(ANE, "A2").unwrap();
    table.act(BEN, Action::AcceptPause(DAY)).unwrap();
    assert_eq!(
        (table.state.venue.site, table.state.deadline()),
        (PlaySite::NewThread, Some(table.now + DAY))
    );
    table.fire(BEN, "A2").unwrap();
    assert_eq!(table.state.deadline(), Some(table.now + DAY));
    assert_eq!(table.act(ANE, Action::AskPause(DAY)), Err(MatchError::AlreadyDaily));
}

#[test]
fn two_who_both_ask_for_a_pause_have_agreed_and_with_no_threads_they_go_to_the_dms() {
    let mut table = Table::in_battle();
    table.state.venue.has_threads = false;
    table.act(ANE, Action::AskPause(DAY)).unwrap();
    table.act(BEN, Action::AskPause(DAY)).unwrap();
    assert_eq!((table.state.terms.pace, table.state.venue.site), (Pace::Daily, PlaySite::Dms));
}

#[test]
fn undo_brings_back_the_ships_placed_by_hand_however_many_shuffles_followed() {
    let mut table = Table::placing();
    let fleet =
        |table: &Table| table.state.own_fleet(UserId(ANE)).unwrap().open_for(UserId(ANE)).unwrap().ocean;
    table.act(ANE, Action::Shuffle).unwrap();
    assert_eq!(table.act(ANE, Action::Undo), Err(MatchError::Stale));
    let placement = Placement::between("A1".into(), "A5".into()).unwrap();
    table.act(ANE, Action::Place(vec![Order { class: None, number: None, placement }])).unwrap();
    let by_hand = fleet(&table);

    table.act(ANE, Action::Shuffle).unwrap();
    table.act(ANE, Action::Shuffle).unwrap();
    assert_ne!(fleet(&table), by_hand);
    table.act(ANE, Action::Undo).unwrap();
    assert_eq!(fleet(&table), by_hand);
}
