//! `/preferences` and `/settings`. Run bare, each shows what is chosen.

use crate::discord::bot::Bot;
use crate::discord::message::Message;
use crate::discord::refusal::Refusal;
use crate::discord::reply::Reply;
use crate::discord::request::{Request, Setting};
use crate::players::{Preferences, ServerSettings, Style};
use crate::text::say;

pub async fn preferences(bot: &Bot, request: &Request, style: Option<Style>) -> Result<Reply, Refusal> {
    if let Some(style) = style {
        bot.choices.set_for_person(request.by.id, Preferences { style }, request.event).await?;
    }
    let chosen = bot.choices.of_person(request.by.id);
    let message = shown(request, "preferences", chosen.style, style.is_some());
    Ok(Reply::passing(message))
}

/// The permission is checked here as well, because a server can show the command to anyone.
pub async fn settings(
    bot: &Bot,
    request: &Request,
    style: Option<Style>,
    tidy: Option<bool>,
) -> Result<Reply, Refusal> {
    let Setting::Server { guild, is_manager: true, .. } = request.setting else {
        return Err(Refusal::NotManager);
    };
    let (old, is_new) = (bot.choices.of_server(Some(guild)), style.is_some() || tidy.is_some());
    let chosen = ServerSettings { style: style.unwrap_or(old.style), tidy: tidy.unwrap_or(old.tidy) };
    if is_new {
        bot.choices.set_for_server(guild, chosen, request.event).await?;
    }
    let message = shown(request, "settings", chosen.style, is_new)
        .line(say!(request.language, if chosen.tidy { "settings-tidy" } else { "settings-untidy" }))
        .note(&say!(request.language, "settings-tidy-scope"));
    Ok(Reply::passing(message))
}

fn shown(request: &Request, command: &str, style: Style, is_new: bool) -> Message {
    let language = request.language;
    let about = say!(language, &format!("style-{}", style.key()));
    let lacks_pictures = style == Style::Image && request.access.lacks_files;
    Message::default()
        .lines(is_new.then(|| say!(language, "saved")))
        .line(say!(language, &format!("{command}-style"), style = style.key(), about = about))
        .lines(lacks_pictures.then(|| say!(language, "style-needs-files")))
        .note(&say!(language, &format!("{command}-scope")))
}
