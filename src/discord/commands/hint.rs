//! **Hint**.

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::ui::messages;
use crate::game::Side;
use crate::matches::{Action, MatchError, PhaseView};
use crate::opponent::{Clues, Effort, odds};

/// Shows a hint, after saving that one was taken.
pub async fn hint(ctx: MatchContext<'_>) -> CommandResult {
    let job = ctx.bot.jobs.admit(ctx.request.by.id)?;
    let state = ctx.act(None, Action::Hint).await?;
    let view = ctx.bot.live.view(&state);
    let PhaseView::Battle(battle) = &view.phase else { return Err(MatchError::Over.into()) };
    let clues = Clues::of(&battle.battle, Side::Host);
    let chances = job.run(move |_| Some(odds(&clues, Effort::Full).chances())).await;
    let chances = chances.ok_or(Refusal::JobsBusy)?;
    Ok(ctx.with_grid(Reply::private(messages::hint(ctx.options(), &view, &battle.battle, chances))))
}
