//! Keeps one message up to date in the DM of each spectator, with the requests that players can spare.

use std::sync::Arc;

use super::Delivery;
use super::state::{MatchDelivery, SpectatorState};
use crate::discord::api::{ApiError, SendRoute, SentMessage, code};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, WatchMode};
use crate::matches::{ChannelId, Match, MatchId, Snowflake, UserId};
use crate::store::{Spectator, StoreFailed};

pub enum WatchOutcome {
    /// They are sent nothing until the key is given to [`Delivery::update_spectator`].
    Added(SpectatorKey),
    Already,
    Full,
}

/// One spectator of one match. Pressing **Watch** again after stopping makes a new one.
#[derive(Clone, Copy)]
pub struct SpectatorKey {
    pub(super) id: MatchId,
    user: UserId,
    since: Snowflake,
}

/// The answer to a press of **Watch**, which becomes their view if no DM reaches them.
pub struct WatchReply {
    pub sent: SentMessage,
    pub can_attach: bool,
}

impl SpectatorKey {
    fn find(self, delivery: &mut MatchDelivery) -> Option<&mut SpectatorState> {
        delivery.spectators.list.iter_mut().map(|each| &mut each.state).find(|each| each.since == self.since)
    }
}

/// The spectators who are behind and have no worker. Each is marked as having one.
pub fn take_behind(state: &Match, delivery: &mut MatchDelivery) -> impl Iterator<Item = SpectatorKey> {
    delivery.spectators.list.iter_mut().filter_map(|Spectator { user, state: spectator }| {
        let is_behind = !spectator.is_busy && spectator.shown < Some(state.progress());
        spectator.is_busy |= is_behind;
        is_behind.then_some(SpectatorKey { id: state.id, user: *user, since: spectator.since })
    })
}

impl Delivery {
    /// Adds a spectator. They are about to be told that they are watching, so that is saved first.
    pub async fn add_spectator(
        &self,
        id: MatchId,
        user: UserId,
        since: Snowflake,
    ) -> Result<WatchOutcome, StoreFailed> {
        let outcome = self.states.edit(id, |delivery| {
            let list = &mut delivery.spectators.list;
            if list.iter().any(|spectator| spectator.user == user) {
                return WatchOutcome::Already;
            }
            if list.len() >= self.spectators_per_match {
                return WatchOutcome::Full;
            }
            let state = SpectatorState { since, message: None, shown: None, replaced: None, is_busy: true };
            list.push(Spectator { user, state });
            WatchOutcome::Added(SpectatorKey { id, user, since })
        });
        let is_added = matches!(outcome, WatchOutcome::Added(_));
        let is_listed = || {
            self.states
                .edit_in_memory(id, |delivery| delivery.spectators.list.iter().any(|each| each.user == user))
        };
        // The save of an earlier press may still be waiting, and takes them off the list if it fails.
        if !matches!(outcome, WatchOutcome::Full) && (self.save_now(&[id]).await.is_err() || !is_listed()) {
            if is_added {
                self.states.remove_spectator(user, Some(id));
            }
            return Err(StoreFailed);
        }
        if is_added {
            self.recent.note_watching(user, id, since);
        }
        Ok(outcome)
    }

    /// Removes a spectator, and gives their live message if this replica has it. They ask from their DM, so another
    /// replica may be the one that has them.
    pub async fn remove_spectator(&self, id: MatchId, user: UserId) -> Option<SentMessage> {
        self.recent.forget(user, Some(id));
        if !self.ownership(&*self.live.get(id)?).channels {
            let _ = self.store.remove_spectator(user, id).await;
            return None;
        }
        let removed = self
            .states
            .edit(id, |delivery| delivery.spectators.list.extract_if(.., |each| each.user == user).last())?;
        let _ = self.save_now(&[id]).await;
        removed.state.message
    }

    /// Drops from memory a spectator whom the store no longer has, in one match or in all.
    pub fn forget_spectator(&self, user: UserId, id: Option<MatchId>) {
        self.recent.forget(user, id);
        self.states.remove_spectator(user, id);
    }

    /// What a spectator sees of the match now.
    pub fn spectator_view(&self, state: &Match, user: UserId, can_attach: bool, mode: WatchMode) -> Message {
        let options = self.renderer.for_person(user).with_files(can_attach);
        let message = messages::spectate(options, &self.live.view(state), mode);
        self.states.edit_in_memory(state.id, |MatchDelivery { spectators_picture: picture, .. }| {
            if picture.0 != Some(state.progress()) {
                *picture = (Some(state.progress()), None);
            }
            message.sharing(&mut picture.1)
        })
    }
}

