//! `/fire`, cells typed in the DM, and **Fire** with its aiming panel.

use super::{Call, Refusal, Reply};
use crate::arena::Rejected;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::input::Source;
use crate::discord::ui::messages::{self, Aiming, Reader};
use crate::discord::ui::{Aim, Message};
use crate::game::notation::Typed;
use crate::game::{Coord, ShotError};
use crate::matches::{Action, Denied, PhaseView, Room, Version};
use crate::text::say;

pub async fn fire(call: Call<'_>, aimed_at: Option<Version>, typed: &Typed) -> Result<Reply, Refusal> {
    call.state.shooter(call.request.by.id)?;
    call.can_be_told()?;
    shoot(call, aimed_at, typed.shots(call.state.terms.rules.size)?).await
}

/// The last tap in the aiming panel. On an earlier turn's panel it fires nothing, and renews that.
pub async fn confirm(call: Call<'_>, shown: Version, cells: Vec<Coord>) -> Result<Reply, Refusal> {
    if call.state.version(call.side()?) == Some(shown) {
        shoot(call, Some(shown), cells).await
    } else {
        aim(call, Some(shown), Aim::default())
    }
}

/// Too few cells for a salvo open the aiming panel, with those cells marked.
async fn shoot(call: Call<'_>, aimed_at: Option<Version>, cells: Vec<Coord>) -> Result<Reply, Refusal> {
    let Call { bot, request, state } = call;
    let (side, from) = (state.shooter(request.by.id)?, request.room());
    let pitch = call.pitch().filter(|_| from == Room::Channel);
    let claim = bot.claim(state.id, pitch.unwrap_or(Audience::Player(side)));
    // The computer answers at once, so a second shot sent with the first would pass for the next turn's.
    let meant_for = aimed_at.or(state.version(side).filter(|_| state.solo.is_some()));
    let state = match call.act(meant_for, Action::Fire { cells: cells.clone(), from }).await {
        Ok(state) => state,
        Err(refusal) if refusal == Denied::Stale.into() && aimed_at.is_none() => {
            return Err(Denied::Overtaken.into());
        }
        Err(Refusal::Rejected(Rejected::Denied(Denied::Shot(ShotError::WrongCount { due, given }))))
            if given < due =>
        {
            return aim(call, aimed_at, Aim { cells, row: None });
        }
        Err(refusal) => return Err(refusal),
    };

    let view = call.bot.view(&state);
    let public = || {
        let message =
            messages::progress(call.public_look(), &view, Reader::Channel { saw: claim.last_arrived() });
        // Against the computer, the only person to call is the one who is looking at this.
        if view.is_solo() { message.without_pings() } else { message }
    };
    let reply = match (pitch, &request.source) {
        (None, _) => Reply::private_update(match (&view.phase, state.own_fleet(request.by.id)) {
            (PhaseView::Battle(battle), Some(fleet)) if from == Room::Channel || view.is_solo() => {
                messages::turn_notice(call.look(), &view, battle, &fleet, from)
            }
            _ => messages::progress(call.look(), &view, Reader::Player(side)).into(),
        }),
        (Some(_), Source::Click { .. }) => {
            let fired = say!(request.language, "aim-fired", cells = Coord::list(cells, " "));
            Reply::private_update(Message::new(fired)).then_in_public(public())
        }
        (Some(_), _) => Reply::public(public()),
    };
    Ok(reply.settling(claim.for_message(Shows::Stage(state.stage()))))
}

/// `shown` is the turn of the panel that was pressed, which this one then replaces.
pub fn aim(call: Call<'_>, shown: Option<Version>, aim: Aim) -> Result<Reply, Refusal> {
    let (side, view) = (call.state.shooter(call.request.by.id)?, call.bot.view(call.state));
    let PhaseView::Battle(battle) = &view.phase else { return Err(Denied::Over.into()) };
    let is_outdated = shown.is_some() && shown != call.state.version(side);
    let aim = if is_outdated { Aim::default() } else { aim };
    if aim.cells.len() > battle.battle.shots_due(side) {
        return Err(Refusal::Unknown);
    }
    battle.battle.targets[side].check(&aim.cells).map_err(Denied::Shot)?;

    let panel = messages::aim_panel(
        call.look(),
        &view,
        battle,
        &Aiming { side, room: call.request.room(), aim, is_outdated },
    );
    Ok(if shown.is_some() { Reply::private_update(panel) } else { Reply::private(panel) })
}
