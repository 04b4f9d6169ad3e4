use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Coord;
use crate::matches::{Player, Snowflake, UserId};

/// One person's part in a game. It is stored as JSON under these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voter {
    pub id: UserId,
    pub(super) name: String,
    /// Their latest vote: its round, its cell, and the event that cast it.
    pub(super) round: u16,
    pub(super) cell: String,
    pub(super) event: Snowflake,
    /// How many of the cells that they voted for were fired, and hit.
    pub hits: u32,
    /// The rounds in which they were the first to call a shot that sank a ship.
    pub sinkings: Vec<u16>,
}

impl Voter {
    pub fn player(&self) -> Player {
        Player { id: self.id, name: self.name.as_str().into() }
    }

    pub fn vote_in(&self, round: u16) -> Option<Coord> {
        Coord::from_name(&self.cell).filter(|_| self.round == round)
    }
}

/// The cells of a round with their counts, the leader first. Of two with as many, that is the one voted for first.
pub fn tally(voters: &[Voter], round: u16) -> Vec<(Coord, usize)> {
    let mut counts = BTreeMap::new();
    for (cell, event) in voters.iter().filter_map(|voter| Some((voter.vote_in(round)?, voter.event))) {
        let (count, first) = counts.entry(cell).or_insert((0, event));
        (*count, *first) = (*count + 1, event.min(*first));
    }
    let mut cells: Vec<_> = counts.into_iter().collect();
    cells.sort_by_key(|&(_, (count, first))| (Reverse(count), first));
    cells.into_iter().map(|(cell, (count, _))| (cell, count)).collect()
}
