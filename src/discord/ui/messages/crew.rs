//! A crew game's one public message, and each voter's keypad.

use std::cmp::Reverse;

use super::boards::TitledBoard;
use super::keypad::{Keypad, Tap};
use super::parts::level_name;
use super::shots::marked;
use super::{RenderOptions, name, relative_time};
use crate::crew::{CrewEnding, CrewView, Voter, tally};
use crate::discord::ui::{ButtonAction, CrewButton, Message, button};
use crate::game::{Answer, Coord, Mark, OceanGrid, Shot, Side};
use crate::matches::{CrewId, Timestamp};
use crate::players::Style;
use crate::text::{Language, say};

/// How many of the leading cells, and of the best voters, are named.
const NAMED: usize = 3;

/// The channel's message. `epoch` is the game clock's, and `record` the server's wins and losses against this level.
pub fn public(
    options: RenderOptions,
    view: &CrewView,
    voters: &[Voter],
    epoch: Timestamp,
    record: (u64, u64),
) -> Message {
    let (language, id) = (options.language, view.setup.id);
    if let Some((ending, theirs)) = &view.ending {
        return ended(options, view, (*ending, theirs), voters, record);
    }
    let own = fleet(language, "crew-own-fleet", view, &view.fleet);
    let mut lead = Message::default();
    if !options.shows_two() {
        // One message has room for only one grid of emoji.
        let style = if options.style == Style::Words { Style::Words } else { Style::Paper };
        lead = RenderOptions { style, ..options }.board(
            lead,
            fleet(language, "crew-own-fleet", view, &view.fleet),
            None,
            None,
        );
    }
    let leaders =
        tally(voters, view.round).into_iter().take(NAMED).map(|(cell, count)| format!("**{cell}** ×{count}"));
    let leaders = Some(leaders.collect::<Vec<_>>().join(" · ")).filter(|leaders| !leaders.is_empty());
    let steps = [(CrewButton::Open(id), "button-vote"), (CrewButton::AskToEnd(id), "button-end-game")];
    options
        .board(lead, target(language, view), Some(own), None)
        .lines(last_round(options, view))
        .lines((view.round == 0).then(|| say!(language, "crew-intro")))
        .notes(sinkings(language, view, voters))
        .lines(leaders.map(|leaders| format!("🗳️ {leaders}")))
        .line(closing(language, view, epoch))
        .buttons(steps.map(|(step, key)| button(ButtonAction::Crew(step), say!(language, key))))
}

/// What one person is doing on their keypad.
#[derive(Clone, Copy, Default)]
pub struct Voting {
    pub row: Option<u8>,
    pub vote: Option<Coord>,
    /// They voted in a round that had closed.
    pub is_late: bool,
}

/// It has as many lines whatever is tapped, so its buttons stay under the thumb.
pub fn keypad(
    options: RenderOptions,
    view: &CrewView,
    Voting { row, vote, is_late }: Voting,
    epoch: Timestamp,
) -> Message {
    let (language, id, grid) = (options.language, view.setup.id, &view.battle.targets.host);
    if let Some((ending, _)) = view.ending {
        return Message::default().lines(last_round(options, view)).line(verdict(language, view, ending));
    }
    let prompt = match vote {
        _ if is_late => say!(language, "refuse-crew-round-closed"),
        Some(cell) => say!(language, "crew-voted", cell),
        None => say!(language, "crew-tap"),
    };
    let own = fleet(language, "crew-own-fleet", view, &view.fleet);
    let lines = last_round(options, view)
        .into_iter()
        .chain([prompt, format!("-# {}", closing(language, view, epoch))]);
    let message = options.under_board(
        options.board(Message::default(), target(language, view), Some(own), None),
        lines.collect(),
    );
    let action = |tap| match tap {
        Tap::Row(row) => grid.untried().any(|cell| cell.row == row).then_some(CrewButton::Aim(id, row)),
        Tap::Cell(cell) => grid.is_untried(cell).then_some(CrewButton::Vote(id, view.round, cell)),
        Tap::OtherRows => Some(CrewButton::Open(id)),
    };
    let (action, disabled) =
        (&|tap| action(tap).map(ButtonAction::Crew), ButtonAction::Crew(CrewButton::Open(id)));
    let row = row.filter(|&row| row < grid.grid.size().width());
    Keypad { options, size: grid.grid.size(), row, picked: vote.as_slice(), action, disabled }.add_to(message)
}

pub fn ask_to_end(language: Language, id: CrewId) -> Message {
    let answers = [(CrewButton::End(id), "button-end-game"), (CrewButton::GoOn, "button-stay")];
    Message::new(say!(language, "crew-ask-end"))
        .buttons(answers.map(|(step, key)| button(ButtonAction::Crew(step), say!(language, key))))
}

