//! **Notify me**, and telling those who pressed it of an open challenge.

use std::sync::Arc;

use super::{CommandResult, Refusal, Reply};
use crate::discord::api::{ApiError, FEW_TRIES, SendRoute, with_retries};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::{AlertButton, Message, messages};
use crate::matches::{GuildId, Match, MatchId, UserId};
use crate::text::say;

/// One of them can take it, so more would only be let down.
const MOST_TOLD: usize = 10;

pub async fn press(bot: &Bot, request: &Request, button: AlertButton) -> CommandResult {
    match button {
        AlertButton::Start => {
            let guild = request.guild().filter(|_| request.has_bot).ok_or(Refusal::NeedsServer)?;
            bot.store.start_alerts(guild, request.by.id).await?;
            Ok(Reply::ephemeral(messages::alerts_started(request.language, guild)))
        }
        AlertButton::Stop(guild) => {
            bot.store.stop_alerts(guild, request.by.id).await?;
            Ok(Reply::private_update(Message::new(say!(request.language, "alerts-stopped"))))
        }
    }
}

/// Has people told of this challenge once `reply` has shown it, if it is open to anyone in a server.
pub fn after(bot: &Arc<Bot>, request: &Request, state: &Match, reply: Reply) -> Reply {
    let is_open = state.pending().is_some_and(|challenge| challenge.invited.is_none());
    let Some(guild) =
        state.venue.guild.filter(|_| is_open && request.has_bot && !request.access.is_private_thread())
    else {
        return reply;
    };
    let (bot, id, challenger) = (Arc::clone(bot), state.id, request.by.id);
    reply.after_send(move |_| {
        _ = bot.tasks.clone().spawn(async move { tell_of(&bot, guild, id, challenger).await });
    })
}

/// It stops when the challenge is taken, so that no one's one alert of the day is spent on it.
async fn tell_of(bot: &Bot, guild: GuildId, id: MatchId, challenger: UserId) -> Option<()> {
    for _ in 0..MOST_TOLD {
        let state = bot.live.get(id).filter(|state| state.pending().is_some())?;
        let person = bot.store.next_to_alert(guild, challenger, bot.clock.time()).await.ok()??;
        bot.rest.dm_budget.wait().await;
        let is_out_of_reach = bot.rest.has_left(guild, person).await == Some(true)
            || matches!(tell(bot, guild, &state, person).await, Err(ApiError::Refused { .. }));
        if is_out_of_reach {
            bot.store.stop_alerts(guild, person).await.ok()?;
        }
    }
    Some(())
}

async fn tell(bot: &Bot, guild: GuildId, state: &Match, person: UserId) -> Result<(), ApiError> {
    let message = messages::alert(bot.renderer.for_person(person).language, guild, &bot.live.view(state));
    let channel = with_retries(FEW_TRIES, || bot.rest.open_dm(person)).await?;
    let nonce = &format!("{:x}a{:x}", state.opened_by.0, (person.0 ^ (person.0 >> 32)) & 0xffff_ffff);
    bot.sender.message(&message, [SendRoute::Post { channel, nonce }]).tries(FEW_TRIES).send().await.map(drop)
}
