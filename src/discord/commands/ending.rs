//! `/resign` and `/abort`.

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::input::InteractionContext;
use crate::discord::ui::{MatchButton, Message};
use crate::matches::{Action, MatchError, Revision};
use crate::text::say;

pub fn ask_to_resign(ctx: MatchContext<'_>) -> CommandResult {
    ctx.check_deliverable()?;
    Ok(Reply::private(question(ctx, Message::default())?))
}

/// Resigns, if the match is as it was when the player was asked. Otherwise it asks again.
pub async fn resign(ctx: MatchContext<'_>, asked_at: Revision) -> CommandResult {
    let language = ctx.request.language;
    let message = match ctx.act(Some(asked_at), Action::Resign).await {
        Ok(_) => {
            let key = if ctx.state.loses_by_leaving(ctx.request.by.id) {
                "resign-done"
            } else {
                "resign-done-early"
            };
            Message::new(say!(language, key, number = ctx.state.id))
        }
        Err(refusal) if refusal == MatchError::Stale.into() => {
            question(ctx, Message::new(say!(language, "resign-outdated")))?
        }
        Err(refusal) => return Err(refusal),
    };
    Ok(Reply::private_update(message))
}

pub fn cancel_resign(ctx: MatchContext<'_>) -> CommandResult {
    ctx.state.revision(ctx.side()?).ok_or(MatchError::Over)?;
    Ok(Reply::private_update(Message::new(say!(ctx.request.language, "resign-dropped"))))
}

fn question(ctx: MatchContext<'_>, lead: Message) -> Result<Message, Refusal> {
    let (state, side, language) = (ctx.state, ctx.side()?, ctx.request.language);
    let (revision, seats) = state.revision(side).zip(state.seats()).ok_or(MatchError::Over)?;
    let key = match state.tournament {
        _ if state.loses_by_leaving(ctx.request.by.id) => "resign-ask",
        Some(_) => "resign-ask-forfeit",
        None => "resign-ask-early",
    };

    Ok(lead
        .line(say!(language, key, number = state.id, opponent = &seats[!side]))
        .note(&say!(language, "resign-confirm"))
        .match_buttons(language, state.id, [MatchButton::Resign(revision), MatchButton::CancelResign]))
}

/// Calls a match off. It checks the permission itself, because a server can show the command to anyone.
pub async fn abort(ctx: MatchContext<'_>) -> CommandResult {
    if !matches!(ctx.request.context, InteractionContext::Server { is_moderator: true, .. }) {
        return Err(Refusal::NotModerator);
    }
    // A player can reach their match from anywhere, but being a moderator elsewhere gives no right over it.
    ctx.audience().ok_or(Refusal::AbortElsewhere)?;
    let audience = ctx.play_audience().filter(|_| ctx.state.is_under_way());
    let claim = audience.map(|audience| ctx.claim(audience));
    let state = match ctx.act(None, Action::Abort).await {
        Err(refusal) if refusal == MatchError::OwnBattle.into() => {
            let state = &*ctx.bot.live.get(ctx.state.id).ok_or(refusal)?;
            let why = Message::new(say!(ctx.request.language, "refuse-own-battle"));
            return Ok(Reply::ephemeral(question(MatchContext { state, ..ctx }, why)?));
        }
        outcome => outcome?,
    };
    let Some(claim) = claim else {
        let done = say!(ctx.request.language, "abort-done", number = state.id);
        return Ok(Reply::ephemeral(Message::new(done)));
    };
    let (ending, shows) = claim.public_answer(&state, ctx.public_options());
    Ok(Reply::public(ending).fulfilling(claim, shows))
}
