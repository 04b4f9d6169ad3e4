//! Passes the champion's role on. What is owed is saved with the tournament's end, so no crash loses it.

use std::time::Duration;

use super::standings::SHOW_EVERY;
use crate::discord::api::{ApiError, FEW_TRIES, RoleError, SendRoute, code, role_link};
use crate::discord::bot::Bot;
use crate::discord::ui::Message;
use crate::discord::ui::messages::channel_link;
use crate::matches::{GuildId, RoleId, UserId};
use crate::store::{ChampionRole, StoreFailed};
use crate::text::say;

const RETRY_AFTER: Duration = Duration::from_secs(15);

/// A failure that may pass, with the wait before the next try.
struct Later(Duration);

impl From<StoreFailed> for Later {
    fn from(_: StoreFailed) -> Self {
        Self(SHOW_EVERY)
    }
}

/// Passes on a success or a refusal, which are final. A failure that may pass becomes a wait.
fn unless_temporary<T>(outcome: Result<T, ApiError>) -> Result<Result<T, ApiError>, Later> {
    match outcome.as_ref().err().and_then(|failure| failure.wait(Some(RETRY_AFTER))) {
        Some(wait) => Err(Later(wait)),
        None => Ok(outcome),
    }
}

/// Gives the pause that is to follow.
pub async fn pass_role(bot: &Bot, guild: GuildId) -> Duration {
    pass(bot, guild).await.map_or_else(|Later(wait)| wait, |()| Duration::ZERO)
}

async fn pass(bot: &Bot, guild: GuildId) -> Result<(), Later> {
    let (store, state) = (&bot.store, bot.store.champion_role(guild).await?);
    let (owed, mut fault) = (state.winner.zip(state.role), None);
    if store.is_member_of(guild) {
        for holder in store.role_holders(guild).await?.into_iter().filter(|&holder| Some(holder) != owed) {
            match unless_temporary(bot.rest.set_role(guild, holder, false).await)? {
                Err(failure)
                    if !matches!(failure.code(), Some(code::UNKNOWN_MEMBER | code::UNKNOWN_ROLE)) =>
                {
                    fault = Some((holder.1, RoleError::Refused));
                }
                _ => store.note_holder(guild, holder, false).await?,
            }
        }
        if let Some(owed) = owed {
            fault = give(bot, guild, owed, state.set_by).await?.err().map(|error| (owed.1, error)).or(fault);
        }
    }
    if let Some(fault) = fault.filter(|_| !state.is_told) {
        tell(bot, guild, &state, fault).await?;
    }
    Ok(store.note_role_passed(guild, state.version, fault.is_some()).await?)
}

/// Checks the role anew, as it or its setter may have changed. A winner who has it from someone else keeps it for good.
async fn give(
    bot: &Bot,
    guild: GuildId,
    owed @ (winner, role): (UserId, RoleId),
    set_by: Option<UserId>,
) -> Result<Result<(), RoleError>, Later> {
    let asked = tokio::try_join!(bot.rest.server_with(guild, set_by), bot.rest.member(guild, Some(winner)));
    let Ok(((server, setter), winner)) = unless_temporary(asked)? else { return Ok(Err(RoleError::Refused)) };
    let hosts = bot.store.settings(Some(guild)).hosts;
    let checked = if hosts == Some(role) {
        Err(RoleError::Powerful)
    } else {
        server.check_giving(role, setter.as_ref())
    };
    if checked.is_err()
        || winner.is_none_or(|winner| winner.has(role))
        || bot.store.is_banned(guild, owed.0).await?
    {
        return Ok(checked);
    }
    bot.store.note_holder(guild, owed, true).await?;
    if unless_temporary(bot.rest.set_role(guild, owed, true).await)?.is_ok() {
        return Ok(Ok(()));
    }
    bot.store.note_holder(guild, owed, false).await?;
    Ok(Err(RoleError::Refused))
}

/// Tells whoever chose the role by DM, or else the event's channel.
async fn tell(
    bot: &Bot,
    guild: GuildId,
    state: &ChampionRole,
    (role, error): (RoleId, RoleError),
) -> Result<(), Later> {
    let dm = match state.set_by {
        Some(setter) => unless_temporary(bot.rest.open_dm(setter).await)?.ok(),
        None => None,
    };
    let theirs = state.set_by.map(|setter| bot.store.preferences(setter).language_in_use());
    let language =
        theirs.unwrap_or_else(|| bot.store.settings(Some(guild)).language_or(crate::text::Language::ENGLISH));
    // Discord draws no role in a DM.
    let why = error.explain(language, role, &role_link(bot.rest.application, guild));
    let why = why.replace(&format!("<@&{role}>"), &say!(language, "role-of-the-champion"));
    let message = Message::new(say!(language, "role-not-passed", why)).notes(state.channel.map(channel_link));
    let nonce = &format!("{:x}r{:x}", guild.0, state.version);
    let routes = dm.into_iter().chain(state.channel).map(|channel| SendRoute::Post { channel, nonce });
    if dm.or(state.channel).is_some() {
        let _ = unless_temporary(bot.sender.message(&message, routes).tries(FEW_TRIES).send().await)?;
    }
    Ok(())
}
