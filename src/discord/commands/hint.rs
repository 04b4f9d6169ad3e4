//! **Hint**.

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::ui::{MatchButton, Message, messages};
use crate::game::Side;
use crate::matches::{Action, MatchError, PhaseView};
use crate::opponent::{Clues, Effort, odds};
use crate::text::say;

/// The first hint of a match costs its win, so that one is asked about.
pub async fn ask(ctx: MatchContext<'_>) -> CommandResult {
    ctx.state.shooter(ctx.request.by.id)?;
    if ctx.state.solo.ok_or(MatchError::NoHints)?.is_hinted {
        return take(ctx, Reply::private).await;
    }
    let (language, id) = (ctx.request.language, ctx.state.id);
    let answers = [MatchButton::ConfirmHint, MatchButton::CancelResign];
    Ok(Reply::private(
        Message::new(say!(language, "hint-ask", number = id)).match_buttons(language, id, answers),
    ))
}

/// Shows a hint, after saving that one was taken.
pub async fn take(ctx: MatchContext<'_>, reply: fn(Message) -> Reply) -> CommandResult {
    let job = ctx.bot.jobs.admit(ctx.request.by.id)?;
    let state = ctx.act(None, Action::Hint).await?;
    let view = ctx.bot.live.view(&state);
    let PhaseView::Battle(battle) = &view.phase else { return Err(MatchError::Over.into()) };
    let clues = Clues::of(&battle.battle, Side::Host);
    let chances = job.run(move |_| Some(odds(&clues, Effort::Full).chances())).await;
    let chances = chances.ok_or(Refusal::JobsBusy)?;
    Ok(ctx.with_grid(reply(messages::hint(ctx.options(), &view, &battle.battle, chances))))
}
