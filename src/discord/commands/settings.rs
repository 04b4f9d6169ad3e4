//! `/preferences`, `/settings` and its panel. Run bare, each shows what is chosen.

use std::sync::Arc;
use std::time::Duration;

use super::{CommandResult, Refusal, Reply, tournament};
use crate::discord::api::{Origin, PostError, RoleError, SendRoute, role_link};
use crate::discord::bot::Bot;
use crate::discord::input::{Options, Request, read_choice};
use crate::discord::ui::messages::{self, SettingsPanel};
use crate::discord::ui::{Message, SETTINGS_PAGES, SettingsButton};
use crate::local_time::Weekly;
use crate::matches::{ChannelId, GuildId, PlaySite};
use crate::players::{MatchOptions, Preferences, ServerSettings};
use crate::store::ChampionRole;
use crate::text::say;

/// How long the panel waits for Discord to say what it should warn of.
const WARNINGS_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn preferences(bot: &Bot, request: &Request, given: Options) -> CommandResult {
    let edit = move |chosen: &mut Preferences| {
        chosen.style = given.style.unwrap_or(chosen.style);
        chosen.language = given.language.unwrap_or(chosen.language);
        chosen.pings = given.pings.unwrap_or(chosen.pings);
        chosen.challenges = given.challenges.unwrap_or(chosen.challenges);
    };
    let is_changed = given != Options::default();
    if is_changed {
        bot.store.edit_preferences(request.by.id, Some(request.event), edit).await?;
    }
    Ok(Reply::ephemeral(messages::preferences(
        bot.store.preferences(request.by.id),
        is_changed,
        request.access.lacks_files,
    )))
}

/// The permission is checked here, as a server can show the command to anyone.
fn managed_server(request: &Request) -> Result<GuildId, Refusal> {
    request.managed_server().ok_or(Refusal::NotManager)
}

pub async fn command(bot: &Bot, request: &Request, given: Options) -> CommandResult {
    let (guild, is_changed) = (managed_server(request)?, given != Options::default());
    if is_changed {
        change(bot, request, guild, given).await?;
    }
    let page = match given {
        _ if given.daily.is_some() || given.daily_hour.is_some() || given.terms.site.is_some() => "channels",
        _ if given.style.is_some() || given.language.is_some() || given.tidy.is_some() => "looks",
        _ if given.terms.preset.is_some() || given.terms.mode.is_some() || given.terms.pace.is_some() => {
            "matches"
        }
        _ if given.terms != MatchOptions::default() => "rules",
        _ => "events",
    };
    Ok(Reply::ephemeral(panel(bot, request, page, is_changed).await?))
}

pub async fn press(
    bot: &Arc<Bot>,
    request: &Request,
    step: SettingsButton,
    choice: Option<&str>,
) -> CommandResult {
    let guild = managed_server(request)?;
    let weekly = |day, hour| {
        let weekly = Weekly { zone: bot.store.settings(Some(guild)).zone(), day, hour, minute: 0 };
        weekly.after(request.event.time()).map(|first| (weekly, first)).ok_or(Refusal::Unknown)
    };
    match step {
        SettingsButton::Open => Ok(Reply::ephemeral(panel(bot, request, "", false).await?)),
        SettingsButton::Page(page) => Ok(Reply::private_update(panel(bot, request, page, false).await?)),
        SettingsButton::Set(option) => {
            let given = read_choice(option, choice)
                .filter(|it| it.daily_hour.is_none_or(|hour| (0..24).contains(&hour)));
            let given = given.ok_or(Refusal::Unknown)?;
            if let Some(channel) = given.daily
                && !bot.rest.server(guild).await.is_ok_and(|server| server.has_channel(channel))
            {
                return Err(Refusal::CannotPostIn(channel, PostError::NoView));
            }
            change(bot, request, guild, given).await?;
            let page = SETTINGS_PAGES.iter().find(|page| page.1.contains(&option)).map_or("", |page| page.0);
            Ok(Reply::private_update(panel(bot, request, page, true).await?))
        }
        SettingsButton::Plan(day, hour) => {
            let (weekly, first) = weekly(day, hour)?;
            Ok(Reply::private_update(messages::weekly_plan(request.language, weekly, first)))
        }
        SettingsButton::Schedule(day, hour) => {
            tournament::create_weekly(bot, request, weekly(day, hour)?).await
        }
    }
}

