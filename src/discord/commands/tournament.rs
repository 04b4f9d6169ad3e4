//! `/tournament` and its buttons. They change only the store: `background/tournaments.rs` does the rest.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::discord::api::RoleError;
use crate::discord::bot::Bot;
use crate::discord::input::{InteractionContext, NamedUser, Request, TournamentCommand, TournamentOptions};
use crate::discord::ui::messages::{self, RenderOptions, Standings, StandingsCopy};
use crate::discord::ui::{Message, TournamentButton};
use crate::game::Preset;
use crate::local_time::{LocalTime, Weekly};
use crate::matches::{GuildId, Pace, Private, Timestamp, TournamentId};
use crate::store::TournamentRequest;
use crate::text::{self, say};
use crate::tournaments::{Format, Ratings, Schedule, Setup, Tournament, TournamentAction, TournamentError};

const USUAL_MINUTES: u32 = 30;

pub async fn command(bot: &Arc<Bot>, request: &Request, command: TournamentCommand) -> CommandResult {
    let language = request.language;
    match command {
        TournamentCommand::Create(given) => {
            let schedule = schedule(bot, request, &given).await?;
            let zone = bot.store.settings(request.guild()).time_zone;
            let is_by_utc = given.at.as_ref().is_some_and(|at| {
                zone.is_none() && LocalTime::depends_on_the_zone(at, language, request.event.time())
            });
            let note = is_by_utc
                .then(|| Private::new(request.by.id, Message::new(say!(language, "tournament-in-utc"))));
            Ok(create(bot, request, &given, schedule).await?.then(note))
        }
        TournamentCommand::Standings => {
            Ok(Reply::ephemeral(copy(bot, request, &here(bot, request).await?, 0).await))
        }
        TournamentCommand::Cancel => {
            let mut state = here(bot, request).await?;
            if state.weekly().is_none() {
                return cancel(bot, request, state.id, TournamentAction::Cancel).await;
            }
            // No one is asked who would be refused.
            state.apply(
                (&request.by, server(request)?.1),
                TournamentAction::Cancel,
                request.event.time(),
                &Ratings::new(),
            )?;
            Ok(Reply::ephemeral(messages::ask_to_cancel(language, state.id)))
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
        TournamentButton::CancelThisWeek => {
            return cancel(bot, request, id, TournamentAction::CancelThisWeek).await;
        }
        TournamentButton::CancelForGood => return cancel(bot, request, id, TournamentAction::Cancel).await,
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

async fn cancel(bot: &Bot, request: &Request, id: TournamentId, action: TournamentAction) -> CommandResult {
    act(bot, request, id, action).await?;
    let language = bot.store.settings(request.guild()).language_or(request.language);
    let key = if action == TournamentAction::Cancel {
        "tournament-cancelled-by"
    } else {
        "tournament-week-cancelled-by"
    };
    Ok(Reply::public(Message::new(say!(language, key, player = &request.by))))
}

/// Its server, and whether the asker may run anyone's event here: as a host, or by Manage Messages.
fn server(request: &Request) -> Result<(GuildId, bool), Refusal> {
    match request.context {
        InteractionContext::Server { guild, is_moderator, .. } if request.has_bot => {
            Ok((guild, is_moderator || request.is_host()))
        }
        _ => Err(Refusal::TournamentNeedsServer),
    }
}

/// What `at`, `repeat` and `ping` come to.
async fn schedule(
    bot: &Bot,
    request: &Request,
    given: &TournamentOptions,
) -> Result<Option<Schedule>, Refusal> {
    let (guild, _) = server(request)?;
    let at = match &given.at {
        _ if given.is_weekly && !request.is_host() => return Err(Refusal::SeriesNeedsHost),
        Some(_) if given.starts_in.is_some() => return Err(Refusal::TwoStarts),
        None if given.is_weekly || given.ping.is_some() => return Err(Refusal::NeedsAt),
        None => return Ok(None),
        Some(at) => at,
    };
    let zone = bot.store.settings(Some(guild)).zone();
    let LocalTime { time, zone } =
        LocalTime::read(at, request.language, zone, request.event.time()).map_err(Refusal::Time)?;
    if let Some(role) = given.ping {
        let refusal = |error| Refusal::Role(role, error, bot.rest.application);
        let (server, asker) =
            bot.rest.server_with(guild, Some(request.by.id)).await.map_err(|_| refusal(RoleError::Unread))?;
        server.check_pinging(role, request.channel, asker.as_ref()).map_err(refusal)?;
    }
    Ok(Some(Schedule::new(time, given.is_weekly.then(|| Weekly::from_first(time, zone)), given.ping)))
}

/// A series with the usual terms, whose first event is at `first`.
pub async fn create_weekly(
    bot: &Arc<Bot>,
    request: &Request,
    (weekly, first): (Weekly, Timestamp),
) -> CommandResult {
    create(bot, request, &TournamentOptions::default(), Some(Schedule::new(first, Some(weekly), None))).await
}

async fn create(
    bot: &Arc<Bot>,
    request: &Request,
    given: &TournamentOptions,
    schedule: Option<Schedule>,
) -> CommandResult {
    let (guild, _) = server(request)?;
    if let Some(error) = bot.rest.post_error(request.channel, request.access).await {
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
    let mut new = Tournament::new(TournamentId(request.event.0), setup, Some(request.by.id), given.starts_in);
    (new.name, new.is_official) =
        (Some(text::plain(&given.name)).filter(|name| !name.is_empty()), request.is_host());
    if let Some(schedule) = schedule {
        new.set_schedule(schedule);
    }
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
