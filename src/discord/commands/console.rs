//! **Fire**, and the taps on a console that fire nothing.

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::delivery::{Audience, MessageKind, TurnVersion};
use crate::discord::ui::messages::{Console, ConsoleMode};
use crate::discord::ui::{Aim, Message};
use crate::matches::{Match, MatchError, PhaseView, Private, Revision, Via};

/// Sends a new console, on either player's turn. It keeps what their last one was aimed at.
pub fn open(ctx: MatchContext<'_>) -> CommandResult {
    show(ctx, ctx.state, ctx.bot.delivery.aim_of(ctx.state, ctx.side()?), ConsoleMode::Plain, Reply::private)
}

/// Answers a tap. What was aimed in an earlier turn is dropped.
pub fn aim(ctx: MatchContext<'_>, shown: Revision, aim: Aim, mode: ConsoleMode) -> CommandResult {
    let (state, side) = (ctx.state, ctx.side()?);
    let is_current = state.revision(side) == Some(shown) && state.shooter(ctx.request.by.id).is_ok();
    show(ctx, state, if is_current { aim } else { Aim::default() }, mode, Reply::private_update)
}

/// Puts the console of `state` in place of the private message that was pressed.
pub fn update(ctx: MatchContext<'_>, state: &Match, mode: ConsoleMode) -> CommandResult {
    show(ctx, state, ctx.bot.delivery.aim_of(state, ctx.side()?), mode, Reply::private_update)
}

pub fn show(
    ctx: MatchContext<'_>,
    state: &Match,
    mut aim: Aim,
    mode: ConsoleMode,
    reply: fn(Private<Message>) -> Reply,
) -> CommandResult {
    let (side, user, via) = (ctx.side()?, ctx.request.by.id, ctx.request.via());
    let view = ctx.bot.live.view(state);
    let (PhaseView::Battle(battle), Some(fleet)) = (&view.phase, state.own_fleet(user)) else {
        return Err(state.shooter(user).err().unwrap_or(MatchError::Over).into());
    };
    if aim.cells.len() > battle.battle.shots_due(side) || view.terms.is_race && !aim.cells.is_empty() {
        return Err(Refusal::Unknown);
    }
    battle.battle.targets[side].check(&aim.cells).map_err(MatchError::Shot)?;
    aim.row.take_if(|row| *row >= view.terms.rules.size.width());

    let console = Console { options: ctx.options(), view: &view, battle, via, aim: &aim, mode };
    let reply = ctx.with_grid(reply(console.message(&fleet)));
    let claim = match via {
        Via::Dm => Some(ctx.claim(Audience::Player(side))),
        Via::Channel => ctx.console_claim(side),
    };
    Ok(reply.fulfilling(claim, MessageKind::Console(TurnVersion::for_player(state, side), aim, mode)))
}
