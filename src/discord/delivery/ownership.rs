use crate::matches::Venue;
use crate::store::Shards;

/// Which of a match's audiences this replica keeps up to date: those whose events Discord sends to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ownership {
    /// Its channel, its thread and its spectators, and also its deadlines.
    pub channels: bool,
    pub dms: bool,
}

impl Ownership {
    pub fn of(shards: Shards, venue: Venue) -> Self {
        // Any shard may be sent what happens in a server that the bot is not in, and only that one can reply.
        let is_any = venue.guild.is_some() && !venue.has_bot;
        Self { channels: is_any || shards.covers(venue.guild), dms: is_any || shards.covers(None) }
    }
}
