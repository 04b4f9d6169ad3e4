//! Who won and why, with both fleets.

use serenity::all::CreateButton;

use super::boards::TitledBoard;
use super::parts::match_location;
use super::shots::unseen_turns;
use super::{Reader, RenderOptions, match_label, name};
use crate::discord::ui::{Message, Purpose, button};
use crate::game::{BySide, OceanGrid, Side};
use crate::matches::{Ending, MatchView, PhaseView, RatingChange, Revealed, Seat};
use crate::players::Style;
use crate::text::{Language, say};

pub(super) fn ending(
    options: RenderOptions,
    view: &MatchView,
    seats: &BySide<Seat>,
    ending: Ending,
    revealed: Option<&Revealed>,
    reader: Reader,
) -> Message {
    let language = options.language;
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
            let unseen = unseen_turns(options, seats, &revealed.battle, reader);
            message = message
                .optional_lines(unseen.earlier)
                .optional_lines((!unseen.latest.is_empty()).then(|| unseen.latest.join("\n")));
        }
        // The fleet that the winner fired at has the latest shot on it.
        let first = ending.winner().map_or(Side::Host, |winner| !winner);
        let oceans = revealed.replay.oceans();
        let [first, second] = [first, !first].map(|side| fleet(language, &seats[side], &oceans[side]));
        // A notification shows the top of a message, and a phone only the foot of one with two grids.
        message = message.line(verdict.clone());
        // A picture's caption belongs just above it.
        message = if options.draws_pairs() {
            options.pair(with_ratings(language, message, view), first, second, false)
        } else {
            with_ratings(language, options.pair(message, first, second, false), view)
        };
        if message.file().is_none() && options.style != Style::Words && message.has_room_for(&verdict) {
            message = message.optional_lines([verdict]);
        }
    } else {
        message = message.line(verdict);
    }
    message = message.notes(view.is_hinted.then(|| say!(language, "end-hinted")));
    message = match reader {
        Reader::Player(side) => message.note(&match_label(language, view, side)),
        Reader::Onlooker | Reader::Spectator => message.note(&match_location(language, view)),
        Reader::Channel { .. } => message,
    };
    message
        .ping(Side::BOTH.into_iter().filter(|&side| is_pinged(side)).map(|side| seats[side].player.id))
        .buttons(buttons(language, view).filter(|_| !matches!(reader, Reader::Spectator)))
}

/// Adds who won and why, with the ending's buttons, if the match is over.
pub fn with_verdict(language: Language, message: Message, view: &MatchView) -> Message {
    let Some(verdict) = verdict_of(language, view) else { return message };
    with_ratings(language, message.line(verdict), view)
        .note(&match_location(language, view))
        .buttons(buttons(language, view))
}

/// Adds the rating changes. Two full grids in the `paper` style may leave no room for the names.
fn with_ratings(language: Language, message: Message, view: &MatchView) -> Message {
    let (Some(RatingChange { before, after, is_without_gain }), PhaseView::Over { seats, ending, .. }) =
        (view.rated, &view.phase)
    else {
        return message;
    };
    let winner = ending.winner().unwrap_or(Side::Host);
    let lines = |label: &dyn Fn(Side) -> String| {
        let line = |side: Side| {
            let change = i32::from(after[side].points) - i32::from(before[side].points);
            let change = format!("{change:+}").replace('-', "−");
            let (before, after) = (before[side], after[side]);
            say!(language, "end-rating", player = label(side), before, after, change)
        };
        format!("{}\n{}", line(winner), line(!winner))
    };
    let named = lines(&|side| name(language, &seats[side].player));
    let changes = if message.has_room_without_optional(&named) {
        named
    } else {
        lines(&|side| if side == winner { "🏆" } else { "🏳️" }.to_owned())
    };
    let is_provisional = after.host.is_provisional || after.guest.is_provisional;
    let no_gain = is_without_gain.then(|| say!(language, "end-no-gain"));
    message.line(changes).notes(no_gain).notes(is_provisional.then(|| say!(language, "provisional")))
}

pub(super) fn verdict_of(language: Language, view: &MatchView) -> Option<String> {
    let PhaseView::Over { seats, ending, revealed } = &view.phase else { return None };
    let names = BySide::from_fn(|side| name(language, &seats[side].player));
    Some(verdict(language, *ending, &names, revealed.as_deref()))
}

pub(super) fn fleet(language: Language, owner: &Seat, ocean: &OceanGrid) -> TitledBoard {
    let title = say!(language, "revealed-title", player = owner);
    TitledBoard { title, board: ocean.into(), is_fleet: true }
}

fn buttons(language: Language, view: &MatchView) -> impl Iterator<Item = CreateButton> {
    let is_erased = |seats: &BySide<Seat>| seats.host.player.is_erased() || seats.guest.player.is_erased();
    let has_rematch = matches!(&view.phase, PhaseView::Over { seats, ending, .. } if *ending != Ending::BotRemoved && !is_erased(seats));
    let has_shots = Finished::of(view).is_some();
    let offered = [
        (has_rematch, Purpose::Rematch, "button-rematch"),
        (has_shots, Purpose::Replay, "button-replay"),
        (has_shots, Purpose::Review, "button-review"),
    ];
    let id = view.id;
    offered
        .into_iter()
        .filter_map(move |(is_on, purpose, key)| is_on.then(|| button(id, purpose, say!(language, key))))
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
        say!(language, key, winner = &names[winner], loser = &names[!winner], shots)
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

/// A match that is over, and in which a shot was fired.
#[derive(Clone, Copy)]
pub struct Finished<'a> {
    pub(super) view: &'a MatchView,
    pub(super) seats: &'a BySide<Seat>,
    pub(super) ending: Ending,
    pub revealed: &'a Revealed,
}

impl<'a> Finished<'a> {
    pub fn of(view: &'a MatchView) -> Option<Self> {
        let PhaseView::Over { seats, ending, revealed: Some(revealed) } = &view.phase else { return None };
        (revealed.replay.turns() > 0).then_some(Self { view, seats, ending: *ending, revealed })
    }
}
