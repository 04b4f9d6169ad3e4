//! The sandbox: its command, its guard, and its page in a real browser.

mod browser;
mod command;
mod drawing;
mod playing;
mod variants;
