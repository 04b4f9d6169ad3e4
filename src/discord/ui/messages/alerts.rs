//! **Notify me**, and the DM that tells of an open challenge.

use serenity::all::CreateButton;

use super::card::rules_line;
use super::{channel_link, deadline};
use crate::discord::ui::{AlertButton, ButtonAction, Message, button};
use crate::matches::{GuildId, MatchView};
use crate::text::{Language, say};

fn stop_button(language: Language, guild: GuildId) -> CreateButton {
    button(ButtonAction::Alerts(AlertButton::Stop(guild)), say!(language, "button-stop-alerts"))
}

pub fn alerts_started(language: Language, guild: GuildId) -> Message {
    Message::new(say!(language, "alerts-started")).buttons([stop_button(language, guild)])
}

/// It names no one, as its reader may not be let into that channel.
pub fn alert(language: Language, guild: GuildId, view: &MatchView) -> Message {
    Message::new(say!(language, "alert", channel = channel_link(view.venue.channel)))
        .note(&rules_line(language, view.terms))
        .note(&deadline(language, view))
        .buttons([stop_button(language, guild)])
}
