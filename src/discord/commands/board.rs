//! `/board` and **Board**.

use super::{Call, place};
use crate::discord::messages::{self, Reader};
use crate::discord::refusal::Refusal;
use crate::discord::reply::Reply;
use crate::matches::PhaseView;

/// A message holds one emoji grid, so a battle takes two. The grid that matters now comes last.
pub fn board(call: Call<'_>) -> Result<Reply, Refusal> {
    let (language, view) = (call.request.language, call.state.view());
    match (&view.phase, call.state.own_fleet(call.request.by.id)) {
        (PhaseView::Battle(battle), Some(fleet)) => {
            Ok(Reply::passing(messages::own_ocean(language, &view, &fleet, call.request.room()))
                .then(messages::own_target(language, &view, battle, fleet.side, call.request.room())))
        }
        (PhaseView::Battle(battle), None) => {
            let [waiting, moving] = messages::both_targets(language, &view, battle);
            Ok(Reply::passing(waiting).then(moving))
        }
        (_, Some(_)) => place::open_panel(call),
        (_, None) => Ok(Reply::passing(messages::progress(language, &view, Reader::Onlooker))),
    }
}
