use super::{ChannelId, GuildId};

/// Where a match was agreed, and where it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// `None` in a DM.
    pub guild: Option<GuildId>,
    /// Where the challenge was made.
    pub channel: ChannelId,
    /// Whether the bot was a member there. If not, as between friends, it can only reply.
    pub has_bot: bool,
    /// Whether the bot could open a thread there.
    pub has_threads: bool,
    pub site: PlaySite,
    /// Why it is not played where the players asked.
    pub moved: Option<MoveReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveReason {
    ChannelTaken,
    /// It was to have a thread, and the bot could open none.
    NoThread,
    Paused,
}

/// Where the turns are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaySite {
    Here,
    /// A thread that has yet to be opened.
    #[serde(rename = "thread")]
    NewThread,
    #[serde(skip)]
    Thread(ChannelId),
    Dms,
}

impl PlaySite {
    /// The choices of the `where` option.
    pub const CHOICES: [Self; 3] = [Self::Here, Self::NewThread, Self::Dms];

    pub fn key(self) -> &'static str {
        match self {
            Self::Here => "here",
            Self::NewThread | Self::Thread(_) => "thread",
            Self::Dms => "dms",
        }
    }
}

impl Venue {
    #[cfg(test)]
    pub fn in_channel(channel: u64) -> Self {
        Self {
            guild: Some(GuildId(1)),
            channel: ChannelId(channel),
            has_bot: true,
            has_threads: true,
            site: PlaySite::Here,
            moved: None,
        }
    }

    /// Whether the match began in the bot's DM, and so has no public channel.
    pub fn is_bots_dm(self) -> bool {
        self.guild.is_none() && self.has_bot
    }

    pub fn thread(self) -> Option<ChannelId> {
        if let PlaySite::Thread(thread) = self.site { Some(thread) } else { None }
    }

    /// The channel or thread that shows every turn, if one does.
    pub fn play_channel(self) -> Option<ChannelId> {
        if self.site == PlaySite::Here { Some(self.channel) } else { self.thread() }
    }

    /// Where to send someone who is looking for the match.
    pub fn main_channel(self) -> ChannelId {
        self.thread().unwrap_or(self.channel)
    }

    /// The venue of a rematch: where this match began, so a thread's match gets a new thread.
    pub fn for_rematch(self, has_bot: bool) -> Self {
        let site = match self.site {
            _ if !has_bot || self.moved == Some(MoveReason::Paused) => PlaySite::Here,
            PlaySite::Thread(_) => PlaySite::NewThread,
            site => site,
        };
        Self { has_bot, has_threads: self.has_threads && has_bot, site, moved: None, ..self }
    }

    /// The same venue with another site. It keeps the first reason for a move.
    pub fn moved_to(self, site: PlaySite, reason: MoveReason) -> Self {
        Self { site, moved: self.moved.or(Some(reason)), ..self }
    }

    /// Where a match goes that is not to be played in the channel itself, if it can go anywhere.
    pub fn fallback_site(self) -> Option<PlaySite> {
        self.has_bot.then_some(if self.has_threads { PlaySite::NewThread } else { PlaySite::Dms })
    }
}
