//! What the fuzzers in `fuzz` run. Each panics if its parser does, or accepts what it should not.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::crew::Crew;
use crate::discord::ButtonAction;
use crate::game::notation::Typed;
use crate::game::{Draft, Mode, Preset, Rules, Side, Size};
use crate::local_time::{LocalTime, Zone};
use crate::matches::Player;
use crate::matches::{Action, ActionRequest, GameTime, Match, MatchId, Snowflake, Timestamp, Via};
use crate::text::{Language, vocabulary};
use crate::tournaments::{Moment, Ratings, Tournament};

/// Typed text means the same in its short form, and what it orders is carried out or refused.
pub fn typed(text: &str) {
    typed_time(text);
    let Ok(typed) = Typed::read(text, vocabulary()) else { return };
    let again = Typed::read(&typed.to_string(), vocabulary());
    let standard =
        [(6, true), (8, false), (26, true)].map(|(side, touching)| (Preset::Standard, side, touching));
    for (preset, side, touching) in standard.into_iter().chain([(Preset::SeaBattle, 10, false)]) {
        let size = Size::new(side).unwrap();
        let rules = Rules { preset, mode: Mode::Classic, size, touching, streak: false };
        let (shots, orders) = (typed.shots(size).ok(), typed.orders(rules).ok());
        assert!(shots.iter().flatten().all(|&cell| size.contains(cell)));
        // The short form drops a name that begins two classes, which only the standard fleet refuses.
        if let Some(again) =
            again.as_ref().ok().filter(|_| preset == Preset::Standard || !typed.to_string().contains("xx"))
        {
            assert_eq!(
                (again.verb, &again.shots(size).ok(), &again.orders(rules).ok()),
                (typed.verb, &shots, &orders)
            );
        }
        if let Some(orders) = orders {
            let rng = &mut StdRng::seed_from_u64(0);
            let _ = Draft::deal(rules, rng).place(&orders, rng);
        }
    }
}

/// A time that is accepted is still to come.
fn typed_time(text: &str) {
    let (now, zone) = (Timestamp(1_798_761_600_000), Zone::named(text).unwrap_or(Zone::COMMON[0]));
    if let Ok(read) = LocalTime::read(text, Language::ENGLISH, zone, now) {
        assert!(read.time > now && !read.in_words(Language::ENGLISH).is_empty());
    }
}

fn stored_tournament(body: &str) {
    let Some(mut state) = Tournament::from_record(body) else { return };
    let _ = (state.ranking(), state.podium(), state.due_at());
    state.tick(Moment { time: Timestamp(1 << 42), epoch: Timestamp(0) }, &Ratings::new());
    for state in state.next_in_series(state.id).into_iter().chain([state]) {
        assert_eq!(Tournament::from_record(&serde_json::to_string(&state).unwrap()), Some(state));
    }
}

fn stored_crew(body: &str) {
    let Some(mut game) = Crew::from_record(body) else { return };
    let cell = game.view().battle.targets.host.untried().next();
    let vote =
        |cell| game.vote((&Player::erased(), None), (None, cell), Snowflake(u64::MAX), GameTime(0)).ok();
    let mut voters = Vec::from_iter(cell.and_then(vote));
    game.close(game.round(), &mut voters, None, (GameTime(u64::MAX), Snowflake(0)));
    assert_eq!(Crew::from_record(&serde_json::to_string(&game.to_record()).unwrap()), Some(game));
}

pub fn button(custom_id: &str) {
    if let Some(button) = ButtonAction::parse(custom_id) {
        assert!(ButtonAction::parse(&button.to_string()) == Some(button));
    }
}

/// A body that is accepted can be shown, played on and stored again.
pub fn stored(body: &str) {
    stored_tournament(body);
    stored_crew(body);
    let Ok(state) = Match::from_record(MatchId(1), body) else { return };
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

#[cfg(test)]
mod tests {
    /// Whatever a fuzzer finds is added to its seeds, and so stays a test.
    #[test]
    fn every_seed_passes() {
        for (target, check) in
            [("typed", super::typed as fn(&str)), ("button", super::button), ("stored", super::stored)]
        {
            let seeds = std::fs::read_to_string(format!("fuzz/seeds/{target}.txt")).unwrap();
            assert!(seeds.lines().count() > 5);
            seeds.lines().for_each(check);
        }
    }
}
