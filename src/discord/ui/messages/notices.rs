//! Short messages for one player: reminders, requests for a pause, and pings.

use super::parts::{battle_buttons, mention, with_footer};
use super::shots::Narrator;
use super::{Reader, RenderOptions, deadline, example_shots, match_label};
use crate::discord::ui::{MatchButton, Message};
use crate::game::Side;
use crate::matches::{BattleView, MatchView, PauseAnswer, PhaseView, Player, Via};
use crate::text::{Language, say};

pub fn reminder(language: Language, view: &MatchView, side: Side, player: &Player, via: Via) -> Message {
    let is_placing = matches!(view.phase, PhaseView::Placing(_));
    let key = if is_placing { "remind-placing" } else { "remind-turn" };
    let message = Message::new(say!(language, key, player = mention(player)))
        .note(&deadline(language, view))
        .ping([player.id]);
    let mut buttons = match via {
        Via::Dm => return with_footer(language, message, view, side, via, !is_placing),
        Via::Channel if is_placing => vec![MatchButton::Panel],
        Via::Channel => battle_buttons(view, true).collect(),
    };
    buttons.extend(view.may_give_time().then_some(MatchButton::GiveTime));
    message.match_buttons(language, view.id, buttons)
}

/// Asks `player`, who plays `side` and is not looking at a console, to agree to a pause.
pub fn pause_request(language: Language, view: &MatchView, side: Side, player: &Player, via: Via) -> Message {
    let asker = view.seats().map_or(player, |seats| &seats[!side].player);
    Message::new(say!(language, "pause-request", player = mention(player), asker))
        .notes((via == Via::Dm).then(|| match_label(language, view, side)))
        .ping([player.id])
        .match_buttons(language, view.id, [MatchButton::AcceptPause, MatchButton::DeclinePause])
}

/// Tells `player`, who plays `side`, that their request for a pause was accepted or declined.
pub fn pause_answer(language: Language, view: &MatchView, side: Side, player: &Player, via: Via) -> Message {
    let opponent = view.seats().map_or(player, |seats| &seats[!side].player);
    let is_accepted = view.pause_answers[side] == Some(PauseAnswer::Accepted);
    let key = if is_accepted { "pause-was-accepted" } else { "pause-was-declined" };
    let time = language.duration(view.terms.turn_time);
    Message::new(say!(language, key, player = mention(player), opponent, time))
        .notes((via == Via::Dm).then(|| match_label(language, view, side)))
        .ping([player.id])
}

/// The line that a call to this side has, once their request for a pause has lapsed.
pub(super) fn pause_lapsed(language: Language, view: &MatchView, side: Side) -> Option<String> {
    let seats = view.seats().filter(|_| view.pause_answers[side] == Some(PauseAnswer::Lapsed))?;
    Some(say!(language, "pause-lapsed", opponent = &seats[!side]))
}

/// One line in place of a console, for a DM in which another match's grid waits.
pub fn turn_in_brief(language: Language, view: &MatchView, side: Side, may_fire: bool) -> Message {
    let key = if may_fire { "brief-your-turn" } else { "brief-their-turn" };
    Message::new(say!(language, key, label = match_label(language, view, side)))
        .buttons([MatchButton::OpenAim.button(language, view.id)])
}

/// What a DM's last turn becomes, once the player has fired somewhere else.
pub fn went_on(language: Language, view: &MatchView) -> Message {
    let text = say!(language, "went-on", number = view.id, place = view.venue);
    Message::new(text).match_buttons(language, view.id, battle_buttons(view, true))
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
            .match_buttons(language, view.id, [MatchButton::Panel]),
        PhaseView::Battle(whole) => {
            let BattleView { seats, battle } = &**whole;
            let example = example_shots(battle, side, &[]);
            let narrator = Narrator { options, seats, battle, reader: Reader::Onlooker };
            let unseen = (!shows_turns).then(|| narrator.unseen_turns().latest);
            Message::default()
                .lines(unseen.into_iter().flatten())
                .line(say!(language, "undelivered-turn", player = mention(player), example))
                .note(&deadline(language, view))
                .match_buttons(language, view.id, battle_buttons(view, true))
        }
        _ => Message::new(say!(language, "undelivered-ending", player = mention(player))),
    };
    message.ping([player.id])
}
