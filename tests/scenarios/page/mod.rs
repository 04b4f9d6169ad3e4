//! The sandbox: its command, its guard, and its page in a real browser.

mod browser;
mod command;
mod daily;
mod drawing;
mod playing;
mod presets;
mod variants;
