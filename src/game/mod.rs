//! The rules of Battleship. No I/O, no clock and no Discord.

mod battle;
mod coord;
mod draft;
mod fleet;
mod grid;
pub mod notation;
mod ocean;
mod placement;
#[cfg(test)]
mod referee;
mod replay;
mod rules;
mod ship;
mod shot;
mod side;
mod target;

pub use battle::{Battle, View};
pub use coord::{Coord, Size};
pub use draft::{Draft, Order, PlaceError};
pub use fleet::Fleet;
pub use grid::{Grid, Mark};
pub use ocean::{OceanGrid, OwnShip};
pub use placement::{Axis, Placement};
pub use replay::Replay;
pub use rules::{Mode, Rules, RulesError, SMALLEST_WITHOUT_TOUCHING};
pub use ship::Ship;
pub use shot::{Answer, Shot, ShotError, by_turn};
pub use side::{BySide, Side};
pub use target::{KnownShip, TargetGrid};
