use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Clues, Effort, Level, odds};
use crate::game::{Fleet, Placement, Rules, Ship};

/// Places the computer's fleet. The admiral avoids where a good player looks first: each placement is weighted by
/// one over the chance of its cells on an empty board. More would cost against someone who knows.
pub fn deploy(level: Level, rules: Rules, rng: &mut impl Rng) -> Fleet {
    if level != Level::Admiral {
        return Fleet::random(rules, rng);
    }
    let chances = odds(&Clues { rules, shots: Vec::new() }, Effort::Quick).chances();
    let weight =
        |place: Placement| 1.0 / place.cells().map(|cell| chances[rules.size.index(cell)]).sum::<f64>();
    let places = Ship::ALL.map(|ship| {
        Placement::all(ship.length(), rules.size).map(|place| (place, weight(place))).collect::<Vec<_>>()
    });
    loop {
        let drawn = places.each_ref().map(|places| {
            places.choose_weighted(rng, |&(_, weight)| weight).map_or(places[0].0, |&(place, _)| place)
        });
        if let Some(fleet) = Fleet::new(drawn, rules) {
            return fleet;
        }
    }
}
