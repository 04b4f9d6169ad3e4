//! The bot as Discord sees it, and the only part that knows serenity.
//!
//! Each part imports only from those to its left:
//! `ui` → `api` → `input`, `delivery` → `bot` → `commands`, `background` → `gateway` → `rehearsal`.

mod api;
mod background;
mod bot;
mod commands;
mod delivery;
mod gateway;
mod input;
mod rehearsal;
mod ui;

pub use delivery::plan_from_stored;
pub use gateway::{Activity, ConnectError, Login, NO_PROXY_FOR_GATEWAY, Running};
pub use rehearsal::{HOW_TO_FIND_AN_ID, rehearse};
pub use ui::ButtonAction;
