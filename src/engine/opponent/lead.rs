//! Who is ahead. It counts shots, hits and sinkings and looks at no cell, so it can help no one aim.

use crate::game::{Answer, Mode, Preset, Rules, Shot, Side};

const TERMS: usize = 12;

/// Fitted by `fit_the_lead` to matches between every two levels of the computer.
const STANDARD: [f64; TERMS] = [0.18, -1.45, 1.48, 4.00, -5.13, 3.69, -3.11, 1.70, -3.51, 1.49, 0.13, 0.18];
const QUICK: [f64; TERMS] = [-0.16, -1.63, 1.31, 5.47, -3.77, 0.19, -1.88, -1.40, -1.60, -3.98, 0.12, 0.64];

/// The host's chance of winning after these shots. `None` before the first, and under rules that it was not fitted to.
pub fn lead(rules: Rules, shots: &[Shot]) -> Option<f64> {
    let weights = match rules.preset {
        _ if rules != rules.preset.rules(Mode::Classic) => return None,
        Preset::Standard => &STANDARD,
        Preset::Quick => &QUICK,
        Preset::SeaBattle | Preset::German => return None,
    };
    let mover = !shots.last()?.by;
    let chance = chance(weights, &terms(rules, shots, mover));
    Some(if mover == Side::Host { chance } else { 1.0 - chance })
}

fn chance(weights: &[f64; TERMS], terms: &[f64; TERMS]) -> f64 {
    let sum: f64 = weights.iter().zip(terms).map(|(weight, term)| weight * term).sum();
    1.0 / (1.0 + (-sum).exp())
}

/// What the mover has left to do, less what the other has. A gap counts for more as the end nears, and each term
/// comes again, grown with the share of the board that has been tried.
fn terms(rules: Rules, shots: &[Shot], mover: Side) -> [f64; TERMS] {
    let [own, other] = [mover, !mover].map(|side| left_to_do(rules, shots, side));
    let scale = (own[0] + other[0]).sqrt().recip();
    let tried = shots.iter().map(|_| 0.5).sum::<f64>() / f64::from(rules.size.width()).powi(2);
    std::array::from_fn(|term| {
        let gap = own.get(term / 2).map_or(1.0, |own| own - other[term / 2]);
        gap * scale * if term % 2 == 0 { 1.0 } else { tried }
    })
}

