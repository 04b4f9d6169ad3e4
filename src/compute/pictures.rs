use std::num::NonZeroUsize;
use std::sync::Arc;

use tokio::sync::Semaphore;

/// How many pictures may queue for each core. At up to 20 ms each, all are drawn inside Discord's deadline.
const WAITING_PER_CORE: usize = 32;

/// Draws pictures off the async threads, one for each core at a time.
pub struct PicturePool {
    cores: usize,
    /// Each picture that is waiting or being drawn holds a clone.
    permits: Arc<Semaphore>,
}

impl PicturePool {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { cores, permits: Arc::new(Semaphore::new(cores)) }
    }

    /// Whether the queue has room. While it has none, messages are made without pictures.
    pub fn has_room(&self) -> bool {
        Arc::strong_count(&self.permits) <= self.cores * WAITING_PER_CORE
    }

    pub async fn draw(&self, draw: impl FnOnce() -> Option<Vec<u8>> + Send + 'static) -> Option<Vec<u8>> {
        let permit = Arc::clone(&self.permits).acquire_owned().await.ok()?;
        let drawing = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            draw()
        });
        drawing.await.ok()?
    }
}