/// Checks every option, and then saves them.
async fn change(bot: &Bot, request: &Request, guild: GuildId, given: Options) -> Result<(), Refusal> {
    let before = bot.store.settings(Some(guild));
    given.terms.change_settings(before).map_err(Refusal::Rules)?;
    let zone = given.time_zone.map(|zone| zone.ok_or(Refusal::UnknownZone)).transpose()?;
    let [hosts, champion] = [given.hosts, given.champion]
        .map(|role| role.map(|role| Some(role).filter(|role| ![0, guild.0].contains(&role.0))));
    let refusal = |role, error| Refusal::Role(role, error, bot.rest.application);
    if let Some(role) = hosts.unwrap_or(before.hosts).filter(|_| hosts.or(champion).is_some()) {
        let stored = bot.store.champion_role(guild).await.map_err(|_| Refusal::RecordsUnread)?;
        if champion.unwrap_or(stored.role) == Some(role) {
            return Err(refusal(role, RoleError::Powerful));
        }
    }
    if let Some(role) = champion.flatten() {
        let (server, setter) = bot
            .rest
            .server_with(guild, Some(request.by.id))
            .await
            .map_err(|_| refusal(role, RoleError::Unread))?;
        server.check_giving(role, setter.as_ref()).map_err(|error| refusal(role, error))?;
    }
    if let Some(channel) = given.daily
        && let Some(error) = post_error(bot, request, channel).await
    {
        return Err(Refusal::CannotPostIn(channel, error));
    }
    let asker = request.language;
    let edit = move |chosen: &mut ServerSettings| {
        chosen.daily_language = given.daily.map_or(chosen.daily_language, |_| asker);
        chosen.language = given.language.unwrap_or(chosen.language);
        chosen.style = given.style.unwrap_or(chosen.style);
        chosen.tidy = given.tidy.unwrap_or(chosen.tidy);
        chosen.time_zone = zone.or(chosen.time_zone);
        chosen.hosts = hosts.unwrap_or(chosen.hosts);
        // Another change may have come first, and made this one illegal.
        *chosen = given.terms.change_settings(*chosen).unwrap_or(*chosen);
    };
    bot.store.edit_settings_and_daily(guild, request.event, (given.daily, given.daily_hour), edit).await?;
    if let Some(role) = champion {
        bot.store.set_champion_role(guild, role, request.by.id).await?;
    }
    Ok(())
}

/// Why the bot cannot post in a channel. Of any but its own, an interaction says nothing, so a post is tried there.
async fn post_error(bot: &Bot, request: &Request, channel: ChannelId) -> Option<PostError> {
    if channel == request.channel {
        return request.access.post_error;
    }
    let (probe, nonce) =
        (Message::new(say!(request.language, "daily-probe")), &format!("{:x}-t", request.event.0));
    // A refusal is the answer here, and no failure in the server.
    match Origin::default()
        .scope(bot.sender.message(&probe, [SendRoute::Post { channel, nonce }]).send())
        .await
    {
        Ok(sent) => {
            let _ = bot.rest.delete(&sent).await;
            None
        }
        Err(failure) => failure.code().map(|_| PostError::of(&failure, false)),
    }
}

pub async fn stop_daily_posts(bot: &Bot, request: &Request) -> CommandResult {
    let guild = managed_server(request)?;
    let edit = |chosen: &mut ServerSettings| chosen.daily = None;
    bot.store.edit_settings(guild, Some(request.event), edit).await?;
    Ok(Reply::private_update(panel(bot, request, "channels", true).await?))
}

/// A page with no name is the first.
async fn panel(bot: &Bot, request: &Request, page: &str, is_saved: bool) -> Result<Message, Refusal> {
    let guild = managed_server(request)?;
    let (chosen, language) = (bot.store.settings(Some(guild)), request.language);
    let ChampionRole { role: champion, set_by, .. } =
        bot.store.champion_role(guild).await.map_err(|_| Refusal::RecordsUnread)?;
    let lacks_threads =
        chosen.site == PlaySite::NewThread && !request.access.is_thread() && !request.access.can_open_threads;
    let mut warnings = Vec::from_iter(lacks_threads.then(|| say!(language, "settings-lacks-threads")));
    let mut deleted_roles = Vec::new();
    if (champion.or(chosen.hosts).is_some() || chosen.daily.is_some())
        && let Ok(Ok((server, setter))) = tokio::time::timeout(
            WARNINGS_TIMEOUT,
            Origin::default().scope(bot.rest.server_with(guild, set_by)),
        )
        .await
    {
        deleted_roles
            .extend([champion, chosen.hosts].into_iter().flatten().filter(|&role| !server.has_role(role)));
        let faults = [
            champion
                .and_then(|role| Some(("champion", role, server.check_giving(role, setter.as_ref()).err()?))),
            chosen
                .hosts
                .filter(|role| deleted_roles.contains(role))
                .map(|role| ("hosts", role, RoleError::Gone)),
        ];
        let link = role_link(bot.rest.application, guild);
        warnings.extend(faults.into_iter().flatten().map(|(option, role, error)| {
            let setting = say!(language, &format!("menu-setting-{option}"));
            format!("{setting}: {}", error.explain(language, role, &link))
        }));
        warnings.extend(
            chosen.daily.and_then(|channel| Some(server.post_error(channel)?.explain(language, channel))),
        );
    }
    let (turn_time, lacks_files) = (bot.live.time_limits.turn(chosen.clock), request.access.lacks_files);
    Ok(SettingsPanel { chosen, champion, deleted_roles, turn_time, lacks_files, warnings, is_saved }
        .page(language, page))
}