/// The cells to hit, whether a ship afloat has been found, and the ships afloat of two, of three and of more cells.
fn left_to_do(rules: Rules, shots: &[Shot], side: Side) -> [f64; 5] {
    let kind = |length: u8| usize::from(length.clamp(2, 4));
    let (mut left, mut loose_hits) = ([0.0; 5], 0.0);
    for ship in rules.ships() {
        left[0] += f64::from(ship.length);
        left[kind(ship.length)] += 1.0;
    }
    for shot in shots.iter().filter(|shot| shot.by == side && shot.answer != Answer::Miss) {
        (left[0], loose_hits) = (left[0] - 1.0, loose_hits + 1.0);
        if let Answer::Sunk(ship) = shot.answer {
            left[kind(ship.length)] -= 1.0;
            loose_hits -= f64::from(ship.length);
        }
    }
    left[1] = f64::min(loose_hits, 1.0);
    left
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::opponent::{Clues, Effort, Level, choose, deploy};

    const FITTED: [Preset; 2] = [Preset::Standard, Preset::Quick];

    /// So many runs by each level, to the last ship. In Classic a side's run does not depend on the other's.
    fn runs(rules: Rules, each: usize, effort: Effort, rng: &mut StdRng) -> Vec<Vec<Shot>> {
        let mut run = |level| {
            let fleet = deploy(*Level::ALL.choose(rng).unwrap(), rules, rng);
            let (mut clues, seed) = (Clues { rules, shots: Vec::new() }, rng.random());
            while clues.target().afloat().count() > 0 {
                let cell = choose(&clues, 1, level, seed, effort).cells[0];
                let was_fired_at = |cell| clues.shots.iter().any(|shot| shot.at == cell);
                clues.add(cell, fleet.answer(cell, Mode::Classic, was_fired_at));
            }
            clues.shots
        };
        Level::ALL.repeat(each).into_iter().map(&mut run).collect()
    }

    /// Pairs runs at random, and gives `look` each position before the last with whether the host won.
    fn positions(runs: &[Vec<Shot>], matches: usize, rng: &mut StdRng, mut look: impl FnMut(&[Shot], bool)) {
        for _ in 0..matches {
            let first = if rng.random() { Side::Host } else { Side::Guest };
            let [one, other] = [(); 2].map(|()| runs.choose(rng).unwrap());
            let turn = |(&one, &other)| [Shot { by: first, ..one }, Shot { by: !first, ..other }];
            let shots: Vec<_> = one.iter().zip(other).flat_map(turn).collect();
            let first_wins = one.len() <= other.len();
            for fired in 1..shots.len() - usize::from(first_wins) {
                look(&shots[..fired], first_wins == (first == Side::Host));
            }
        }
    }

    fn check_calibration(each: usize, effort: Effort) {
        for preset in FITTED {
            let (rules, rng) = (preset.rules(Mode::Classic), &mut StdRng::seed_from_u64(2));
            let mut tenths = [[0.0; 3]; 10];
            positions(&runs(rules, each, effort, rng), 20_000, rng, |shots, has_host_won| {
                let chance = lead(rules, shots).unwrap();
                let [count, said, won] =
                    &mut tenths[(1..10).filter(|&edge| chance * 10.0 >= edge.into()).count()];
                (*count, *said, *won) =
                    (*count + 1.0, *said + chance, *won + f64::from(u8::from(has_host_won)));
            });
            let errors = tenths.map(|[count, said, won]| 100.0 * (said - won) / count);
            println!("{preset:?}, points too high in each tenth: {errors:.1?}");
            assert!(errors.iter().all(|error| error.abs() <= 5.0), "{preset:?}: {errors:.1?}");
        }
    }

    #[test]
    fn on_matches_that_it_was_not_fitted_to_each_tenth_is_within_five_points() {
        check_calibration(200, Effort::Quick);
    }

    #[test]
    #[ignore = "takes minutes: `cargo test at_full_strength -- --ignored --nocapture`"]
    fn so_it_is_with_the_admiral_at_full_strength() {
        check_calibration(300, Effort::Full);
    }

    #[test]
    fn no_other_rules_have_it_and_moving_the_shots_changes_nothing() {
        let shots = |cells: [&str; 2]| {
            [(Side::Host, Answer::Hit(None), cells[0]), (Side::Guest, Answer::Miss, cells[1])]
                .map(|(by, answer, cell)| Shot { by, turn: 0, at: cell.into(), answer })
        };
        let with_it = Rules::all().filter(|&rules| lead(rules, &shots(["A1", "A1"])).is_some());
        assert!(with_it.eq(FITTED.map(|preset| preset.rules(Mode::Classic))));
        let [corner, middle] = [["A1", "A1"], ["E5", "J2"]].map(|cells| lead(Rules::CLASSIC, &shots(cells)));
        assert!(corner == middle && corner > Some(0.5));
    }

    /// Logistic regression, by Newton's method. Each step's equations are solved by sweeping over them.
    #[test]
    #[ignore = "prints the weights: `cargo test fit_the_lead -- --ignored --nocapture`"]
    fn fit_the_lead() {
        for preset in FITTED {
            let (rules, rng) = (preset.rules(Mode::Classic), &mut StdRng::seed_from_u64(1));
            let (mut samples, mut weights, mut step) = (Vec::new(), [0.0; TERMS], [0.0; TERMS]);
            positions(&runs(rules, 1500, Effort::Quick, rng), 20_000, rng, |shots, has_host_won| {
                let mover = !shots[shots.len() - 1].by;
                let has_won = has_host_won == (mover == Side::Host);
                samples.push((terms(rules, shots, mover), f64::from(u8::from(has_won))));
            });
            for _ in 0..10 {
                let (mut slope, mut curve) = ([0.0; TERMS], [[0.0; TERMS]; TERMS]);
                for (terms, won) in &samples {
                    let chance = chance(&weights, terms);
                    for (row, term) in terms.iter().enumerate() {
                        slope[row] += (won - chance) * term;
                        let more = terms.map(|other| chance * (1.0 - chance) * term * other);
                        curve[row] = std::array::from_fn(|column| curve[row][column] + more[column]);
                    }
                }
                for row in (0..TERMS).cycle().take(200_000) {
                    let reached: f64 = curve[row].iter().zip(step).map(|(curve, step)| curve * step).sum();
                    step[row] += (slope[row] - reached) / curve[row][row];
                }
                weights = std::array::from_fn(|term| weights[term] + step[term]);
            }
            assert!(step.iter().all(|step| step.abs() < 0.001), "it has not settled: {step:?}");
            println!("{preset:?}: {weights:.2?}");
        }
    }
}
