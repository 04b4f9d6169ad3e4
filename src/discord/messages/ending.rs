//! Who won and why, with both fleets.

use super::battle::{news, target};
use super::{Reader, match_label, name};
use crate::discord::button::Purpose;
use crate::discord::message::{Message, button};
use crate::game::{BySide, Side};
use crate::matches::{Ending, MatchView, Revealed, Seat};
use crate::render;
use crate::text::{Language, say};

pub(super) fn ending(
    language: Language,
    view: &MatchView,
    seats: &BySide<Seat>,
    ending: Ending,
    revealed: Option<&Revealed>,
    reader: Reader,
) -> Message {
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

    let mut message = Message::default();
    if let Some(Revealed { battle, .. }) = revealed {
        if let Ending::Sunk { winner } = ending {
            message = message
                .lines(news(language, seats, battle, reader))
                .lines(target(language, seats, battle, winner, reader));
        } else if let Reader::Channel { .. } = reader {
            message = message.lines(news(language, seats, battle, reader));
        }
    }

    if let Some(Revealed { oceans, .. }) = revealed {
        for side in Side::BOTH {
            let title = say!(language, "revealed-title", player = name(language, &seats[side].player));
            message = message.line(title).line(render::paper(&oceans[side].grid));
        }
        message = message.note(&say!(language, "paper-legend"));
    }
    // Last, because a phone shows only the foot of a message this tall.
    message = message.line(verdict(language, ending, &names, revealed));
    if let Reader::Player(side) = reader {
        message = message.note(&match_label(language, view, side));
    }
    message
        .ping(Side::BOTH.into_iter().filter(|&side| is_pinged(side)).map(|side| seats[side].player.id))
        .buttons([button(view.id, Purpose::Rematch, say!(language, "button-rematch"))])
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
        Ending::Aborted | Ending::Declined | Ending::Cancelled | Ending::Lapsed => both("end-aborted"),
    }
}
