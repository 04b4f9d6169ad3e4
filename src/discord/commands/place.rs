//! `/place`, typed placement, and the fleet panel's buttons and menus.

use super::{CommandResult, MatchContext, Refusal, Reply};
use crate::discord::delivery::{Audience, Claim, MessageKind};
use crate::discord::ui::ShipPick;
use crate::discord::ui::messages::{self, PanelMode};
use crate::game::notation::Typed;
use crate::game::{Axis, Order, Placement, ShipId, Side};
use crate::matches::{Action, Match, MatchError, Progress, Revision};

/// How many of a player's finished battles **Last fleet** looks through, so that a long history costs no more.
const BATTLES_SEARCHED: u32 = 100;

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
    change_and_show(ctx, expected, action, PanelMode::Fleet).await
}

async fn change_and_show(
    ctx: MatchContext<'_>,
    expected: Option<Revision>,
    action: Action,
    mode: PanelMode,
) -> CommandResult {
    let claim = claim(ctx)?;
    match ctx.act(expected, action).await {
        Ok(state) => {
            let own = side(ctx)?;
            let took_ready_back = state.is_unready(own) && !ctx.state.is_unready(own);
            let mode = if took_ready_back && mode == PanelMode::Fleet { PanelMode::Unready } else { mode };
            panel(ctx, &state, claim, mode, expected.is_some())
        }
        Err(refusal) if refusal == MatchError::Stale.into() => {
            let state = ctx.bot.live.get(ctx.state.id).ok_or(refusal)?;
            panel(ctx, &state, claim, when_outdated(mode), true)
        }
        Err(refusal) => Err(refusal),
    }
}

/// A double tap does not end placing by hand.
fn when_outdated(mode: PanelMode) -> PanelMode {
    match mode {
        PanelMode::ByHand | PanelMode::Placing(ShipPick { is_whole_fleet: true, .. }) => PanelMode::ByHand,
        _ => PanelMode::Outdated,
    }
}

/// Goes on with the ships that have not been placed by hand or, if all have, starts again.
pub async fn by_hand(ctx: MatchContext<'_>, shown: Revision) -> CommandResult {
    let user = ctx.request.by.id;
    let drafting = ctx.state.own_fleet(user).and_then(|fleet| fleet.open_for(user)?.drafting);
    if drafting.is_some_and(|own| own.draft.next_to_place().is_none()) {
        return change_and_show(ctx, Some(shown), Action::Shuffle, PanelMode::ByHand).await;
    }
    step(ctx, shown, PanelMode::ByHand)
}

pub async fn last_fleet(ctx: MatchContext<'_>, shown: Revision) -> CommandResult {
    still_placing(ctx)?;
    let user = ctx.request.by.id;
    let past = ctx.bot.store.latest(Some(user), None, BATTLES_SEARCHED).await.map_err(|_| Refusal::Unread)?;
    let last = past.iter().find_map(|past| Some((past.id, past.fleet_for(user, ctx.state)?.open_for(user)?)));
    let (id, fleet) = last.ok_or(Refusal::NoLastFleet)?;
    change_and_show(ctx, Some(shown), Action::Reuse(fleet), PanelMode::Reused(id)).await
}

pub fn pick_ship(ctx: MatchContext<'_>, shown: Revision, choice: &str) -> CommandResult {
    let ship = ShipId::parse(choice).ok_or(Refusal::Unknown)?;
    step(ctx, shown, PanelMode::Placing(ShipPick::new(ship, false)))
}

pub fn pick_row(ctx: MatchContext<'_>, shown: Revision, ship: ShipId, choice: &str) -> CommandResult {
    let row = choice.parse().map_err(|_| Refusal::Unknown)?;
    step(ctx, shown, PanelMode::Placing(ShipPick { row: Some(row), ..ShipPick::new(ship, false) }))
}

pub async fn pick_position(
    ctx: MatchContext<'_>,
    shown: Revision,
    ship: ShipId,
    choice: &str,
) -> CommandResult {
    let placement = Placement::from_name(choice).ok_or(Refusal::Unknown)?;
    change(ctx, Some(shown), order(ship, placement)).await
}

pub async fn put(ctx: MatchContext<'_>, shown: Revision, pick: ShipPick, axis: Axis) -> CommandResult {
    let (cell, ship) =
        pick.cell().zip(ctx.state.terms.rules.preset.ship(pick.ship.class)).ok_or(Refusal::Unknown)?;
    let mode = if pick.is_whole_fleet { PanelMode::ByHand } else { PanelMode::Fleet };
    change_and_show(ctx, Some(shown), order(pick.ship, Placement::new(cell, axis, ship.length)), mode).await
}

fn order(ship: ShipId, placement: Placement) -> Action {
    Action::Place(vec![Order { class: Some(ship.class), number: Some(ship.number), placement }])
}

/// Answers a tap that changes no ship.
pub fn step(ctx: MatchContext<'_>, shown: Revision, mode: PanelMode) -> CommandResult {
    let is_current = ctx.state.revision(side(ctx)?) == Some(shown);
    panel(ctx, ctx.state, claim(ctx)?, if is_current { mode } else { when_outdated(mode) }, true)
}

fn side(ctx: MatchContext<'_>) -> Result<Side, Refusal> {
    Ok(ctx.state.fleet_side(ctx.request.by.id)?)
}

fn still_placing(ctx: MatchContext<'_>) -> Result<(), Refusal> {
    side(ctx)?;
    match ctx.state.progress() {
        Progress::Challenge | Progress::Placing => Ok(()),
        Progress::Turn(_) => Err(MatchError::FleetLocked.into()),
        Progress::Over => Err(MatchError::Over.into()),
    }
}

fn claim(ctx: MatchContext<'_>) -> Result<Claim, Refusal> {
    Ok(ctx.claim(Audience::Player(side(ctx)?)))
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
    Ok(ctx.with_grid(reply).fulfilling(claim, MessageKind::panel(state, side(ctx)?)))
}
