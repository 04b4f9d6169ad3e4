//! `/place`, typed placement, and the fleet panel's buttons and menus.

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::delivery::{Audience, Claim, MessageKind};
use crate::discord::ui::messages::{self, PanelMode};
use crate::game::notation::Typed;
use crate::game::{Order, Placement, ShipId};
use crate::matches::{Action, Match, MatchError, Progress, Revision};

pub fn open_panel(ctx: MatchContext<'_>) -> CommandResult {
    still_placing(ctx)?;
    panel(ctx, ctx.state, claim(ctx)?, PanelMode::Fleet, false)
}

/// Puts the panel of `state` in place of the private message that was pressed.
pub fn update_panel(ctx: MatchContext<'_>, state: &Match) -> CommandResult {
    panel(ctx, state, claim(ctx)?, PanelMode::Fleet, true)
}

pub async fn place(ctx: MatchContext<'_>, expected: Option<Revision>, typed: &Typed) -> CommandResult {
    still_placing(ctx)?;
    change(ctx, expected, Action::Place(typed.orders(ctx.state.terms.rules)?)).await
}

/// Changes a fleet. A press on an outdated panel changes nothing, and brings that panel up to date.
pub async fn change(ctx: MatchContext<'_>, expected: Option<Revision>, action: Action) -> CommandResult {
    let claim = claim(ctx)?;

    match ctx.act(expected, action).await {
        Ok(state) => {
            let side = ctx.side()?;
            let took_ready_back =
                state.progress() == Progress::Placing && state.waits_for(side) && !ctx.state.waits_for(side);

            let mode = if took_ready_back { PanelMode::Unready } else { PanelMode::Fleet };
            panel(ctx, &state, claim, mode, expected.is_some())
        }
        Err(refusal) if refusal == MatchError::Stale.into() => {
            let state = ctx.bot.live.get(ctx.state.id).ok_or(refusal)?;
            panel(ctx, &state, claim, PanelMode::Outdated, true)
        }
        Err(refusal) => Err(refusal),
    }
}

pub fn pick_ship(ctx: MatchContext<'_>, shown: Revision, choice: &str) -> CommandResult {
    let ship = ShipId::parse(choice).ok_or(Refusal::Unknown)?;
    step(ctx, shown, PanelMode::Moving { ship, row: None })
}

pub fn pick_row(ctx: MatchContext<'_>, shown: Revision, ship: ShipId, choice: &str) -> CommandResult {
    let row = choice.parse().map_err(|_| Refusal::Unknown)?;
    step(ctx, shown, PanelMode::Moving { ship, row: Some(row) })
}

pub async fn pick_position(
    ctx: MatchContext<'_>,
    shown: Revision,
    ship: ShipId,
    choice: &str,
) -> CommandResult {
    let placement = Placement::from_name(choice).ok_or(Refusal::Unknown)?;
    let order = Order { class: Some(ship.class), number: Some(ship.number), placement };
    change(ctx, Some(shown), Action::Place(vec![order])).await
}

fn step(ctx: MatchContext<'_>, shown: Revision, mode: PanelMode) -> CommandResult {
    let is_current = ctx.state.revision(ctx.side()?) == Some(shown);
    panel(ctx, ctx.state, claim(ctx)?, if is_current { mode } else { PanelMode::Outdated }, true)
}

fn still_placing(ctx: MatchContext<'_>) -> Result<(), Refusal> {
    ctx.side()?;
    match ctx.state.progress() {
        Progress::Placing => Ok(()),
        Progress::Turn(_) => Err(MatchError::FleetLocked.into()),
        Progress::Challenge | Progress::Over => Err(MatchError::Over.into()),
    }
}

fn claim(ctx: MatchContext<'_>) -> Result<Claim, Refusal> {
    Ok(ctx.claim(Audience::Player(ctx.side()?)))
}

fn panel(
    ctx: MatchContext<'_>,
    state: &Match,
    claim: Claim,
    mode: PanelMode,
    in_place: bool,
) -> CommandResult {
    let request = ctx.request;
    let fleet = state.own_fleet(request.by.id).ok_or(MatchError::Over)?;
    let message = messages::panel(ctx.options(), &ctx.bot.live.view(state), &fleet, request.via(), mode);
    let reply = if in_place { Reply::private_update(message) } else { Reply::private(message) };
    Ok(ctx.with_grid(reply).fulfilling(claim, MessageKind::Panel(state.progress())))
}
