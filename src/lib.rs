//! Battleship on Discord. This crate is a program: see its README for how to run it.

mod cli;
mod clock;
mod compute;
mod config;
mod crew;
mod daily;
mod discord;
mod fuzz;
mod live;
mod local_time;
mod matches;
mod metrics;
mod ops;
mod players;
mod render;
#[cfg(feature = "sandbox")]
mod sandbox;
mod scheduler;
mod store;
mod text;
mod tournaments;

pub use cli::main;
use engine::{game, opponent};

/// What this crate's own tests drive. It is no interface: any release may change it.
#[doc(hidden)]
pub mod testing {
    pub mod fuzz {
        pub use crate::fuzz::{button, stored, typed};
    }

    pub mod opponent {
        pub use crate::opponent::{Clues, Effort, Level, choose, deploy, odds};
    }

    pub use crate::clock::Clock;
    pub use crate::config::{Environment, Settings};
    pub use crate::discord::{Activity, Login, Running};
    pub use crate::game::{Answer, Battle, BySide, Coord, Fleet, Mode, Preset, Rules, Side, Size};
    pub use crate::matches::{GuildId, UserId};
    pub use crate::render::{Board, Scene, Window, emoji, paper, words};
    #[cfg(feature = "sandbox")]
    pub use crate::sandbox::{Exchange, Fault, Id, Message, Person, StandIn, StandInPlayer};
    pub use crate::store::{Database, Store, scratch_schema};
    pub use crate::text::Language;
}
