//! Keeps someone who is no longer in a server from acting in it from outside. Discord does not say when people
//! leave, so it has to be asked.

use super::Refusal;
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::matches::{Action, Match};

/// Whether the action must wait for Discord's word.
pub fn is_checked_first(action: &Action) -> bool {
    match action {
        Action::Fire { .. }
        | Action::Accept
        | Action::ChangePreset(_)
        | Action::GiveTime
        | Action::AskPause(_)
        | Action::AcceptPause(_) => true,
        // These show the server nothing, or only end something.
        Action::Place(_)
        | Action::Shuffle
        | Action::Reuse(_)
        | Action::Undo
        | Action::Ready
        | Action::Hint
        | Action::Decline
        | Action::Cancel
        | Action::DeclinePause
        | Action::Resign
        | Action::Abort => false,
    }
}

/// Refuses someone who has left the match's server, and ends their part in the match.
pub async fn check(bot: &Bot, request: &Request, state: &Match) -> Result<(), Refusal> {
    let (user, venue) = (request.by.id, state.venue);
    let server = venue.guild.filter(|_| venue.has_bot && request.guild() != venue.guild);
    match server {
        Some(server) if bot.rest.has_left(server, user).await == Some(true) => {
            let _ = bot.live.amend(state.id, |state| state.abandoned_by(user)).await;
            Err(Refusal::NotAMember)
        }
        _ => Ok(()),
    }
}
