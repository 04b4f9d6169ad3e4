//! Nudges for one player.

use super::{board_button, deadline, example_cell, match_label, mention, place_button};
use crate::discord::message::Message;
use crate::game::Side;
use crate::matches::{MatchView, PhaseView, Player, Room};
use crate::text::{Language, say};

/// What a player's DM is owed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// Their panel, their turn or the ending, as the stage has it.
    Progress,
    Reminder,
}

pub fn reminder(language: Language, view: &MatchView, side: Side, player: &Player, room: Room) -> Message {
    let is_placing = matches!(view.phase, PhaseView::Placing(_));
    let key = if is_placing { "remind-placing" } else { "remind-turn" };
    let button =
        if is_placing && room == Room::Channel { place_button } else { board_button }(language, view.id);
    let message = Message::new(say!(language, key, player = mention(player))).note(&deadline(language, view));
    let message = if room == Room::Dm { message.note(&match_label(language, view, side)) } else { message };
    message.ping([player.id]).buttons([button])
}

/// Says in the channel what a closed DM could not.
pub fn undelivered(language: Language, view: &MatchView, side: Side, player: &Player) -> Message {
    let message = match &view.phase {
        PhaseView::Placing(_) => Message::new(say!(language, "undelivered-panel", player = mention(player)))
            .buttons([place_button(language, view.id)]),
        PhaseView::Battle(battle) => {
            let example = example_cell(&battle.battle.targets[side]).to_string();
            Message::new(say!(language, "undelivered-turn", player = mention(player), example = example))
                .buttons([board_button(language, view.id)])
        }
        _ => Message::new(say!(language, "undelivered-ending", player = mention(player))),
    };
    message.ping([player.id])
}
