use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::TournamentAction::{Cancel, Join, Leave, LeaveForGood, Remove, Start};
use super::*;
use crate::game::{BySide, Mode, Preset, Side};
use crate::matches::{ChannelId, GuildId, MatchId, Pace, Player, Snowflake, Timestamp, TournamentId, UserId};

const ARENA: Format = Format::Arena { minutes: 30 };
const CREATOR: u64 = 999;

fn user(number: u64) -> UserId {
    UserId(100 + number)
}

fn minute(count: u64) -> Timestamp {
    Snowflake(0).time() + Duration::from_mins(count)
}

fn moment(time: Timestamp) -> Moment {
    Moment { time, epoch: minute(0) }
}

impl Tournament {
    /// Its players are numbered from zero, and named by `name`.
    pub fn joined_by(format: Format, players: u64, name: impl Fn(u64) -> String) -> Self {
        let (guild, channel, preset, mode) = (GuildId(1), ChannelId(2), Preset::Quick, Mode::Classic);
        let setup = Setup {
            language: crate::text::Language::ENGLISH,
            guild,
            channel,
            has_threads: true,
            has_files: true,
            format,
            preset,
            mode,
            pace: Pace::Blitz,
        };
        let mut state = Self::new(TournamentId(0), setup, Some(user(CREATOR)), None);
        for number in 0..players {
            let player = Player { id: user(number), name: name(number).into() };
            state.apply((&player, false), Join, minute(0), &Ratings::new()).unwrap();
        }
        state
    }

    pub fn start_now(&mut self) {
        self.by(CREATOR, Start).unwrap();
    }

    fn started(format: Format, players: u64) -> Self {
        let mut state = Self::joined_by(format, players, |number| number.to_string());
        state.start_now();
        state
    }

    fn by(&mut self, number: u64, action: TournamentAction) -> Result<(), TournamentError> {
        let player = Player { id: user(number), name: number.to_string().into() };
        self.apply((&player, false), action, minute(0), &Ratings::new())
    }

    fn told(&self) -> String {
        let name = |entrant: usize| &self.entrants[entrant].name;
        let pairs =
            self.pairings.iter().map(|it| format!("{}-{}", name(it.entrants.host), name(it.entrants.guest)));
        pairs.collect::<Vec<_>>().join(" ")
    }

    fn side_of(&self, number: u64) -> (u32, Side) {
        let entrant = self.entrant_of(user(number)).unwrap();
        let pairing = self.pairing_of(entrant).unwrap();
        (pairing.number, if pairing.entrants.host == entrant { Side::Host } else { Side::Guest })
    }

    fn wins(&mut self, number: u64) {
        let (pairing, side) = self.side_of(number);
        self.record(pairing, MatchResult::Won(side));
    }

    fn forfeits(&mut self, number: u64) {
        let (pairing, own) = self.side_of(number);
        self.record(pairing, MatchResult::Forfeited(BySide::from_fn(|side| side == own)));
    }

