//! What the fuzzers in `fuzz` run. Each panics if its parser does, or accepts what it should not.

mod stored;

use rand::SeedableRng;
use rand::rngs::StdRng;
pub use stored::stored;

use crate::discord::ButtonAction;
use crate::game::notation::Typed;
use crate::game::{Draft, Mode, Preset, Rules, Size};
use crate::local_time::{LocalTime, Zone};
use crate::matches::Timestamp;
use crate::text::{Language, vocabulary};

const NOW: Timestamp = Timestamp(1_798_761_600_000);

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
    let zone = Zone::named(text).unwrap_or(Zone::COMMON[0]);
    if let Ok(read) = LocalTime::read(text, Language::ENGLISH, zone, NOW) {
        assert!(read.time > NOW && !read.in_words(Language::ENGLISH).is_empty());
    }
}

pub fn button(custom_id: &str) {
    if let Some(button) = ButtonAction::parse(custom_id) {
        assert!(ButtonAction::parse(&button.to_string()) == Some(button));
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
