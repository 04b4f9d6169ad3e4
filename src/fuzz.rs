//! What the fuzzers in `fuzz` run. Each panics if its parser does, or accepts what it should not.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::discord::ButtonAction;
use crate::game::notation::Typed;
use crate::game::{Draft, Mode, Preset, Rules, Side, Size};
use crate::matches::{Action, ActionRequest, GameTime, Match, MatchId, Snowflake, Timestamp, Via};
use crate::text::vocabulary;

/// Typed text means the same in its short form, and what it orders is carried out or refused.
pub fn typed(text: &str) {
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

pub fn button(custom_id: &str) {
    if let Some(button) = ButtonAction::parse(custom_id) {
        assert!(ButtonAction::parse(&button.to_string()) == Some(button));
    }
}

/// A body that is accepted can be shown, played on and stored again.
pub fn stored(body: &str) {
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
