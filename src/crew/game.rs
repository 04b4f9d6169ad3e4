use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use super::{Voter, tally};
use crate::game::{Answer, Battle, BySide, Coord, Fleet, Mode, OceanGrid, Preset, Rules, Side, View};
use crate::matches::{ChannelId, CrewId, GameTime, GuildId, Player, Snowflake};
use crate::opponent::{Clues, Level, deploy};
use crate::text::Language;

const CREW: Side = Side::Host;
const COMPUTER: Side = Side::Guest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CrewTerms {
    pub level: Level,
    pub preset: Preset,
    pub is_slow: bool,
}

impl CrewTerms {
    /// A round is one shot each, so no preset has its streak.
    pub fn rules(self) -> Rules {
        Rules { streak: false, ..self.preset.rules(Mode::Classic) }
    }

    /// From a round's first vote.
    pub fn round_time(self) -> Duration {
        if self.is_slow { Duration::from_hours(1) } else { Duration::from_secs(20) }
    }

    fn lapses_after(self) -> Duration {
        Duration::from_hours(if self.is_slow { 7 * 24 } else { 24 })
    }
}

/// Where it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CrewSetup {
    pub id: CrewId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub has_files: bool,
    /// Its starter's, for a server that has none of its own.
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrewEnding {
    Won,
    Lost,
    /// By its starter or a moderator.
    Stopped,
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrewError {
    NoGame,
    Over,
    Banned,
    RoundClosed,
    /// It holds the board's last cell.
    NotACell(Coord),
    Tried(Coord),
    MayNotEnd,
}

/// One game. It holds the computer's fleet, so only [`Self::view`] is ever shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crew {
    pub setup: CrewSetup,
    pub terms: CrewTerms,
    pub(super) battle: Battle,
    pub(super) seed: u64,
    pub(super) state: RoundState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoundState {
    /// An event before this one was meant for an earlier round.
    opened_at: Snowflake,
    /// `None` until its first vote.
    closes_at: Option<GameTime>,
    /// How many of the last round's voters have yet to vote in this one.
    awaited: usize,
    lapses_at: GameTime,
    ending: Option<CrewEnding>,
}

/// All that the channel may know.
pub struct CrewView {
    pub setup: CrewSetup,
    pub terms: CrewTerms,
    /// The crew is the host.
    pub battle: View,
    pub fleet: OceanGrid,
    pub round: u16,
    pub closes_at: Option<GameTime>,
    /// With the computer's fleet.
    pub ending: Option<(CrewEnding, OceanGrid)>,
}

impl Crew {
    pub fn new(setup: CrewSetup, terms: CrewTerms, now: GameTime, rng: &mut StdRng) -> Self {
        let rules = terms.rules();
        let fleets = BySide { host: Fleet::random(rules, rng), guest: deploy(terms.level, rules, rng) };
        let (opened_at, lapses_at) = (Snowflake(setup.id.0), now + terms.lapses_after());
        let state = RoundState { opened_at, closes_at: None, awaited: 0, lapses_at, ending: None };
        Self { setup, terms, battle: Battle::new(rules, fleets, CREW), seed: rng.random(), state }
    }

    /// Counted from zero.
    pub fn round(&self) -> u16 {
        self.battle.shots().last().map_or(0, |shot| shot.turn / 2 + 1)
    }

    pub fn ending(&self) -> Option<CrewEnding> {
        self.state.ending
    }

    /// When its round closes, or else when it lapses.
    pub fn due_at(&self) -> Option<GameTime> {
        self.ending().is_none().then_some(self.state.closes_at.unwrap_or(self.state.lapses_at))
    }

    pub fn is_closing(&self, now: GameTime) -> bool {
        self.ending().is_none() && self.state.closes_at.is_some_and(|time| time <= now)
    }

    pub fn view(&self) -> CrewView {
        CrewView {
            setup: self.setup,
            terms: self.terms,
            battle: self.battle.view(),
            fleet: self.battle.ocean(CREW),
            round: self.round(),
            closes_at: self.state.closes_at,
            ending: self.ending().map(|ending| (ending, self.battle.ocean(COMPUTER))),
        }
    }

    /// All that the computer is given to choose its shot by: its own shots with their answers, and a seed.
    pub fn computers_clues(&self) -> (Clues, u64) {
        (Clues::of(&self.battle.view(), COMPUTER), self.seed)
    }

    /// Casts or changes a vote, and gives the voter as they then stand. A typed vote names no `round`.
    pub fn vote(
        &mut self,
        (by, before): (&Player, Option<Voter>),
        (round, cell): (Option<u16>, Coord),
        event: Snowflake,
        now: GameTime,
    ) -> Result<Voter, CrewError> {
        let (current, size) = (self.round(), self.terms.rules().size);
        match round {
            _ if self.ending().is_some() => return Err(CrewError::Over),
            _ if self.is_closing(now) => return Err(CrewError::RoundClosed),
            Some(round) if round != current => return Err(CrewError::RoundClosed),
            None if event < self.state.opened_at => return Err(CrewError::RoundClosed),
            _ if !size.contains(cell) => return Err(CrewError::NotACell(size.last())),
            _ if !self.battle.view().targets[CREW].is_untried(cell) => return Err(CrewError::Tried(cell)),
            _ => {}
        }
        // The same vote again keeps its place, and one that was overtaken on its way changes nothing.
        let stands =
            |own: &Voter| own.vote_in(current).is_some_and(|own_cell| own_cell == cell || event < own.event);
        if let Some(own) = before.clone().filter(stands) {
            return Ok(own);
        }
        self.state.closes_at.get_or_insert(now + self.terms.round_time());
        self.state.lapses_at = now + self.terms.lapses_after();
        if self.state.awaited > 0
            && before.as_ref().is_some_and(|own| own.round.checked_add(1) == Some(current))
        {
            self.state.awaited -= 1;
            if self.state.awaited == 0 {
                self.state.closes_at = Some(now);
            }
        }
        let (hits, sinkings) = before.map(|own| (own.hits, own.sinkings)).unwrap_or_default();
        Ok(Voter {
            id: by.id,
            name: by.name.to_string(),
            round: current,
            cell: cell.to_string(),
            event,
            hits,
            sinkings,
        })
    }

    /// Closes `round`, if that is due: the crew fires, and then the computer, at `reply`. It credits the voters.
    pub fn close(
        &mut self,
        round: u16,
        voters: &mut [Voter],
        reply: Option<Coord>,
        (now, event): (GameTime, Snowflake),
    ) {
        if round != self.round() || !self.is_closing(now) {
            return;
        }
        self.state.closes_at = None;
        let cells = tally(voters, round);
        // Its voters may all have been banned, or have deleted their data.
        let Some(&(cell, _)) = cells.first().filter(|leader| self.battle.fire(CREW, &[leader.0]).is_ok())
        else {
            return;
        };
        let answer = self.battle.shots().last().map_or(Answer::Miss, |shot| shot.answer);
        let mut backers: Vec<_> =
            voters.iter_mut().filter(|voter| voter.vote_in(round) == Some(cell)).collect();
        for backer in &mut backers {
            backer.hits = backer.hits.saturating_add((answer != Answer::Miss).into());
        }
        if let (Answer::Sunk(_), Some(first)) =
            (answer, backers.into_iter().min_by_key(|backer| backer.event))
        {
            first.sinkings.push(round);
        }
        for cell in reply.into_iter().chain(self.battle.view().targets[COMPUTER].untried()) {
            if self.battle.winner().is_some() || self.battle.fire(COMPUTER, &[cell]).is_ok() {
                break;
            }
        }
        self.state.ending =
            self.battle.winner().map(|side| if side == CREW { CrewEnding::Won } else { CrewEnding::Lost });
        (self.state.opened_at, self.state.awaited) = (event, cells.iter().map(|cell| cell.1).sum());
    }

    pub fn lapse_if_due(&mut self, now: GameTime) {
        if self.state.closes_at.is_none() && self.state.lapses_at <= now {
            self.state.ending.get_or_insert(CrewEnding::Lapsed);
        }
    }

    pub fn stop(&mut self) {
        self.state.ending.get_or_insert(CrewEnding::Stopped);
    }
}
