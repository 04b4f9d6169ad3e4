//! Nudges for one player.

use super::shots::news;
use super::{Look, Reader, battle_buttons, deadline, example_shots, mention, place_button, signed};
use crate::discord::ui::Message;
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
        Room::Channel => message.buttons(battle_buttons(language, view, true)),
    }
}

/// Says in the channel what a closed DM could not. Unless that channel `shows_turns`, it tells of the last.
pub fn undelivered(look: Look, view: &MatchView, side: Side, player: &Player, shows_turns: bool) -> Message {
    let language = look.language;
    let message = match &view.phase {
        PhaseView::Placing(_) => Message::new(say!(language, "undelivered-panel", player = mention(player)))
            .buttons([place_button(language, view.id)]),
        PhaseView::Battle(battle) => {
            let example = example_shots(&battle.battle, side, &[]);
            let news =
                (!shows_turns).then(|| news(look, &battle.seats, &battle.battle, Reader::Onlooker).latest);
            Message::default()
                .lines(news.into_iter().flatten())
                .line(say!(language, "undelivered-turn", player = mention(player), example = example))
                .note(&deadline(language, view))
                .buttons(battle_buttons(language, view, true))
        }
        _ => Message::new(say!(language, "undelivered-ending", player = mention(player))),
    };
    message.ping([player.id])
}
