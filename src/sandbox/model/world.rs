//! All that the stand-in knows.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::Value;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::rate_limits::Buckets;
use super::session::Event;
use super::values::DISCORD_EPOCH_MS;
use super::{BOT, Exchange, Fault, GUILD, Id, Interaction, Message, Role, Session, permission, secret};

#[derive(Default)]
pub struct User {
    pub id: Id,
    pub username: String,
    pub name: String,
    pub permissions: u64,
    pub dm: Id,
    pub is_bot: bool,
    pub dms_open: bool,
    pub locale: String,
    /// They have installed the app on their own account.
    pub has_app: bool,
    /// The servers that have banned them.
    pub banned_from: Vec<Id>,
    /// The modal on their screen, and the interaction that it answers.
    pub modal: Option<(Id, Value)>,
    /// More fields of their user object, such as those of a decoration.
    pub more: Value,
}

#[derive(Default)]
pub struct Channel {
    pub id: Id,
    pub name: String,
    pub kind: ChannelKind,
    /// `None` for a DM.
    pub guild: Option<Id>,
    pub bot_permissions: u64,
    pub is_archived: bool,
    pub is_locked: bool,
    /// After how many quiet minutes a thread is archived.
    pub archived_after: u64,
    pub privacy: ThreadPrivacy,
    /// Its newest message that is not ephemeral, which may have been deleted.
    pub last_message: Option<Id>,
}

/// A private thread takes posts only from its members, though commands arrive there with every permission.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ThreadPrivacy {
    #[default]
    Public,
    WithoutBot,
    WithBot,
}

/// What moderators, or Discord's own staff, have done in every server.
#[derive(Default)]
pub struct Moderation {
    pub are_uploads_limited: bool,
    pub is_bot_timed_out: bool,
    /// `AutoMod` blocks the bot's public messages that have this word.
    pub blocked_word: Option<String>,
}

#[derive(Default)]
pub struct GatewayFaults {
    pub is_closed: bool,
    pub ignores_heartbeats: bool,
    /// A login with fewer shards than this is closed with 4011.
    pub fewest_shards: u64,
    pub closes_logins_with: Option<u16>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum ChannelKind {
    #[default]
    Text,
    /// A voice channel's text chat.
    Voice,
    /// It holds only threads.
    Forum,
    Thread {
        parent: Id,
    },
    Dm {
        user: Id,
    },
    /// A DM or a group DM, which the bot is no part of.
    Friends(Vec<Id>),
}

impl Channel {
    pub fn new(id: Id, name: &str, kind: ChannelKind, guild: Id) -> Self {
        let (guild, bot_permissions) = match kind {
            ChannelKind::Dm { .. } | ChannelKind::Friends(_) => (None, permission::IN_A_DM),
            ChannelKind::Voice => (Some(guild), permission::INVITED | permission::CONNECT),
            _ => (Some(guild), permission::INVITED),
        };
        Self { id, name: name.to_owned(), kind, guild, bot_permissions, ..Self::default() }
    }

    /// Whether it is a DM with the bot.
    pub fn is_dm(&self) -> bool {
        matches!(self.kind, ChannelKind::Dm { .. })
    }

    pub fn is_thread(&self) -> bool {
        matches!(self.kind, ChannelKind::Thread { .. })
    }

    /// Its interaction context, as Discord numbers those.
    pub fn context(&self) -> u8 {
        match self.kind {
            ChannelKind::Dm { .. } => 1,
            ChannelKind::Friends(_) => 2,
            _ => 0,
        }
    }

    pub fn admits(&self, viewer: Id) -> bool {
        match &self.kind {
            ChannelKind::Dm { user } => *user == viewer,
            ChannelKind::Friends(members) => members.contains(&viewer),
            _ => true,
        }
    }
}

pub struct Clock {
    /// The time since 1970 at which it started, and all that tests have skipped.
    pub skipped_to: Duration,
    started: Instant,
}

impl Default for Clock {
    #[expect(clippy::disallowed_methods, reason = "the stand-in has a clock of its own")]
    fn default() -> Self {
        let skipped_to = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self { skipped_to, started: Instant::now() }
    }
}

#[derive(Default)]
pub struct World {
    pub address: String,
    pub token: String,
    pub clock: Clock,
    last_id: Id,

    /// The bot is one of them.
    pub users: Vec<User>,
    pub channels: Vec<Channel>,
    pub channels_added: u64,
    /// The servers that the bot is in.
    pub joined: Vec<Id>,
    /// When it was last added to each. It has been in the others for long.
    pub joined_at: HashMap<Id, Duration>,
    pub roles: Vec<Role>,
    /// The locale of every server.
    /// Only a Community server has one. Any other is sent as `en-US`.
    pub guild_locale: Option<String>,
    pub upload_time_a_kilobyte: Duration,
    /// Fields that are set on every interaction and every message that a person sends. Null leaves one out.
    pub input_more: Value,
    pub messages: BTreeMap<Id, Message>,
    /// Indexes of `messages`, which may name removed ones. In a long run, a search of them all would make answers late.
    pub by_channel: BTreeSet<(Id, Id)>,
    pub by_nonce: HashMap<String, Id>,
    pub commands: Vec<Value>,
    /// Whether the application may be installed on a person's account.
    pub user_installs: bool,
    /// Fields of the application that have been changed in the Developer Portal.
    pub portal: Value,
    /// More fields of every server object.
    pub guild_more: Value,
    /// In order of their ids.
    pub interactions: Vec<Interaction>,

