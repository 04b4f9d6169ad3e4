//! `/preferences` and `/settings`. Run bare, each shows what is chosen.

use super::{CommandResult, Refusal, Reply};
use crate::discord::api::{Origin, PostError, SendRoute};
use crate::discord::bot::Bot;
use crate::discord::input::{Options, Request};
use crate::discord::ui::messages::channel_link;
use crate::discord::ui::{ButtonAction, DailyButton, Message, button};
use crate::game::Mode;
use crate::matches::{ChannelId, GuildId};
use crate::players::{Preferences, ServerSettings, Style};
use crate::text::{Language, say};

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
    let chosen = bot.store.preferences(request.by.id);
    let language = chosen.language_in_use();
    let lines = [
        style(language, request, chosen.style),
        language_line(language, chosen.language, language),
        flag(language, "pings", chosen.pings),
        flag(language, "challenges", chosen.challenges),
    ];
    Ok(Reply::ephemeral(shown(language, "preferences", is_changed, &lines)))
}

/// The permission is checked here, as a server can show the command to anyone.
fn managed_server(request: &Request) -> Result<GuildId, Refusal> {
    request.managed_server().ok_or(Refusal::NotManager)
}

pub async fn settings(bot: &Bot, request: &Request, given: Options) -> CommandResult {
    let guild = managed_server(request)?;

    given.terms.change_settings(bot.store.settings(Some(guild))).map_err(Refusal::Rules)?;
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
        // Another change may have come first, and made this one illegal.
        *chosen = given.terms.change_settings(*chosen).unwrap_or(*chosen);
    };
    let is_changed = given != Options::default();
    if is_changed {
        bot.store
            .edit_settings_and_daily(guild, request.event, (given.daily, given.daily_hour), edit)
            .await?;
    }
    Ok(Reply::ephemeral(of_server(bot, request, guild, is_changed)))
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
    Ok(Reply::private_update(of_server(bot, request, guild, true)))
}

fn of_server(bot: &Bot, request: &Request, guild: GuildId, is_saved: bool) -> Message {
    let (chosen, language) = (bot.store.settings(Some(guild)), request.language);
    let time = language.duration(bot.live.time_limits.turn(chosen.clock));
    let lines = [
        match chosen.language.or(chosen.discord_language) {
            Some(in_use) => language_line(language, chosen.language, in_use),
            None => say!(language, "choice-language-challengers"),
        },
        style(language, request, chosen.style),
        flag(language, "tidy", chosen.tidy),
        match chosen.daily {
            Some(channel) => say!(language, "choice-daily", channel = channel_link(channel)),
            None => say!(language, "choice-daily-off"),
        },
        say!(language, "choice-daily-hour", hour = chosen.calendar.hour()),
        format!("`preset` **{}**", chosen.preset.key()),
        format!("`mode` **{}**", chosen.mode.key()),
        format!("`size` **{}**", chosen.size),
        format!("`touching` **{}**", chosen.touching),
        if chosen.mode == Mode::Salvo {
            say!(language, "choice-streak-in-salvo")
        } else {
            format!("`streak` **{}**", chosen.streak)
        },
        say!(language, "choice-clock", value = chosen.clock.key(), time),
        format!("`where` **{}**", chosen.site.key()),
    ];
    let stop = chosen
        .daily
        .map(|_| button(ButtonAction::Daily(DailyButton::StopPosts), say!(language, "button-stop-daily")));
    shown(language, "settings", is_saved, &lines).buttons(stop)
}

fn style(language: Language, request: &Request, style: Style) -> String {
    let about = say!(language, &format!("style-{}", style.key()));
    let line = say!(language, "choice-style", value = style.key(), about);
    if style == Style::Image && request.access.lacks_files {
        format!("{line}. {}", say!(language, "style-needs-files"))
    } else {
        line
    }
}

fn language_line(language: Language, chosen: Option<Language>, in_use: Language) -> String {
    let key = if chosen.is_some() { "choice-language" } else { "choice-language-auto" };
    say!(language, key, value = in_use.code(), name = say!(in_use, "language-name"))
}

fn flag(language: Language, option: &str, value: bool) -> String {
    say!(language, &format!("choice-{option}-{value}"))
}

fn shown(language: Language, command: &str, is_saved: bool, lines: &[String]) -> Message {
    Message::default()
        .lines(is_saved.then(|| say!(language, "saved")))
        .line(say!(language, &format!("{command}-title")))
        .lines(lines.iter().map(|line| format!("- {line}")))
        .note(&say!(language, &format!("{command}-scope")))
}
