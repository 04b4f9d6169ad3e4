//! What a person sent, in one shape whether it was a command, a click or text in a DM.

use std::time::Duration;

use super::double_taps::DOUBLE_TAP;
use crate::crew::CrewTerms;
use crate::discord::api::{Access, InteractionToken, PublicRoutes};
use crate::discord::ui::messages::RenderOptions;
use crate::discord::ui::{BoardId, ButtonAction, HelpButton, Renderer, TournamentButton};
use crate::game::notation::{NotationError, Typed};
use crate::local_time::Zone;
use crate::matches::{ChannelId, GuildId, MatchId, PlaySite, Player, RoleId, Snowflake, UserId, Venue, Via};
use crate::opponent::Level;
use crate::players::{MatchOptions, Preferences, Style};
use crate::text::Language;

pub struct Request {
    pub by: Player,
    pub event: Snowflake,
    pub channel: ChannelId,
    pub context: InteractionContext,
    /// Whether the bot is a member here, and not just an app that someone brought along.
    pub has_bot: bool,
    pub source: Source,
    /// The language of what only they will read.
    pub language: Language,
    /// What their Discord is set to. Typed text does not say.
    pub discord_language: Option<Language>,
    pub access: Access,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InteractionContext {
    Server {
        guild: GuildId,
        /// The server's own, by Discord.
        language: Option<Language>,
        /// Has Manage Messages.
        is_moderator: bool,
        /// Has Manage Server.
        is_manager: bool,
        /// Has that, or the role of the server's hosts.
        is_host: bool,
        /// The server lets no one else see what this person's own apps say.
        hides_replies: bool,
    },
    BotDm,
    /// A DM or group DM between friends. It has no guild, but other people read it.
    Friends,
}

pub enum Source {
    Command(InteractionToken),
    Click {
        interaction: InteractionToken,
        message: Snowflake,
        is_ephemeral: bool,
        /// Whether Discord's copy of the message has that button, so that the bot is known to have sent it.
        is_offered: bool,
    },
    Text {
        is_edit: bool,
    },
}

pub enum Input {
    Help,
    /// `/challenge` or `/solo`. With no opponent, anyone may accept.
    Challenge(Option<NamedUser>, MatchOptions),
    /// `/daily`, with its `target`.
    Daily(Option<Result<Typed, NotationError>>),
    /// `/crew`, with its `target`.
    Crew(CrewTerms, Option<Result<Typed, NotationError>>),
    Preferences(Options),
    Settings(Options),
    /// `/stats`. With no one named, it is their own.
    Stats(Option<NamedUser>),
    Leaderboard {
        /// `None` is the one that is going on.
        season: Option<u32>,
        is_public: bool,
    },
    Tournament(TournamentCommand),
    /// `/season end`, which asks first.
    EndSeason,
    Mod(ModCommand),
    Status,
    Privacy,
    Matches,
    Abort(Option<MatchId>),
    Watch(Option<MatchId>),
    Replay(Option<MatchId>),
    /// `/fire`, `/place`, `/board`, `/resign`, or text in the DM. A reply names the match that it answers.
    Typed {
        input: Result<Typed, NotationError>,
        about: Option<BoardId>,
    },
    Press {
        button: ButtonAction,
        choice: Option<String>,
    },
    Unknown,
}

/// The options of `/preferences` and `/settings`. `None` is one that was not given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Options {
    pub terms: MatchOptions,
    pub style: Option<Style>,
    pub language: Option<LanguageChoice>,
    pub tidy: Option<bool>,
    pub pings: Option<bool>,
    pub challenges: Option<bool>,
    pub daily: Option<ChannelId>,
    pub daily_hour: Option<i64>,
    pub time_zone: Option<ZoneChoice>,
    /// Role 0, or the server's `@everyone`, is none.
    pub hosts: Option<RoleId>,
    pub champion: Option<RoleId>,
}

pub enum TournamentCommand {
    Create(TournamentOptions),
    Standings,
    Cancel,
    Remove(NamedUser),
}

#[derive(Default)]
pub struct TournamentOptions {
    pub name: String,
    pub at: Option<String>,
    pub is_weekly: bool,
    pub ping: Option<RoleId>,
    pub is_arena: bool,
    pub terms: MatchOptions,
    pub starts_in: Option<Duration>,
    pub minutes: Option<u32>,
}

