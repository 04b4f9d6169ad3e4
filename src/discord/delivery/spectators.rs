//! Keeps one message up to date in the DM of each spectator, with the requests that players can spare.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::MatchDelivery;
use crate::discord::api::{ApiError, SentMessage};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{self, WatchMode};
use crate::discord::ui::{File, Message};
use crate::matches::{ChannelId, EventId, Match, MatchId, Progress, UserId};
use crate::store::Write;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Crowd {
    spectators: Vec<Spectator>,
    /// They all see the same picture of a stage, so it is drawn once.
    #[serde(skip)]
    picture: (Option<Progress>, Option<Arc<File>>),
}

#[derive(Serialize, Deserialize)]
struct Spectator {
    user: UserId,
    /// Their press of **Watch**.
    since: EventId,
    message: Option<SentMessage>,
    shown: Option<Progress>,
    #[serde(skip)]
    is_busy: bool,
}

pub enum WatchOutcome {
    Admitted(SpectatorKey),
    Already,
    Full,
}

/// A new spectator, who is sent nothing until the answer to their press has been.
#[derive(Clone, Copy)]
pub struct SpectatorKey {
    id: MatchId,
    user: UserId,
    since: EventId,
}

/// The answer to a press of **Watch**, which becomes their view if no DM reaches them.
pub struct Prompt {
    pub sent: SentMessage,
    pub can_attach: bool,
}

impl Crowd {
    pub fn is_busy(&self) -> bool {
        self.spectators.iter().any(|spectator| spectator.is_busy)
    }

    pub fn remove(&mut self, user: UserId) -> bool {
        self.spectators.extract_if(.., |each| each.user == user).count() > 0
    }

    fn holder(&mut self, key: SpectatorKey) -> Option<&mut Spectator> {
        self.spectators.iter_mut().find(|spectator| spectator.since == key.since)
    }
}

/// Starts a worker for each spectator who is behind and has none.
pub(super) fn start(bot: &Arc<Bot>, state: &Match, page: &mut MatchDelivery) {
    for spectator in &mut page.crowd.spectators {
        if !spectator.is_busy && spectator.shown < Some(state.progress()) {
            spectator.is_busy = true;
            let key = SpectatorKey { id: state.id, user: spectator.user, since: spectator.since };
            bot.tasks.spawn(run(Arc::clone(bot), key, None));
        }
    }
}

impl Bot {
    pub async fn admit_spectator(&self, id: MatchId, user: UserId, since: EventId) -> WatchOutcome {
        let admission = self.ledger.write(id, |page| {
            let spectators = &mut page.crowd.spectators;
            if spectators.iter().any(|spectator| spectator.user == user) {
                return WatchOutcome::Already;
            }
            if spectators.len() >= self.spectators_per_match {
                return WatchOutcome::Full;
            }
            spectators.push(Spectator { user, since, message: None, shown: None, is_busy: true });
            WatchOutcome::Admitted(SpectatorKey { id, user, since })
        });
        if matches!(admission, WatchOutcome::Admitted(_)) {
            self.save_crowd(id).await;
        }
        admission
    }

    pub fn seat_spectator(self: &Arc<Self>, key: SpectatorKey, prompt: Option<Prompt>) {
        self.tasks.spawn(run(Arc::clone(self), key, prompt));
    }

    /// **Stop watching** is pressed in a DM, which may reach another replica than the one that has the crowd.
    pub async fn dismiss_spectator(&self, id: MatchId, user: UserId) {
        let Some(state) = self.arena.get(id) else { return };
        if !self.replica.ownership(state.venue).channels {
            let _ = self.store.write(Write::Dismiss(user, Some(id))).await;
        } else if self.ledger.write(id, |page| page.crowd.remove(user)) {
            self.save_crowd(id).await;
        }
    }

    /// At once, as it is about to be confirmed. If that fails, it is saved with the rest of the ledger.
    async fn save_crowd(&self, id: MatchId) {
        let _ = self.save_pages(&[id]).await;
    }

    /// What a spectator sees of the match now.
    pub fn spectators_view(&self, state: &Match, user: UserId, can_attach: bool, mode: WatchMode) -> Message {
        let message = messages::spectate(self.options_for(user, can_attach), &self.view(state), mode);
        self.ledger.with(state.id, |page| {
            let picture = &mut page.crowd.picture;
            if picture.0 != Some(state.progress()) {
                *picture = (Some(state.progress()), None);
            }
            message.sharing(&mut picture.1)
        })
    }
}

async fn run(bot: Arc<Bot>, key: SpectatorKey, prompt: Option<Prompt>) {
    let SpectatorKey { id, user, since } = key;
    let mut worker = Worker { bot: &bot, key, dm: None, may_have_posted: prompt.is_none() };
    let mut failures = 0;
    while let Err(failure) = worker.show().await {
        tracing::debug!(match_id = id.0, %failure, "a spectator was not updated");
        let Some(wait) = failure.retry_after(failures) else {
            bot.ledger.write(id, |page| page.crowd.spectators.retain(|each| each.since != since));
            if let Some((Prompt { sent, can_attach }, state)) = prompt.zip(bot.arena.get(id)) {
                let _ = bot
                    .rest
                    .edit(&sent, &bot.spectators_view(&state, user, can_attach, WatchMode::DmsClosed))
                    .await;
            }
            break;
        };
        tokio::time::sleep(wait).await;
        failures += 1;
    }
    bot.ledger.with(id, |page| page.crowd.holder(key).map(|spectator| spectator.is_busy = false));
    bot.deliver(id);
}

struct Worker<'a> {
    bot: &'a Bot,
    key: SpectatorKey,
    dm: Option<ChannelId>,
    /// Then the nonce gives back that first message, which may show an older stage.
    may_have_posted: bool,
}

impl Worker<'_> {
    /// The message is made only when its turn comes, so that all the moves until then take one edit.
    async fn show(&mut self) -> Result<(), ApiError> {
        let (bot, key @ SpectatorKey { id, user, since }) = (self.bot, self.key);
        let rest = &bot.rest;
        let their_message = || bot.ledger.with(id, |page| Some(page.crowd.holder(key)?.message.clone()));
        if matches!(their_message(), Some(None)) && self.dm.is_none() {
            rest.dm_budget.wait().await;
            self.dm = Some(rest.open_dm(user).await?);
        }
        rest.transport.budget.wait().await;
        let Some((sent, state)) = their_message().zip(bot.arena.get(id)) else { return Ok(()) };

        let (message, mut shown) =
            (bot.spectators_view(&state, user, true, WatchMode::Dm), Some(state.progress()));
        let sent = match (sent, self.dm) {
            (Some(sent), _) => rest.edit(&sent, &message).await.map(|()| sent)?,
            (None, Some(dm)) => {
                shown = shown.filter(|_| !std::mem::replace(&mut self.may_have_posted, true));
                rest.post(dm, &message, &format!("{:x}w", since.0)).await?
            }
            (None, None) => return Ok(()),
        };
        let keep =
            |spectator: &mut Spectator| (spectator.message, spectator.shown) = (Some(sent.clone()), shown);
        if bot.ledger.write(id, |page| page.crowd.holder(key).map(keep)).is_none() {
            // They stopped while this was on its way, and it may have undone the message that says so.
            let _ =
                rest.edit(&sent, &messages::watch_stopped(bot.options_for(user, false).language, id)).await;
        }
        Ok(())
    }
}
