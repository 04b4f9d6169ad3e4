//! `/mod` and `/season`. Each checks the permission itself, as a server can show a command to anyone.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::discord::api::{FEW_TRIES, Origin};
use crate::discord::bot::Bot;
use crate::discord::input::{ModCommand, NamedUser, Request};
use crate::discord::ui::{Message, messages};
use crate::matches::{GuildId, Player, UserId};
use crate::store::Leaderboard;
use crate::text::say;

fn server(request: &Request) -> Result<GuildId, Refusal> {
    request.managed_server().ok_or(Refusal::ModNeedsManager)
}

fn person(named: NamedUser) -> Result<Player, Refusal> {
    if let NamedUser::Person(player) = named { Ok(player) } else { Err(Refusal::ModNeedsPerson) }
}

pub async fn command(bot: &Bot, request: &Request, command: ModCommand) -> CommandResult {
    let (guild, language) = (server(request)?, request.language);
    let message = match command {
        ModCommand::History(named) => return history(bot, request, person(named)?.id, 0).await,
        ModCommand::Void(id) => {
            let voided = bot.store.void(guild, id, request.event).await?.map_err(Refusal::Void)?;
            bot.live.reread(id).await;
            tracing::info!(match_id = id.0, guild = guild.0, "a moderator voided a match");
            messages::voided(language, id, &voided)
        }
        ModCommand::SetBanned(named, is_banned) => {
            let player = person(named)?;
            let is_changed = bot.store.set_banned((guild, player.id), is_banned, request.event).await?;
            let key = match (is_banned, is_changed) {
                (true, true) => "ban-done",
                (true, false) => "ban-already",
                (false, true) => "unban-done",
                (false, false) => "unban-already",
            };
            Message::new(say!(language, key, player = &player))
        }
    };
    Ok(Reply::ephemeral(message))
}

pub async fn history(bot: &Bot, request: &Request, person: UserId, page: u32) -> CommandResult {
    let history =
        bot.store.history(server(request)?, person, page).await.map_err(|_| Refusal::RecordsUnread)?;
    Ok(Reply::private_update(messages::history(request.language, person, &history)))
}

async fn this_season(bot: &Bot, request: &Request) -> Result<Leaderboard, Refusal> {
    bot.store.leaderboard(server(request)?, 0, request.by.id).await.map_err(|_| Refusal::RecordsUnread)
}

pub async fn ask_to_end_season(bot: &Bot, request: &Request) -> CommandResult {
    let board = Some(this_season(bot, request).await?).filter(|board| !board.ranks.is_empty());
    let board = board.ok_or(Refusal::EmptySeason)?;
    Ok(Reply::ephemeral(messages::ask_to_end_season(request.language, &board, request.event.time())))
}

pub async fn end_season(bot: &Arc<Bot>, request: &Request, season: u32) -> CommandResult {
    let guild = server(request)?;
    if !bot.store.end_season(guild, season, request.event).await? {
        return Err(Refusal::SeasonEnded(season));
    }
    tracing::info!(guild = guild.0, season, "a season was ended");
    let board = bot.store.season_leaderboard((guild, season), 0, request.by.id).await.unwrap_or_default();
    let language = bot.store.settings(Some(guild)).language_or(request.language);
    let podium = messages::season_ended(language, season, board.as_ref(), request.event.time());
    let (bot, routes) = (Arc::clone(bot), request.public_routes().ok_or(Refusal::Unknown)?);
    let answered = Message::new(say!(request.language, "season-over", season));
    Ok(Reply::private_update(answered).after_send(move |_| {
        bot.tasks.clone().spawn(Origin::current().scope(async move {
            if let Err(failure) = bot.sender.message(&podium, routes.in_order()).tries(FEW_TRIES).send().await
            {
                tracing::warn!(guild = guild.0, %failure, "a season's podium was not posted");
            }
        }));
    }))
}

pub async fn keep_season(bot: &Bot, request: &Request, season: u32) -> CommandResult {
    if this_season(bot, request).await?.season != season {
        return Err(Refusal::SeasonEnded(season));
    }
    Ok(Reply::private_update(Message::new(say!(request.language, "season-kept"))))
}
