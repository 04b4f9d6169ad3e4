//! `/stats` and `/leaderboard`.

use super::{CommandResult, Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::{NamedUser, Request};
use crate::discord::ui::messages::{self, Stats};
use crate::render;

pub async fn stats(bot: &Bot, request: &Request, named: Option<NamedUser>) -> CommandResult {
    let player = match &named {
        None => &request.by,
        Some(NamedUser::Person(player)) => player,
        Some(NamedUser::Bot(_) | NamedUser::Computer(_)) => return Err(Refusal::BotStats),
    };
    let (guild, options) = (request.guild(), request.render_options(&bot.renderer));
    let profile =
        bot.store.profile(guild, player.id, request.by.id).await.map_err(|_| Refusal::RecordsUnread)?;
    let chart = match profile.standing.rating.as_ref().filter(|_| options.draws_pairs()) {
        Some(rating) => {
            let ratings: Vec<_> = rating.history.iter().map(|&(_, points)| points).collect();
            bot.renderer.pictures.draw(move || render::trend(&ratings)).await
        }
        None => None,
    };
    let daily = bot.store.daily_record(guild, player.id, request.event.time()).await;
    let daily = daily.map_err(|_| Refusal::RecordsUnread)?;
    let stats = Stats { player, profile: &profile, daily, is_in_a_server: guild.is_some(), chart };
    Ok(Reply::ephemeral(messages::stats(options.language, stats, request.event.time())))
}

/// With no `season`, it is the one that is going on.
pub async fn leaderboard(
    bot: &Bot,
    request: &Request,
    (season, page): (Option<u32>, u32),
    is_public: bool,
) -> CommandResult {
    let (guild, asker) = (request.guild().ok_or(Refusal::NoLeaderboard)?, request.by.id);
    let ended = match season {
        Some(season) => bot.store.season_leaderboard((guild, season), page, asker).await,
        None => Ok(None),
    };
    let board = match ended.map_err(|_| Refusal::RecordsUnread)? {
        Some(ended) => ended,
        None => bot.store.leaderboard(guild, page, asker).await.map_err(|_| Refusal::RecordsUnread)?,
    };
    if season.is_some_and(|season| season != board.season) {
        return Err(Refusal::NoSuchSeason(board.season));
    }
    Ok(if is_public && !board.ranks.is_empty() {
        let language = bot.store.settings(Some(guild)).language_or(request.language);
        Reply::public(messages::leaderboard(language, &board, true, request.event.time()))
    } else {
        Reply::private_update(messages::leaderboard(request.language, &board, false, request.event.time()))
    })
}
