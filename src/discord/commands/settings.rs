//! `/preferences` and `/settings`. Run bare, each shows what is chosen.

use super::reply::CommandResult;
use super::{Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::input::{InteractionContext, Options, Request};
use crate::discord::ui::Message;
use crate::players::{Preferences, ServerSettings, Style};
use crate::text::{Language, say};

pub async fn preferences(bot: &Bot, request: &Request, given: Options) -> CommandResult {
    let edit = move |chosen: &mut Preferences| {
        chosen.style = given.style.unwrap_or(chosen.style);
        chosen.language = given.language.unwrap_or(chosen.language);
        chosen.pings = given.pings.unwrap_or(chosen.pings);
        chosen.challenges = given.challenges.unwrap_or(chosen.challenges);
    };
    if given != Options::default() {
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
    Ok(shown(language, "preferences", given, lines))
}

/// Changes a server's settings. It checks the permission itself, as a server can show the command to anyone.
pub async fn settings(bot: &Bot, request: &Request, given: Options) -> CommandResult {
    let InteractionContext::Server { guild, is_manager: true, .. } = request.context else {
        return Err(Refusal::NotManager);
    };
    given.terms.change_settings(bot.store.settings(Some(guild))).map_err(Refusal::Rules)?;
    let edit = move |chosen: &mut ServerSettings| {
        chosen.language = given.language.unwrap_or(chosen.language);
        chosen.style = given.style.unwrap_or(chosen.style);
        chosen.tidy = given.tidy.unwrap_or(chosen.tidy);
        // Another change may have come first, and made this one illegal.
        *chosen = given.terms.change_settings(*chosen).unwrap_or(*chosen);
    };
    if given != Options::default() {
        bot.store.edit_settings(guild, Some(request.event), edit).await?;
    }
    let (chosen, language) = (bot.store.settings(Some(guild)), request.language);
    let time = language.duration(bot.arena.time_limits.turn(chosen.clock));
    let lines = [
        language_line(language, chosen.language, chosen.language_in_use()),
        style(language, request, chosen.style),
        flag(language, "tidy", chosen.tidy),
        format!("`preset` **{}**", chosen.preset.key()),
        format!("`mode` **{}**", chosen.mode.key()),
        format!("`size` **{}**", chosen.size),
        format!("`touching` **{}**", chosen.touching),
        format!("`streak` **{}**", chosen.streak),
        say!(language, "choice-clock", value = chosen.clock.key(), time),
        format!("`where` **{}**", chosen.site.key()),
    ];
    Ok(shown(language, "settings", given, lines))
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

fn shown(
    language: Language,
    command: &str,
    given: Options,
    lines: impl IntoIterator<Item = String>,
) -> Reply {
    let message = Message::default()
        .lines((given != Options::default()).then(|| say!(language, "saved")))
        .line(say!(language, &format!("{command}-title")))
        .lines(lines.into_iter().map(|line| format!("- {line}")))
        .note(&say!(language, &format!("{command}-scope")));
    Reply::ephemeral(message)
}
