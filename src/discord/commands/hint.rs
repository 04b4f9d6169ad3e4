//! **Hint**.

use super::context::MatchContext;
use super::reply::CommandResult;
use super::{Refusal, Reply};
use crate::discord::ui::messages;
use crate::game::Side;
use crate::matches::{Action, MatchError, PhaseView};
use crate::opponent::{Clues, odds};

/// Shows a hint, after saving that one was taken.
pub async fn hint(ctx: MatchContext<'_>) -> CommandResult {
    let state = ctx.act(None, Action::Hint).await?;
    let view = ctx.bot.arena.view(&state);
    let PhaseView::Battle(battle) = &view.phase else { return Err(MatchError::Over.into()) };
    let clues = Clues::of(&battle.battle, Side::Host);
    let chances = ctx.bot.arena.search_pool.run(move |effort| odds(&clues, effort).chances()).await;
    let chances = chances.ok_or(Refusal::JobsBusy)?;
    Ok(ctx.with_grid(Reply::private(messages::hint(ctx.options(), &view, &battle.battle, chances))))
}