pub enum ModCommand {
    History(NamedUser),
    Void(MatchId),
    SetBanned(NamedUser, bool),
}

/// `None` is a name that no zone has.
pub type ZoneChoice = Option<Zone>;

/// `None` is `auto`.
pub type LanguageChoice = Option<Language>;

impl Input {
    /// The person whom its options name.
    pub fn named_player(&self) -> Option<&Player> {
        let (Self::Challenge(Some(named), _)
        | Self::Stats(Some(named))
        | Self::Tournament(TournamentCommand::Remove(named))
        | Self::Mod(ModCommand::History(named) | ModCommand::SetBanned(named, _))) = self
        else {
            return None;
        };
        if let NamedUser::Person(player) = named { Some(player) } else { None }
    }

    /// Whether it is no move and no choice of their own, and so must leave nothing stored about the asker.
    pub fn stores_nothing_about_them(&self) -> bool {
        match self {
            Self::Help
            | Self::Stats(_)
            | Self::Leaderboard { .. }
            | Self::Tournament(TournamentCommand::Standings)
            | Self::EndSeason
            | Self::Mod(_)
            | Self::Status
            | Self::Privacy
            | Self::Matches
            | Self::Replay(_)
            | Self::Unknown => true,
            Self::Press { button, .. } => matches!(
                button,
                ButtonAction::Help(HelpButton::Page(_))
                    | ButtonAction::Ratings(_)
                    | ButtonAction::Privacy(_)
                    | ButtonAction::Tournament(_, TournamentButton::Standings | TournamentButton::Page(_))
            ),
            _ => false,
        }
    }
}

pub enum NamedUser {
    Person(Player),
    Bot(UserId),
    Computer(Level),
}

impl Request {
    pub fn interaction(&self) -> Option<&InteractionToken> {
        match &self.source {
            Source::Command(interaction) | Source::Click { interaction, .. } => Some(interaction),
            Source::Text { .. } => None,
        }
    }

    /// The routes for a public message that follows its answer. Discord draws a follow-up as a reply to that answer,
    /// and as "Original message was deleted" if that is private, so the channel's own route comes first.
    pub fn public_routes(&self) -> Option<PublicRoutes> {
        let channel = (self.has_bot && self.access.post_error.is_none()).then_some(self.channel);
        Some(PublicRoutes {
            token: self.interaction()?.clone(),
            channel,
            nonce: format!("{:x}-p", self.event.0),
        })
    }

    pub fn is_double_tap(&self) -> bool {
        matches!(self.source, Source::Click { message, .. } if self.event.since(message) < DOUBLE_TAP)
    }

    /// Whether it is a press on a message that only they can see.
    pub fn is_on_a_private_message(&self) -> bool {
        matches!(self.source, Source::Click { is_ephemeral, .. } if is_ephemeral || self.via() == Via::Dm)
    }

    /// Whether Discord will show even a public answer to no one else.
    pub fn is_hidden(&self) -> bool {
        matches!(self.context, InteractionContext::Server { hides_replies: true, .. })
    }

    pub fn language_in_use(&self, chosen: Preferences) -> Language {
        chosen.language.or(self.discord_language).unwrap_or(chosen.discord_language)
    }

    /// The render options for a private answer.
    pub fn render_options(&self, renderer: &Renderer) -> RenderOptions {
        let options = renderer.for_person(self.by.id).with_files(!self.access.lacks_files);
        RenderOptions { language: self.language, has_embeds: self.access.has_embeds(), ..options }
    }

    pub fn guild(&self) -> Option<GuildId> {
        if let InteractionContext::Server { guild, .. } = self.context { Some(guild) } else { None }
    }

    /// Their server, if they have Manage Server there.
    pub fn managed_server(&self) -> Option<GuildId> {
        self.guild().filter(|_| matches!(self.context, InteractionContext::Server { is_manager: true, .. }))
    }

    pub fn is_host(&self) -> bool {
        matches!(self.context, InteractionContext::Server { is_host: true, .. })
    }

    /// The venue of a match that would be played right here.
    pub fn venue(&self) -> Venue {
        let Self { channel, has_bot, .. } = *self;
        let has_threads = has_bot && self.access.can_open_threads;
        Venue { guild: self.guild(), channel, has_bot, has_threads, site: PlaySite::Here, moved: None }
    }

    pub fn via(&self) -> Via {
        if self.context == InteractionContext::BotDm { Via::Dm } else { Via::Channel }
    }
}
