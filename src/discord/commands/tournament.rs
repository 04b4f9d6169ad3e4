//! `/tournament` and its buttons. They change only the store: `background/tournaments.rs` does the rest.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::{InteractionContext, NamedUser, Request, TournamentCommand, TournamentOptions};
use crate::discord::ui::messages::{self, RenderOptions, Standings, StandingsCopy};
use crate::discord::ui::{Message, TournamentButton};
use crate::game::Preset;
use crate::matches::{GuildId, Pace, TournamentId};
use crate::store::TournamentRequest;
use crate::text::say;
use crate::tournaments::{Format, Setup, Tournament, TournamentAction, TournamentError};

const USUAL_MINUTES: u32 = 30;

pub async fn command(bot: &Arc<Bot>, request: &Request, command: TournamentCommand) -> CommandResult {
    let language = request.language;
    match command {
        TournamentCommand::Create(given) => create(bot, request, given).await,
        TournamentCommand::Standings => {
            Ok(Reply::ephemeral(copy(bot, request, &here(bot, request).await?, 0).await))
        }
        TournamentCommand::Cancel => {
            act(bot, request, here(bot, request).await?.id, TournamentAction::Cancel).await?;
            let language = bot.store.settings(request.guild()).language_or(request.language);
            Ok(Reply::public(Message::new(say!(language, "tournament-cancelled-by", player = &request.by))))
        }
        TournamentCommand::Remove(NamedUser::Person(player)) => {
            act(bot, request, here(bot, request).await?.id, TournamentAction::Remove(player.id)).await?;
            Ok(Reply::ephemeral(Message::new(say!(language, "tournament-removed", player = &player))))
        }
        TournamentCommand::Remove(_) => Err(TournamentError::TheyAreNotIn.into()),
    }
}

pub async fn press(bot: &Bot, request: &Request, id: TournamentId, step: TournamentButton) -> CommandResult {
    let action = match step {
        TournamentButton::Join => TournamentAction::Join,
        TournamentButton::Leave => TournamentAction::Leave,
        TournamentButton::ConfirmLeave => TournamentAction::LeaveForGood,
        TournamentButton::Stay => {
            return Ok(Reply::private_update(Message::new(say!(request.language, "tournament-stayed"))));
        }
        TournamentButton::Start => TournamentAction::Start,
        TournamentButton::Standings => {
            let state = visible(bot, request, id).await?;
            let rank = state.ranking().iter().position(|&it| state.entrants[it].id == request.by.id);
            let page = messages::page_of(rank.unwrap_or(0));
            return Ok(Reply::ephemeral(copy(bot, request, &state, page).await));
        }
        TournamentButton::Page(page) => {
            let state = visible(bot, request, id).await?;
            return Ok(Reply::private_update(copy(bot, request, &state, page).await));
        }
    };
    let state = match act(bot, request, id, action).await {
        Err(Refusal::Tournament(TournamentError::LeavingIsFinal)) => {
            return Ok(Reply::ephemeral(messages::ask_to_leave(request.language, id)));
        }
        outcome => outcome?,
    };
    let is_playing = state.entrant_of(request.by.id).and_then(|entrant| state.pairing_of(entrant)).is_some();
    let key = match action {
        TournamentAction::Join if state.setup.has_threads && !bot.store.preferences(request.by.id).pings => {
            "tournament-you-joined-no-pings"
        }
        TournamentAction::Join if state.setup.has_threads => "tournament-you-joined",
        TournamentAction::Join => "tournament-you-joined-dms",
        TournamentAction::Leave if is_playing => "tournament-you-left-playing",
        TournamentAction::Leave => "tournament-you-left",
        TournamentAction::LeaveForGood => {
            return Ok(Reply::private_update(Message::new(say!(request.language, "tournament-you-left"))));
        }
        _ => "tournament-you-started",
    };
    let time = request.language.duration(state.setup.terms(&bot.live.time_limits).placing_time());
    Ok(Reply::ephemeral(Message::new(say!(request.language, key, time))))
}

/// Its server, and whether the asker has Manage Messages here.
fn server(request: &Request) -> Result<(GuildId, bool), Refusal> {
    match request.context {
        InteractionContext::Server { guild, is_moderator, .. } if request.has_bot => {
            Ok((guild, is_moderator))
        }
        _ => Err(Refusal::TournamentNeedsServer),
    }
}

