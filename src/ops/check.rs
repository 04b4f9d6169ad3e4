//! `battleship-bot check`.

use std::num::NonZeroU64;

use crate::config::Settings;
use crate::discord::{ConnectError, HOW_TO_FIND_AN_ID, Login, NO_PROXY_FOR_GATEWAY};
use crate::matches::ChannelId;
use crate::store;

/// Reads a channel's id, its mention or its link.
pub fn channel_id(text: &str) -> Result<ChannelId, &'static str> {
    let text = text.trim().trim_start_matches("<#").trim_end_matches('>');
    // A link has the server's id first, and may end in a message's.
    let id = text.split_once("/channels/").map_or(Some(text), |(_, ids)| ids.split('/').nth(1));
    id.and_then(|id| id.parse().ok()).map(|id: NonZeroU64| ChannelId(id.get())).ok_or(HOW_TO_FIND_AN_ID)
}

/// Checks the store and the token, and prints what it finds.
pub async fn check(settings: Settings, token: secrecy::SecretString) -> Result<Login, ConnectError> {
    let store = store::check(&settings.database).await?;
    let advice = [
        (
            settings.support_url.is_none(),
            "support_url is not set. Discord's policy requires a way to report a problem, and /help would show it.",
        ),
        (
            settings.privacy_url.is_none(),
            "privacy_url is not set. Discord requires a privacy policy, and /privacy would link to it.",
        ),
        (settings.has_proxy, NO_PROXY_FOR_GATEWAY),
    ];
    let login = Login::new(settings, token).await?;
    let servers = match login.servers().await? {
        0 => "The bot is in no server yet. Open the invite link below and pick one, then run check --channel ID.".to_owned(),
        1 => "The bot is in 1 server.".to_owned(),
        count => format!("The bot is in {count} servers."),
    };
    let advice = advice.into_iter().filter(|&(applies, _)| applies).map(|(_, advice)| advice.to_owned());
    for warning in login.warnings().into_iter().chain(advice) {
        println!("Warning: {warning}");
    }
    println!("{store} The settings and the token are good.\n{servers}");
    println!("Invite the bot with {}", login.invite_link());
    Ok(login)
}
