use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{OnceCell, Semaphore};

use super::message::File;
use crate::game::Replay;
use crate::matches::MatchId;
use crate::render;

/// Replays that are kept or wait to be drawn. A crowd asks for the same one, which is drawn once.
const KEPT: usize = 8;

type Reel = Arc<OnceCell<Option<Arc<File>>>>;

/// Draws replays one at a time and apart from the painter, so that no shot's picture waits for one.
pub struct Films {
    reels: Mutex<VecDeque<(MatchId, Reel)>>,
    camera: Arc<Semaphore>,
}

impl Films {
    pub fn new() -> Self {
        Self { reels: Mutex::default(), camera: Arc::new(Semaphore::new(1)) }
    }

    /// `None` while too many are waiting.
    pub fn order(
        &self,
        id: MatchId,
        replay: Replay,
    ) -> Option<impl Future<Output = Option<Arc<File>>> + use<>> {
        let (reel, camera) = (self.reel(id)?, Arc::clone(&self.camera));
        let draw = async move || {
            let _camera = camera.acquire().await.ok()?;
            let gif = tokio::task::spawn_blocking(move || render::gif(&replay)).await.ok()??;
            Some(Arc::new(File::ready(format!("battleship-{id}.gif"), gif)))
        };
        Some(async move { reel.get_or_init(draw).await.clone() })
    }

    fn reel(&self, id: MatchId) -> Option<Reel> {
        let mut reels = self.reels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, reel)) = reels.iter().find(|(each, _)| *each == id) {
            return Some(Arc::clone(reel));
        }
        if reels.len() == KEPT {
            let unwanted = reels.iter().position(|(_, reel)| Arc::strong_count(reel) == 1)?;
            reels.remove(unwanted);
        }
        reels.push_back((id, Reel::default()));
        reels.back().map(|(_, reel)| Arc::clone(reel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_so_many_replays_wait_and_a_crowd_for_one_counts_once() {
        let films = Films::new();
        let mut waiting: Vec<_> = (0..).take(KEPT).map(|id| films.reel(MatchId(id)).unwrap()).collect();
        assert!(films.reel(MatchId(99)).is_none());
        assert!(Arc::ptr_eq(&films.reel(MatchId(0)).unwrap(), &waiting[0]));
        waiting.pop();
        assert!(films.reel(MatchId(99)).is_some());
    }
}