async fn create(bot: &Arc<Bot>, request: &Request, given: TournamentOptions) -> CommandResult {
    let (guild, _) = server(request)?;
    if let Some(error) = request.access.post_error {
        return Err(Refusal::TournamentNeedsPosts(error));
    }
    let format = match (given.is_arena, given.minutes) {
        (true, minutes) => Format::Arena { minutes: minutes.unwrap_or(USUAL_MINUTES) },
        (false, None) => Format::Knockout,
        (false, Some(_)) => return Err(Refusal::MinutesNeedArena),
    };
    let setup = Setup {
        guild,
        channel: request.channel,
        has_threads: request.venue().has_threads,
        has_files: !request.access.lacks_files,
        format,
        preset: given.terms.preset.unwrap_or(Preset::Quick),
        mode: given.terms.mode.unwrap_or_default(),
        pace: given.terms.pace.unwrap_or(Pace::Blitz),
        language: request.language,
    };
    let new = Tournament::new(TournamentId(request.event.0), setup, request.by.id, given.starts_in);
    let state = bot.store.create_tournament(new).await??;
    tracing::info!(tournament = state.id.0, channel = request.channel.0, "tournament created");

    let (language, terms) =
        (bot.store.settings(Some(guild)).language_or(request.language), setup.terms(&bot.live.time_limits));
    let standings = Standings {
        tournament: &state,
        terms,
        page: 0,
        copy: StandingsCopy::Live,
        reader: None,
        bracket: None,
    };
    let message = messages::standings(language, standings);
    let (bot, id) = (Arc::clone(bot), state.id);
    // If it did not reach the channel, or is not recorded, the background work posts another.
    Ok(Reply::public(message).after_send(move |sent| {
        if let Some(message) =
            sent.filter(|sent| !sent.is_ephemeral).and_then(|sent| serde_json::to_string(&sent).ok())
        {
            bot.tasks.clone().spawn(async move { bot.store.note_shown(id, message, Some(1)).await });
        }
    }))
}

async fn act(
    bot: &Bot,
    request: &Request,
    id: TournamentId,
    action: TournamentAction,
) -> Result<Tournament, Refusal> {
    let (guild, is_moderator) = server(request)?;
    let (by, has_files) = (request.by.clone(), (request.channel, !request.access.lacks_files));
    let asked = TournamentRequest { id, guild, by, is_moderator, event: request.event, action, has_files };
    Ok(bot.store.act_on_tournament(asked).await??)
}

/// The tournament of this thread's match, or else this channel's latest.
async fn here(bot: &Bot, request: &Request) -> Result<Tournament, Refusal> {
    server(request)?;
    if let Some(stored) =
        bot.store.tournament_in(request.channel).await.map_err(|_| Refusal::RecordsUnread)?
    {
        return Ok(stored.state);
    }
    let mut paired = bot.live.in_channel(request.channel).and_then(|state| state.tournament);
    if paired.is_none() {
        let last =
            bot.store.latest(None, Some(request.channel), 1).await.map_err(|_| Refusal::RecordsUnread)?;
        paired = last.first().and_then(|state| state.tournament);
    }
    visible(bot, request, paired.ok_or(TournamentError::Unknown)?.id).await
}

/// Its entrants can see a tournament from anywhere. Anyone else must be in its server.
async fn visible(bot: &Bot, request: &Request, id: TournamentId) -> Result<Tournament, Refusal> {
    let found =
        bot.store.tournament(id).await.map_err(|_| Refusal::RecordsUnread)?.map(|stored| stored.state);
    let may_see = |state: &Tournament| {
        request.guild() == Some(state.setup.guild) || state.entrant_of(request.by.id).is_some()
    };
    Ok(found.filter(may_see).ok_or(TournamentError::Unknown)?)
}

/// The standings, for the asker alone.
async fn copy(bot: &Bot, request: &Request, tournament: &Tournament, page: u32) -> Message {
    let is_there = request.guild() == Some(tournament.setup.guild);
    let copy = if is_there { StandingsCopy::Private } else { StandingsCopy::Elsewhere };
    let options @ RenderOptions { language, .. } = request.render_options(&bot.renderer);
    let tournament = &tournament.with_names_told_apart();
    let (terms, reader) =
        (tournament.setup.terms(&bot.live.time_limits), tournament.entrant_of(request.by.id));
    let bracket =
        bot.renderer.bracket(options, tournament, tournament.section_for(reader, page as usize)).await;
    messages::standings(language, Standings { tournament, terms, page, copy, reader, bracket })
}
