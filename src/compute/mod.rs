//! Bounded CPU work, off the async threads.

mod jobs;
mod opponent;
mod pictures;

pub use jobs::Shelf;
pub use opponent::Thinker;
pub use pictures::Painter;
