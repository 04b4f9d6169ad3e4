//! The bot as Discord sees it, and the only part that knows serenity.
//!
//! `events` turns what arrives into a request and an intent, `commands` acts on the arena and makes
//! the reply, and `delivery` then brings everyone else up to date.

mod bot;
mod button;
mod commands;
mod connection;
mod delivery;
mod events;
mod focus;
mod gate;
mod limits;
mod lines;
mod logins;
mod message;
mod messages;
mod painter;
mod recent;
mod refusal;
mod registry;
mod replica;
mod reply;
mod request;
mod rest;
mod servers;
mod spare;
mod studio;
mod transport;
mod trouble;
mod upkeep;

pub use button::Button;
pub use connection::{ConnectError, Login, Running};
