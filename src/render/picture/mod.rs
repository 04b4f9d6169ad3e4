//! Boards and charts as PNGs, and a whole battle as a GIF. They hold no words but names, so they need no language.
//!
//! Discord shows a picture about 300 pixels wide on a phone, and the layouts are made for that.

mod animation;
mod bracket;
mod canvas;
mod chart;
mod pieces;
mod scene;
mod trend;

pub use animation::gif;
pub use bracket::bracket;
pub use canvas::lettering;
pub use chart::chart;
pub use scene::Scene;
pub use trend::trend;
