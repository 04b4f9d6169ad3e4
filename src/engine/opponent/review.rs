//! Tells skill from luck. Skill is the chance that a shot had, beside the best chance on the board.
//! Luck is what then came of that chance.

use super::Clues;
use super::method::odds_within;
use super::odds::{EXACT_WORK, QUICK_WORK};
use crate::game::{Answer, BySide, Coord, Shot, Side, TargetGrid, View, by_turn};

/// The work allowed for a review, shared evenly among its turns. It makes a standard battle's odds exact.
const WORK: usize = 200 * EXACT_WORK;
/// A smaller loss of chance than this is not called a mistake.
const SLIGHT: f64 = 0.02;

/// One side's shots.
#[derive(Default)]
pub struct SideReview {
    /// After each shot: the hits so far, and how many were to be expected.
    pub running_hits: Vec<(u8, f64)>,
    /// The hits to be expected from the likeliest cells, in the same positions.
    pub best_expected: f64,
    pub best: Option<JudgedShot>,
    pub worst: Option<JudgedShot>,
}

/// A shot, and the position that it was fired in.
#[derive(Clone)]
pub struct JudgedShot {
    pub shot: Shot,
    /// Among its own side's shots, from 1.
    pub number: usize,
    pub target: TargetGrid,
    /// In reading order.
    pub chances: Vec<f64>,
    pub chance: f64,
    /// The likeliest cell that the rest of its salvo did not take, and its chance.
    pub likeliest: (Coord, f64),
}

impl SideReview {
    pub fn hits(&self) -> u8 {
        self.running_hits.last().map_or(0, |&(hits, _)| hits)
    }

    pub fn expected(&self) -> f64 {
        self.running_hits.last().map_or(0.0, |&(_, expected)| expected)
    }

    pub fn luck(&self) -> f64 {
        f64::from(self.hits()) - self.expected()
    }

    /// The standard deviation of luck, over these shots.
    pub fn luck_deviation(&self) -> f64 {
        let before = [0.0].into_iter().chain(self.running_hits.iter().map(|&(_, expected)| expected));
        let chances =
            before.zip(&self.running_hits).map(|(before, (_, after))| (after - before).clamp(0.0, 1.0));
        chances.map(|chance| chance * (1.0 - chance)).sum::<f64>().sqrt()
    }

    /// How well they aimed, from 0 to 1, where 1 is the likeliest cell every time.
    pub fn aim(&self) -> f64 {
        self.expected() / self.best_expected.max(f64::MIN_POSITIVE)
    }
}

impl JudgedShot {
    fn loss(&self) -> f64 {
        self.likeliest.1 - self.chance
    }

    /// Orders shots: a hit first, then the nearest to the likeliest cell, then the hardest to find.
    fn merit(&self) -> (bool, f64, f64) {
        (self.shot.answer != Answer::Miss, (20.0 * self.chance / self.likeliest.1).round(), -self.chance)
    }
}

/// `pause` is called before each turn, and stops the work if it gives `None`.
pub fn review(view: &View, pause: &dyn Fn() -> Option<()>) -> Option<BySide<SideReview>> {
    let work = (WORK / view.turns_played().max(1)).clamp(QUICK_WORK, EXACT_WORK);
    let of = |side| review_side(&Clues::of(view, side), work, pause);
    Some(BySide { host: of(Side::Host)?, guest: of(Side::Guest)? })
}

/// The review of shots at a fleet that did not fire back.
pub fn review_alone(clues: &Clues, pause: &dyn Fn() -> Option<()>) -> Option<SideReview> {
    review_side(clues, EXACT_WORK, pause)
}

fn review_side(whole: &Clues, work: usize, pause: &dyn Fn() -> Option<()>) -> Option<SideReview> {
    let (size, mut review) = (whole.rules.size, SideReview::default());
    let mut clues = Clues { rules: whole.rules, shots: Vec::new() };
    for turn in by_turn(&whole.shots) {
        pause()?;
        let (chances, target) = (odds_within(&clues, work).chances(), clues.target());
        let mut ranked: Vec<_> = target.untried().map(|cell| (cell, chances[size.index(cell)])).collect();
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        review.best_expected += ranked.iter().take(turn.len()).map(|&(_, chance)| chance).sum::<f64>();

        for &shot in turn {
            let chance = chances[size.index(shot.at)];
            review
                .running_hits
                .push((review.hits() + u8::from(shot.answer != Answer::Miss), review.expected() + chance));
            let was_open =
                |&&(cell, _): &&(Coord, f64)| cell == shot.at || turn.iter().all(|other| other.at != cell);
            let likeliest = ranked.iter().find(was_open).copied().unwrap_or((shot.at, chance));
            let number = review.running_hits.len();
            let (target, chances) = (target.clone(), chances.clone());
            let judged = JudgedShot { shot, number, target, chances, chance, likeliest };
            if judged.loss() > review.worst.as_ref().map_or(SLIGHT, JudgedShot::loss) {
                review.worst = Some(judged.clone());
            }
            if likeliest.1 > 0.0 && review.best.as_ref().is_none_or(|best| judged.merit() > best.merit()) {
                review.best = Some(judged);
            }
        }
        clues.shots.extend(turn);
    }
    Some(review)
}
