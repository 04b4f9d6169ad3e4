//! Bounded CPU work, off the async threads.

mod jobs;
mod opponent;
mod pictures;

pub use jobs::JobCache;
pub use opponent::SearchPool;
pub use pictures::PicturePool;
