//! Nudges for one player.

use super::{battle_buttons, deadline, example_shots, mention, place_button, signed};
use crate::discord::message::Message;
use crate::game::Side;
use crate::matches::{MatchView, PhaseView, Player, Room};
use crate::text::{Language, say};

/// What a player's DM is owed.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// Their panel, their turn or the ending, as the stage has it.
    Progress,
    Reminder,
}

pub fn reminder(language: Language, view: &MatchView, side: Side, player: &Player, room: Room) -> Message {
    let is_placing = matches!(view.phase, PhaseView::Placing(_));
    let key = if is_placing { "remind-placing" } else { "remind-turn" };
    let message = Message::new(say!(language, key, player = mention(player)))
        .note(&deadline(language, view))
        .ping([player.id]);
    match room {
        Room::Dm => signed(language, message, view, side, room, !is_placing),
        Room::Channel if is_placing => message.buttons([place_button(language, view.id)]),
        Room::Channel => message.buttons(battle_buttons(language, view.id, true)),
    }
}

/// Says in the channel what a closed DM could not.
pub fn undelivered(language: Language, view: &MatchView, side: Side, player: &Player) -> Message {
    let message = match &view.phase {
        PhaseView::Placing(_) => Message::new(say!(language, "undelivered-panel", player = mention(player)))
            .buttons([place_button(language, view.id)]),
        PhaseView::Battle(battle) => {
            let example = example_shots(&battle.battle, side, &[]);
            Message::new(say!(language, "undelivered-turn", player = mention(player), example = example))
                .buttons(battle_buttons(language, view.id, true))
        }
        _ => Message::new(say!(language, "undelivered-ending", player = mention(player))),
    };
    message.ping([player.id])
}
