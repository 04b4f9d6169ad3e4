//! Everything that the store keeps as text.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::NOW;
use crate::crew::{Crew, Voter};
use crate::daily::{Attempt, Calendar, Day, Puzzle, Record};
use crate::discord::plan_from_stored;
use crate::game::{BySide, Mode, Preset, Side};
use crate::matches::{
    Action, ActionRequest, GameTime, Match, MatchId, Outcome, Player, RatingOutcome, Snowflake, Timestamp,
    UserId, Via, record_for, record_without,
};
use crate::players::{
    OtherResults, PastResult, Preferences, Rivalry, ServerSettings, Standing, record_result, take_back,
};
use crate::tournaments::{Moment, Ratings, Tournament};

/// A row that is accepted can be shown, played on and stored again. After a tab comes a row that goes with it: a
/// match's cursors, a crew's voter, a standing's rivalry or an attempt's fleet.
pub fn stored(text: &str) {
    let (body, with) = text.split_once('\t').unwrap_or((text, "{}"));
    a_match(body, with);
    redacted(body);
    tournament(body);
    crew(body, with);
    standing(body, with);
    choices(body);
    daily(body, with);
}

fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

fn stored_again<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn a_match(body: &str, cursors: &str) {
    let Ok(state) = Match::from_record(MatchId(1), body) else { return };
    plan_from_stored(&state, cursors);
    let day = Duration::from_hours(24);
    let mut states = Vec::from_iter(state.tick(GameTime(u64::MAX), day));
    for player in Side::BOTH.into_iter().filter_map(|side| state.player(side)) {
        let cells = state
            .battle()
            .map(|view| view.targets[view.to_move].untried().take(view.shots_due(view.to_move)).collect());
        let fire = Action::Fire { cells: cells.unwrap_or_default(), from: Via::Dm };
        let of_time =
            [Action::GiveTime, Action::AskPause(day), Action::AcceptPause(day), Action::DeclinePause];
        let of_play = [Action::Accept, Action::Shuffle, Action::Undo, Action::Ready, fire, Action::Resign];
        for action in of_play.into_iter().chain(of_time).chain(Preset::ALL.map(Action::ChangePreset)) {
            let act =
                ActionRequest { by: player.clone(), event: Snowflake(u64::MAX), expected: None, action };
            states.extend(state.apply(&act, GameTime(0), &mut StdRng::seed_from_u64(0)));
        }
        let _ = (state.own_fleet(player.id), state.rematch(player));
    }
    for state in states.into_iter().chain([state]) {
        let (_, record) = (state.view(Timestamp(u64::MAX)), state.to_record());
        assert_eq!(Match::from_record(state.id, &record).map(|again| again.to_record()), Ok(record));
    }
}

/// Export never gives the other side's live fleet, and Delete leaves no one's id.
fn redacted(body: &str) {
    let Some(whole) = read::<serde_json::Value>(body) else { return };
    let Some(host) = whole["host"]["id"].as_u64().filter(|&id| id > 3).map(UserId) else { return };
    let own = record_for(body, host).unwrap();
    assert!(whole["ending"].is_string() || whole["guest"]["id"] == host.0 || own["guest"]["fleet"].is_null());
    assert_ne!(read::<serde_json::Value>(&record_without(body, host)).unwrap()["host"]["id"], host.0);
}

fn tournament(body: &str) {
    let Some(mut state) = Tournament::from_record(body) else { return };
    let _ = (state.ranking(), state.podium(), state.due_at());
    state.tick(Moment { time: Timestamp(1 << 42), epoch: Timestamp(0) }, &Ratings::new());
    for state in state.next_in_series(state.id).into_iter().chain([state]) {
        assert_eq!(Tournament::from_record(&serde_json::to_string(&state).unwrap()), Some(state));
    }
}

fn crew(body: &str, voter: &str) {
    let Some(mut game) = Crew::from_record(body) else { return };
    let cell = game.view().battle.targets.host.untried().next();
    let vote =
        |cell| game.vote((&Player::erased(), None), (None, cell), Snowflake(u64::MAX), GameTime(0)).ok();
    let mut voters = Vec::from_iter(cell.and_then(vote));
    voters.extend(read::<Voter>(voter));
    game.close(game.round(), &mut voters, None, (GameTime(u64::MAX), Snowflake(0)));
    assert_eq!(Crew::from_record(&serde_json::to_string(&game.to_record()).unwrap()), Some(game));
}

fn standing(body: &str, rivalry: &str) {
    let (Some(own), Some(rivalry)) = (read::<Standing>(body), read::<Rivalry>(rivalry)) else { return };
    let _ =
        (own.season_score(), own.rating.as_ref().map(|rating| (rating.shown(NOW), rating.settled_until())));
    for (winner, is_rated) in
        [(Side::Host, true), (Side::Guest, true), (Side::Host, false), (Side::Guest, false)]
    {
        let outcome = Outcome {
            guild: None,
            players: BySide::from_fn(|_| Player::erased()),
            winner,
            shots: BySide::from_fn(|_| 40),
            hits: BySide::from_fn(|_| 17),
            scored_in: Some(Preset::Standard),
            is_early_forfeit: true,
            is_daily_time_out: false,
            is_rated,
            computer: None,
        };
        let mut standings = BySide { host: own.clone(), guest: Standing::default() };
        let mut rivalries = BySide::from_fn(|_| rivalry);
        let rated = record_result(&outcome, &mut standings, &mut rivalries, NOW);
        let mut saved = stored_again(&standings);
        let counted = RatingOutcome { rated, ..RatingOutcome::default() };
        let result = PastResult { outcome, counted, ended_at: NOW, side: Side::Host };
        take_back(&result, OtherResults::of(vec![result.clone()]), &mut saved.host, &mut rivalries.host);
        stored_again(&saved.host).enter_season(1);
    }
}

fn choices(body: &str) {
    if let Some(chosen) = read::<Preferences>(body) {
        assert_eq!(stored_again(&chosen), chosen);
    }
    let Some(chosen) = read::<ServerSettings>(body) else { return };
    let today = chosen.calendar.today(None, NOW);
    let _ = (chosen.rules(Mode::Salvo), chosen.zone(), chosen.calendar.last_whole_day(today.number, &[]));
    let moved = ServerSettings { calendar: Calendar::with_hour(today, 18), ..chosen };
    assert_eq!((stored_again(&chosen), moved.calendar.hour()), (chosen, 18));
}

fn daily(body: &str, fleet: &str) {
    if let Some(mut record) = read::<Record>(body) {
        record.add(213, 212, 20);
        assert!(stored_again(&record).average().is_none_or(f64::is_finite));
    }
    let puzzle = Puzzle::from_stored(Day { number: 212, ends_at: NOW }, fleet, None);
    let Some((puzzle, mut attempt)) = puzzle.zip(read::<Attempt>(body)) else { return };
    let view = puzzle.view(&attempt);
    if let Some(cell) = view.target.untried().next() {
        let _ = puzzle.fire(&mut attempt, cell, Snowflake(u64::MAX));
    }
    let _ =
        (view.is_current(Snowflake(u64::MAX)), puzzle.revealed(NOW), puzzle.view(&stored_again(&attempt)));
}
