use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Battle, BySide, Coord, Mode, Preset, Rules, ShotError, Side};

const DAY: Duration = Duration::from_hours(24);

fn player(side: Side) -> Player {
    Player { id: UserId(100 + side as u64), name: "someone".into() }
}

struct Table {
    state: Match,
    now: GameTime,
    events: u64,
    rng: StdRng,
}

impl Table {
    fn challenged(rules: Rules, seed: u64) -> Self {
        let terms = Terms { rules, pace: Pace::Daily, is_race: true, ..Terms::classic(DAY) };
        let (challenge, mut rng) = (Challenge::new(player(Side::Host), None), StdRng::seed_from_u64(seed));
        let mut state =
            Match::new(MatchId(1), Venue::in_channel(1), terms, challenge, Snowflake(0), GameTime(0) + DAY);
        state.deal_early(Snowflake(0), &mut rng);
        Self { state, now: GameTime(0), events: 0, rng }
    }

    fn begun(rules: Rules, seed: u64) -> Self {
        let mut table = Self::challenged(rules, seed);
        for (side, action) in
            [(Side::Host, Action::Ready), (Side::Guest, Action::Accept), (Side::Guest, Action::Ready)]
        {
            table.act(side, action).unwrap();
        }
        table
    }

    fn act(&mut self, side: Side, action: Action) -> Result<(), MatchError> {
        self.events += 1;
        let act = ActionRequest {
            by: player(side),
            event: Snowflake(self.events),
            expected: self.state.revision(side),
            action,
        };
        self.state = self.state.apply(&act, self.now, &mut self.rng)?;
        Ok(())
    }

    fn fire(&mut self, side: Side, cell: Coord) -> Result<(), MatchError> {
        self.act(side, Action::Fire { cells: vec![cell], from: Via::Dm })
    }

    fn battle(&self) -> &Battle {
        self.state.begun_battle().unwrap()
    }

    fn reload(&mut self) {
        let stored = Match::from_record(self.state.id, &self.state.to_record()).unwrap();
        assert_eq!(stored, self.state);
        self.state = stored;
    }
}

#[test]
fn whatever_order_the_shots_arrive_in_it_ends_as_the_classic_match_of_those_shots() {
    let every = Rules::all()
        .filter(|rules| rules.mode == Mode::Classic && [6, 7, 8, 10, 12].contains(&rules.size.width()));
    for (seed, rules) in (0..).zip(every.flat_map(|rules| [rules; 4])) {
        let mut table = Table::begun(rules, seed);
        let (mut classic, rng) = (table.battle().clone(), &mut StdRng::seed_from_u64(seed));
        let mut lists = BySide::from_fn(|_| {
            let mut cells: Vec<_> = rules.size.cells().collect();
            cells.shuffle(rng);
            cells
        });
        // Both skip a cell that a wreck has shown to be empty.
        let mut left = lists.clone();
        while classic.winner().is_none() {
            let _ = classic.fire(classic.to_move(), &[left[classic.to_move()].pop().unwrap()]);
        }
        let hosts_share = *[0.0, 0.1, 0.5, 0.9, 1.0].choose(rng).unwrap();
        while table.state.is_under_way() {
            let side = if rng.random_bool(hosts_share) { Side::Host } else { Side::Guest };
            let side = table.state.shooter(player(side).id).unwrap_or(!side);
            let (public, deadline) = (table.state.battle(), table.state.deadline());
            let is_ahead = !table.state.waits_for(side);
            table.now = table.now + Duration::from_secs(1);
            let outcome = table.fire(side, lists[side].pop().unwrap());
            assert!(matches!(outcome, Ok(()) | Err(MatchError::Shot(ShotError::Tried(..)))), "{outcome:?}");
            assert!(!is_ahead || (table.state.battle(), table.state.deadline()) == (public, deadline));
            if rng.random_bool(0.05) {
                table.reload();
            }
        }
        assert_eq!(
            (table.battle(), table.state.ending().unwrap().winner()),
            (&classic, classic.winner()),
            "{rules:?}, seed {seed}"
        );
        assert!(!table.state.to_record().contains("ahead"));
    }
}

#[test]
fn a_fleet_that_was_hidden_before_the_acceptance_is_kept_until_the_rules_change() {
    let mut table = Table::challenged(Rules::CLASSIC, 1);
    table.act(Side::Host, Action::Ready).unwrap();
    assert_eq!(table.act(Side::Guest, Action::Shuffle), Err(MatchError::NotAccepted));
    assert!(table.state.own_fleet(player(Side::Guest).id).is_none());
    table.reload();
    let (offered, fleet) = (table.state.clone(), *table.state.placing(Side::Host).unwrap().draft.fleet());

    table.act(Side::Guest, Action::Accept).unwrap();
    table.act(Side::Guest, Action::Ready).unwrap();
    assert_eq!(table.battle().fleet(Side::Host), &fleet);

    table.state = offered;
    table.act(Side::Host, Action::ChangePreset(Preset::Quick)).unwrap();
    table.reload();
    assert!(table.state.is_unready(Side::Host));
    table.act(Side::Host, Action::Cancel).unwrap();
    assert!(
        table.state.to_record().contains(r#""fleet":null"#) && !table.state.to_record().contains("by_hand")
    );
}

#[test]
fn whoever_has_fired_loses_by_leaving_and_the_others_ending_does_not_depend_on_shots_ahead() {
    let mut table = Table::begun(Rules::CLASSIC, 1);
    let (first, untouched) = (table.battle().first(), table.state.clone());
    let cells: Vec<_> = table.battle().fleet(first).places().iter().flat_map(|place| place.cells()).collect();
    for &cell in &cells {
        table.fire(!first, cell).unwrap();
    }
    assert_eq!(table.fire(!first, "J10".into()), Err(MatchError::RaceFinished));
    assert_eq!(table.act(!first, Action::Abort), Err(MatchError::OwnBattle));

    let left_by = |state: &Match, side| state.abandoned_by(player(side).id).unwrap();
    assert_eq!(left_by(&table.state, !first).ending(), Some(Ending::Resigned { winner: first }));
    assert_eq!(left_by(&table.state, !first).outcome().unwrap().winner, first);
    assert_eq!(left_by(&table.state, first), left_by(&untouched, first));
    assert_eq!(table.state.tick(GameTime(0) + DAY, DAY), untouched.tick(GameTime(0) + DAY, DAY));
    assert_eq!(
        record_for(&table.state.to_record(), player(first).id),
        record_for(&untouched.to_record(), player(first).id)
    );

    table.now = GameTime(0) + DAY / 4;
    table.fire(first, "A1".into()).unwrap();
    assert_eq!((table.state.shots().len(), table.state.deadline()), (2, Some(table.now + DAY)));
    let late = table.state.tick(table.now + DAY, DAY).unwrap();
    assert_eq!((late.ending(), late.shots().len()), (Some(Ending::OutOfTime { winner: !first }), 2));
}
