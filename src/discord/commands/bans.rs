//! Keeps those whom `/mod ban` names out of a server's rated matches.

use super::Refusal;
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::matches::{Challenge, Terms, Venue};

/// Refuses to make or accept a rated challenge for which either player is banned.
pub async fn check(
    bot: &Bot,
    request: &Request,
    (venue, terms): (Venue, Terms),
    challenge: &Challenge,
) -> Result<(), Refusal> {
    let Some(guild) = venue.guild.filter(|_| terms.is_rated) else { return Ok(()) };
    if bot.store.is_banned(guild, request.by.id).await? {
        return Err(Refusal::Banned);
    }
    let other =
        if challenge.host.id == request.by.id { challenge.invited.as_ref() } else { Some(&challenge.host) };
    match other {
        Some(other) if bot.store.is_banned(guild, other.id).await? => Err(Refusal::OpponentBanned),
        _ => Ok(()),
    }
}
