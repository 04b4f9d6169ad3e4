//! `/fire`, cells typed in the DM, and the tap that fires.

use super::{CommandResult, MatchContext, Refusal, Reply, console};
use crate::discord::delivery::{Audience, MessageKind};
use crate::discord::input::Source;
use crate::discord::ui::Aim;
use crate::discord::ui::messages::{self, ConsoleMode, Reader};
use crate::game::notation::Typed;
use crate::game::{Coord, ShotError, by_turn};
use crate::live::LiveError;
use crate::matches::{Action, Match, MatchError, Progress, Revision, Via};

pub async fn fire(ctx: MatchContext<'_>, expected: Option<Revision>, typed: &Typed) -> CommandResult {
    ctx.state.shooter(ctx.request.by.id)?;
    ctx.check_deliverable()?;
    shoot(ctx, expected, typed.shots(ctx.state.terms.rules.size)?).await
}

/// Handles the tap that fires. On an earlier turn's console it fires nothing, and updates the console.
pub async fn tap(ctx: MatchContext<'_>, shown: Revision, cells: Vec<Coord>) -> CommandResult {
    if ctx.state.revision(ctx.side()?) != Some(shown) {
        return outdated(ctx, ctx.state, &cells);
    }
    match shoot(ctx, Some(shown), cells.clone()).await {
        Err(refusal) if refusal == MatchError::Stale.into() => {
            outdated(ctx, &*ctx.bot.live.get(ctx.state.id).ok_or(refusal)?, &cells)
        }
        outcome => outcome,
    }
}

/// The second tap of a double one is shown the answer to the first.
fn outdated(ctx: MatchContext<'_>, state: &Match, cells: &[Coord]) -> CommandResult {
    let side = ctx.side()?;
    let own = state.battle_for(ctx.request.by.id).and_then(|own| own.open_for(ctx.request.by.id));
    let last = by_turn(own.as_ref().map_or(&[], |own| &own.shots))
        .rfind(|turn| turn[0].by == side)
        .unwrap_or_default();
    let is_repeat = last.iter().map(|shot| &shot.at).eq(cells);
    console::update(ctx, state, if is_repeat { ConsoleMode::Plain } else { ConsoleMode::Outdated })
}

/// Fires at the cells. Too few for a salvo open the console, with those cells marked.
async fn shoot(ctx: MatchContext<'_>, expected: Option<Revision>, cells: Vec<Coord>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    let (side, from) = (state.shooter(request.by.id)?, request.via());
    let play_audience = ctx.play_audience().filter(|_| from == Via::Channel);
    let claim = ctx.claim(play_audience.unwrap_or(Audience::Player(side)));
    // The computer answers at once, so a second shot sent with the first would pass for the next turn's.
    let meant_for = expected.or(state.revision(side).filter(|_| state.solo.is_some()));
    let state = match ctx.act(meant_for, Action::Fire { cells: cells.clone(), from }).await {
        Ok(state) => state,
        Err(refusal) if refusal == MatchError::Stale.into() && expected.is_none() => {
            return Err(MatchError::Overtaken.into());
        }
        Err(Refusal::Live(LiveError::Match(MatchError::Shot(ShotError::WrongCount { due, given }))))
            if given < due =>
        {
            let aim = Aim { cells, row: None };
            return console::show(ctx, state, aim, ConsoleMode::Plain, Reply::private_update);
        }
        Err(refusal) => return Err(refusal),
    };

    bot.refused_messages.note_newer(request.by.id, request.event);
    if play_audience.is_some() && matches!(request.source, Source::Command(_)) {
        let (message, shows) = claim.public_answer(&state, ctx.public_options());
        return Ok(Reply::public(message).fulfilling(claim, shows));
    }
    let is_over = state.progress() == Progress::Over;
    let reply = if is_over {
        Reply::private_update(messages::status(ctx.options(), &bot.live.view(&state), Reader::Player(side)))
    } else {
        console::update(ctx, &state, ConsoleMode::Plain)?
    };
    // The channel's worker waits for this answer, whose token it then uses. A DM's console has its own claim.
    Ok(if play_audience.is_some() || from == Via::Dm && !is_over {
        reply.holding(Some(claim))
    } else {
        reply.fulfilling(claim, MessageKind::Progress(state.progress()))
    })
}
