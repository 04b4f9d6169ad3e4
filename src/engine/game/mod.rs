//! The rules of Battleship. No I/O, no clock and no Discord.

mod battle;
mod cells;
mod coord;
mod deal;
mod draft;
mod fleet;
mod grid;
pub mod notation;
mod ocean;
mod placement;
mod preset;
#[cfg(test)]
mod referee;
mod replay;
mod room;
mod rules;
mod ship;
mod shot;
mod side;
mod target;

pub use battle::{Battle, View};
pub use cells::Cells;
pub use coord::{Coord, Size};
pub use draft::{Draft, Order, PlaceError};
pub use fleet::Fleet;
pub use grid::{Grid, Mark};
pub use ocean::{OceanGrid, OwnShip};
pub use placement::{Axis, Placement};
pub use preset::{MOST_SHIPS, Preset};
pub use replay::Replay;
pub use room::{Room, Starts};
pub use rules::{LARGEST_SALVO, Mode, Overrides, Rules, RulesError};
pub use ship::{Class, Ship, ShipId};
pub use shot::{Answer, Shot, ShotError, by_turn};
pub use side::{BySide, Side};
pub use target::{KnownShip, TargetGrid};
