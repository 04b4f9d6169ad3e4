//! Runs one errand, and writes what came of it in the ledger.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::plan::{SendBy, Task};
use super::{Audience, Shows};
use crate::discord::api::{ApiError, FEW_TRIES, PostError, SentMessage, code, with_retries};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::DmKind;
use crate::discord::ui::{Message, Private};
use crate::game::Side;
use crate::matches::{EventId, GameTime, Match, MatchId, Progress, Site, UserId, Via};
use crate::metrics::METRICS;

/// About an hour's worth, so that a channel which never recovers cannot keep its match alive.
const FAILURES_MADE_UP_FOR: u32 = 125;

/// The players get their fleets only after this, so a thread that takes longer is given up.
const THREAD_PATIENCE: Duration = Duration::from_secs(15);

pub(super) async fn run(
    bot: Arc<Bot>,
    id: MatchId,
    audience: Audience,
    task: Task,
    overtaken: CancellationToken,
) {
    let worker = Worker { bot: &bot, id, audience };
    let (began, awaited) = (bot.arena.clock.now(), task.awaited_turn());
    match task {
        Task::Post { by, over, message, shows, progress, nonce } => {
            let attempt = async {
                let outcome = worker.post(&by, over, &message, &nonce).await;
                if !worker.waits_to_retry(&outcome).await {
                    bot.ledger.write(id, |page| match (outcome, by) {
                        // Discord hid it, so it is said again after the next press.
                        (Ok(sent), SendBy::FollowUp(_)) if sent.is_ephemeral => page.followup_token = None,
                        (Ok(sent), by) => {
                            if let (SendBy::FollowUp(_), Some((_, left))) = (by, &mut page.followup_token) {
                                *left = left.saturating_sub(1);
                            }
                            page.wall(audience).trouble = None;
                            page.record(audience, shows, Some(sent));
                        }
                        (Err(_), SendBy::FollowUp(_)) => page.followup_token = None,
                        (Err(_), SendBy::EditOnly) => page.wall(audience).card = None,
                        // The next errand says the same on paper.
                        (Err(failure), _)
                            if failure.has_code(code::MISSING_PERMISSIONS) && message.file().is_some() =>
                        {
                            page.wall(audience).lacks_files = true;
                        }
                        (Err(failure), _) => {
                            let wall = page.wall(audience);
                            let is_thread = wall.is_thread || audience == Audience::Thread;
                            wall.trouble = Some((PostError::behind(&failure, is_thread), progress));
                        }
                    });
                }
            };
            overtaken.run_until_cancelled(attempt).await;
        }
        Task::Dm { side, to, message, kind, progress, nonce } => {
            let attempt = async {
                let outcome = worker.dm(side, to, message, &nonce).await;
                if !worker.waits_to_retry(&outcome).await {
                    worker.record_dm(side, kind, progress, outcome.ok().flatten());
                }
            };
            overtaken.run_until_cancelled(attempt).await;
        }
        Task::OpenThread { card, name } => worker.open_thread(card.as_ref(), &name).await,
        Task::RetireCard { card, message } => worker.retire(&card, &message).await,
        Task::RetirePanel { panel, owner, message } => {
            if let Some(message) = message.open_for(owner) {
                worker.retire(&panel, &message).await;
            }
        }
    }
    if let Some(progress) = awaited {
        worker.give_back_time(progress, began).await;
    }
    bot.ledger.write(id, |page| {
        let lane = page.lane(audience);
        lane.sending = None;
        if let Some(since) = lane.behind_since.take_if(|_| lane.failures == 0 || overtaken.is_cancelled()) {
            METRICS.delivery_lag_seconds.observe(since.elapsed().as_secs_f64());
        }
    });
    bot.deliver(id);
}

struct Worker<'a> {
    bot: &'a Bot,
    id: MatchId,
    audience: Audience,
}

