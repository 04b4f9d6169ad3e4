//! The computer's part in a crew game, for which it shares the threads that it has for matches.

use super::LiveMatches;
use crate::crew::Crew;
use crate::opponent::choose;
use crate::store::StoreFailed;

impl LiveMatches {
    /// Closes a game's round if that is due, and gives the game as it then stands. The computer's shot does not depend
    /// on the crew's, so it is chosen first, and both are saved together.
    pub async fn close_round(&self, game: Crew) -> Result<Crew, StoreFailed> {
        if !game.is_closing(self.clock.game.now()) {
            return Ok(game);
        }
        let ((clues, seed), level) = (game.computers_clues(), game.terms.level);
        let reply =
            self.search_pool.run(move |effort| choose(&clues, 1, level, seed, effort).cells.pop()).await;
        Ok(self.store.close_round(game.setup.id, game.round(), reply.flatten()).await?.unwrap_or(game))
    }
}
