//! Keeps a tournament's message up to date, and announces its champion.

use std::time::Duration;

use crate::discord::api::{ApiError, Origin, SendRoute, SentMessage, Urgency, code};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{self, RenderOptions, Standings, StandingsCopy};
use crate::matches::TournamentId;
use crate::store::StoredTournament;
use crate::tournaments::{Tournament, TournamentPhase};

/// The least gap between two edits of one message, which shares its channel's five in five seconds with the matches.
pub const SHOW_EVERY: Duration = Duration::from_secs(2);
/// Discord counts refusals toward a ban, so a channel that has refused a message is left alone for this long.
const AFTER_A_REFUSAL: Duration = Duration::from_mins(1);
/// Well within the life of a nonce.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Shows the latest standings, and gives the pause that is to follow. What Discord refuses is given up.
pub async fn show(bot: &Bot, id: TournamentId) -> Option<Duration> {
    if !bot.rest.transport.is_healthy() {
        return None;
    }
    let Some(mut stored) = bot.store.tournament(id).await.ok()? else {
        // This sets it aside, as it cannot be read.
        return bot.store.amend_tournament(id, |_| ()).await.ok().and(None);
    };
    let (setup, is_over) = (stored.state.setup, stored.state.is_over());
    let origin = Origin::new(Some((setup.guild, setup.channel)), "tournament".to_owned(), Urgency::Update);
    let outcome =
        if bot.store.is_member_of(setup.guild) { origin.scope(send(bot, &mut stored)).await } else { Ok(()) };
    match outcome.as_ref().map_err(|failure| (failure.wait(Some(RETRY_AFTER)), failure)) {
        Err((Some(wait), _)) => {
            // The standings may have been posted, and only the announcement have failed.
            bot.store.note_shown(id, stored.message, Some(0)).await.ok()?;
            return Some(wait);
        }
        Err((None, failure)) if failure.has_code(code::UNKNOWN_CHANNEL) => {
            bot.store.amend_tournament(id, Tournament::cancel).await.ok()?;
        }
        _ => {}
    }
    bot.store.note_shown(id, stored.message, (!is_over).then_some(stored.version)).await.ok()?;
    Some(if outcome.is_ok() { SHOW_EVERY } else { AFTER_A_REFUSAL })
}

/// Edits the tournament's message, or posts one if it has none. At the end, the announcement follows.
async fn send(
    bot: &Bot,
    StoredTournament { state, version, message }: &mut StoredTournament,
) -> Result<(), ApiError> {
    let (chosen, Bot { sender, renderer, .. }) = (bot.store.settings(Some(state.setup.guild)), bot);
    let (language, terms) = (chosen.language_in_use(), state.setup.terms(&bot.live.time_limits));
    let has_pictures = state.setup.has_files && renderer.pictures.has_room();
    let options = RenderOptions { language, style: chosen.style, has_pictures };
    let [whole, plain] = [renderer.bracket(options, state).await, None].map(|bracket| {
        messages::standings(
            language,
            Standings { tournament: state, terms, page: 0, copy: StandingsCopy::Live, bracket },
        )
    });
    let (old, channel) = (serde_json::from_str::<SentMessage>(message).ok(), state.setup.channel);
    let nonce = &format!("{:x}s{version:x}", state.id.0);
    let routes = old.as_ref().map(SendRoute::Edit).into_iter().chain([SendRoute::Post { channel, nonce }]);
    let standings = sender.message(&whole, routes).or_without_file(&plain).send().await;
    let standings = standings.map(|sent| *message = serde_json::to_string(&sent).unwrap_or_default());
    if state.phase != TournamentPhase::Finished
        || standings.as_ref().is_err_and(|failure| failure.retry_after(0).is_some())
    {
        return standings;
    }
    let (announcement, nonce) = (messages::champion(language, state), &format!("{:x}c", state.id.0));
    sender.message(&announcement, [SendRoute::Post { channel, nonce }]).send().await.map(drop)
}
