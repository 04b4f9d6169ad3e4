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
    Ok(shown(request, "preferences", bot.choices.of_person(request.by.id).style, style.is_some()))
}

/// The permission is checked here as well, because a server can show the command to anyone.
pub async fn settings(bot: &Bot, request: &Request, style: Option<Style>) -> Result<Reply, Refusal> {
    let Setting::Server { guild, is_manager: true, .. } = request.setting else {
        return Err(Refusal::NotManager);
    };
    if let Some(style) = style {
        bot.choices.set_for_server(guild, ServerSettings { style }, request.event).await?;
    }
    Ok(shown(request, "settings", bot.choices.of_server(guild).style, style.is_some()))
}

fn shown(request: &Request, command: &str, style: Style, is_new: bool) -> Reply {
    let language = request.language;
    let about = say!(language, &format!("style-{}", style.key()));
    let lacks_pictures = style == Style::Image && request.access.lacks_files;
    let message = Message::default()
        .lines(is_new.then(|| say!(language, "saved")))
        .line(say!(language, &format!("{command}-style"), style = style.key(), about = about))
        .lines(lacks_pictures.then(|| say!(language, "style-needs-files")))
        .note(&say!(language, &format!("{command}-scope")));
    Reply::passing(message)
}
