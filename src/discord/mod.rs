//! The bot as Discord sees it, and the only part that knows serenity.
//!
//! `events` turns what arrives into a request and an intent, `commands` acts on the arena and makes
//! the reply, and `delivery` then brings everyone else up to date.

mod api;
mod background;
mod bot;
mod commands;
mod delivery;
mod gateway;
mod input;
mod ui;

pub use gateway::{ConnectError, Login, Running};
pub use ui::CustomId;
