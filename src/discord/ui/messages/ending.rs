//! Who won and why, with both fleets.

use serenity::all::CreateButton;

use super::boards::TitledBoard;
use super::fleet::roster;
use super::parts::{match_location, mention, standings_button};
use super::shots::Narrator;
use super::{Reader, RenderOptions, label, match_label, name};
use crate::discord::ui::{MatchButton, Message};
use crate::game::{BySide, OceanGrid, Side};
use crate::matches::{
    Ending, MatchView, PhaseView, Player, RatingChange, RatingOutcome, Revealed, Seat, Story, Via,
};
use crate::players::{Rating, Style};
use crate::render::{self, Board, Scene};
use crate::text::{Language, say};

/// `None` unless the match is over.
pub(super) fn ending(options: RenderOptions, view: &MatchView, reader: Reader) -> Option<Message> {
    let PhaseView::Over { ref seats, ending, ref revealed } = view.phase else { return None };
    let language = options.language;
    // Whoever ended it by their own act knows already.
    let actor = match ending {
        Ending::Sunk { winner } => Some(winner),
        Ending::Resigned { winner } => Some(!winner),
        Ending::Withdrawn(side) => Some(side),
        _ => None,
    };
    // No one expects a time-out or a removal. A player who fires from their DM is told there.
    let is_unexpected = matches!(
        ending,
        Ending::OutOfTime { .. } | Ending::NoShow(_) | Ending::Removed(_) | Ending::Banned(_)
    );
    let is_pinged = |side: Side| {
        matches!(reader, Reader::Channel { away, .. } if away[side] || is_unexpected)
            && Some(side) != actor
            && seats[side].via == Via::Channel
            && seats[side].player.is_person()
    };

    let verdict = verdict(language, view, is_pinged)?;
    let (mut message, mut is_tall) = (Message::default(), false);
    if let Some(revealed) = revealed {
        if matches!((ending, reader), (Ending::Sunk { .. }, _) | (_, Reader::Channel { .. })) {
            let unseen = Narrator { options, seats, battle: &revealed.battle, reader }.unseen_turns();
            message = message
                .optional_lines(unseen.earlier)
                .optional_lines((!unseen.latest.is_empty()).then(|| unseen.latest.join("\n")));
        }
        // The fleet that the winner fired at has the latest shot on it.
        let first = ending.winner().map_or(Side::Host, |winner| !winner);
        let oceans = revealed.replay.oceans();
        // A notification shows the top of a message, and a phone only the foot of a tall one.
        let story =
            view.story.zip(ending.winner()).map(|(told, winner)| story(language, told, seats, winner));
        message = message.line(verdict.clone()).optional_lines(story);
        let [shot_at, winners] = [first, !first].map(|side| fleet(language, &seats[side], &oceans[side]));
        let players =
            |sides: [Side; 2]| sides.map(|side| (&seats[side].player, ending.winner() == Some(side)));
        if !options.draws_pairs() {
            message = options.pair(message, shot_at, winners, false);
            is_tall = options.style != Style::Words;
        } else if view.terms.rules.size.is_big() {
            // Two big boards in one picture cannot be read, so the fleet that the winner found is a list.
            let lead = message.line(shot_at.title).line(roster(language, &oceans[first]));
            message = with_picture(language, lead, winners, None, players([!first, first]));
            is_tall = true;
        } else {
            message = with_picture(language, message, shot_at, Some(winners.board), players([first, !first]));
        }
        message = with_ratings(language, message, view);
    } else {
        message = message.line(verdict.clone());
    }
    message = message.notes(view.is_hinted.then(|| say!(language, "end-hinted")));
    message = match reader {
        Reader::Player(side) => message.note(&match_label(language, view, side)),
        Reader::Onlooker | Reader::Spectator => message.note(&match_location(language, view)),
        Reader::Channel { .. } | Reader::News { .. } => message,
    };
    if is_tall && message.has_room_for(&verdict) {
        message = message.optional_lines([verdict]);
    }
    let pinged = Side::BOTH.into_iter().filter(|&side| is_pinged(side)).map(|side| seats[side].player.id);
    Some(message.ping(pinged).buttons(buttons(language, view, !matches!(reader, Reader::Spectator))))
}

/// Adds one fleet or two, under their owners' names. A name that cannot be drawn is a number, which a caption explains.
fn with_picture(
    language: Language,
    message: Message,
    first: TitledBoard,
    second: Option<Board>,
    players: [(&Player, bool); 2],
) -> Message {
    let TitledBoard { title, board: first, .. } = first;
    let mut caption = Vec::from_iter(second.is_none().then_some(title));
    let names = std::array::from_fn(|index| {
        let (player, has_won) = players[index];
        let drawn = render::lettering(&label(language, player)).unwrap_or_else(|| {
            caption.push(format!("{} = {}", index + 1, name(language, player)));
            (index + 1).to_string()
        });
        (drawn, has_won)
    });
    let describe = |(board, (player, _)): (&Board, (&Player, bool))| {
        let title = say!(language, "revealed-title", player = label(language, player));
        format!("{title}: {}", render::alt_text(language, board))
    };
    let alt_text: Vec<_> = [&first].into_iter().chain(&second).zip(players).map(describe).collect();
    let message = message.picture(Scene::new(first, second).named(names), alt_text.join("\n"));
    if caption.is_empty() { message } else { message.caption(caption.join(" · ")) }
}

