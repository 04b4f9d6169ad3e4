//! `/board` and **Board**.

use super::{Call, Refusal, Reply, place};
use crate::discord::input::Source;
use crate::discord::ui::messages::{self, Reader};
use crate::game::Coord;
use crate::game::notation::Typed;
use crate::matches::PhaseView;
use crate::players::Style;

pub fn typed(call: Call<'_>, typed: &Typed) -> Result<Reply, Refusal> {
    // Such as "board please".
    let is_chatter = matches!(call.request.source, Source::Text) && !typed.names_a_cell();
    if typed.is_bare() || is_chatter {
        return board(call, None);
    }
    match typed.shots(call.state.terms.rules.size).as_deref() {
        Ok(&[area]) => board(call, Some(area)),
        _ => Err(Refusal::NotAnArea),
    }
}

pub fn board(call: Call<'_>, area: Option<Coord>) -> Result<Reply, Refusal> {
    let (mut look, view) = (call.look(), call.bot.view(call.state));
    // A closer look is the emoji style's: each grid at full size, with its window.
    if area.is_some() && look.style == Style::Image && view.terms.rules.size.is_big() {
        look.style = Style::Emoji;
    }
    match (&view.phase, call.state.own_fleet(call.request.by.id)) {
        (PhaseView::Battle(battle), Some(fleet)) => {
            let (first, second) =
                messages::own_boards(look, &view, battle, &fleet, call.request.room(), area);
            Ok(Reply::passing(first).then(second))
        }
        (PhaseView::Battle(battle), None) => {
            let (first, second) = messages::both_targets(look, &view, battle, area);
            Ok(Reply::passing(first).then(second.map(Into::into)))
        }
        (_, Some(_)) => place::open_panel(call, area),
        (_, None) => Ok(Reply::passing(messages::progress(look, &view, Reader::Onlooker))),
    }
}
