//! Keeps a tournament's message up to date, and announces its end.

use std::time::Duration;

use crate::discord::api::{
    ApiError, FEW_TRIES, Fallback, Origin, SendRoute, SentMessage, Urgency, code, with_retries,
};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{self, Standings, StandingsCopy, channel_link};
use crate::matches::{Player, TournamentId};
use crate::store::StoredTournament;
use crate::tournaments::{Reminder, Tournament};

/// The least gap between two edits of one message, which shares its channel's five in five seconds with the matches.
pub const SHOW_EVERY: Duration = Duration::from_secs(2);
/// Discord counts refusals toward a ban, so a channel that has refused a message is left alone for this long.
pub const AFTER_A_REFUSAL: Duration = Duration::from_mins(1);
/// How often a series tries again to post a sign-up that was refused.
const SIGN_UP_RETRY: Duration = Duration::from_mins(5);
/// Well within the life of a nonce.
pub const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Shows the latest standings, and at the end the announcement. Gives the pause that is to follow.
pub async fn show(bot: &Bot, id: TournamentId) -> Option<Duration> {
    if !bot.rest.transport.is_healthy() {
        return None;
    }
    let Some(stored) = bot.store.tournament(id).await.ok()? else {
        // This sets it aside, as it cannot be read.
        return bot.store.amend_tournament(id, |_| ()).await.ok().and(None);
    };
    let setup = stored.state.setup;
    let origin = Origin::new(Some((setup.guild, setup.channel)), "tournament".to_owned(), Urgency::Update);
    origin.scope(show_stored(bot, stored)).await
}

async fn show_stored(
    bot: &Bot,
    StoredTournament { state, version, message }: StoredTournament,
) -> Option<Duration> {
    let (state, id, store) = (state.with_names_told_apart(), state.id, &bot.store);
    let (old, mut pause) = (serde_json::from_str::<SentMessage>(&message).ok(), SHOW_EVERY);
    if store.is_member_of(state.setup.guild) {
        match send(bot, &state, old.as_ref()).await {
            Ok((sent, Fallback::NoFile)) if old.as_ref().is_some_and(|old| old.id == sent.id) => {
                store.amend_tournament(id, |state| state.setup.has_files = false).await.ok()?;
                return Some(pause);
            }
            // A retry of a post gets the first try's message back, which may be behind. So an edit follows.
            Ok((sent, _)) if old.as_ref().is_none_or(|old| old.id != sent.id) => {
                store.note_shown(id, serde_json::to_string(&sent).ok()?, Some(0)).await.ok()?;
                return Some(pause);
            }
            Ok(_) => {}
            Err(failure @ (ApiError::RateLimited(_) | ApiError::Unsure(_))) => {
                return failure.wait(Some(RETRY_AFTER));
            }
            Err(failure) if failure.has_code(code::UNKNOWN_CHANNEL) && !state.is_over() => {
                store.amend_tournament(id, Tournament::cancel).await.ok()?;
                return Some(Duration::ZERO);
            }
            Err(_) => pause = AFTER_A_REFUSAL,
        }
        if let Err(failure) = announce(bot, &state).await.and(remind(bot, &state).await) {
            return failure.wait(Some(RETRY_AFTER));
        }
        // A week's sign-up would otherwise have no message until its reminder.
        if old.is_none() && state.is_open() && state.weekly().is_some() {
            return Some(SIGN_UP_RETRY);
        }
    }
    store.note_shown(id, message, (!state.is_over()).then_some(version)).await.ok()?;
    Some(pause)
}