fn story(language: Language, story: Story, seats: &BySide<Seat>, winner: Side) -> String {
    let (key, count) = match story {
        Story::BestScore => ("story-best", 0),
        Story::Close(hits) => ("story-close", hits),
        Story::Comeback(hits) => ("story-comeback", hits),
        Story::Afloat(ships) => ("story-afloat", ships),
    };
    say!(language, key, winner = &seats[winner], loser = &seats[!winner], count)
}

/// Adds who won and why, with the ending's buttons, if the match is over.
pub fn with_verdict(language: Language, message: Message, view: &MatchView) -> Message {
    let Some(verdict) = verdict_of(language, view) else { return message };
    with_ratings(language, message.line(verdict), view)
        .note(&match_location(language, view))
        .buttons(buttons(language, view, true))
}

/// Adds the rating changes. Two full grids in the `paper` style may leave no room for the names.
fn with_ratings(language: Language, message: Message, view: &MatchView) -> Message {
    let RatingOutcome { rated, is_excused, has_banned_player, is_void, .. } = view.counted;
    let (Some(rated), PhaseView::Over { seats, ending, .. }) = (rated.filter(|_| !is_void), &view.phase)
    else {
        let reasons = [(is_void, "end-void"), (is_excused, "end-excused"), (has_banned_player, "end-banned")];
        return message
            .notes(reasons.into_iter().find(|reason| reason.0).map(|(_, key)| say!(language, key)));
    };
    let RatingChange { before, after, is_without_gain } = rated;
    let winner = ending.winner().unwrap_or(Side::Host);
    let lines = |label: &dyn Fn(Side) -> String| {
        let line = |side: Side| {
            let (before, after, change) =
                (before[side].points.to_string(), after[side].points.to_string(), rated.change(side));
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
    let no_gain = if before[!winner].is_provisional && after[winner].points >= Rating::CEILING {
        Some(say!(language, "end-ceiling", points = Rating::CEILING))
    } else {
        is_without_gain.then(|| say!(language, "end-no-gain"))
    };
    message.line(changes).notes(no_gain).notes(is_provisional.then(|| say!(language, "end-provisional")))
}

pub(super) fn verdict_of(language: Language, view: &MatchView) -> Option<String> {
    verdict(language, view, |_| false)
}

pub(super) fn fleet(language: Language, owner: &Seat, ocean: &OceanGrid) -> TitledBoard {
    let title = say!(language, "revealed-title", player = owner);
    TitledBoard { title, board: ocean.into(), is_fleet: true }
}

fn buttons(language: Language, view: &MatchView, may_play: bool) -> impl Iterator<Item = CreateButton> {
    let is_erased = |seats: &BySide<Seat>| seats.host.player.is_erased() || seats.guest.player.is_erased();
    let has_rematch = matches!(&view.phase, PhaseView::Over { seats, ending, .. } if *ending != Ending::BotRemoved && !is_erased(seats));
    let has_shots = Finished::of(view).is_some();
    let rematch = (has_rematch && may_play && view.tournament.is_none()).then_some(MatchButton::Rematch);
    let after = [MatchButton::Replay, MatchButton::Review].into_iter().filter(move |_| has_shots);
    let standings = view.tournament.filter(|_| may_play).map(|paired| standings_button(language, paired.id));
    rematch.into_iter().chain(after).map(move |action| action.button(language, view.id)).chain(standings)
}

/// Who won and why. `None` unless the match is over.
fn verdict(language: Language, view: &MatchView, is_pinged: impl Fn(Side) -> bool) -> Option<String> {
    let PhaseView::Over { ref seats, ending, ref revealed } = view.phase else { return None };
    let names = BySide::from_fn(|side| {
        if is_pinged(side) { mention(&seats[side].player) } else { name(language, &seats[side].player) }
    });
    let fired = revealed.as_ref().map_or(&[][..], |revealed| &revealed.battle.shots);
    let won = |key, winner: Side| {
        let shots = fired.iter().filter(|shot| shot.by == winner).count();
        say!(language, key, winner = &names[winner], loser = &names[!winner], shots)
    };
    let both = |key| say!(language, key, host = &names.host, guest = &names.guest);
    if let Some(forfeits) = view.tournament.and(ending.forfeits()) {
        return Some(match forfeits {
            BySide { host: true, guest: true } => both("end-forfeit-both"),
            BySide { host: true, .. } => won("end-forfeit", Side::Guest),
            BySide { .. } => won("end-forfeit", Side::Host),
        });
    }
    Some(match ending {
        Ending::Aborted if view.tournament.is_some() => both("end-aborted-paired"),
        Ending::Removed(side) => say!(language, "end-removed", leaver = &names[side], other = &names[!side]),
        Ending::Banned(side) => {
            say!(language, "end-removed-by-ban", leaver = &names[side], other = &names[!side])
        }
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
    })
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
