//! A player's console: the last shots, their damage, their target grid and the buttons that aim.
//!
//! What is above the grid may be off a phone's screen, so the news goes below it, in as few lines as will do.

use super::battle::{ship_notes, shots_due, target, waiting};
use super::notices::pause_lapsed;
use super::own_boards::{damage, ocean};
use super::shots::Narrator;
use super::{Reader, RenderOptions, deadline, example_shots, match_label};
use crate::discord::ui::{Aim, Message};
use crate::game::{Coord, Mode, Side};
use crate::matches::{BattleView, MatchView, OwnFleet, Private, Via};
use crate::text::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ConsoleMode {
    #[default]
    Plain,
    /// **More** is open.
    More,
    /// The press that this answers was made for an earlier turn.
    Outdated,
}

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub options: RenderOptions,
    pub view: &'a MatchView,
    pub battle: &'a BattleView,
    pub via: Via,
    pub aim: &'a Aim,
    pub mode: ConsoleMode,
}

impl Console<'_> {
    pub fn message(self, fleet: &Private<OwnFleet>) -> Private<Message> {
        fleet
            .as_ref()
            .map(|fleet| Console { battle: fleet.race.as_ref().unwrap_or(self.battle), ..self }.draw(fleet))
    }

    fn draw(self, fleet: &OwnFleet) -> Message {
        let Self { options, battle: BattleView { seats, battle }, aim, .. } = self;
        let (language, side) = (options.language, fleet.side);
        let mut main = target(language, self.battle, side, Reader::Player(side));
        main.board.grid.aim_at(&aim.cells);
        let own = ocean(say!(language, "fleet-title"), fleet);

        let owner = options.shows_both(battle.rules.size).then_some(&seats[!side]);
        let lead = ship_notes(language, self.lead(fleet), &battle.targets[side], owner)
            .notes(self.how_to_retype(side));
        let (mut news, deadline) = (self.news(side), deadline(language, self.view));
        // A salvo's news leaves no room for the deadline, and nor do a race's two shots.
        let lead = if battle.rules.mode == Mode::Salvo || self.view.terms.is_race {
            lead.note(&deadline)
        } else {
            news.push(format!("-# {deadline}"));
            lead
        };
        self.with_buttons(options.under_board(options.board_to_aim_from(lead, main, own), news), side)
    }

    fn narrator(&self, side: Side) -> Narrator<'_> {
        let BattleView { seats, battle } = self.battle;
        Narrator { options: self.options, seats, battle, reader: Reader::Player(side) }
    }

    /// The lines above the grid. A DM begins with what its notification is to show.
    fn lead(self, fleet: &OwnFleet) -> Message {
        let (Self { options, view, via, .. }, BattleView { seats, battle }) = (self, self.battle);
        let (language, side) = (options.language, fleet.side);
        let label = (via == Via::Dm).then(|| match_label(language, view, side));
        if view.terms.is_race && battle.shots.iter().all(|shot| shot.by != side) {
            return Message::new(say!(language, "race-begins")).notes(label);
        }
        if battle.shots.is_empty() {
            let first = if battle.to_move == side { "battle-first-yours" } else { "battle-first-theirs" };
            let first = say!(language, first, player = &seats[!side]);
            return Message::new(say!(language, "battle-begins")).line(first).notes(label);
        }
        let label = label.map(|label| {
            if battle.to_move == side {
                say!(language, "brief-your-turn", label)
            } else {
                format!("-# {label}")
            }
        });
        let repeats_own = !view.is_solo() && !view.terms.is_race && battle.last_shooter() == Some(!side);
        let own = repeats_own.then(|| self.narrator(side).latest_turn_of(side, false));
        Message::default()
            .lines(label)
            .optional_lines(own.into_iter().flatten())
            .note(&damage(language, fleet))
    }

    /// The lines below the grid: what has just happened, and what to do about it.
    fn news(self, side: Side) -> Vec<String> {
        let (language, narrator) = (self.options.language, self.narrator(side));
        let mut lines =
            if self.view.terms.is_race { narrator.exchange(side) } else { narrator.unseen_turns() }.latest;
        let shot = lines.pop_if(|_| self.battle.battle.rules.mode == Mode::Classic);
        lines.extend((self.mode == ConsoleMode::Outdated).then(|| say!(language, "aim-outdated")));
        lines.push(shot.into_iter().chain([self.prompt(side)]).collect::<Vec<_>>().join(" "));
        let asker = self.view.pause_asked_by.filter(|&asker| asker != side);
        lines.extend(asker.map(|asker| say!(language, "pause-asked", asker = &self.battle.seats[asker])));
        lines.extend(pause_lapsed(language, self.view, side));

        lines
    }

    /// The note for someone who typed part of a salvo.
    fn how_to_retype(self, side: Side) -> Option<String> {
        let (Aim { cells, row }, battle) = (self.aim, &self.battle.battle);
        let key = if self.via == Via::Dm { "aim-or-type-dm" } else { "aim-or-type-channel" };
        ((1..battle.shots_due(side)).contains(&cells.len()) && row.is_none() && self.view.venue.has_bot)
            .then(|| say!(self.options.language, key, example = example_shots(battle, side, cells)))
    }

    /// What to do next. Picking a row does not change it, as that could move the buttons.
    fn prompt(self, side: Side) -> String {
        let (language, battle, cells) = (self.options.language, &self.battle.battle, &self.aim.cells);
        let (count, shots) = (battle.shots_due(side), shots_due(language, battle));
        if battle.to_move != side {
            return waiting(language, self.view, self.battle);
        }
        if battle.rules.mode == Mode::Salvo && !cells.is_empty() {
            let key = if cells.len() == count { "aim-ready" } else { "aim-so-far" };
            let (cells, count) = (Coord::list(cells.iter().copied(), " "), count - cells.len());
            return say!(language, key, cells, count);
        }
        let turn = if self.view.terms.is_race {
            "console-race"
        } else if battle.last_shooter() == Some(side) {
            "console-again"
        } else {
            "console-turn"
        };
        let turn = say!(language, turn, shots);
        let how = match self.via {
            Via::Dm => say!(language, "console-tap-or-type", example = example_shots(battle, side, &[])),
            Via::Channel if battle.shots.iter().any(|shot| shot.by == side) => return turn,
            Via::Channel => say!(language, "console-tap"),
        };
        format!("{turn} {how}")
    }
}
