//! The bot as Discord sees it, and the only part that knows serenity.
//!
//! Each part imports only from those to its left:
//! `ui` → `api` → `input`, `delivery` → `bot` → `commands`, `background` → `gateway`.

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
