use crate::matches::GuildId;

/// The shards that a process runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Self {
        Self { first: 0, last: total.max(1) - 1, total: total.max(1) }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// Whether Discord sends them this server's events. DMs go to shard 0.
    pub fn covers(self, guild: Option<GuildId>) -> bool {
        let shard = guild.map_or(0, |guild| (guild.0 >> 22) % u64::from(self.total));
        (self.first.into()..=self.last.into()).contains(&shard)
    }
}
