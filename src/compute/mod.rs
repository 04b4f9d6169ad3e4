//! Bounded CPU work, off the async threads.

mod cache;
mod jobs;
mod opponent;
mod pictures;
mod slots;

pub use cache::JobCache;
pub use jobs::Jobs;
pub use opponent::SearchPool;
pub use pictures::PicturePool;
pub use slots::{Full, Slot, Slots};
