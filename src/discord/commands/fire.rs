//! `/fire`, cells typed in the DM, and **Fire** with its aiming panel.

use super::context::MatchContext;
use super::reply::CommandResult;
use super::{Refusal, Reply};
use crate::arena::ArenaError;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::input::Source;
use crate::discord::ui::messages::{self, Aiming, Reader};
use crate::discord::ui::{Aim, Message};
use crate::game::notation::Typed;
use crate::game::{Coord, ShotError};
use crate::matches::{Action, MatchError, PhaseView, Revision, Via};
use crate::text::say;

pub async fn fire(ctx: MatchContext<'_>, expected: Option<Revision>, typed: &Typed) -> CommandResult {
    ctx.state.shooter(ctx.request.by.id)?;
    ctx.check_deliverable()?;
    shoot(ctx, expected, typed.shots(ctx.state.terms.rules.size)?).await
}

/// Handles the aiming panel's last tap. On an earlier turn's panel it fires nothing, and updates the panel.
pub async fn confirm(ctx: MatchContext<'_>, shown: Revision, cells: Vec<Coord>) -> CommandResult {
    if ctx.state.revision(ctx.side()?) == Some(shown) {
        shoot(ctx, Some(shown), cells).await
    } else {
        aim(ctx, Some(shown), Aim::default())
    }
}

/// Fires at the cells. Too few for a salvo open the aiming panel, with those cells marked.
async fn shoot(ctx: MatchContext<'_>, expected: Option<Revision>, cells: Vec<Coord>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    let (side, from) = (state.shooter(request.by.id)?, request.via());
    let play_audience = ctx.play_audience().filter(|_| from == Via::Channel);
    let claim = bot.delivery.claim(state.id, play_audience.unwrap_or(Audience::Player(side)));
    // The computer answers at once, so a second shot sent with the first would pass for the next turn's.
    let meant_for = expected.or(state.revision(side).filter(|_| state.solo.is_some()));
    let state = match ctx.act(meant_for, Action::Fire { cells: cells.clone(), from }).await {
        Ok(state) => state,
        Err(refusal) if refusal == MatchError::Stale.into() && expected.is_none() => {
            return Err(MatchError::Overtaken.into());
        }
        Err(Refusal::Arena(ArenaError::Match(MatchError::Shot(ShotError::WrongCount { due, given }))))
            if given < due =>
        {
            return aim(ctx, expected, Aim { cells, row: None });
        }
        Err(refusal) => return Err(refusal),
    };

    let view = ctx.bot.arena.view(&state);
    let public = || {
        let message =
            messages::status(ctx.public_options(), &view, Reader::Channel { saw: claim.last_arrived });
        // In a solo match, the only person to ping is the one who is looking at this answer.
        if view.is_solo() { message.without_pings() } else { message }
    };
    let reply = match (play_audience, &request.source) {
        (None, _) => Reply::private_update(match (&view.phase, state.own_fleet(request.by.id)) {
            (PhaseView::Battle(battle), Some(fleet)) if from == Via::Channel || view.is_solo() => {
                messages::turn_notice(ctx.options(), &view, battle, &fleet, from)
            }
            _ => messages::status(ctx.options(), &view, Reader::Player(side)).into(),
        }),
        (Some(_), Source::Click { .. }) => {
            let fired = say!(request.language, "aim-fired", cells = Coord::list(cells, " "));
            Reply::private_update(Message::new(fired)).then_in_public(public())
        }
        (Some(_), _) => Reply::public(public()),
    };
    Ok(reply.fulfilling(claim, Shows::Progress(state.progress())))
}

/// Shows the aiming panel. `shown` is the turn of the panel that was pressed, which this one replaces.
pub fn aim(ctx: MatchContext<'_>, shown: Option<Revision>, aim: Aim) -> CommandResult {
    let (side, view) = (ctx.state.shooter(ctx.request.by.id)?, ctx.bot.arena.view(ctx.state));
    let PhaseView::Battle(battle) = &view.phase else { return Err(MatchError::Over.into()) };
    let is_outdated = shown.is_some() && shown != ctx.state.revision(side);
    let aim = if is_outdated { Aim::default() } else { aim };
    if aim.cells.len() > battle.battle.shots_due(side) {
        return Err(Refusal::Unknown);
    }
    battle.battle.targets[side].check(&aim.cells).map_err(MatchError::Shot)?;

    let aiming = Aiming { side, via: ctx.request.via(), aim, is_outdated };
    let panel = messages::aim_panel(ctx.options(), &view, battle, &aiming);
    Ok(if shown.is_some() { Reply::private_update(panel) } else { Reply::private(panel) })
}
