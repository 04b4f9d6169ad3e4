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

    let verdict = verdict(language, ending, &names, revealed);
    let mut message = match (revealed, ending) {
        // The verdict comes last, because a phone shows only the foot of a message this tall.
        (Some(revealed), Ending::Sunk { winner }) => Message::default()
            .lines(news(language, seats, &revealed.battle, reader))
            .lines(target(language, seats, &revealed.battle, winner, reader))
            .lines(fleets(language, seats, revealed))
            .line(verdict),
        (Some(revealed), _) => {
            let may_be_behind = matches!(reader, Reader::Channel { .. });
            let missed =
                news(language, seats, &revealed.battle, reader).into_iter().filter(|_| may_be_behind);
            // With no shot to open on, it also comes first, where a notification shows it.
            let lead = Message::default().lines(missed).line(verdict.clone());
            lead.lines(fleets(language, seats, revealed)).line(verdict)
        }
        (None, _) => Message::new(verdict),
    };
    if let Reader::Player(side) = reader {
        message = message.note(&match_label(language, view, side));
    }
    message
        .ping(Side::BOTH.into_iter().filter(|&side| is_pinged(side)).map(|side| seats[side].player.id))
        .buttons([button(view.id, Purpose::Rematch, say!(language, "button-rematch"))])
}

fn fleets(language: Language, seats: &BySide<Seat>, revealed: &Revealed) -> impl Iterator<Item = String> {
    let titled = Side::BOTH.map(|side| {
        let title = say!(language, "revealed-title", player = name(language, &seats[side].player));
        format!("{title}\n{}", render::paper(&revealed.oceans[side].grid))
    });
    titled.into_iter().chain([format!("-# {}", say!(language, "paper-legend"))])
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
