//! The rules of Battleship and its computer player, for `battleship-bot`.
//!
//! They are a crate of their own so that a development build can optimise them and nothing else. A generic
//! function is compiled by its caller, so whatever is slow must not be generic.

pub mod game;
pub mod opponent;
