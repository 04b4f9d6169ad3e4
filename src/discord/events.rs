//! Turns serenity's events into requests.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ButtonKind, ChannelType, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, Context, EventHandler, Guild, GuildChannel, GuildId, Interaction,
    InteractionContext, Member, Message, MessageFlags, PartialChannel, PartialGuildChannel, Permissions,
    Ready, ResumedEvent, UnavailableGuild,
};
use tokio::sync::Notify;

use super::bot::Bot;
use super::button::{Button, Purpose};
use super::registry::{intent, player};
use super::request::{Intent, Request, Setting, Source};
use super::trouble::Access;
use super::{commands, reply, rest};
use crate::game::notation::Typed;
use crate::matches::{self, ChannelId, EventId, MatchId};
use crate::text::{Language, vocabulary};

pub struct Handler {
    pub bot: Arc<Bot>,
    pub invite_link: String,
    /// Told each time that a shard logs in.
    pub logins: Arc<Notify>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        tracing::info!(shard, "connected as {}. Invite it with {}", ready.user.name, self.invite_link);
        self.logins.notify_one();
        self.bot.arena.clock.give_back_unconfirmed();
        let listed = ready.guilds.iter().map(|guild| matches::GuildId(guild.id.get())).collect();
        self.bot.now_in_only(&listed, |guild| (guild.0 >> 22) % u64::from(shards.max(1)) == u64::from(shard));
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.bot.arena.clock.give_back_unconfirmed();
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.bot.servers.insert(matches::GuildId(guild.id.get()));
    }

    /// With `unavailable`, it is only an outage.
    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        if !guild.unavailable {
            self.bot.now_in_only(&HashSet::new(), |each| each.0 == guild.id.get());
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.bot.channel_deleted(ChannelId(channel.id.get()));
    }

    async fn thread_delete(&self, _: Context, thread: PartialGuildChannel, _: Option<GuildChannel>) {
        self.bot.channel_deleted(ChannelId(thread.id.get()));
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _in_flight = self.bot.tasks.token();
        match interaction {
            Interaction::Command(command) => {
                self.answer(command_request(&command), intent(&command.data)).await;
            }
            Interaction::Component(click) => self.answer(click_request(&click), press(&click)).await,
            Interaction::Autocomplete(typing) => self.suggest(&typing).await,
            _ => {}
        }
    }

    async fn message(&self, _: Context, message: Message) {
        // The bot's own ephemeral replies arrive here too, looking like DMs. A pin's notice is no input.
        let is_typed = matches!(u8::from(message.kind), 0 | 19);
        if message.author.bot || message.guild_id.is_some() || !is_typed {
            return;
        }
        let _in_flight = self.bot.tasks.token();
        let request = Request {
            by: player(&message.author, None),
            event: EventId(message.id.get()),
            channel: ChannelId(message.channel_id.get()),
            setting: Setting::BotDm,
            source: Source::Text,
            access: Access::default(),
            language: Language::ENGLISH,
        };
        let about = message.referenced_message.as_deref().and_then(match_shown_in);
        self.answer(request, Intent::Typed { input: Typed::read(&message.content, vocabulary()), about })
            .await;
    }
}

impl Handler {
    async fn answer(&self, request: Request, intent: Intent) {
        if self.bot.recent.is_new(request.event) {
            reply::send_in_time(&self.bot, &request, commands::answer(&self.bot, &request, intent)).await;
        }
    }

    async fn suggest(&self, typing: &CommandInteraction) {
        if !self.bot.recent.is_new(EventId(typing.id.get())) {
            return;
        }
        let typed = typing.data.autocomplete().map_or("", |option| option.value);
        let choices = commands::suggest_targets(&self.bot, &command_request(typing), typed);
        let interaction = rest::Interaction::new(typing.id, &typing.token);
        if let Err(failure) = self.bot.rest.suggest(&interaction, &choices).await {
            tracing::debug!(%failure, "suggestions were not delivered");
        }
    }
}

fn setting(guild: Option<GuildId>, context: Option<InteractionContext>, member: Option<&Member>) -> Setting {
    match (guild, context) {
        (Some(guild), _) => {
            let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
            Setting::Server {
                guild: matches::GuildId(guild.get()),
                is_moderator: permissions.manage_messages() || permissions.administrator(),
                is_manager: permissions.manage_guild() || permissions.administrator(),
            }
        }
        (None, Some(InteractionContext::BotDm)) => Setting::BotDm,
        (None, _) => Setting::Elsewhere,
    }
}

/// In a DM, Discord lists neither View Channel nor Send Messages, and the bot needs neither.
fn access(
    permissions: Option<Permissions>,
    guild: Option<GuildId>,
    channel: Option<&PartialChannel>,
) -> Access {
    let is_thread = channel.is_some_and(|channel| {
        matches!(
            channel.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    });
    Access::new(permissions.filter(|_| guild.is_some()), is_thread)
}

fn command_request(command: &CommandInteraction) -> Request {
    let member = command.member.as_deref();
    Request {
        by: player(&command.user, member.and_then(|member| member.nick.as_deref())),
        event: EventId(command.id.get()),
        channel: ChannelId(command.channel_id.get()),
        setting: setting(command.guild_id, command.context, member),
        source: Source::Command(rest::Interaction::new(command.id, &command.token)),
        access: access(command.app_permissions, command.guild_id, command.channel.as_ref()),
        language: Language::ENGLISH,
    }
}

fn click_request(click: &ComponentInteraction) -> Request {
    let member = click.member.as_ref();
    Request {
        by: player(&click.user, member.and_then(|member| member.nick.as_deref())),
        event: EventId(click.id.get()),
        channel: ChannelId(click.channel_id.get()),
        setting: setting(click.guild_id, click.context, member),
        source: Source::Click {
            interaction: rest::Interaction::new(click.id, &click.token),
            message: EventId(click.message.id.get()),
            is_ephemeral: click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        },
        access: access(click.app_permissions, click.guild_id, click.channel.as_ref()),
        language: Language::ENGLISH,
    }
}

fn press(click: &ComponentInteraction) -> Intent {
    let choice = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    let button = Button::parse(&click.data.custom_id).and_then(|button| match button.purpose {
        Purpose::Menu => Button::parse(choice.as_deref()?),
        _ => Some(button),
    });
    button.map_or(Intent::Unknown, |button| Intent::Press { button, choice })
}

/// The one match that a message's buttons belong to.
fn match_shown_in(message: &Message) -> Option<MatchId> {
    let mut ids = message.components.iter().flat_map(|row| &row.components).filter_map(|component| {
        let custom_id = match component {
            ActionRowComponent::Button(serenity::all::Button {
                data: ButtonKind::NonLink { custom_id, .. },
                ..
            }) => custom_id,
            ActionRowComponent::SelectMenu(menu) => menu.custom_id.as_ref()?,
            _ => return None,
        };
        Button::parse(custom_id).map(|button| button.id)
    });
    ids.next().filter(|&first| ids.all(|id| id == first))
}