fn ended(
    options: RenderOptions,
    view: &CrewView,
    (ending, theirs): (CrewEnding, &OceanGrid),
    voters: &[Voter],
    (wins, losses): (u64, u64),
) -> Message {
    let (language, level) = (options.language, level_name(options.language, view.terms.level));
    let mut best: Vec<_> = voters.iter().filter(|voter| voter.hits > 0).collect();
    best.sort_by_key(|voter| (Reverse(voter.hits), Reverse(voter.sinkings.len()), voter.id));
    let best: Vec<_> = best
        .iter()
        .take(NAMED)
        .map(|voter| format!("{} {}", name(language, &voter.player()), voter.hits))
        .collect();
    let lead = Message::new(verdict(language, view, ending))
        .notes(sinkings(language, view, voters))
        .line(say!(language, "crew-took-part", count = voters.len()))
        .lines((!best.is_empty()).then(|| say!(language, "crew-best", voters = best.join(" · "))))
        .line(say!(language, "crew-record", level, wins, losses));
    let [theirs, own] = [("crew-their-fleet", theirs), ("crew-fleet", &view.fleet)]
        .map(|(key, ocean)| fleet(language, key, view, ocean));
    let again =
        button(ButtonAction::Crew(CrewButton::Again(view.terms)), say!(language, "button-play-again"));
    options.pair(lead, theirs, own, true).buttons([again])
}

fn verdict(language: Language, view: &CrewView, ending: CrewEnding) -> String {
    let key = match ending {
        CrewEnding::Won => "crew-won",
        CrewEnding::Lost => "crew-lost",
        CrewEnding::Stopped => "crew-stopped",
        CrewEnding::Lapsed => "crew-lapsed",
    };
    say!(language, key, level = level_name(language, view.terms.level), shots = view.round)
}

fn target(language: Language, view: &CrewView) -> TitledBoard {
    let (grid, level) = (&view.battle.targets.host, level_name(language, view.terms.level));
    let afloat = view.fleet.ships.iter().filter(|ship| !ship.is_sunk()).count();
    let title = say!(language, "crew-title", level, ours = afloat, theirs = grid.afloat().count());
    TitledBoard { title, board: grid.into(), is_fleet: false }
}

fn fleet(language: Language, key: &str, view: &CrewView, ocean: &OceanGrid) -> TitledBoard {
    let hits: u16 = ocean.ships.iter().map(|own| u16::from(own.hits)).sum();
    let cells: u16 = ocean.ships.iter().map(|own| u16::from(own.ship.length)).sum();
    let title = say!(language, key, level = level_name(language, view.terms.level), hits, cells);
    TitledBoard { title, board: ocean.into(), is_fleet: true }
}

fn closing(language: Language, view: &CrewView, epoch: Timestamp) -> String {
    let round = view.round + 1;
    match view.closes_at {
        Some(time) => say!(
            language,
            "crew-closes",
            round,
            when = relative_time(Timestamp(epoch.0.saturating_add(time.0)))
        ),
        None => say!(language, "crew-waits", round, time = language.duration(view.terms.round_time())),
    }
}

/// The crew's last shot, and the computer's reply.
fn last_round(options: RenderOptions, view: &CrewView) -> Vec<String> {
    let language = options.language;
    let tell = |shot: &Shot| {
        let shooter = if shot.by == Side::Host {
            say!(language, "crew-name")
        } else {
            level_name(language, view.terms.level)
        };
        let (mark, key) = match shot.answer {
            Answer::Miss => (Mark::Miss, "shot-miss"),
            Answer::Hit(_) => (Mark::Hit, "shot-hit"),
            Answer::Sunk(_) => (Mark::Sunk, "shot-sunk"),
        };
        let ship = shot.answer.ship().map(|ship| language.ship(ship)).unwrap_or_default();
        marked(options, mark, say!(language, key, shooter, cell = shot.at, ship))
    };
    view.battle.shots.iter().filter(|shot| shot.turn / 2 + 1 == view.round).map(tell).collect()
}

/// Each ship that the crew has sunk, with whoever first called that shot.
fn sinkings(language: Language, view: &CrewView, voters: &[Voter]) -> Option<String> {
    let credit = |shot: &Shot| {
        let Answer::Sunk(ship) = shot.answer else { return None };
        let caller = voters.iter().find(|voter| voter.sinkings.contains(&(shot.turn / 2)));
        Some(caller.map_or_else(
            || language.ship(ship),
            |caller| say!(language, "crew-called-by", ship, player = &caller.player()),
        ))
    };
    let credits: Vec<_> =
        view.battle.shots.iter().filter(|shot| shot.by == Side::Host).filter_map(credit).collect();
    (!credits.is_empty()).then(|| say!(language, "crew-sunk", ships = credits.join(" · ")))
}
