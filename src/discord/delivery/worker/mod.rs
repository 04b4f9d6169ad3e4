//! Carries out one planned task, and records what came of it.

mod dm;
mod post;
mod thread;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::plan::{ConsoleUpdate, Dm, Post, Task};
use super::shown::DmKind;
use super::{Audience, Delivery, MessageKind};
use crate::discord::api::{ApiError, FEW_TRIES, SendRoute, with_retries};
use crate::game::Side;
use crate::matches::{GameTime, Match, MatchId, Progress, Via};
use crate::metrics::METRICS;

/// How many failures, about an hour's, give time back. A channel that never recovers cannot keep a match alive.
const MOST_FAILURES_REFUNDED: u32 = 125;

pub struct Worker {
    pub service: Arc<Delivery>,
    pub id: MatchId,
    pub audience: Audience,
    /// How far the match had come when the task was planned.
    pub progress: Progress,
}

impl Worker {
    /// Carries out the task. `overtaken` is cancelled if a reply shows the audience more first.
    pub async fn run(self, task: Task, overtaken: CancellationToken) {
        let began = self.service.clock.game.now();
        let announces_turn = matches!(
            task,
            Task::Post(Post { shows: MessageKind::Grid(_), replaces: None, .. })
                | Task::Dm(Dm { kind: DmKind::Update, .. })
        );
        // The long ones are boxed, as every worker is as big as its biggest step.
        match task {
            Task::Post(post) if post.is_temporary => Box::pin(self.post(post)).await,
            Task::Post(post) => _ = overtaken.run_until_cancelled(Box::pin(self.post(post))).await,
            Task::Dm(dm) => _ = overtaken.run_until_cancelled(Box::pin(self.dm(dm))).await,
            Task::OpenThread(card, name) => Box::pin(self.open_thread(card.as_ref(), &name)).await,
            Task::ArchiveThreadSoon(thread) => {
                _ = with_retries(FEW_TRIES, || self.service.rest.archive_thread_soon(thread)).await;
            }
            Task::FindNewest(channel, event) => self.find_newest(channel, event).await,
            Task::StartClock => self.start_clock().await,
            Task::Console(update) => self.console(update).await,

            Task::Remove(sent) => {
                if let Err(failure) = with_retries(FEW_TRIES, || self.service.rest.delete(&sent)).await {
                    tracing::debug!(match_id = self.id.0, %failure, "an old private message stays");
                }
            }
            Task::Correct(sent, message) => {
                if let Err(failure) = self.service.sender.edit(&sent, &message).await {
                    tracing::debug!(match_id = self.id.0, %failure, "an old message stays as it was");
                }
            }
        }
        if announces_turn && matches!(self.progress, Progress::Turn(_)) {
            self.give_back_time(began).await;
        }
        self.service.states.edit(self.id, |delivery| {
            let cursor = delivery.cursor(self.audience);
            (cursor.sending, cursor.is_posting, cursor.is_sending_console) = (None, false, false);
            let is_caught_up = cursor.failures == 0 || overtaken.is_cancelled();
            if let Some(since) = cursor.behind_since.take_if(|_| is_caught_up) {
                METRICS.delivery_lag_seconds.observe(since.elapsed().as_secs_f64());
            }
        });
    }

    async fn console(&self, ConsoleUpdate { side, to, message, replaces, token, shows }: ConsoleUpdate) {
        let Delivery { live, sender, states, .. } = &*self.service;
        let mut is_file_refused = false;
        let sending = async {
            let message = message.open_for(to)?;
            if let Some(old) = replaces
                && sender.edit(&old, &message).await.is_ok()
            {
                return Some(old);
            }
            let route = SendRoute::FollowUp { token: &token?, is_ephemeral: true };
            let outcome = sender.message(&message, [route]).send().await;
            is_file_refused =
                message.file().is_some() && outcome.as_ref().is_err_and(ApiError::may_be_the_file);
            outcome.ok()
        };
        let (sent, channel) = (sending.await, live.get(self.id).map(|state| Audience::main(state.venue)));
        states.edit_in_memory(self.id, |delivery| match (sent, channel) {
            // The next task has the same console with no picture.
            (None, Some(channel)) if is_file_refused => {
                delivery.channel_of(channel).lacks_files = true;
                delivery.cursor(self.audience).is_console_stale = true;
            }
            // A reply has begun meanwhile, with a token of its own.
            (None, _) if delivery.cursor(self.audience).is_console_stale => {}
            (None, _) => delivery.presence(side).lose_token(),
            (sent, _) => delivery.record_task(self.audience, shows, sent),
        });
    }

    async fn start_clock(&self) {
        let live = &self.service.live;
        if live.amend(self.id, |state| state.with_clock_started(self.service.clock.game.now())).await.is_err()
        {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// Extends the turn by the time that its message has spent failing.
    async fn give_back_time(&self, since: GameTime) {
        let Delivery { live, states, .. } = &*self.service;
        let lost = self.service.clock.game.now().since(since);
        let failures = states.edit_in_memory(self.id, |delivery| delivery.cursor(self.audience).failures);
        let is_for_the_mover = |state: &Match| match self.audience {
            Audience::Player(side) | Audience::Console(side) => state.waits_for(side),
            Audience::Channel | Audience::Thread => Side::BOTH.into_iter().any(|side| {
                state.waits_for(side) && state.seats().is_some_and(|seats| seats[side].via == Via::Channel)
            }),
        };
        if (1..=MOST_FAILURES_REFUNDED).contains(&failures) && lost > Duration::from_millis(900) {
            let postpone = |state: &Match| state.postponed(self.progress, lost).filter(is_for_the_mover);
            let _ = live.amend(self.id, postpone).await;
        }
    }

    /// Waits out a failure that may pass, and says whether it did. The message is then planned afresh.
    async fn waits_to_retry<T>(&self, outcome: &Result<T, ApiError>) -> bool {
        let Self { id, audience, .. } = *self;
        let wait = self.service.states.edit_in_memory(id, |delivery| {
            let failures = &mut delivery.cursor(audience).failures;
            let wait = outcome.as_ref().err().and_then(|failure| failure.retry_after(*failures));
            *failures = if wait.is_some() { failures.saturating_add(1) } else { 0 };
            wait
        });
        let Err(failure) = outcome else { return false };
        tracing::debug!(match_id = id.0, ?audience, %failure, ?wait, "a message was not delivered");
        if let Some(wait) = wait {
            tokio::time::sleep(wait).await;
        }
        wait.is_some()
    }
}
