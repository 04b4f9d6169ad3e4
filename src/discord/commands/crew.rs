//! `/crew` and its buttons. `background/crews.rs` keeps the channel's message up to date.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::crew::{Crew, CrewError, CrewSetup, CrewTerms, Voter};
use crate::discord::bot::Bot;
use crate::discord::input::{InteractionContext, Request};

use crate::discord::ui::messages::crew::{Voting, ask_to_end, keypad, public};
use crate::discord::ui::{CrewButton, Message};
use crate::game::Coord;
use crate::game::notation::{NotationError, Typed, Verb};
use crate::live::fresh_rng;
use crate::matches::CrewId;
use crate::store::{Ballot, StoredCrew};
use crate::text::say;

pub async fn command(
    bot: &Arc<Bot>,
    request: &Request,
    terms: CrewTerms,
    target: Option<Result<Typed, NotationError>>,
) -> CommandResult {
    let Some(typed) = target else { return start(bot, request, terms).await };
    let game = here(bot, request).await?.game;
    let size = game.terms.rules().size;
    let cells = typed
        .ok()
        .filter(|typed| matches!(typed.verb, None | Some(Verb::Fire)))
        .and_then(|typed| typed.shots(size).ok());
    let Some(&[cell]) = cells.as_deref() else { return Err(CrewError::NotACell(size.last()).into()) };
    vote(bot, request, game.setup.id, None, cell).await
}

pub async fn press(bot: &Arc<Bot>, request: &Request, step: CrewButton) -> CommandResult {
    let language = request.language;
    match step {
        CrewButton::Open(id) => {
            open(bot, request, &named(bot, request, id).await?.game, Voting::default()).await
        }
        CrewButton::Aim(id, row) => {
            open(
                bot,
                request,
                &named(bot, request, id).await?.game,
                Voting { row: Some(row), ..Voting::default() },
            )
            .await
        }
        CrewButton::Vote(id, round, cell) => {
            named(bot, request, id).await?;
            match vote(bot, request, id, Some(round), cell).await {
                Err(Refusal::Crew(CrewError::RoundClosed)) => {
                    let game = bot.live.close_round(named(bot, request, id).await?.game).await?;
                    open(bot, request, &game, Voting { is_late: true, ..Voting::default() }).await
                }
                outcome => outcome,
            }
        }
        CrewButton::AskToEnd(id) | CrewButton::End(id) => {
            let is_moderator =
                matches!(request.context, InteractionContext::Server { is_moderator: true, .. });
            if named(bot, request, id).await?.starter != Some(request.by.id) && !is_moderator {
                return Err(CrewError::MayNotEnd.into());
            }
            if step == CrewButton::AskToEnd(id) {
                return Ok(Reply::ephemeral(ask_to_end(language, id)));
            }
            bot.store.amend_crew(id, Crew::stop).await?;
            Ok(Reply::private_update(Message::new(say!(language, "crew-you-ended"))))
        }
        CrewButton::GoOn => Ok(Reply::private_update(Message::new(say!(language, "crew-goes-on")))),
        CrewButton::Again(terms) => start(bot, request, terms).await,
    }
}

pub(super) async fn here(bot: &Bot, request: &Request) -> Result<StoredCrew, Refusal> {
    Ok(bot
        .store
        .crew_in(request.channel)
        .await
        .map_err(|_| Refusal::RecordsUnread)?
        .ok_or(CrewError::NoGame)?)
}

/// The game of a button, which must be going on in this channel.
async fn named(bot: &Bot, request: &Request, id: CrewId) -> Result<StoredCrew, Refusal> {
    let found = bot.store.crew_in(request.channel).await.map_err(|_| Refusal::RecordsUnread)?;
    Ok(found.filter(|stored| stored.game.setup.id == id).ok_or(CrewError::Over)?)
}

/// Starts a game, or opens the keypad of the one that is going on.
async fn start(bot: &Arc<Bot>, request: &Request, terms: CrewTerms) -> CommandResult {
    let guild = request.guild().filter(|_| request.has_bot).ok_or(Refusal::CrewNeedsServer)?;
    if let Some(error) = bot.rest.post_error(request.channel, request.access).await {
        return Err(Refusal::CrewNeedsPosts(error));
    }
    let (id, channel, has_files) = (CrewId(request.event.0), request.channel, !request.access.lacks_files);
    let setup = CrewSetup { id, guild, channel, has_files, language: request.language };

    let game = Crew::new(setup, terms, bot.clock.game.now(), &mut fresh_rng());
    if !bot.store.start_crew(game.clone(), request.by.id).await?? {
        let reply = open(bot, request, &here(bot, request).await?.game, Voting::default()).await?;
        return Ok(reply.map_private(|message| message.note(&say!(request.language, "crew-going-on"))));
    }
    tracing::info!(crew = id.0, channel = channel.0, "crew game begun");
    let message = public(bot.renderer.for_crew(setup), &game.view(), &[], bot.clock.epoch(), (0, 0));
    let bot = Arc::clone(bot);
    // If it did not reach the channel, or is not recorded, the background work posts another.
    Ok(Reply::public(message).after_send(move |sent| {
        if let Some(message) =
            sent.filter(|sent| !sent.is_ephemeral).and_then(|sent| serde_json::to_string(&sent).ok())
        {
            bot.tasks.clone().spawn(async move { bot.store.note_crew_shown(id, message, (1, 0)).await });
        }
    }))
}

async fn vote(
    bot: &Arc<Bot>,
    request: &Request,
    id: CrewId,
    round: Option<u16>,
    cell: Coord,
) -> CommandResult {
    let (game, own) = bot
        .store
        .vote(Ballot { game: id, by: request.by.clone(), round, cell, event: request.event })
        .await??;
    // The vote is saved. If the round that it ends cannot be closed now, the background work will do that.
    let game = bot.live.close_round(game.clone()).await.unwrap_or(game);
    Ok(with_keypad(bot, request, &game, Some(own), Voting::default()))
}

async fn open(bot: &Arc<Bot>, request: &Request, game: &Crew, voting: Voting) -> CommandResult {
    if bot.store.is_banned(game.setup.guild, request.by.id).await? {
        return Err(CrewError::Banned.into());
    }
    let own = bot.store.crew_voter(game.setup.id, request.by.id).await.map_err(|_| Refusal::RecordsUnread)?;
    Ok(with_keypad(bot, request, game, own, voting))
}

fn with_keypad(bot: &Arc<Bot>, request: &Request, game: &Crew, own: Option<Voter>, voting: Voting) -> Reply {
    let (view, options) = (game.view(), request.render_options(&bot.renderer));
    let voting = Voting { vote: own.and_then(|own| own.vote_in(view.round)), ..voting };
    let reply = Reply::private_update(keypad(options, &view, voting, bot.clock.epoch()));
    let (bot, id, person, round) =
        (Arc::clone(bot), view.setup.id, request.by.id, view.ending.is_none().then_some(view.round));
    reply.after_send(move |sent| {
        if let Some(sent) = sent {
            bot.keypads.note(id, person, sent, (options, round));
        }
    })
}
