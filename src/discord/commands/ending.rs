//! `/resign` and `/abort`.

use super::{Call, Refusal, Reply};
use crate::discord::delivery::Shows;
use crate::discord::input::Setting;
use crate::discord::ui::messages::{self, Reader};
use crate::discord::ui::{Message, Purpose, button};
use crate::matches::{Action, Denied, Stage, Version};
use crate::text::say;

pub fn ask_to_resign(call: Call<'_>) -> Result<Reply, Refusal> {
    call.can_be_told()?;
    Ok(Reply::private(question(call, Message::default())?))
}

/// If the match has moved on, so may the stakes have, and the question is asked afresh.
pub async fn resign(call: Call<'_>, asked_at: Version) -> Result<Reply, Refusal> {
    let language = call.request.language;
    let message = match call.act(Some(asked_at), Action::Resign).await {
        Ok(_) => {
            let key = if call.state.has_shots() { "resign-done" } else { "resign-done-early" };
            Message::new(say!(language, key, number = call.state.id.0))
        }
        Err(refusal) if refusal == Denied::Stale.into() => {
            question(call, Message::new(say!(language, "resign-outdated")))?
        }
        Err(refusal) => return Err(refusal),
    };
    Ok(Reply::private_update(message))
}

pub fn stay(call: Call<'_>) -> Result<Reply, Refusal> {
    call.state.version(call.side()?).ok_or(Denied::Over)?;
    Ok(Reply::private_update(Message::new(say!(call.request.language, "resign-dropped"))))
}

fn question(call: Call<'_>, lead: Message) -> Result<Message, Refusal> {
    let (state, side, language) = (call.state, call.side()?, call.request.language);
    let (version, seats) = state.version(side).zip(state.seats()).ok_or(Denied::Over)?;
    let key = if state.has_shots() { "resign-ask" } else { "resign-ask-early" };
    let opponent = messages::name(language, &seats[!side].player);
    Ok(lead
        .line(say!(language, key, number = state.id.0, opponent = opponent))
        .note(&say!(language, "resign-confirm"))
        .buttons([
            button(state.id, Purpose::Resign(version), say!(language, "button-resign")),
            button(state.id, Purpose::Stay, say!(language, "button-stay")),
        ]))
}

/// The permission is checked here as well, because a server can show the command to anyone.
pub async fn abort(call: Call<'_>) -> Result<Reply, Refusal> {
    if !matches!(call.request.setting, Setting::Server { is_moderator: true, .. }) {
        return Err(Refusal::NotModerator);
    }
    // A player reaches their match from anywhere, but what they may do elsewhere counts for nothing in it.
    call.wall().ok_or(Refusal::AbortElsewhere)?;
    let claim =
        call.pitch().filter(|_| call.state.is_under_way()).map(|pitch| call.bot.claim(call.state.id, pitch));
    let state = call.act(None, Action::Abort).await?;
    let Some(claim) = claim else {
        return Ok(Reply::passing(Message::new(say!(
            call.request.language,
            "abort-done",
            number = state.id.0
        ))));
    };
    let ending = messages::progress(
        call.public_look(),
        &call.bot.view(&state),
        Reader::Channel { saw: claim.last_arrived() },
    );
    Ok(Reply::public(ending).settling(claim.for_message(Shows::Stage(Stage::Over))))
}
