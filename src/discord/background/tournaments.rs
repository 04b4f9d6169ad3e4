//! Starts tournaments and their matches, ends them, and keeps their messages up to date.
//!
//! It finds its work in the store, so it needs no memory of what came before a restart, or on another replica.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::discord::api::{ApiError, Origin, SendRoute, SentMessage, Urgency, code};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{self, RenderOptions, Standings, StandingsCopy};
use crate::live::LiveError;
use crate::matches::{Match, Snowflake, Timestamp, TournamentId};
use crate::store::{StoredTournament, TournamentWork};
use crate::tournaments::{MatchResult, Tournament, TournamentPhase};

const LOOK_EVERY: Duration = Duration::from_millis(400);
/// The least gap between two edits of one message, which shares its channel's five in five seconds with the matches.
const SHOW_EVERY: Duration = Duration::from_secs(2);
/// Discord counts refusals toward a ban, so a channel that has refused a message is left alone for this long.
const AFTER_A_REFUSAL: Duration = Duration::from_mins(1);
/// Well within the life of a nonce.
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// How long the answer that creates a tournament is given to arrive, before a post takes its place.
const ANSWER_WAIT: Duration = Duration::from_secs(15);

pub async fn run(bot: Arc<Bot>) {
    let (mut working, mut busy) = (JoinSet::new(), HashSet::new());
    loop {
        sleep(LOOK_EVERY).await;
        while let Some(Ok(done)) = working.try_join_next() {
            busy.remove(&done);
        }
        // Until every shard has logged in, it is not known which servers have removed the bot.
        if !bot.is_connected.load(Ordering::Relaxed) || !bot.store.is_healthy() {
            continue;
        }
        let now = bot.clock.now().time();
        let answered_before = Snowflake::at(Timestamp(0) + now.since(Timestamp(0) + ANSWER_WAIT));
        for work in bot.store.tournament_work(bot.shards, now, answered_before).await.unwrap_or_default() {
            if busy.insert(work) {
                // The bot's own task, which stopping waits for, gives the pause before this work may be done again.
                let task = bot.tasks.spawn(carry_out(Arc::clone(&bot), work, now));
                working.spawn(async move {
                    sleep(task.await.unwrap_or(SHOW_EVERY)).await;
                    work
                });
            }
        }
    }
}

async fn carry_out(bot: Arc<Bot>, work: TournamentWork, now: Timestamp) -> Duration {
    match work {
        TournamentWork::Advance(id) => advance(&bot, id, now).await.map_or(SHOW_EVERY, |()| Duration::ZERO),
        TournamentWork::Show(_) if !bot.rest.transport.is_healthy() => SHOW_EVERY,
        TournamentWork::Show(id) => show(&bot, id).await.unwrap_or(SHOW_EVERY),
    }
}

async fn advance(bot: &Bot, id: TournamentId, now: Timestamp) -> Result<(), LiveError> {
    let Some(state) = bot.store.tick_tournament(id, now).await? else { return Ok(()) };
    if !bot.store.is_member_of(state.setup.guild) {
        return Ok(bot.store.amend_tournament(id, Tournament::cancel).await?);
    }
    for (number, match_id) in
        state.to_call_off().filter_map(|pairing| Some((pairing.number, pairing.match_id?)))
    {
        match bot.live.amend(match_id, Match::called_off).await {
            // It could not be read at the start, so it will never end.
            Err(LiveError::Unknown) => {
                bot.store
                    .amend_tournament(id, move |state| state.record(number, MatchResult::CalledOff))
                    .await?;
            }
            outcome => outcome?,
        }
    }
    for pairing in state.to_start() {
        bot.live.open_paired(&state, pairing).await?;
    }
    Ok(())
}

/// Shows the latest standings, and gives the pause that is to follow. What Discord refuses is given up.
async fn show(bot: &Bot, id: TournamentId) -> Option<Duration> {
    let Some(mut stored) = bot.store.tournament(id).await.ok()? else {
        // This sets it aside, as it cannot be read.
        return bot.store.amend_tournament(id, |_| ()).await.ok().and(None);
    };
    let (setup, is_over) = (stored.state.setup, stored.state.is_over());
    let place = Some((setup.guild, setup.channel));
    let origin =
        Origin { place, match_id: None, action: Some("tournament".to_owned()), urgency: Urgency::Update };
    let outcome =
        if bot.store.is_member_of(setup.guild) { origin.scope(send(bot, &mut stored)).await } else { Ok(()) };
    match outcome.as_ref().map_err(|failure| (failure.wait(Some(RETRY_AFTER)), failure)) {
        Err((Some(wait), _)) => {
            // The standings may have been posted, and only the announcement have failed.
            bot.store.note_shown(id, stored.message, Some(0)).await.ok()?;
            return Some(wait);
        }
        Err((None, failure)) if failure.has_code(code::UNKNOWN_CHANNEL) => {
            bot.store.amend_tournament(id, Tournament::cancel).await.ok()?;
        }
        _ => {}
    }
    bot.store.note_shown(id, stored.message, (!is_over).then_some(stored.version)).await.ok()?;
    Some(if outcome.is_ok() { SHOW_EVERY } else { AFTER_A_REFUSAL })
}

/// Edits the tournament's message, or posts one if it has none. At the end, the announcement follows.
async fn send(
    bot: &Bot,
    StoredTournament { state, version, message }: &mut StoredTournament,
) -> Result<(), ApiError> {
    let (chosen, Bot { sender, renderer, .. }) = (bot.store.settings(Some(state.setup.guild)), bot);
    let (language, terms) = (chosen.language_in_use(), state.setup.terms(&bot.live.time_limits));
    let options = RenderOptions {
        language,
        style: chosen.style,
        has_pictures: state.setup.has_files && renderer.pictures.has_room(),
    };
    let [whole, plain] = [renderer.bracket(options, state).await, None].map(|bracket| {
        messages::standings(
            language,
            Standings { tournament: state, terms, page: 0, copy: StandingsCopy::Live, bracket },
        )
    });
    let (old, channel) = (serde_json::from_str::<SentMessage>(message).ok(), state.setup.channel);
    let nonce = &format!("{:x}s{version:x}", state.id.0);
    let routes = old.as_ref().map(SendRoute::Edit).into_iter().chain([SendRoute::Post { channel, nonce }]);
    let standings = sender.message(&whole, routes).or_without_file(&plain).send().await;
    let standings = standings.map(|sent| *message = serde_json::to_string(&sent).unwrap_or_default());
    if state.phase != TournamentPhase::Finished
        || standings.as_ref().is_err_and(|failure| failure.retry_after(0).is_some())
    {
        return standings;
    }
    let (announcement, nonce) = (messages::champion(language, state), &format!("{:x}c", state.id.0));
    sender.message(&announcement, [SendRoute::Post { channel, nonce }]).send().await.map(drop)
}