    fn named(&self, entrants: impl IntoIterator<Item = usize>) -> String {
        entrants.into_iter().map(|entrant| self.entrants[entrant].name.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// What must hold after every change.
fn check(state: &Tournament) {
    let paired: Vec<_> = state.pairings.iter().flat_map(|it| [it.entrants.host, it.entrants.guest]).collect();
    assert_eq!(paired.iter().collect::<HashSet<_>>().len(), paired.len(), "someone is in two matches");
    assert!(state.players_in() <= MOST_PLAYERS);
    let is_free = |&entrant: &usize| state.is_in(entrant) && !paired.contains(&entrant);
    let free = (0..state.entrants.len()).filter(is_free).count();
    match state.setup.format {
        _ if !state.is_running() => {}
        Format::Knockout => assert!(!state.pairings.is_empty(), "it waits for nothing"),
        // Three who are free always hold two who have not just met.
        Format::Arena { .. } => {
            assert!(free < if state.players_in() > 2 { 3 } else { 2 }, "{free} are left waiting");
        }
    }
}

/// Plays a tournament to its end. `trouble` is the share of steps that are no plain result.
fn play(format: Format, players: u64, trouble: f64, rng: &mut StdRng) -> Tournament {
    let (mut state, mut last_match) = (Tournament::started(format, players), 0);
    for step in 0.. {
        check(&state);
        if step == 3 * players {
            state.tick(moment(minute(30)), &Ratings::new());
        }
        if state.is_over() {
            break;
        }
        assert!(step < 3000, "it does not end");
        let someone = rng.random_range(0..players + 4);
        let troubled = rng.random_bool(trouble).then(|| rng.random_range(0..8));
        match (troubled, state.pairings.choose(rng).copied()) {
            (Some(0), _) => _ = state.by(someone, LeaveForGood),
            (Some(1), _) => _ = state.by(someone, Join),
            (Some(2), _) => _ = state.remove(user(someone)),
            (Some(3), _) => state.erase(user(someone)),
            (_, None) => {}
            (_, Some(Pairing { number, match_id: None, .. })) => {
                last_match += 1;
                assert!(state.note_match(number, MatchId(last_match), None));
                assert!(!state.note_match(number, MatchId(0), None), "a pairing has two matches");
            }
            (troubled, Some(Pairing { number, .. })) => {
                let side = *Side::BOTH.choose(rng).unwrap();
                let result = match troubled {
                    None => MatchResult::Won(side),
                    Some(4) => MatchResult::CalledOff,
                    Some(5) => MatchResult::Forfeited(BySide { host: true, guest: true }),
                    Some(_) => MatchResult::Forfeited(BySide::from_fn(|each| each == side)),
                };
                state.record(number, result);
                let once = state.clone();
                state.record(number, result);
                assert_eq!(state, once, "a result counted twice");
            }
        }
    }
    state
}

#[test]
fn every_tournament_ends_with_one_champion_if_one_has_won_a_battle_and_no_one_plays_twice_at_once() {
    let (rng, mut without_champion) = (&mut StdRng::seed_from_u64(21), 0);
    for players in 2..=64 {
        for (format, trouble) in [Format::Knockout, ARENA]
            .into_iter()
            .flat_map(|it| [0.0, 0.1, 0.3, 0.6, 0.95].map(|share| (it, share)))
        {
            let state = play(format, players, trouble, rng);

            assert_eq!(
                Tournament::from_record(&serde_json::to_string(&state).unwrap()).as_ref(),
                Some(&state)
            );
            assert_eq!((state.phase, state.due_at()), (TournamentPhase::Finished, None));
            let firsts = state.podium().iter().filter(|(place, _)| *place == 1).count();
            let is_left =
                |it: &Entrant| it.status == Status::In || format == ARENA && it.status == Status::Left;
            let has_earned = |it: &Entrant| is_left(it) && it.points > 0 && it.has_won_a_battle();
            assert_eq!((firsts, state.erased.len()), (usize::from(state.entrants.iter().any(has_earned)), 0));
            without_champion += 1 - firsts;
            if format == Format::Knockout {
                assert!(state.players_in() <= 1);
                assert!(state.champion().is_none_or(|champion| state.is_in(champion)));
                assert!(trouble > 0.0 || u64::from(state.results) == players - 1);
            }
        }
    }
    assert!(without_champion > 0, "no run lost everyone");
}

#[test]
fn a_knockout_is_seeded_by_rating_with_byes_for_the_best_and_a_match_begins_once_its_players_are_known() {
    let mut state = Tournament::joined_by(Format::Knockout, 6, |number| number.to_string());
    let ratings = Ratings::from([(user(5), 1800), (user(4), 1600), (user(0), 1400)]);
    let creator = Player { id: user(CREATOR), name: "".into() };
    state.apply((&creator, false), Start, minute(0), &ratings).unwrap();
    assert_eq!((state.named(0..6), state.told()), ("5 4 1 2 3 0".to_owned(), "1-0 2-3".to_owned()));

    state.wins(3);
    assert_eq!(state.told(), "1-0 5-3");
    state.forfeits(1);
    state.wins(3);
    state.record(state.side_of(0).0, MatchResult::CalledOff);
    assert_eq!((state.told(), state.pairings[0].round_of), ("4-0".to_owned(), Some(4)));
    state.wins(4);
    state.wins(3);

    let (places, entrants): (Vec<_>, Vec<_>) = state.podium().into_iter().unzip();
    assert_eq!((places, state.named(entrants)), (vec![1, 2, 3, 3], "3 4 5 0".to_owned()));
}

#[test]
fn an_arena_doubles_after_two_wins_running_and_a_forfeit_scores_two_and_extends_no_run() {
    let mut state = Tournament::started(ARENA, 2);
    let mut points = Vec::new();
    for step in "wfwwfwlw".chars() {
        match step {
            'w' => state.wins(0),
            'l' => state.wins(1),
            _ => {
                state.forfeits(1);
                assert_eq!(state.told(), "");
                state.by(1, Join).unwrap();
            }
        }
        points.push(state.entrants[0].points);
    }
    assert_eq!(points, [2, 4, 6, 10, 12, 16, 16, 18]);
}

#[test]
fn an_arena_pairs_neighbours_but_not_last_opponents_and_ties_go_to_fewer_losses_and_then_to_the_first() {
    let mut state = Tournament::started(ARENA, 4);
    assert_eq!(state.told(), "0-1 2-3");
    state.wins(3);
    assert_eq!(state.told(), "0-1");
    state.wins(1);
    assert_eq!((state.named(state.ranking()), state.told()), ("3 1 0 2".to_owned(), "3-1 2-0".to_owned()));
    state.wins(2);
    state.wins(3);
    assert_eq!(state.named(state.ranking()), "3 1 2 0");
    state.by(4, Join).unwrap();
    assert_eq!(state.named(state.ranking()), "3 1 2 4 0");

    state.tick(moment(minute(30)), &Ratings::new());
    let ended = state.clone();
    state.record(state.pairings[0].number, MatchResult::Won(Side::Guest));
    assert_eq!((&state, state.named(state.champion())), (&ended, "3".to_owned()));
}

#[test]
fn only_those_who_may_can_change_it_and_a_refusal_changes_nothing() {
    let open = |players| Tournament::joined_by(Format::Knockout, players, |_| String::new());
    let mut playing = Tournament::started(Format::Knockout, 2);
    playing.note_match(0, MatchId(1), None);
    let mut without_one = open(3);
    without_one.by(CREATOR, Remove(user(1))).unwrap();
    for (mut state, by, action, error) in [
        (open(1), CREATOR, Start, TournamentError::TooFew),
        (open(2), 0, Start, TournamentError::NotCreator),
        (open(2), 0, Cancel, TournamentError::NotCreator),
        (open(2), 0, Join, TournamentError::AlreadyIn),
        (open(2), 5, Leave, TournamentError::NotIn),
        (open(64), 70, Join, TournamentError::Full),
        (without_one, 1, Join, TournamentError::WasRemoved),
        (Tournament::started(Format::Knockout, 3), 0, Leave, TournamentError::LeavingIsFinal),
        (playing.clone(), 5, Join, TournamentError::Started),
        (playing.clone(), 0, Leave, TournamentError::Playing),
        (playing.clone(), CREATOR, Cancel, TournamentError::NotModerator),
        (playing, CREATOR, Remove(user(0)), TournamentError::NotModerator),
    ] {
        let before = state.clone();
        assert_eq!((state.by(by, action), state), (Err(error), before));
    }
}

#[test]
fn it_starts_itself_on_time_if_two_have_joined_and_otherwise_lapses() {
    for (players, starts_itself, at, has_started) in
        [(2, true, 5, true), (1, true, 5, false), (2, false, 24 * 60, false)]
    {
        let mut state = Tournament::joined_by(Format::Knockout, players, |_| String::new());
        if starts_itself {
            state.phase = TournamentPhase::Open { until: minute(5), starts_itself };
        }
        state.tick(moment(minute(at - 1)), &Ratings::new());
        assert_eq!((state.is_open(), state.due_at()), (true, Some(minute(at))));
        state.tick(moment(minute(at)), &Ratings::new());
        assert_eq!((state.is_running(), state.phase == TournamentPhase::Lapsed), (has_started, !has_started));
    }
}

#[test]
fn forfeits_make_no_champion_and_count_no_one_toward_a_title() {
    for (steps, champion, has_title) in
        [("fff", "", false), ("ffw", "0", false), ("wfw", "0", false), ("wwf", "0", true)]
    {
        let mut state = Tournament::started(Format::Knockout, 4);
        for (step, (winner, loser)) in steps.chars().zip([(0, 3), (1, 2), (0, 1)]) {
            if step == 'w' { state.wins(winner) } else { state.forfeits(loser) }
        }
        assert_eq!(
            (&*state.named(state.champion()), state.title_winner().is_some()),
            (champion, has_title),
            "{steps}"
        );
    }
}

#[test]
fn its_times_move_by_as_long_as_the_bot_was_away() {
    let mut state = Tournament::started(ARENA, 2);
    state.tick(moment(minute(10)), &Ratings::new());

    state.tick(Moment { time: minute(100), epoch: minute(90) }, &Ratings::new());

    assert_eq!(state.phase, TournamentPhase::Running { until: Some(minute(120)) });
}

#[test]
fn someone_who_deletes_their_data_cannot_come_back_unless_they_had_only_signed_up() {
    let mut state = Tournament::joined_by(ARENA, 4, |_| String::new());
    state.remove(user(1)).unwrap();
    state.erase(user(0));
    state.erase(user(1));
    state.start_now();
    state.erase(user(2));

    let erased = Err(TournamentError::WasErased);
    assert_eq!([0, 1, 2].map(|number| state.by(number, Join)), [Ok(()), erased, erased]);
}

#[test]
fn every_player_of_a_big_knockout_finds_their_own_match_in_a_section_and_their_way_to_the_final() {
    for players in [2, 16, 17, 33, 64] {
        let mut state = Tournament::joined_by(Format::Knockout, players, |number| number.to_string());
        state.start_now();
        assert_eq!(state.whole_bracket().is_some(), players <= 16);
        while let Some(&Pairing { number, entrants, round_of, .. }) = state.pairings.first() {
            let Section { root, places } = state.section_for(Some(entrants.host), 0).unwrap();
            let shown =
                (0..=places.ilog2()).flat_map(|round| &state.bracket[root << round..(root + 1) << round]);
            assert!(places <= 16 && shown.clone().any(|&place| place == Place::Entrant(entrants.host)));
            let way = state.way_to_the_final(entrants.host);
            assert_eq!(
                (&way[0], way[way.len() - 1].0),
                (&(round_of.unwrap().into(), vec![entrants.guest]), 2)
            );
            assert_eq!(way.iter().map(|(_, others)| others.len()).sum::<usize>(), state.players_in() - 1);
            state.record(number, MatchResult::Won(Side::Host));
            assert!(state.way_to_the_final(entrants.guest).is_empty());
        }
    }
}
