//! A board as emoji, as a code block (`paper`), in words or as a picture, and a finished battle as an animation or
//! a record. Only a view hands out what they draw.

mod board;
mod emoji;
mod paper;
mod picture;
mod text_record;
mod words;

pub use board::{Board, Heat, percent};
pub use emoji::{Window, emoji, glyph};
pub use paper::{heat_on_paper, paper};
pub use picture::{Scene, bracket, chart, gif, lettering, trend};
pub use text_record::text_record;
pub use words::{alt_text, fleet_in_words, words};
