//! `/stats` and `/leaderboard`.

use super::reply::CommandResult;
use super::{Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::{NamedUser, Request};
use crate::discord::ui::messages::{self, Stats};
use crate::matches::Timestamp;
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
    Ok(Reply::ephemeral(messages::stats(options.language, stats, Timestamp::now())))
}

pub async fn leaderboard(bot: &Bot, request: &Request, page: u32) -> CommandResult {
    let guild = request.guild().ok_or(Refusal::NoLeaderboard)?;
    let board =
        bot.store.leaderboard(guild, page, request.by.id).await.map_err(|_| Refusal::RecordsUnread)?;
    Ok(Reply::private_update(messages::leaderboard(request.language, &board, Timestamp::now())))
}
