//! `/place`, typed placement, and the fleet panel's buttons and menus.

use super::{Call, Refusal, Reply};
use crate::discord::delivery::{Audience, Claim, Shows};
use crate::discord::ui::messages::{self, Focus, Panel};
use crate::game::notation::Typed;
use crate::game::{Coord, Order, Ship};
use crate::matches::{Action, Denied, Match, Stage, Version};
use crate::text::vocabulary;

pub fn open_panel(call: Call<'_>, area: Option<Coord>) -> Result<Reply, Refusal> {
    still_placing(call)?;
    panel(call, call.state, claim(call)?, area.map_or(Focus::Fleet, Focus::Area), false)
}

pub async fn place(call: Call<'_>, aimed_at: Option<Version>, typed: &Typed) -> Result<Reply, Refusal> {
    still_placing(call)?;
    change(call, aimed_at, Action::Place(typed.orders(call.state.terms.rules.size)?)).await
}

/// A press on an outdated panel changes nothing, and brings that panel up to date.
pub async fn change(call: Call<'_>, aimed_at: Option<Version>, action: Action) -> Result<Reply, Refusal> {
    let claim = claim(call)?;
    let moved_to = match &action {
        Action::Place(orders) => orders.last().map(|order| order.placement.start()),
        _ => None,
    };
    match call.act(aimed_at, action).await {
        Ok(state) => {
            let side = call.side()?;
            let took_ready_back =
                state.stage() == Stage::Placing && state.waits_for(side) && !call.state.waits_for(side);
            panel(
                call,
                &state,
                claim,
                if took_ready_back { Focus::Unready } else { moved_to.map_or(Focus::Fleet, Focus::Area) },
                aimed_at.is_some(),
            )
        }
        Err(refusal) if refusal == Denied::Stale.into() => {
            let state = call.bot.arena.get(call.state.id).ok_or(refusal)?;
            panel(call, &state, claim, Focus::Outdated, true)
        }
        Err(refusal) => Err(refusal),
    }
}

pub fn pick_ship(call: Call<'_>, shown: Version, choice: &str) -> Result<Reply, Refusal> {
    let ship = Ship::from_key(choice).ok_or(Refusal::Unknown)?;
    step(call, shown, Focus::Moving { ship, row: None })
}

pub fn pick_row(call: Call<'_>, shown: Version, ship: Ship, choice: &str) -> Result<Reply, Refusal> {
    let row = choice.parse().map_err(|_| Refusal::Unknown)?;
    step(call, shown, Focus::Moving { ship, row: Some(row) })
}

pub async fn pick_position(
    call: Call<'_>,
    shown: Version,
    ship: Ship,
    choice: &str,
) -> Result<Reply, Refusal> {
    let orders = Typed::read(choice, vocabulary())?.orders(call.state.terms.rules.size)?;
    let orders = orders.into_iter().map(|order| Order { ship: Some(ship), ..order });
    change(call, Some(shown), Action::Place(orders.collect())).await
}

fn step(call: Call<'_>, shown: Version, focus: Focus) -> Result<Reply, Refusal> {
    let is_current = call.state.version(call.side()?) == Some(shown);
    panel(call, call.state, claim(call)?, if is_current { focus } else { Focus::Outdated }, true)
}

fn still_placing(call: Call<'_>) -> Result<(), Refusal> {
    call.side()?;
    match call.state.stage() {
        Stage::Placing => Ok(()),
        Stage::Turn(_) => Err(Denied::FleetLocked.into()),
        Stage::Challenge | Stage::Over => Err(Denied::Over.into()),
    }
}

fn claim(call: Call<'_>) -> Result<Claim, Refusal> {
    Ok(call.bot.claim(call.state.id, Audience::Player(call.side()?)))
}

fn panel(
    call: Call<'_>,
    state: &Match,
    claim: Claim,
    focus: Focus,
    in_place: bool,
) -> Result<Reply, Refusal> {
    let request = call.request;
    let fleet = state.own_fleet(request.by.id).ok_or(Denied::Over)?;
    let message =
        messages::panel(call.look(), &call.bot.view(state), &fleet, Panel { room: request.room(), focus });
    let reply = if in_place { Reply::private_update(message) } else { Reply::private(message) };
    Ok(reply.settling(claim.for_message(Shows::Panel(state.stage()))))
}
