use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Clues, Effort, Level, odds};
use crate::game::{Fleet, Placement, Rules};

/// How many fleets the admiral is dealt to choose from.
const CHOICES: usize = 32;

/// Places the computer's fleet. The admiral avoids where a good player looks first: each placement is weighted by
/// one over the chance of its cells on an empty board. More would cost against someone who knows.
pub fn deploy(level: Level, rules: Rules, rng: &mut StdRng) -> Fleet {
    if level != Level::Admiral {
        return Fleet::random(rules, rng);
    }
    let chances = odds(&Clues { rules, shots: Vec::new() }, Effort::Quick).chances();
    let exposure = |place: &Placement| place.cells().map(|cell| chances[rules.size.index(cell)]).sum::<f64>();
    let dealt: [_; CHOICES] = std::array::from_fn(|_| Fleet::random(rules, rng));
    let weight = |fleet: &Fleet| 1.0 / fleet.places().iter().map(exposure).product::<f64>();
    *dealt.choose_weighted(rng, weight).unwrap_or(&dealt[0])
}
