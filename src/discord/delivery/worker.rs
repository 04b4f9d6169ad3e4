//! Carries out one planned task, and records what came of it.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::dm_context::{TIME_TO_NOTICE, TIME_TO_READ};
use super::plan::{ConsoleUpdate, Dm, Post, SendBy, Task};
use super::shown::{DmKind, Notice};
use super::{Audience, Delivery, MessageKind, membership};
use crate::discord::api::{ApiError, FEW_TRIES, PostError, SendRoute, SentMessage, code, with_retries};
use crate::discord::ui::BoardId;
use crate::game::Side;
use crate::matches::{GameTime, Match, MatchId, MoveReason, PlaySite, Progress, Venue, Via};
use crate::metrics::METRICS;

/// How many failures, about an hour's, give time back. A channel that never recovers cannot keep a match alive.
const MOST_FAILURES_REFUNDED: u32 = 125;
/// How long opening a thread may take. It is bounded because the players get their fleets only afterwards.
const THREAD_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a tournament's DM gives way to others. Those of 64 players take less.
const DM_BUDGET_TIMEOUT: Duration = Duration::from_mins(2);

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
        match task {
            Task::Post(post) if post.is_temporary => self.post(post).await,
            Task::Post(post) => _ = overtaken.run_until_cancelled(self.post(post)).await,
            Task::Dm(dm) => _ = overtaken.run_until_cancelled(self.dm(dm)).await,
            Task::OpenThread(card, name) => self.open_thread(card.as_ref(), &name).await,
            Task::StartClock => self.start_clock().await,
            Task::Console(update) => self.console(update).await,
            Task::CheckMember(side, _) => {
                _ = membership::check(&self.service, self.id, side, self.progress).await;
            }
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
            (cursor.sending, cursor.is_posting) = (None, false);
            let is_caught_up = cursor.failures == 0 || overtaken.is_cancelled();
            if let Some(since) = cursor.behind_since.take_if(|_| is_caught_up) {
                METRICS.delivery_lag_seconds.observe(since.elapsed().as_secs_f64());
            }
        });
    }

    async fn post(&self, post: Post) {
        let (outcome, audience) = (self.send_post(&post).await, self.audience);
        match &outcome {
            Ok(sent) => self.service.note_message(sent, None),
            // A follow-up has no nonce, so where the channel can be posted to, that is how it is tried again.
            Err(ApiError::Unsure(_))
                if self.service.live.get(self.id).is_some_and(|state| state.venue.has_bot) =>
            {
                self.service.states.edit_in_memory(self.id, |delivery| delivery.followup_token = None);
            }
            Err(_) => {}
        }
        if self.waits_to_retry(&outcome).await {
            return;
        }
        let (rest, server) =
            (&self.service.rest, self.service.live.get(self.id).and_then(|state| state.venue.guild));
        let is_timed_out = match (&outcome, server) {
            (Err(failure), Some(server)) if failure.has_code(code::MISSING_PERMISSIONS) => {
                rest.is_timed_out(server).await
            }
            _ => false,
        };
        self.service.states.edit(self.id, |delivery| match (outcome, post.by) {
            // Discord made it ephemeral, so it is sent again some other way.
            (Ok(sent), SendBy::FollowUp(_)) if sent.is_ephemeral => delivery.followup_token = None,
            (Ok(sent), by) => {
                if matches!(by, SendBy::Channel(_)) {
                    delivery.channel_of(audience).error = None;
                }
                delivery.record(audience, post.shows, Some(sent));
            }
            // The next task says the same with no picture.
            (Err(failure), _)
                if failure.may_be_the_file() && post.message.file().is_some() && !is_timed_out =>
            {
                delivery.channel_of(audience).lacks_files = true;
            }
            (Err(failure), SendBy::FollowUp(_)) if PostError::of(&failure, true) != PostError::Locked => {
                delivery.followup_token = None;
            }
            (Err(_), SendBy::EditOnly) => delivery.channel_of(audience).card = None,

            (Err(failure), _) => {
                let channel = delivery.channel_of(audience);
                let error = if is_timed_out {
                    PostError::TimedOut
                } else {
                    channel.cause(&failure, audience == Audience::Thread, self.service.clock.now())
                };
                channel.error = Some((error, self.progress));
            }
        });
    }

    async fn send_post(&self, post: &Post) -> Result<SentMessage, ApiError> {
        let anew = match &post.by {
            SendBy::Channel(channel) => Some(SendRoute::Post { channel: *channel, nonce: &post.nonce }),
            SendBy::FollowUp(token) => Some(SendRoute::FollowUp { token, is_ephemeral: false }),
            SendBy::EditOnly => None,
        };
        let routes = post.replaces.as_ref().map(SendRoute::Edit).into_iter().chain(anew);
        self.service.sender.message(&post.message, routes).send().await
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
            let outcome = sender
                .message(&message, [SendRoute::FollowUp { token: &token?, is_ephemeral: true }])
                .send()
                .await;
            is_file_refused =
                message.file().is_some() && outcome.as_ref().is_err_and(ApiError::may_be_the_file);
            outcome.ok()
        };
        let (sent, channel) = (sending.await, live.get(self.id).map(|state| Audience::main(state.venue)));
        states.edit_in_memory(self.id, |delivery| match (sent, channel) {
            // The next task has the same console with no picture.
            (None, Some(channel)) if is_file_refused => delivery.channel_of(channel).lacks_files = true,
            (None, _) => delivery.presence(side).lose_token(),
            (sent, _) => delivery.record(self.audience, shows, sent),
        });
    }

    async fn open_thread(&self, card: Option<&SentMessage>, name: &str) {
        let (Delivery { live, rest, states, .. }, id) = (&*self.service, self.id);
        let log = |failure: &_| tracing::debug!(match_id = id.0, %failure, "no thread was opened");
        let opening = async {
            let card = card?;
            with_retries(FEW_TRIES, || rest.open_thread(card, name)).await.inspect_err(log).ok()
        };
        let thread = tokio::time::timeout(THREAD_TIMEOUT, opening).await.ok().flatten();
        // Someone may have opened it first, and begun a match in it.
        let venue = |old: Venue| match thread.filter(|&id| live.in_channel(id).is_none()) {
            Some(thread) => Venue { site: PlaySite::Thread(thread), ..old },
            None => old.moved_to(PlaySite::Dms, MoveReason::NoThread),
        };
        match live.amend(id, |state| state.is_under_way().then(|| state.with_venue(venue(state.venue)))).await
        {
            // Resetting the cursor has the card written again, to say where the match is.
            Ok(()) => states.edit(id, |delivery| delivery.channel.cursor.handled = Some(Progress::Challenge)),
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }

    async fn start_clock(&self) {
        let live = &self.service.live;
        if live.amend(self.id, |state| state.with_clock_started(self.service.clock.game.now())).await.is_err()
        {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn dm(&self, dm: Dm) {
        let (side, kind, mut shows) = (dm.side, dm.kind, dm.shows.clone());
        let at = if let MessageKind::Notice(Notice { at, .. }) = shows { at } else { self.progress };
        let outcome = self.send_dm(dm, &mut shows).await;
        if self.waits_to_retry(&outcome).await {
            return;
        }
        // Only a player who has something to do, or a result to hear, is pinged in the channel instead.
        let (state, sent) = (self.service.live.get(self.id), outcome.ok().flatten());
        let matters = state.is_some_and(|state| kind.needs_attention(&state, side, at));
        self.service.states.edit(self.id, |delivery| {
            if sent.is_none() {
                delivery.dms[side].is_closed = true;
                delivery.dms[side].undelivered = matters.then_some((kind, at));
            }
            delivery.record(self.audience, shows, sent);
        });
    }

    /// Sends a DM, opening its channel if need be. `None` if their DMs are known to be closed. If it sends the
    /// brief form, it changes what that `shows`.
    async fn send_dm(&self, dm: Dm, shows: &mut MessageKind) -> Result<Option<SentMessage>, ApiError> {
        let Dm { side, to, message, brief, nonce, .. } = dm;
        let (Delivery { live, states, rest, sender, dm_contexts, .. }, id) = (&*self.service, self.id);
        let (is_closed, known, is_wanted) = states.edit_in_memory(id, |state| {
            (state.dms[side].is_closed, state.dms[side].channel, state.dms[side].wanted.is_some())
        });
        let Some(message) = message.open_for(to).filter(|_| !is_closed) else { return Ok(None) };
        // A tournament starts many matches at once, and their clocks can wait.
        if known.is_none() && live.get(id).is_some_and(|state| state.is_clock_held()) {
            let _ = tokio::time::timeout(DM_BUDGET_TIMEOUT, rest.dm_budget.wait()).await;
        }
        let channel = match known {
            Some(channel) => channel,
            None => rest.open_dm(to).await?,
        };
        states.note_dm(id, side, channel);

        let has_grid = matches!(shows, MessageKind::Console(..) | MessageKind::Panel(_));
        let must_stay_last = |other: BoardId, is_daily| {
            brief.is_some()
                && (is_daily
                    || other
                        .match_id()
                        .and_then(|id| live.get(id))
                        .is_some_and(|state| state.waits_for_user(to)))
        };
        if has_grid
            && !dm_contexts.sending(to, BoardId::Match(id), self.service.clock.now(), must_stay_last)
            && let Some(brief) = brief
        {
            *shows = MessageKind::Progress(self.progress);
            let sent = sender
                .message(&brief, [SendRoute::Post { channel, nonce: &format!("{nonce}b") }])
                .send()
                .await?;
            dm_contexts.text_arrived(to, BoardId::Match(id), sent.snowflake(), TIME_TO_NOTICE);
            return Ok(Some(sent));
        }
        let sent = sender.message(&message, [SendRoute::Post { channel, nonce: &nonce }]).send().await?;
        if has_grid {
            let time_to_read = if is_wanted { TIME_TO_READ } else { TIME_TO_NOTICE };
            dm_contexts.grid_arrived(to, BoardId::Match(id), sent.snowflake(), time_to_read);
        } else if live.get(id).is_some_and(|state| state.is_under_way()) {
            dm_contexts.text_arrived(to, BoardId::Match(id), sent.snowflake(), TIME_TO_NOTICE);
        }
        Ok(Some(sent))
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
