//! Turns serenity's events into requests.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ButtonKind, CommandData, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, Context, EventHandler, GuildId, Interaction, InteractionContext, Member,
    Message, MessageFlags, Ready, ResolvedValue, User,
};

use super::bot::Bot;
use super::button::Button;
use super::request::{Intent, Opponent, Request, Setting, Source};
use super::{commands, rest};
use crate::game::notation::{Typed, Verb};
use crate::matches::{ChannelId, EventId, MatchId, Pace, Player, UserId};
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
        let cells = commands::suggest_targets(&self.bot, &command_request(typing), typed);
        let interaction = rest::Interaction::new(typing.id, &typing.token);
        if let Err(failure) = self.bot.rest.suggest(&interaction, &cells).await {
            tracing::debug!(%failure, "suggestions were not delivered");
        }
    }
}

fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn setting(guild: Option<GuildId>, context: Option<InteractionContext>, member: Option<&Member>) -> Setting {
    match (guild, context) {
        (Some(_), _) => {
            let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
            Setting::Server { is_moderator: permissions.manage_messages() || permissions.administrator() }
        }
        (None, Some(InteractionContext::BotDm)) => Setting::BotDm,
        (None, _) => Setting::Elsewhere,
    }
}

fn command_request(command: &CommandInteraction) -> Request {
    let member = command.member.as_deref();
    Request {
        by: player(&command.user, member.and_then(|member| member.nick.as_deref())),
        event: EventId(command.id.get()),
        channel: ChannelId(command.channel_id.get()),
        setting: setting(command.guild_id, command.context, member),
        source: Source::Command(rest::Interaction::new(command.id, &command.token)),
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
        language: Language::ENGLISH,
    }
}

fn intent(command: &CommandData) -> Intent {
    let options = command.options();
    let option = |name: &str| options.iter().find(|option| option.name == name).map(|option| &option.value);
    let text = |name| match option(name) {
        Some(ResolvedValue::String(text)) => *text,
        _ => "",
    };
    // The command decides the verb, whatever the text begins with; `/place` also takes its two words.
    let typed = |verb, text| {
        let input = Typed::read(text, vocabulary()).map(|mut typed| {
            if !(verb == Verb::Place && matches!(typed.verb, Some(Verb::Ready | Verb::Shuffle))) {
                typed.verb = Some(verb);
            }
            typed
        });
        Intent::Typed { input, about: None }
    };
    match command.name.as_str() {
        "challenge" => Intent::Challenge {
            opponent: match option("opponent") {
                Some(ResolvedValue::User(user, _)) if user.bot => Some(Opponent::Bot),
                Some(ResolvedValue::User(user, member)) => {
                    Some(Opponent::Person(player(user, member.and_then(|member| member.nick.as_deref()))))
                }
                Some(_) => return Intent::Unknown,
                None => None,
            },
            pace: Pace::ALL.into_iter().find(|pace| pace.key() == text("clock")).unwrap_or_default(),
        },
        "place" => typed(Verb::Place, text("ships")),
        "fire" => typed(Verb::Fire, text("target")),
        "board" => typed(Verb::Board, ""),
        "resign" => typed(Verb::Resign, ""),
        "abort" => Intent::Abort,
        "help" => Intent::Help,
        _ => Intent::Unknown,
    }
}

fn press(click: &ComponentInteraction) -> Intent {
    let choice = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    Button::parse(&click.data.custom_id).map_or(Intent::Unknown, |button| Intent::Press { button, choice })
}

/// The one match that a message's buttons belong to.
fn match_shown_in(message: &Message) -> Option<MatchId> {
    let mut ids = message.components.iter().flat_map(|row| &row.components).filter_map(|component| {
        let ActionRowComponent::Button(button) = component else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        Button::parse(custom_id).map(|button| button.id)
    });
    ids.next().filter(|&first| ids.all(|id| id == first))
}
