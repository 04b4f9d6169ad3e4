//! `/board` and **Board**.

use super::{CommandResult, MatchContext, Refusal, Reply, place};
use crate::discord::input::Source;
use crate::discord::ui::messages::{self, OwnBoards, Reader};
use crate::game::Coord;
use crate::game::notation::Typed;
use crate::matches::PhaseView;
use crate::players::Style;

pub fn typed(ctx: MatchContext<'_>, typed: &Typed) -> CommandResult {
    // Chatter that begins with the verb, such as "board please", names no area.
    let is_chatter = matches!(ctx.request.source, Source::Text { .. }) && !typed.names_a_cell();
    if typed.is_bare() || is_chatter {
        return board(ctx, None);
    }
    match typed.shots(ctx.state.terms.rules.size).as_deref() {
        Ok(&[area]) => board(ctx, Some(area)),
        _ => Err(Refusal::NotAnArea),
    }
}

pub fn board(ctx: MatchContext<'_>, area: Option<Coord>) -> CommandResult {
    let (mut options, view) = (ctx.options(), ctx.view());
    // A picture has no window, so an `area` of a big board is shown as emoji.
    if area.is_some() && options.style == Style::Image && view.terms.rules.size.is_big() {
        options.style = Style::Emoji;
    }
    match (&view.phase, ctx.state.own_fleet(ctx.request.by.id)) {
        (PhaseView::Battle(battle), Some(fleet)) => {
            let (first, second) =
                OwnBoards { options, view: &view, battle, via: ctx.request.via(), area }.messages(&fleet);
            Ok(ctx.with_grid(Reply::ephemeral(first).then(second)))
        }
        (PhaseView::Battle(battle), None) => {
            let (first, second) = messages::both_targets(options, &view, battle, area);
            Ok(Reply::ephemeral(first).then(second.map(Into::into)))
        }
        (_, Some(_)) => place::open_panel(ctx),
        (_, None) => Ok(Reply::ephemeral(messages::status(options, &view, Reader::Onlooker))),
    }
}