impl Worker<'_> {
    async fn post(
        &self,
        by: &SendBy,
        over: Option<SentMessage>,
        message: &Message,
        nonce: &str,
    ) -> Result<SentMessage, ApiError> {
        let rest = &self.bot.rest;
        if let Some(sent) = over {
            match rest.edit(&sent, message).await {
                // Most likely deleted, so a new message takes its place.
                Err(ApiError::Refused { .. }) => {}
                outcome => return outcome.map(|()| sent),
            }
        }
        match by {
            SendBy::Channel(channel) => rest.post(*channel, message, nonce).await,
            SendBy::FollowUp(interaction) => rest.follow_up(interaction, message, false).await,
            SendBy::EditOnly => Err(ApiError::Refused { status: 404, code: 0 }),
        }
    }

    async fn open_thread(&self, card: Option<&SentMessage>, name: &str) {
        let Self { bot, id, .. } = *self;
        let opening = async {
            let card = card?;
            let opened = with_retries(FEW_TRIES, || bot.rest.open_thread(card, name)).await;
            opened
                .inspect_err(|failure| tracing::debug!(match_id = id.0, %failure, "no thread was opened"))
                .ok()
        };
        let thread = tokio::time::timeout(THREAD_PATIENCE, opening).await.ok().flatten();
        // Someone may have opened it first, and begun a match in it.
        let site =
            thread.filter(|&thread| bot.arena.in_channel(thread).is_none()).map_or(Site::Dms, Site::Thread);
        match bot.arena.amend(id, |state| state.is_under_way().then(|| state.moved_to(site))).await {
            // So that the card is written again, to say where.
            Ok(()) => bot.ledger.write(id, |page| page.origin.lane.shown = Some(Progress::Challenge)),
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }

    /// `None` if their DMs are known to be closed.
    async fn dm(
        &self,
        side: Side,
        to: UserId,
        message: Private,
        nonce: &str,
    ) -> Result<Option<SentMessage>, ApiError> {
        let Bot { ledger, rest, dm_contexts, .. } = self.bot;
        let (is_closed, known) =
            ledger.with(self.id, |page| (page.inboxes[side].is_closed, page.inboxes[side].dm));
        let Some(message) = message.open_for(to).filter(|_| !is_closed) else { return Ok(None) };
        let channel = match known {
            Some(channel) => channel,
            None => rest.open_dm(to).await?,
        };
        ledger.note_dm(self.id, side, channel);
        dm_contexts.notifying(to, self.id);
        let sent = rest.post(channel, &message, nonce).await?;
        dm_contexts.notified(to, self.id, EventId(sent.id.get()));
        Ok(Some(sent))
    }

    fn record_dm(&self, side: Side, kind: DmKind, progress: Progress, sent: Option<SentMessage>) {
        let shows = match kind {
            DmKind::Reminder => Shows::Reminder(side, progress),
            DmKind::Update if progress == Progress::Placing => Shows::Panel(progress),
            DmKind::Update => Shows::Progress(progress),
        };
        // Only a player who has something to do, or a result to hear, is called in the channel.
        let matters = self
            .bot
            .arena
            .get(self.id)
            .is_some_and(|state| progress == Progress::Over || state.waits_for(side));
        self.bot.ledger.write(self.id, |page| {
            if sent.is_none() {
                page.inboxes[side].is_closed = true;
                page.inboxes[side].undelivered = matters.then_some((kind, progress));
            }
            page.record(self.audience, shows, sent);
        });
    }

    /// The time that a call to move has spent failing does not count against the player who waits for it.
    async fn give_back_time(&self, progress: Progress, since: GameTime) {
        let Self { bot, id, audience } = *self;
        let lost = Duration::from_millis(bot.arena.clock.now().0.saturating_sub(since.0));
        let failures = bot.ledger.with(id, |page| page.lane(audience).failures);
        let is_for_the_mover = |state: &Match| match audience {
            Audience::Player(side) => state.waits_for(side),
            Audience::Channel | Audience::Thread => Side::BOTH.into_iter().any(|side| {
                state.waits_for(side) && state.seats().is_some_and(|seats| seats[side].via == Via::Channel)
            }),
        };
        if (1..=FAILURES_MADE_UP_FOR).contains(&failures) && lost > Duration::from_millis(900) {
            let _ =
                bot.arena.amend(id, |state| state.postponed(progress, lost).filter(is_for_the_mover)).await;
        }
    }

    async fn retire(&self, sent: &SentMessage, message: &Message) {
        if let Err(failure) = self.bot.rest.edit(sent, message).await {
            tracing::debug!(match_id = self.id.0, %failure, "an old message keeps its buttons");
        }
    }

    /// Waits out a failure that may pass, and says whether it did. Such a message is never given up on.
    async fn waits_to_retry<T>(&self, outcome: &Result<T, ApiError>) -> bool {
        let Self { bot, id, audience } = *self;
        let wait = bot.ledger.with(id, |page| {
            let failures = &mut page.lane(audience).failures;
            let wait = outcome.as_ref().err().and_then(|failure| failure.retry_after(*failures));
            *failures = if wait.is_some() { failures.saturating_add(1) } else { 0 };
            wait
        });
        match (outcome, wait) {
            (Err(failure), Some(wait)) => {
                tracing::debug!(match_id = id.0, ?audience, %failure, "will try again");
                tokio::time::sleep(wait).await;
            }
            // Closed DMs are a player's choice, not a fault.
            (Err(failure @ ApiError::Refused { .. }), None) if !audience.is_public() => {
                tracing::debug!(match_id = id.0, ?audience, %failure, "a DM was refused");
            }
            (Err(failure), None) => {
                tracing::warn!(match_id = id.0, ?audience, %failure, "a message was not delivered");
            }
            (Ok(_), _) => {}
        }
        wait.is_some()
    }
}
