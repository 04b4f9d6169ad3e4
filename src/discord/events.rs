//! Turns serenity's events into requests.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ButtonKind, CommandInteraction, ComponentInteraction, ComponentInteractionDataKind,
    Context, EventHandler, GuildId, Interaction, InteractionContext, Member, Message, MessageFlags,
    Permissions, Ready,
};

use super::bot::Bot;
use super::button::{Button, Purpose};
use super::registry::{intent, player};
use super::request::{Intent, Request, Setting, Source};
use super::{commands, rest};
use crate::game::notation::Typed;
use crate::matches::{ChannelId, EventId, MatchId};
use crate::text::{Language, vocabulary};

pub struct Handler {
    pub bot: Arc<Bot>,
    pub invite_link: String,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        let shard = ready.shard.map_or(0, |shard| shard.id.0);
        tracing::info!(shard, "connected as {}. Invite it with {}", ready.user.name, self.invite_link);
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
            can_attach: true,
            language: Language::ENGLISH,
        };
        let about = message.referenced_message.as_deref().and_then(match_shown_in);
        self.answer(request, Intent::Typed { input: Typed::read(&message.content, vocabulary()), about })
            .await;
    }
}

impl Handler {
    async fn answer(&self, request: Request, intent: Intent) {
        commands::answer(&self.bot, &request, intent).send(&self.bot, &request).await;
    }

    async fn suggest(&self, typing: &CommandInteraction) {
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
                guild: crate::matches::GuildId(guild.get()),
                is_moderator: permissions.manage_messages() || permissions.administrator(),
                is_manager: permissions.manage_guild() || permissions.administrator(),
            }
        }
        (None, Some(InteractionContext::BotDm)) => Setting::BotDm,
        (None, _) => Setting::Elsewhere,
    }
}

fn can_attach(permissions: Option<Permissions>) -> bool {
    permissions.is_some_and(|permissions| permissions.attach_files() || permissions.administrator())
}

fn command_request(command: &CommandInteraction) -> Request {
    let member = command.member.as_deref();
    Request {
        by: player(&command.user, member.and_then(|member| member.nick.as_deref())),
        event: EventId(command.id.get()),
        channel: ChannelId(command.channel_id.get()),
        setting: setting(command.guild_id, command.context, member),
        source: Source::Command(rest::Interaction::new(command.id, &command.token)),
        can_attach: can_attach(command.app_permissions),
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
        can_attach: can_attach(click.app_permissions),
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