pub async fn run(service: Arc<Delivery>, key: SpectatorKey, reply: Option<WatchReply>) {
    let (SpectatorKey { id, user, since }, states) = (key, &service.states);
    let mut worker = Worker { service: &service, key, dm: None, may_have_posted: reply.is_none() };
    let mut failures = 0;
    while let Err(failure) = worker.show().await {
        tracing::debug!(match_id = id.0, %failure, "a spectator was not updated");
        let Some(wait) = failure.retry_after(failures) else {
            service.recent.forget(user, Some(id));
            states.edit(id, |delivery| delivery.spectators.list.retain(|each| each.state.since != since));
            if let Some((WatchReply { sent, can_attach }, state)) = reply.zip(service.live.get(id)) {
                let view = service.spectator_view(&state, user, can_attach, WatchMode::DmsClosed);
                let _ = service.sender.edit(&sent, &view).await;
            }
            break;
        };
        tokio::time::sleep(wait).await;
        failures += 1;
    }
    states.edit_in_memory(id, |delivery| key.find(delivery).map(|spectator| spectator.is_busy = false));
}

struct Worker<'a> {
    service: &'a Delivery,
    key: SpectatorKey,
    dm: Option<ChannelId>,
    /// A post may have arrived unconfirmed. Its nonce then gives back that message, with an older position.
    may_have_posted: bool,
}

impl Worker<'_> {
    /// Sends the view. It is made only when the budget allows, so that all the moves until then take one edit.
    async fn show(&mut self) -> Result<(), ApiError> {
        let (Delivery { live, rest, renderer, sender, states, .. }, key) = (self.service, self.key);
        let SpectatorKey { id, user, .. } = key;
        let their_message =
            || states.edit_in_memory(id, |delivery| Some(key.find(delivery)?.message.clone()));
        if matches!(their_message(), Some(None)) && self.dm.is_none() {
            rest.dm_budget.wait().await;
            self.dm = Some(rest.open_dm(user).await?);
        }
        rest.transport.budget.wait().await;
        let Some((sent, state)) = their_message().zip(live.get(id)) else { return Ok(()) };

        let view = self.service.spectator_view(&state, user, true, WatchMode::Dm);
        let mut shown = Some(state.progress());
        let sent = match (sent, self.dm) {
            (Some(sent), _) => match sender.message(&view, [SendRoute::Edit(&sent)]).send().await {
                // Someone who deleted the message has stopped watching. Anyone else is sent a new one.
                Err(failure @ ApiError::Refused { .. }) if !failure.has_code(code::UNKNOWN_MESSAGE) => {
                    let give_up = |state: &mut SpectatorState| {
                        (state.message, state.replaced) = (None, Some(sent.snowflake()));
                    };
                    states.edit(id, |delivery| key.find(delivery).map(give_up));
                    (self.dm, self.may_have_posted) = (Some(sent.channel()), false);
                    return Box::pin(self.show()).await;
                }
                outcome => outcome?,
            },
            (None, Some(dm)) => {
                let replaced = states.edit_in_memory(id, |delivery| key.find(delivery)?.replaced);
                // Unsaved, a crash would leave the new message below the old one, which would go on being edited.
                if replaced.is_some() && self.service.save_now(&[id]).await.is_err() {
                    return Err(ApiError::Unsure("the store is down".to_owned()));
                }
                shown = shown.filter(|_| !std::mem::replace(&mut self.may_have_posted, true));
                let nonce = &format!("{:x}w", replaced.unwrap_or(key.since).0);
                sender.message(&view, [SendRoute::Post { channel: dm, nonce }]).send().await?
            }
            (None, None) => return Ok(()),
        };
        let keep = |state: &mut SpectatorState| (state.message, state.shown) = (Some(sent.clone()), shown);
        if states.edit(id, |delivery| key.find(delivery).map(keep)).is_none() {
            // They stopped watching while this edit was in flight, and it may have overwritten the message that
            // says so.
            let stopped = messages::watch_stopped(renderer.for_person(user).language, id);
            let _ = sender.edit(&sent, &stopped).await;
        }
        Ok(())
    }
}