    pub sessions: Vec<Session>,
    pub recommended_shards: u32,
    pub gateway_faults: GatewayFaults,
    pub moderation: Moderation,
    /// When each Identify came.
    pub identifies: Vec<Duration>,
    pub buckets: Buckets,
    pub faults: Vec<(String, Fault)>,
    pub outage: Option<(String, Fault)>,
    /// The latest events that people caused, so that they can be repeated.
    pub inputs: VecDeque<Event>,
    /// Such events, while they are being kept from the bot.
    pub held: Option<Vec<Event>>,

    /// Every message as it was after each send and edit.
    pub history: Vec<Message>,
    pub exchanges: Vec<Exchange>,
    pub violations: Vec<String>,
    /// Who to wake when each of these interactions is answered.
    pub awaited: HashMap<Id, oneshot::Sender<()>>,
}

impl World {
    pub fn new(address: SocketAddr) -> Self {
        use permission::{INVITED, MEMBER, MODERATOR};

        let channels = vec![
            Channel::new(GUILD + 10, "general", ChannelKind::Text, GUILD),
            Channel::new(GUILD + 11, "side-table", ChannelKind::Thread { parent: GUILD + 10 }, GUILD),
            Channel::new(GUILD + 12, "games", ChannelKind::Text, GUILD),
            Channel::new(GUILD + 13, "friends", ChannelKind::Friends(vec![BOT + 20, BOT + 21]), GUILD),
        ];
        let mut world = Self {
            address: address.to_string(),
            token: secret(),
            channels,
            joined: vec![GUILD],
            roles: Role::usual(),
            guild_locale: None,
            upload_time_a_kilobyte: Duration::ZERO,
            input_more: Value::Null,
            user_installs: true,
            recommended_shards: 1,
            ..Self::default()
        };
        let people = [(BOT + 20, "Ane", MEMBER), (BOT + 21, "Ben", MEMBER), (BOT + 22, "Cleo", MODERATOR)];
        for (id, name, permissions) in people.into_iter().chain([(BOT, "Battleship", INVITED)]) {
            world.add_user((id, id + 100), name, permissions);
        }
        world.users[0].has_app = true;
        world
    }

    pub fn add_user(&mut self, (id, dm): (Id, Id), name: &str, permissions: u64) {
        let (username, name) = (name.to_lowercase(), name.to_owned());
        self.users.push(User {
            id,
            username,
            name,
            permissions,
            dm,
            is_bot: id == BOT,
            dms_open: true,
            locale: "en-US".to_owned(),
            ..User::default()
        });
        self.channels
            .extend((id != BOT).then(|| Channel::new(dm, "Battleship", ChannelKind::Dm { user: id }, GUILD)));
    }

    /// Time since 1970, with all that tests have skipped.
    pub fn now(&self) -> Duration {
        self.clock.skipped_to + self.clock.started.elapsed()
    }

    pub fn next_id(&mut self) -> Id {
        let millis = u64::try_from(self.now().as_millis()).unwrap_or(u64::MAX);
        self.last_id = (millis.saturating_sub(DISCORD_EPOCH_MS) << 22).max(self.last_id + 1);
        self.last_id
    }

    pub fn user(&self, id: Id) -> Option<&User> {
        self.users.iter().find(|user| user.id == id)
    }

    pub fn user_mut(&mut self, id: Id) -> Option<&mut User> {
        self.users.iter_mut().find(|user| user.id == id)
    }

    pub fn channel(&self, id: Id) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.id == id)
    }

    pub fn channel_mut(&mut self, id: Id) -> Option<&mut Channel> {
        self.channels.iter_mut().find(|channel| channel.id == id)
    }

    /// The server that a channel is in.
    pub fn guild_of(&self, channel: Id) -> Option<Id> {
        self.channel(channel)?.guild
    }

    /// A message that everyone in `channel` can see.
    pub fn public_message(&self, channel: Id, id: Id) -> Option<&Message> {
        self.messages.get(&id).filter(|found| found.channel == channel && found.only_for.is_none())
    }

    pub fn has_bot(&self, channel: &Channel) -> bool {
        channel.guild.map_or(channel.is_dm(), |guild| self.joined.contains(&guild))
    }

    pub fn interaction(&self, id: Id) -> Option<&Interaction> {
        self.interactions.get(self.interactions.binary_search_by_key(&id, |interaction| interaction.id).ok()?)
    }

    pub fn can_see(&self, viewer: Id, message: &Message) -> bool {
        message.is_for(viewer) && self.channel(message.channel).is_some_and(|channel| channel.admits(viewer))
    }

    /// The messages of a channel that someone can see, oldest first.
    pub fn seen_in(&self, channel: Id, viewer: Id) -> impl Iterator<Item = &Message> {
        let admitted = self.channel(channel).filter(|channel| channel.admits(viewer));
        let ids =
            admitted.into_iter().flat_map(|there| self.by_channel.range((there.id, 0)..=(there.id, Id::MAX)));
        ids.filter_map(|(_, id)| self.messages.get(id)).filter(move |message| message.is_for(viewer))
    }
}
