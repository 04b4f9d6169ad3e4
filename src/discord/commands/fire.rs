//! `/fire`, a cell typed in the DM, and autocomplete.

use super::Call;
use super::find::{self, Found};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::limits::CHOICES;
use crate::discord::messages::{self, Reader};
use crate::discord::refusal::Refusal;
use crate::discord::reply::Reply;
use crate::discord::request::Request;
use crate::game::notation::Typed;
use crate::game::{Coord, Target};
use crate::matches::{Action, PhaseView, Room, Version};
use crate::text::vocabulary;

pub fn fire(call: Call<'_>, aimed_at: Option<Version>, typed: &Typed) -> Result<Reply, Refusal> {
    let Call { bot, request, state } = call;
    let side = state.shooter(request.by.id)?;
    let cells = typed.shots(state.terms.rules.size)?;

    let from = request.room();
    let claim =
        bot.claim(state.id, if from == Room::Dm { Audience::Player(side) } else { Audience::Channel });
    let state = call.act(aimed_at, Action::Fire { cells, from })?;

    let (language, view) = (request.language, state.view());
    let reply = match from {
        Room::Dm => Reply::private_update(messages::progress(language, &view, Reader::Player(side))),
        Room::Channel => {
            Reply::public(messages::progress(language, &view, Reader::Channel { saw: claim.last_arrived() }))
        }
    };
    Ok(reply.settling(claim.for_message(Shows::Stage(state.stage()))))
}

pub fn suggest_targets(bot: &Bot, request: &Request, typed: &str) -> Vec<Coord> {
    let Ok(Found::One(state)) = find::for_typed(bot, request, None) else { return Vec::new() };
    match (state.side_of(request.by.id), state.view().phase) {
        (Some(side), PhaseView::Battle(view)) => suggestions(&view.battle.targets[side], typed),
        _ => Vec::new(),
    }
}

/// Enter takes the first suggestion, so when a whole cell is typed, that is the cell or there is none.
fn suggestions(target: &Target, typed: &str) -> Vec<Coord> {
    let named = Typed::read(typed, vocabulary()).and_then(|typed| typed.shots(target.grid.size()));
    let beginning = match named.as_deref() {
        Ok(&[cell]) if target.is_untried(cell) => cell.to_string(),
        Ok(_) => return Vec::new(),
        Err(_) => typed.trim().to_uppercase(),
    };
    let fits =
        |cell: &Coord| cell.to_string().starts_with(&beginning) || cell.number().to_string() == beginning;
    target.untried().filter(fits).take(CHOICES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Answer, Size};

    #[test]
    fn suggestions_are_untried_cells_and_never_swap_the_cell_typed() {
        let target = Target::new(Size::STANDARD, &[("B1".into(), Answer::Miss), ("B7".into(), Answer::Hit)]);
        let offered =
            |typed| suggestions(&target, typed).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        assert_eq!(offered("b"), "B2 B3 B4 B5 B6 B8 B9 B10");
        assert_eq!(offered("7"), "A7 C7 D7 E7 F7 G7 H7 I7 J7");
        assert_eq!(offered("1 c"), "C1 C10");
        assert_eq!(offered("b1"), "", "B10 would be fired by mistake");
        assert_eq!(offered("k1"), "");
        assert_eq!(suggestions(&target, "").len(), CHOICES);
    }
}
