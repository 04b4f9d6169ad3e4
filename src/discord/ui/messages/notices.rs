//! Reminders and pings for one player.

use super::parts::{battle_buttons, deadline, mention, place_button, with_footer};
use super::shots::unseen_turns;
use super::{Reader, RenderOptions, example_shots};
use crate::discord::ui::Message;
use crate::game::Side;
use crate::matches::{MatchView, PhaseView, Player, Via};
use crate::text::{Language, say};

pub fn reminder(language: Language, view: &MatchView, side: Side, player: &Player, via: Via) -> Message {
    let is_placing = matches!(view.phase, PhaseView::Placing(_));
    let key = if is_placing { "remind-placing" } else { "remind-turn" };
    let message = Message::new(say!(language, key, player = mention(player)))
        .note(&deadline(language, view))
        .ping([player.id]);
    match via {
        Via::Dm => with_footer(language, message, view, side, via, !is_placing),
        Via::Channel if is_placing => message.buttons([place_button(language, view.id)]),
        Via::Channel => message.buttons(battle_buttons(language, view, true)),
    }
}

/// Says in the channel what a closed DM could not. Unless that channel `shows_turns`, it adds the last turn.
pub fn undelivered(
    options: RenderOptions,
    view: &MatchView,
    side: Side,
    player: &Player,
    shows_turns: bool,
) -> Message {
    let language = options.language;
    let message = match &view.phase {
        PhaseView::Placing(_) => Message::new(say!(language, "undelivered-panel", player = mention(player)))
            .buttons([place_button(language, view.id)]),
        PhaseView::Battle(battle) => {
            let example = example_shots(&battle.battle, side, &[]);
            let unseen = (!shows_turns)
                .then(|| unseen_turns(options, &battle.seats, &battle.battle, Reader::Onlooker).latest);
            Message::default()
                .lines(unseen.into_iter().flatten())
                .line(say!(language, "undelivered-turn", player = mention(player), example))
                .note(&deadline(language, view))
                .buttons(battle_buttons(language, view, true))
        }
        _ => Message::new(say!(language, "undelivered-ending", player = mention(player))),
    };
    message.ping([player.id])
}
