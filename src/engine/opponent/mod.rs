//! The computer player, and the judge of finished battles. They are given what a [`View`] shows, and
//! so cannot know more than a person would. `docs/computer.md` has the methods.
//!
//! All work is bounded by counting it, never by a clock, so the same seed gives the same game.

mod admiral;
mod clues;
mod count;
mod cover;
mod deploy;
mod easy_levels;
mod hash;
mod last_ship;
mod lead;
mod level;
mod method;
mod odds;
mod planes;
mod review;
mod sample;
mod score;
mod search;
#[cfg(test)]
mod tests;

use admiral::Choice;
pub use clues::Clues;
pub use deploy::deploy;
pub use lead::lead;
pub use level::{Effort, Level};
pub use method::odds;
use rand::SeedableRng;
use rand::rngs::StdRng;
pub use review::{JudgedShot, SideReview, review, review_alone};

use crate::game::{Coord, View};

/// The turn of the side to move. `seed` is the same throughout a game.
pub fn aim(view: &View, level: Level, seed: u64, effort: Effort) -> Vec<Coord> {
    let side = view.to_move;
    choose(&Clues::of(view, side), view.shots_due(side), level, seed, effort).cells
}

/// `due` cells that are untried, or all of them if there are fewer.
pub fn choose(clues: &Clues, due: usize, level: Level, seed: u64, effort: Effort) -> Choice {
    let rng = || StdRng::seed_from_u64(seed ^ (clues.shots.len() as u64).rotate_right(16));
    match level {
        Level::Cadet => Choice { cells: easy_levels::cadet(clues, due, &mut rng()), saving: 0.0 },
        Level::Captain => Choice { cells: easy_levels::captain(clues, due, &mut rng()), saving: 0.0 },
        Level::Admiral => admiral::choose(clues, due, seed, effort),
    }
}
