//! Keeps a server from being shown the shot of someone who is no longer in it.

use super::plan::nonce_stem;
use super::{Audience, Delivery};
use crate::discord::api::SendRoute;
use crate::discord::ui::Message;
use crate::game::Side;
use crate::matches::{MatchId, Progress};
use crate::text::say;

/// Asks Discord about a player who has fired by `progress`. If they have left, they resign, and are told why.
pub async fn check(service: &Delivery, id: MatchId, side: Side, progress: Progress) -> Option<()> {
    let Delivery { live, rest, renderer, states, .. } = service;
    let state = live.get(id)?;
    let user = state.player(side)?.id;
    let has_left = rest.has_left(state.venue.guild?, user).await;
    let has_resigned =
        has_left == Some(true) && live.amend(id, |state| state.abandoned_by(user)).await.is_ok();
    states.edit_in_memory(id, |delivery| {
        let check = &mut delivery.members[side];
        (check.asked, check.answered) =
            (Some(progress), has_left.map(|_| service.clock.now()).or(check.answered));
        if has_resigned {
            // The ending tells the turns that have not arrived.
            delivery.cursor(Audience::main(state.venue)).arrived = Some(progress);
        }
    });
    if has_resigned {
        let why = Message::new(say!(renderer.for_person(user).language, "refuse-not-a-member"));
        let (dm, nonce) = (rest.open_dm(user).await.ok()?, format!("{}m", nonce_stem(&state)));
        service.sender.message(&why, [SendRoute::Post { channel: dm, nonce: &nonce }]).send().await.ok()?;
    }
    Some(())
}
