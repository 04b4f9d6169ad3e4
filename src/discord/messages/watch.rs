//! What a spectator sees: both sides at once, in one message.

use serenity::all::CreateButton;

use super::battle::their_turn;
use super::boards::Titled;
use super::card::heading;
use super::{Look, Reader, deadline, name, place, progress, shots};
use crate::discord::button::Purpose;
use crate::discord::message::{Message, button};
use crate::game::{Answer, Mode, Side};
use crate::matches::{BattleView, MatchId, MatchView, PhaseView};
use crate::text::{Language, say};

/// Where a spectator watches from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stand {
    /// Their DM, where the message is kept up to date.
    Dm,
    /// An ephemeral message, which they refresh.
    Private,
    /// Likewise, because no DM reaches them.
    DmsClosed,
    /// Likewise, because the match has all the spectators that it may.
    Full,
}

pub fn spectate(look: Look, view: &MatchView, stand: Stand) -> Message {
    let language = look.language;
    let whereabouts = say!(language, "result-label", number = view.id.0, place = place(language, view.venue));
    let message = match &view.phase {
        PhaseView::Placing(seats) => heading(language, view, seats).line(say!(language, "watch-placing")),
        PhaseView::Battle(battle) => both_sides(look, view, battle),
        _ if stand == Stand::Dm => return progress(look, view, Reader::Spectator).note(&whereabouts),
        _ => return progress(look, view, Reader::Onlooker),
    };
    let refresh = [refresh_button(language, view.id)];
    match stand {
        Stand::Dm => message.note(&whereabouts).buttons([button(
            view.id,
            Purpose::Unwatch,
            say!(language, "button-unwatch"),
        )]),
        Stand::Private => message.buttons(refresh),
        Stand::DmsClosed => message.asides([say!(language, "watch-dms-closed")]).buttons(refresh),
        Stand::Full => message.asides([say!(language, "watch-full")]).buttons(refresh),
    }
}

/// The answer to **Watch**, which is of use even if no DM ever comes.
pub fn watch_prompt(language: Language, id: MatchId, key: &str) -> Message {
    Message::new(say!(language, key, number = id.0))
        .note(&say!(language, "watch-or-refresh"))
        .buttons([refresh_button(language, id)])
}

fn refresh_button(language: Language, id: MatchId) -> CreateButton {
    button(id, Purpose::Refresh, say!(language, "button-refresh"))
}

/// Each side keeps its place, so that an edit moves nothing.
fn both_sides(look: Look, view: &MatchView, whole @ BattleView { seats, battle }: &BattleView) -> Message {
    let (language, mode, played) = (look.language, battle.rules.mode, battle.turns_played());
    let told = if mode == Mode::Salvo { 2 } else { 4 };
    let moves = shots::lines(look, seats, mode, &battle.shots, played.saturating_sub(told)..played);
    let [host, guest] = Side::BOTH.map(|side| Titled {
        title: say!(language, "watch-title", shooter = name(language, &seats[side].player)),
        board: (&battle.targets[side]).into(),
        is_fleet: false,
    });
    let mut message = look.pair(heading(language, view, seats).asides(moves), host, guest, true);
    for side in Side::BOTH {
        let fired = || battle.shots.iter().filter(|shot| shot.by == side);
        let (shots, hits) = (fired().count(), fired().filter(|shot| shot.answer != Answer::Miss).count());
        message = message.note(&say!(
            language,
            "watch-side",
            player = name(language, &seats[side].player),
            afloat =
                battle.targets[!side].afloat().map(|ship| language.ship(ship)).collect::<Vec<_>>().join(", "),
            hits = hits,
            shots = shots,
            percent = (200 * hits + shots) / (2 * shots).max(1),
        ));
    }
    message.line(their_turn(language, whole)).note(&deadline(language, view))
}
