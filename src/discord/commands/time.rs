//! **Give time**, and **Pause** with its answers.

use super::{CommandResult, MatchContext, Reply, console, place};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, ConsoleMode};
use crate::matches::{Action, Match, MatchError, Pace, Progress, Via};
use crate::text::say;

pub async fn give(ctx: MatchContext<'_>) -> CommandResult {
    let (state, language) = (ctx.act(None, Action::GiveTime).await?, ctx.request.language);
    match state.progress() {
        Progress::Placing if ctx.request.is_on_a_private_message() => place::update_panel(ctx, &state),
        _ if ctx.request.is_on_a_private_message() => console::update(ctx, &state, ConsoleMode::Plain),
        _ => {
            let opponent = state.player(!ctx.side()?).ok_or(MatchError::Over)?;
            let deadline = messages::deadline(language, &ctx.bot.live.view(&state));
            Ok(Reply::ephemeral(Message::new(say!(language, "time-given", opponent)).note(&deadline)))
        }
    }
}

pub async fn ask_pause(ctx: MatchContext<'_>) -> CommandResult {
    let claim = ctx.dm_claim();
    let state = ctx.act(None, Action::AskPause(ctx.bot.live.time_limits.daily)).await?;
    // The computer agrees at once, and so has an opponent who had asked too.
    if state.terms.pace == Pace::Daily {
        return Ok(Reply::private(paused(ctx, &state)));
    }
    Ok(console::update(ctx, &state, ConsoleMode::Plain)?.holding(claim))
}

pub async fn accept_pause(ctx: MatchContext<'_>) -> CommandResult {
    let _claim = ctx.dm_claim();
    let state = ctx.act(None, Action::AcceptPause(ctx.bot.live.time_limits.daily)).await?;
    // A console in a channel that the match has left is about to be removed.
    if ctx.request.is_on_a_private_message()
        && (ctx.request.via() == Via::Dm || state.venue == ctx.state.venue)
    {
        return console::update(ctx, &state, ConsoleMode::Plain);
    }
    Ok(Reply::private_update(paused(ctx, &state)))
}

pub async fn decline_pause(ctx: MatchContext<'_>) -> CommandResult {
    let _claim = ctx.dm_claim();
    let state = ctx.act(None, Action::DeclinePause).await?;
    if ctx.request.is_on_a_private_message() {
        return console::update(ctx, &state, ConsoleMode::Plain);
    }
    Ok(Reply::private_update(Message::new(say!(ctx.request.language, "pause-declined"))))
}

fn paused(ctx: MatchContext<'_>, state: &Match) -> Message {
    let time = ctx.request.language.duration(state.terms.turn_time);
    Message::new(say!(ctx.request.language, "pause-agreed", number = state.id, time))
}
