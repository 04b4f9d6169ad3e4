use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Answer, Coord, Preset, Side};
use crate::matches::{ChannelId, CrewId, GameTime, GuildId, Player, Snowflake, UserId};
use crate::opponent::{Effort, Level, choose};
use crate::text::Language;

/// A game, its voters as the store would keep them, and a clock.
struct Played {
    game: Crew,
    voters: BTreeMap<u64, Voter>,
    now: GameTime,
    events: u64,
}

impl Played {
    fn new(preset: Preset, rng: &mut StdRng) -> Self {
        let (guild, channel, language) = (GuildId(1), ChannelId(2), Language::ENGLISH);
        let setup = CrewSetup { id: CrewId(0), guild, channel, has_files: true, language };
        let game =
            Crew::new(setup, CrewTerms { level: Level::Cadet, preset, is_slow: false }, GameTime(0), rng);
        Self { game, voters: BTreeMap::new(), now: GameTime(0), events: 0 }
    }

    fn vote(&mut self, person: u64, round: Option<u16>, cell: Coord) -> Result<(), CrewError> {
        self.events += 1;
        let (by, before) =
            (Player { id: UserId(person), name: "".into() }, self.voters.get(&person).cloned());
        let after = self.game.vote((&by, before), (round, cell), Snowflake(self.events), self.now)?;
        self.voters.insert(person, after);
        Ok(())
    }

    fn close(&mut self, round: u16) {
        let ((clues, seed), mut voters) =
            (self.game.computers_clues(), self.voters.values().cloned().collect::<Vec<_>>());
        let reply = choose(&clues, 1, Level::Cadet, seed, Effort::Quick).cells.pop();
        self.game.close(round, &mut voters, reply, (self.now, Snowflake(self.events + 1)));
        self.voters = voters.into_iter().map(|voter| (voter.id.0, voter)).collect();
    }
}

#[test]
fn each_round_fires_the_earliest_of_the_most_voted_cells_once_and_closes_when_the_rules_say() {
    for (seed, preset) in (0..12).zip(Preset::ALL.into_iter().cycle()) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let (mut played, mut last_voters, mut hits) =
            (Played::new(preset, rng), BTreeSet::new(), BTreeMap::new());
        while played.game.ending().is_none() {
            let (round, target) = (played.game.round(), played.game.view().battle.targets.host);
            // The standing votes, oldest first.
            let (cells, mut votes) = (target.untried().sample(rng, 3), Vec::<(u64, Coord)>::new());
            let ends = played.now + Duration::from_secs(20);
            while !played.game.is_closing(played.now) {
                let vote @ (person, cell) = (rng.random_range(0..5), cells[rng.random_range(0..cells.len())]);
                played.vote(person, rng.random_bool(0.5).then_some(round), cell).unwrap();
                if !votes.contains(&vote) {
                    votes.retain(|other| other.0 != person);
                    votes.push(vote);
                }
                let are_all_in =
                    round > 0 && last_voters.iter().all(|last| votes.iter().any(|it| it.0 == *last));
                assert_eq!(played.game.due_at(), Some(if are_all_in { played.now } else { ends }));
                played.now = played.now + Duration::from_secs(rng.random_range(0..7));
            }
            assert_eq!(played.vote(9, Some(round), cells[0]), Err(CrewError::RoundClosed));
            played.close(round);
            played.close(round);

            let count = |cell| votes.iter().filter(|vote| vote.1 == cell).count();
            let &(caller, leader) = votes.iter().rev().max_by_key(|vote| count(vote.1)).unwrap();
            let fired: Vec<_> =
                played.game.view().battle.shots.into_iter().filter(|it| it.by == Side::Host).collect();
            let shot = fired[usize::from(round)];
            assert_eq!((fired.len(), shot.at), (usize::from(round) + 1, leader), "seed {seed}");
            assert_eq!(fired.iter().filter(|it| it.at == leader).count(), 1);
            for (&person, voter) in &played.voters {
                let own = hits.entry(person).or_insert(0);
                *own += u32::from(shot.answer != Answer::Miss && votes.contains(&(person, leader)));
                let has_sunk = matches!(shot.answer, Answer::Sunk(_)) && person == caller;
                assert_eq!((voter.hits, voter.sinkings.contains(&round)), (*own, has_sunk));
            }
            if played.game.ending().is_none() {
                assert_eq!(played.vote(0, Some(round), cells[0]), Err(CrewError::RoundClosed));
                assert_eq!(played.vote(0, None, leader), Err(CrewError::Tried(leader)));
            }
            last_voters = votes.iter().map(|vote| vote.0).collect();
            let stored = serde_json::to_string(&played.game.to_record()).unwrap();
            assert_eq!(Crew::from_record(&stored).as_ref(), Some(&played.game));
        }
    }
}

#[test]
fn a_typed_vote_from_before_its_round_opened_is_not_carried_into_it() {
    let mut played = Played::new(Preset::Quick, &mut StdRng::seed_from_u64(0));
    played.vote(1, None, "A1".into()).unwrap();
    (played.now, played.events) = (played.game.due_at().unwrap(), 10);
    played.close(0);
    played.events = 5;
    assert_eq!(played.vote(2, None, "B2".into()), Err(CrewError::RoundClosed));
}

#[test]
fn it_lapses_a_day_after_the_last_vote_and_a_round_whose_voters_are_gone_fires_nothing() {
    let (mut played, hours) = (Played::new(Preset::Quick, &mut StdRng::seed_from_u64(0)), |n| {
        GameTime(0) + Duration::from_hours(n)
    });
    played.now = hours(23);
    played.vote(1, None, "A1".into()).unwrap();
    (played.now, played.voters) = (hours(24), BTreeMap::new());
    played.close(0);
    played.game.lapse_if_due(hours(46));
    assert_eq!((played.game.round(), played.game.ending()), (0, None));
    played.game.lapse_if_due(hours(47));
    assert_eq!(played.game.ending(), Some(CrewEnding::Lapsed));
}
