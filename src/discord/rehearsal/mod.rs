//! `check --channel`: tries on Discord what the bot will do there, with no person and no store.

mod gateway;
mod messages;
mod report;
mod samples;

use report::Report;

use super::api::Rest;
use super::gateway::Login;
use super::ui::{CommandMentions, Renderer};
use crate::clock::Clock;
use crate::matches::ChannelId;
use crate::store::{Database, Store, StoreError};

pub const HOW_TO_FIND_AN_ID: &str = "To get a channel's id, turn on Developer Mode in Discord's settings, under Advanced. Then right-click the \
    channel, and choose Copy Channel ID.";

/// Prints a line for each step, and says whether all held.
pub async fn rehearse(login: Login, channel: ChannelId) -> Result<bool, StoreError> {
    let report = &mut Report::default();
    gateway::connect(&login, report).await;
    compare_commands(&login, report).await;
    let renderer =
        Renderer::new(Store::open(&Database::Memory, Clock::new()).await?, CommandMentions::default());
    let rest = Rest::new(login.transport, login.application.id, Clock::new());
    messages::send(&rest, &renderer, channel, report).await;
    println!(
        "Private messages were not rehearsed: DMs and answers to commands need a person. Play /solo to try them."
    );
    Ok(!report.has_failed)
}

/// Registers them only if there are none, as a running bot may be of another version.
async fn compare_commands(login: &Login, report: &mut Report) {
    match login.command_differences().await {
        Ok(None) => match login.register().await {
            Ok(_) => report.held("Registered the commands, as there were none."),
            Err(error) => report.failed(error),
        },
        Ok(Some(differences)) if differences.is_empty() => report.held("The commands are as this version has them."),
        Ok(Some(differences)) => report.failed(format!(
            "The commands are not as this version has them: {}. They were left, and starting this version replaces them.",
            differences.join(", ")
        )),
        Err(error) => report.failed(error),
    }
}
