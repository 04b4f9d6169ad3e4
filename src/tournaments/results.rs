//! What a tournament makes of its matches, and who is ahead.

use super::{Format, Status, Tournament, TournamentPhase};
use crate::game::{BySide, Side};
use crate::matches::{ChannelId, Ending, MatchId};

const POINTS_FOR_A_WIN: u32 = 2;
/// After this many wins in a row, a win scores double.
const RUN_THAT_DOUBLES: u32 = 2;
/// How many people must have played a battle in it for its champion to earn a title.
pub const PLAYERS_FOR_A_TITLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    Won(Side),
    /// The sides marked resigned, or ran out of time, before the first shot.
    Forfeited(BySide<bool>),
    CalledOff,
}

impl From<Ending> for MatchResult {
    fn from(ending: Ending) -> Self {
        ending.winner().map(Self::Won).or(ending.forfeits().map(Self::Forfeited)).unwrap_or(Self::CalledOff)
    }
}

impl Tournament {
    /// Gives a pairing its match, or that match its thread. `false` if the pairing is gone, or has another.
    pub fn note_match(&mut self, number: u32, id: MatchId, thread: Option<ChannelId>) -> bool {
        let is_running = self.is_running();
        let pairing = self.pairings.iter_mut().find(|it| is_running && it.number == number);
        let pairing = pairing.filter(|pairing| pairing.match_id.is_none_or(|known| known == id));
        pairing.map(|pairing| (pairing.match_id, pairing.thread) = (Some(id), thread)).is_some()
    }

    /// Counts a pairing's result, unless it has had one or the tournament is over.
    pub fn record(&mut self, number: u32, result: MatchResult) {
        let found = self.pairings.iter().position(|pairing| pairing.number == number);
        let Some(index) = found.filter(|_| self.is_running()) else { return };
        let pairing = self.pairings.remove(index);
        let (both, mut has_lost) = (pairing.entrants, BySide::default());
        match result {
            MatchResult::Won(winner) => has_lost[!winner] = true,
            MatchResult::Forfeited(sides) => has_lost = sides,
            // It is played again, if both are still in.
            MatchResult::CalledOff => {
                self.pair(both.host, both.guest, pairing.round_of);
                return self.advance();
            }
        }
        self.results += 1;
        let is_forfeit = matches!(result, MatchResult::Forfeited(_));
        for side in Side::BOTH {
            // Whoever loses to a player who has been removed meanwhile goes on in their place.
            let is_knocked_out = self.setup.format == Format::Knockout && self.is_in(both[!side]);
            let entrant = &mut self.entrants[both[side]];
            (entrant.last_opponent, entrant.free_since) = (Some(both[!side]), self.results);
            if has_lost[side] {
                (entrant.losses, entrant.run) = (entrant.losses + 1, 0);
                entrant.forfeits.1 += u32::from(is_forfeit);
                entrant.status = match entrant.status {
                    Status::In if is_forfeit => Status::Left,
                    Status::In if is_knocked_out => Status::KnockedOut,
                    status => status,
                };
            } else {
                let is_doubled = !is_forfeit && entrant.is_on_a_run();
                entrant.points += POINTS_FOR_A_WIN << u32::from(is_doubled);
                (entrant.wins, entrant.scored_at) = (entrant.wins + 1, self.results);
                entrant.run += u32::from(!is_forfeit);
                entrant.forfeits.0 += u32::from(is_forfeit);
            }
        }
        self.advance();
    }

    /// Makes every pairing that can now be made.
    pub(super) fn advance(&mut self) {
        if !self.is_running() {
            return;
        }
        let is_in = |entrant: usize| self.entrants[entrant].status == Status::In;
        self.pairings
            .retain(|it| it.match_id.is_some() || is_in(it.entrants.host) && is_in(it.entrants.guest));
        match self.setup.format {
            Format::Knockout => self.advance_bracket(),
            Format::Arena { .. } => self.pair_the_free(),
        }
    }

    /// The entrants, the leader first. Those who were removed are left out.
    pub fn ranking(&self) -> Vec<usize> {
        let mut ranking = match self.setup.format {
            _ if self.is_open() => (0..self.entrants.len()).collect(),
            Format::Knockout => self.by_round_reached(),
            Format::Arena { .. } => self.by_points(),
        };
        ranking.retain(|&entrant| self.entrants[entrant].status != Status::Removed);
        ranking
    }

    /// The first three places, each with an entrant. A knockout has two in third place. It is empty unless there
    /// is a champion, who must have won a battle. So must everyone on an arena's, and a knockout's leaves out whoever
    /// left without a win.
    pub fn podium(&self) -> Vec<(usize, usize)> {
        let deserves = |&entrant: &usize| match (self.setup.format, &self.entrants[entrant]) {
            (Format::Knockout, entrant) => entrant.status != Status::Left || entrant.points > 0,
            (Format::Arena { .. }, entrant) => entrant.has_won_a_battle() && entrant.points > 0,
        };
        let ranked = self.ranking().into_iter().filter(deserves);
        let places: Vec<_> = match self.setup.format {
            Format::Knockout => {
                ranked.map(|entrant| (self.round_reached(entrant) / 2 + 1, entrant)).collect()
            }
            Format::Arena { .. } => (1..).zip(ranked).collect(),
        };
        let has_champion = self.phase == TournamentPhase::Finished
            && matches!(places[..], [(1, first), ..] if self.entrants[first].has_won_a_battle());
        places.into_iter().filter(|&(place, _)| has_champion && place <= 3).collect()
    }

    pub fn champion(&self) -> Option<usize> {
        self.podium().first().map(|&(_, entrant)| entrant)
    }

    /// The champion, if enough people have played a battle for that to be a title.
    pub fn title_winner(&self) -> Option<usize> {
        let has_played = |it: &&super::Entrant| it.has_won_a_battle() || it.losses > it.forfeits.1;
        self.champion().filter(|_| self.entrants.iter().filter(has_played).count() >= PLAYERS_FOR_A_TITLE)
    }
}

impl super::Entrant {
    pub(super) fn has_won_a_battle(&self) -> bool {
        self.wins > self.forfeits.0
    }

    /// Whether their next win scores double.
    pub fn is_on_a_run(&self) -> bool {
        self.run >= RUN_THAT_DOUBLES
    }
}
