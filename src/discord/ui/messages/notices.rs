//! Short messages for one player: reminders, requests for a pause, and pings.

use super::parts::{
    battle_buttons, deadline, fire_button, give_time_button, mention, place_button, with_footer,
};
use super::shots::unseen_turns;
use super::{Reader, RenderOptions, example_shots, match_label};
use crate::discord::ui::{MatchButton, Message, button};
use crate::game::Side;
use crate::matches::{MatchView, PhaseView, Player, Via};
use crate::text::{Language, say};

pub fn reminder(language: Language, view: &MatchView, side: Side, player: &Player, via: Via) -> Message {
    let is_placing = matches!(view.phase, PhaseView::Placing(_));
    let key = if is_placing { "remind-placing" } else { "remind-turn" };
    let message = Message::new(say!(language, key, player = mention(player)))
        .note(&deadline(language, view))
        .ping([player.id]);
    let give_time = view.may_give_time().then(|| give_time_button(language, view.id));
    match via {
        Via::Dm => with_footer(language, message, view, side, via, !is_placing),
        Via::Channel if is_placing => {
            message.buttons([place_button(language, view.id)].into_iter().chain(give_time))
        }
        Via::Channel => message.buttons(battle_buttons(language, view, true).chain(give_time)),
    }
}

/// Asks `player`, who plays `side`, to agree to a pause.
pub fn pause_request(language: Language, view: &MatchView, side: Side, player: &Player, via: Via) -> Message {
    let asker = view.seats().map_or(player, |seats| &seats[!side].player);
    let answers =
        [(MatchButton::AcceptPause, "button-accept"), (MatchButton::DeclinePause, "button-decline")];
    Message::new(say!(language, "pause-request", player = mention(player), asker))
        .notes((via == Via::Dm).then(|| match_label(language, view, side)))
        .ping([player.id])
        .buttons(answers.map(|(action, key)| button(action.of(view.id), say!(language, key))))
}

/// One line in place of a console, for a DM in which another match's grid waits.
pub fn turn_in_brief(language: Language, view: &MatchView, side: Side, may_fire: bool) -> Message {
    let key = if may_fire { "brief-your-turn" } else { "brief-their-turn" };
    Message::new(say!(language, key, label = match_label(language, view, side)))
        .buttons([fire_button(language, view.id)])
}

/// What a DM's last turn becomes, once the player has fired somewhere else.
pub fn went_on(language: Language, view: &MatchView) -> Message {
    Message::new(say!(language, "went-on", number = view.id, place = view.venue))
        .buttons(battle_buttons(language, view, true))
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
