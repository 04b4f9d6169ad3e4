//! Who won and why, with both fleets.

use super::boards::Titled;
use super::shots::news;
use super::{Look, Reader, match_label, name};
use crate::discord::button::Purpose;
use crate::discord::message::{Message, button};
use crate::game::{BySide, Side};
use crate::matches::{Ending, MatchView, Revealed, Seat};
use crate::players::Style;
use crate::text::{Language, say};

pub(super) fn ending(
    look: Look,
    view: &MatchView,
    seats: &BySide<Seat>,
    ending: Ending,
    revealed: Option<&Revealed>,
    reader: Reader,
) -> Message {
    let language = look.language;
    // Whoever ended it by their own act knows already.
    let actor = match ending {
        Ending::Sunk { winner } => Some(winner),
        Ending::Resigned { winner } => Some(!winner),
        Ending::Withdrawn(side) => Some(side),
        _ => None,
    };
    let is_pinged = |side| Some(side) != actor && reader.pings(&seats[side]);
    let names = BySide::from_fn(|side| {
        if is_pinged(side) { reader } else { Reader::Onlooker }.address(language, &seats[side])
    });

    let verdict = verdict(language, ending, &names, revealed);
    let mut message = Message::default();
    if let Some(revealed) = revealed {
        if matches!((ending, reader), (Ending::Sunk { .. }, _) | (_, Reader::Channel { .. })) {
            let news = news(look, seats, &revealed.battle, reader);
            message = message
                .asides(news.earlier)
                .asides((!news.latest.is_empty()).then(|| news.latest.join("\n")));
        }
        // The fleet that the winner fired at has the latest shot on it.
        let first = ending.winner().map_or(Side::Host, |winner| !winner);
        let [first, second] = [first, !first].map(|side| Titled {
            title: say!(language, "revealed-title", player = name(language, &seats[side].player)),
            board: (&revealed.oceans[side]).into(),
            is_fleet: true,
        });
        // A notification shows the top of a message, and a phone only the foot of one with two grids.
        message = look.fleets(message.line(verdict.clone()), first, second);
        if message.scene().is_none() && look.style != Style::Words && message.has_room_for(&verdict) {
            message = message.asides([verdict]);
        }
    } else {
        message = message.line(verdict);
    }
    if let Reader::Player(side) = reader {
        message = message.note(&match_label(language, view, side));
    }
    message
        .ping(Side::BOTH.into_iter().filter(|&side| is_pinged(side)).map(|side| seats[side].player.id))
        .buttons(
            (ending != Ending::BotRemoved)
                .then(|| button(view.id, Purpose::Rematch, say!(language, "button-rematch"))),
        )
}

fn verdict(
    language: Language,
    ending: Ending,
    names: &BySide<String>,
    revealed: Option<&Revealed>,
) -> String {
    let won = |key, winner: Side| {
        let shots = revealed
            .map_or(0, |revealed| revealed.battle.shots.iter().filter(|shot| shot.by == winner).count());
        say!(language, key, winner = &names[winner], loser = &names[!winner], shots = shots)
    };
    let both = |key| say!(language, key, host = &names.host, guest = &names.guest);
    match ending {
        Ending::Sunk { winner } => won("end-sunk", winner),
        Ending::Resigned { winner } => won("end-resigned", winner),
        Ending::OutOfTime { winner } => won("end-out-of-time", winner),
        Ending::Withdrawn(side) => {
            say!(language, "end-withdrawn", leaver = &names[side], other = &names[!side])
        }
        Ending::NoShow(BySide { host: true, guest: true }) => both("end-no-show-both"),
        Ending::NoShow(late) => {
            let side = if late.host { Side::Host } else { Side::Guest };
            say!(language, "end-no-show", late = &names[side], other = &names[!side])
        }
        Ending::BotRemoved => both("end-bot-removed"),
        Ending::Aborted | Ending::Declined | Ending::Cancelled | Ending::Lapsed => both("end-aborted"),
    }
}
