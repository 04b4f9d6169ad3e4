//! Loads, saves and forgets delivery states.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashSet;

use super::Delivery;
use super::plan::Ownership;
use super::state::MatchDelivery;
use crate::game::Side;
use crate::matches::{GameTime, Match, MatchId, Progress, UserId};
use crate::store::{StoreFailed, StoredMatch};

/// Where the bot can only reply, how long an ending that it could not post waits for a token.
const ENDING_WAITS_FOR_TOKEN: Duration = Duration::from_hours(7 * 24);
/// How many states one save takes, which bounds the wait of a move that arrives meanwhile.
const MATCHES_A_SAVE: usize = 512;

impl Delivery {
    /// Loads the state of a match that is new to this process, and merges in another replica's copy. Says
    /// whether there was such a copy. Call it before `LiveMatches` has the match, or a blank state could be
    /// delivered from. JSON that cannot be read is blank, and its audiences are shown the match again.
    pub fn apply_stored(&self, stored: &StoredMatch) -> bool {
        let (ownership, is_new) = (self.ownership(&stored.state), self.live.get(stored.state.id).is_none());
        let read = |text: &str| serde_json::from_str::<MatchDelivery>(text).ok();
        let note_spectators = |delivery: &MatchDelivery| {
            for spectator in &delivery.spectators.list {
                self.recent.note_watching(spectator.user, stored.state.id, self.clock.now());
            }
        };
        let mut delivery = self.states.by_match.entry(stored.state.id).or_insert_with(|| {
            let mut delivery = read(stored.cursors()).filter(|_| is_new).unwrap_or_default();
            if let Some(own) = read(stored.dm_cursors()).filter(|_| is_new && ownership.dms) {
                delivery.restore_dms(own);
            }
            note_spectators(&delivery);
            if !ownership.channels {
                (delivery.spectators, delivery.grids, delivery.notices) = Default::default();
            }
            delivery.grids.shrink_to_fit();
            Box::new(delivery)
        });
        match (ownership.channels, ownership.dms) {
            (true, false) => read(stored.dm_cursors()).map(|theirs| delivery.merge_dms(&theirs)).is_some(),
            (false, true) => read(stored.cursors())
                .inspect(note_spectators)
                .map(|theirs| delivery.merge_channels(theirs))
                .is_some(),
            _ => false,
        }
    }

    /// Saves what has been shown since last time, and lets delivered matches leave memory. It can wait:
    /// after a crash, a cursor that is behind repeats a message, and never omits one.
    pub async fn save(&self) {
        let states = &self.states;
        let (waiting, done): (Vec<_>, Vec<_>) =
            take_all(&states.delivered).into_iter().partition(|&id| self.awaits_token(id));
        insert_all(&states.awaiting_token, waiting);
        let unsaved = take_all(&states.unsaved);
        if self.save_now(&unsaved).await.is_err() {
            insert_all(&states.unsaved, unsaved);
        }
        if !done.is_empty() && self.store.mark_delivered(done.clone()).await.is_err() {
            insert_all(&states.delivered, done);
        } else if !self.store.is_shared() {
            // A replica forgets them only when it polls this change, so that no earlier poll can bring one back.
            for id in done {
                self.live.forget(id);
            }
        }
    }

    /// Saves the columns that this replica owns.
    pub(super) async fn save_now(&self, ids: &[MatchId]) -> Result<(), StoreFailed> {
        let json = |id| serde_json::to_string(&**self.states.by_match.get(&id)?).ok();
        let row = |&id: &MatchId| match self.ownership(&*self.live.get(id)?) {
            Ownership { channels: true, dms } => Some((id, Some(json(id)?), dms.then(String::new))),
            Ownership { dms, .. } => Some((id, None, Some(json(id).filter(|_| dms)?))),
        };
        for some in ids.chunks(MATCHES_A_SAVE) {
            let rows: Arc<[_]> = some.iter().filter_map(row).collect();
            if !rows.is_empty() {
                self.store.save_deliveries(rows).await?;
            }
        }
        Ok(())
    }

    /// Removes a person as a spectator, and their DM from the matches that they `played`.
    pub async fn forget_person(&self, person: UserId, played: Vec<Match>) -> Result<(), StoreFailed> {
        self.forget_spectator(person, None);
        self.dm_contexts.forget(person);
        for state in played {
            let is_theirs = |&side: &Side| state.player(side).is_some_and(|player| player.id == person);
            for side in Side::BOTH.into_iter().filter(is_theirs) {
                self.states.edit(state.id, |delivery| {
                    let dm = &mut delivery.dms[side];
                    (dm.channel, dm.panels, dm.replaced, dm.undelivered, dm.latest) = Default::default();
                    if let Some(presence) = &mut delivery.presence {
                        presence.players[side].lose_token();
                    }
                });
            }
        }
        self.save_now(&self.states.unsaved.iter().map(|id| *id).collect::<Vec<_>>()).await
    }

    /// Drops what is kept of matches and people that are gone, and checks again on endings that await a token.
    pub fn sweep(&self) {
        self.states.by_match.retain(|&id, _| self.live.get(id).is_some());
        insert_all(&self.states.delivered, take_all(&self.states.awaiting_token));
        self.recent.sweep(self.clock.now(), |id| self.live.get(id).is_some());
        self.dm_contexts.retain(|user| !self.live.of_player(user).is_empty());
    }

    /// Whether a finished match still owes its ending to a place where the bot can only reply.
    fn awaits_token(&self, id: MatchId) -> bool {
        if self.live.get(id).is_none_or(|state| state.venue.has_bot || state.seats().is_none()) {
            return false;
        }
        let now = self.clock.game.now();
        self.states.edit_in_memory(id, |delivery| {
            if delivery.is_busy() || delivery.channel.cursor.handled == Some(Progress::Over) {
                return delivery.is_busy();
            }
            let since = delivery.awaiting_token_since.get_or_insert_with(|| {
                self.states.unsaved.insert(id);
                now.0
            });
            now < GameTime(*since) + ENDING_WAITS_FOR_TOKEN
        })
    }
}

fn take_all(set: &DashSet<MatchId>) -> Vec<MatchId> {
    let ids: Vec<_> = set.iter().map(|id| *id).collect();
    ids.into_iter().filter_map(|id| set.remove(&id)).collect()
}

fn insert_all(set: &DashSet<MatchId>, ids: Vec<MatchId>) {
    for id in ids {
        set.insert(id);
    }
}
