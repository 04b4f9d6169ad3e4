//! `/watch`, **Watch**, **Refresh** and **Stop watching**.

use std::sync::Arc;

use super::{Call, Refusal, Reply};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Admission, Prompt};
use crate::discord::input::Request;
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, Stand};
use crate::matches::{Denied, MatchId, Stage};

pub async fn watch(call: Call<'_>) -> Result<Reply, Refusal> {
    let Call { bot, request, state } = call;
    match state.stage() {
        Stage::Challenge => return Err(Denied::NotAccepted.into()),
        Stage::Over => return Err(Denied::Over.into()),
        _ if call.side().is_ok() => return Err(Refusal::OwnMatch),
        _ if !state.venue.has_bot => return Ok(Reply::passing(view(call, Stand::Private))),
        Stage::Placing | Stage::Turn(_) => {}
    }
    Ok(match bot.admit_spectator(state.id, request.by.id, request.event).await {
        Admission::Admitted(ticket) => {
            let (bot, can_attach) = (Arc::clone(bot), !request.access.lacks_files);
            Reply::passing(messages::watch_prompt(request.language, state.id, "watch-sending")).afterwards(
                move |sent| bot.seat_spectator(ticket, sent.map(|sent| Prompt { sent, can_attach })),
            )
        }
        Admission::Already => {
            Reply::passing(messages::watch_prompt(request.language, state.id, "watch-already"))
        }
        Admission::Full => Reply::passing(view(call, Stand::Full)),
    })
}

pub fn refresh(call: Call<'_>) -> Reply {
    Reply::private_update(view(call, Stand::Private))
}

/// It says the same whether or not there is such a match, as it is pressed where none can be reached.
pub async fn stop(bot: &Bot, request: &Request, id: MatchId) -> Reply {
    bot.dismiss_spectator(id, request.by.id).await;
    Reply::private_update(messages::watch_stopped(request.language, id))
}

fn view(Call { bot, request, state }: Call<'_>, stand: Stand) -> Message {
    bot.spectators_view(state, request.by.id, !request.access.lacks_files, stand)
}