/// Edits the tournament's message, or posts one if it has none.
async fn send(
    bot: &Bot,
    state: &Tournament,
    old: Option<&SentMessage>,
) -> Result<(SentMessage, Fallback), ApiError> {
    let (setup, Bot { sender, renderer, rest, .. }) = (state.setup, bot);
    let has_files = setup.has_files && !rest.transport.failures.refuses_uploads(setup.guild);
    let options = renderer.for_server(Some(setup.guild), setup.language).with_files(has_files);
    let (language, terms) = (options.language, setup.terms(&bot.live.time_limits));
    let [whole, plain] =
        [renderer.bracket(options, state, state.whole_bracket()).await, None].map(|bracket| {
            messages::standings(
                language,
                Standings {
                    tournament: state,
                    terms,
                    page: 0,
                    copy: StandingsCopy::Live,
                    reader: None,
                    bracket,
                },
            )
        });
    let nonce = &nonce_to_replace(state.id.0, 's', old);
    let routes =
        old.map(SendRoute::Edit).into_iter().chain([SendRoute::Post { channel: setup.channel, nonce }]);
    sender.message(&whole, routes).or_without_file(&plain).send_and_report().await
}

/// The same for every try at replacing one message, whatever changes meanwhile. `kind` tells whose `id` it is.
pub fn nonce_to_replace(id: u64, kind: char, old: Option<&SentMessage>) -> String {
    format!("{id:x}{kind}{:x}", old.map_or(0, |old| (old.id.get() >> 22) & 0xffff_ffff))
}

/// Posts the reminder of its start, if that is due. An error is one that may pass.
async fn remind(bot: &Bot, state: &Tournament) -> Result<(), ApiError> {
    let Some(schedule) = state.schedule.filter(|it| it.reminder == Reminder::Due && state.is_open()) else {
        return Ok(());
    };
    let (setup, mut role) = (state.setup, None);
    if let Some(ping) = schedule.ping {
        role = match bot.rest.server_with(setup.guild, state.creator).await {
            Ok((server, creator)) => {
                server.check_pinging(ping, setup.channel, creator.as_ref()).ok().map(|()| ping)
            }
            Err(ApiError::Refused { .. }) => None,
            Err(failure) => return Err(failure),
        };
    }
    let language = bot.store.settings(Some(setup.guild)).language_or(setup.language);
    if let Some(message) = messages::start_reminder(language, state, schedule.at, role) {
        let nonce = &format!("{:x}m{:x}", state.id.0, schedule.at.seconds() / 60);
        match bot.sender.message(&message, [SendRoute::Post { channel: setup.channel, nonce }]).send().await {
            Ok(_) | Err(ApiError::Refused { .. }) => {}
            Err(failure) => return Err(failure),
        }
    }
    bot.store
        .amend_tournament(state.id, Tournament::note_reminded)
        .await
        .map_err(|_| ApiError::Unsure("not saved".to_owned()))
}

/// Announces how it ended, if it has. What the channel refuses goes by DM, so an error is one that may pass.
async fn announce(bot: &Bot, state: &Tournament) -> Result<(), ApiError> {
    let language = bot.store.settings(Some(state.setup.guild)).language_or(state.setup.language);
    let Some((message, concerned)) = messages::announcement(language, state) else { return Ok(()) };
    let route = SendRoute::Post { channel: state.setup.channel, nonce: &format!("{:x}c", state.id.0) };
    match bot.sender.message(&message, [route]).send().await {
        Err(ApiError::Refused { .. }) => {
            for (index, player) in concerned.iter().enumerate() {
                tell_by_dm(bot, state, player, &format!("{:x}d{index}", state.id.0)).await;
            }
            Ok(())
        }
        outcome => outcome.map(drop),
    }
}

async fn tell_by_dm(bot: &Bot, state: &Tournament, player: &Player, nonce: &str) -> Option<SentMessage> {
    let (message, _) = messages::announcement(bot.renderer.for_person(player.id).language, state)?;
    bot.rest.dm_budget.wait().await;
    let channel = with_retries(FEW_TRIES, || bot.rest.open_dm(player.id)).await.ok()?;
    let message = message.note(&channel_link(state.setup.channel));
    bot.sender.message(&message, [SendRoute::Post { channel, nonce }]).tries(FEW_TRIES).send().await.ok()
}
