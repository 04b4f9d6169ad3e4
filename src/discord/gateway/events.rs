//! Turns serenity's events into requests.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, Button, ButtonKind, ChannelType, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, Context, EventHandler, Guild, GuildChannel, GuildId,
    Interaction, InteractionContext as ContextKind, InteractionId, Member, Message, MessageFlags,
    MessageUpdateEvent, PartialGuild, PartialGuildChannel, Permissions, Ready, ResumedEvent,
    UnavailableGuild,
};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use super::dm_text::DmText;
use crate::compute::Full;
use crate::discord::api::{Access, InteractionToken, Origin, Urgency, invite_link};
use crate::discord::background::{catch_up_with_guilds, channel_deleted, leave_guild, welcome};
use crate::discord::bot::Bot;
use crate::discord::commands::{self, Interim, Refusal, Reply, send_in_time};
use crate::discord::input::{Input, InteractionContext, Request, Source, named_match, player, read_command};
use crate::discord::ui::{ButtonAction, PrivacyButton};
use crate::game::notation::Typed;
use crate::matches::{self, ChannelId, Snowflake};
use crate::metrics::METRICS;
use crate::store::Shards;
use crate::text::{Language, say};

/// How long a server that has installed the app is given to say that the bot has joined it.
const JOIN_DELAY: Duration = Duration::from_millis(200);

/// How long Discord is given to describe a channel that an interaction has left out.
const CHANNEL_TIMEOUT: Duration = Duration::from_millis(800);

pub struct Handler {
    pub bot: Arc<Bot>,
    /// Told each time that a shard logs in.
    pub logins: Arc<Notify>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        let (name, link) = (&ready.user.name, invite_link(self.bot.rest.application));
        tracing::info!(shard, "connected as {name}. Invite it with {link}");
        self.bot.rest.own_id.get_or_init(|| matches::UserId(ready.user.id.get()));
        self.logins.notify_one();
        self.bot.clock.game.give_back_unconfirmed();
        let listed: HashSet<_> = ready.guilds.iter().map(|guild| matches::GuildId(guild.id.get())).collect();
        let shard = Shards { first: shard, last: shard, total: shards.max(1) };
        catch_up_with_guilds(&self.bot, shard, &listed);
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.bot.clock.game.give_back_unconfirmed();
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        let _in_flight = self.bot.tasks.token();
        let (id, language) =
            (matches::GuildId(guild.id.get()), server_language(&guild.preferred_locale, &guild.features));
        self.bot.store.note_guild(id, language).await;
        Box::pin(welcome(&self.bot, id, guild.joined_at)).await;
    }

    async fn guild_update(&self, _: Context, _: Option<Guild>, guild: PartialGuild) {
        let (id, language) =
            (matches::GuildId(guild.id.get()), server_language(&guild.preferred_locale, &guild.features));
        self.bot.store.store_language(id, language).await;
    }

    /// With `unavailable`, it is only an outage.
    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        if !guild.unavailable {
            leave_guild(&self.bot, matches::GuildId(guild.id.get()));
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        let had_threads =
            !matches!(channel.kind, ChannelType::Voice | ChannelType::Stage | ChannelType::Category);
        channel_deleted(
            &self.bot,
            matches::GuildId(channel.guild_id.get()),
            ChannelId(channel.id.get()),
            had_threads,
        )
        .await;
    }

    async fn thread_delete(&self, _: Context, thread: PartialGuildChannel, _: Option<GuildChannel>) {
        channel_deleted(
            &self.bot,
            matches::GuildId(thread.guild_id.get()),
            ChannelId(thread.id.get()),
            false,
        )
        .await;
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _in_flight = self.bot.tasks.token();
        self.answer_interaction(&interaction).await;
    }

    async fn message(&self, _: Context, message: Message) {
        let _in_flight = self.bot.tasks.token();
        if let Some(text) = DmText::sent(&self.bot, &message) {
            self.answer_text(text).await;
        }
    }

    async fn message_update(
        &self,
        _: Context,
        _: Option<Message>,
        _: Option<Message>,
        edit: MessageUpdateEvent,
    ) {
        let _in_flight = self.bot.tasks.token();
        if let Some(text) = DmText::edited(&self.bot, &edit) {
            self.answer_text(text).await;
        }
    }
}

impl Handler {
    pub async fn answer_interaction(&self, interaction: &Interaction) {
        match interaction {
            Interaction::Command(command) => {
                let (request, action) = (self.command_request(command), format!("/{}", command.data.name));
                self.answer(request, action, |language| read_command(&command.data, language)).await;
            }
            Interaction::Component(click) => {
                // The rest of an id can place a ship.
                let kind = click.data.custom_id.split(':').next().filter(|_| is_offered(click));
                let action = format!("button {}", kind.unwrap_or("unknown"));
                self.answer(self.click_request(click), action, |_| press(click)).await;
            }
            Interaction::Autocomplete(typing) => self.suggest(typing).await,
            _ => {}
        }
    }

    async fn answer_text(&self, DmText { request, text, about }: DmText<'_>) {
        let read =
            |language: Language| Input::Typed { input: Typed::read(text, language.vocabulary()), about };
        self.answer(request, "typed DM".to_owned(), read).await;
    }

    /// `action` names the request in the log, if Discord refuses its answer.
    async fn answer(&self, request: Request, action: String, read: impl FnOnce(Language) -> Input) {
        let origin =
            Origin::new(request.guild().map(|guild| (guild, request.channel)), action, Urgency::Answer);
        origin.scope(self.admit_and_answer(request, read)).await;
    }

    async fn admit_and_answer(&self, request: Request, read: impl FnOnce(Language) -> Input) {
        let (bot, began) = (&self.bot, Instant::now());
        // An edit has no id of Discord's, and is let through only once.
        if !matches!(request.source, Source::Text { is_edit: true }) && !bot.dedup.is_new(request.event) {
            return;
        }
        METRICS.actions.inc();
        bot.clock.observe(request.event);
        // serenity makes up an id for an interaction that names no user.
        if !request.by.is_person() {
            let reply = Reply::ephemeral(crate::discord::ui::Message::new(say!(
                request.language,
                "refuse-undecoded"
            )));
            return Box::pin(send_in_time(bot, &request, began, Interim::Working, async { reply })).await;
        }
        let _slot = match bot.admission.admit(request.by.id) {
            Ok(slot) => slot,
            Err(full) => return Box::pin(self.turn_away(&request, full, began)).await,
        };
        let request = self.completed(request).await;
        let input = read(request.language);
        let interim = match input {
            Input::Press { button: ButtonAction::Privacy(PrivacyButton::ConfirmDelete), .. } => {
                Interim::Erasing
            }
            _ if input.stores_nothing_about_them() => Interim::Working,
            _ => Interim::Saving,
        };
        // Boxed, so that every other event does not carry the room for it.
        let reply = Box::pin(commands::answer(bot, &request, input));
        Box::pin(send_in_time(bot, &request, began, interim, reply)).await;
    }

    async fn turn_away(&self, request: &Request, full: Full, began: Instant) {
        let (refusal, counter) = match full {
            Full::Theirs => (Refusal::StillWorking, &METRICS.refusals),
            Full::Everyones => (Refusal::Busy, &METRICS.busy_refusals),
        };
        counter.inc();
        let admission = &self.bot.admission;
        let typed = request.interaction().is_none().then(|| admission.admit_typed_refusal(request.by.id));
        if let (Some(_permit), None | Some(Some(_))) = (admission.admit_refusal(), &typed) {
            let reply = Reply::ephemeral(refusal.explain(request, None));
            send_in_time(&self.bot, request, began, Interim::Working, async { reply }).await;
        }
    }

    /// Adds what the store knows to a request that has been let in.
    async fn completed(&self, mut request: Request) -> Request {
        let store = &self.bot.store;
        store.catch_up_with_replicas().await;
        if let InteractionContext::Server { guild, language, .. } = request.context {
            // Each event has its own task, so the one that says that the bot has joined may still be on its way.
            if request.has_bot && !store.is_member_of(guild) {
                tokio::time::sleep(JOIN_DELAY).await;
            }
            request.has_bot = store.is_member_of(guild);
            if !request.has_bot {
                store.note_language(guild, language);
            } else if request.access.kind.is_none()
                && let Ok(Ok(channel)) =
                    timeout(CHANNEL_TIMEOUT, Box::pin(self.bot.rest.channel(request.channel))).await
            {
                request.access = request.access.in_a(channel.kind);
            }
        }
        request.access.post_error = request.access.post_error.filter(|_| request.has_bot);
        request.language = request.language_in_use(store.preferences(request.by.id));
        request
    }

    /// Answers autocomplete, which is the first thing to be dropped under overload.
    async fn suggest(&self, typing: &CommandInteraction) {
        let (bot, request) = (&self.bot, self.command_request(typing));
        let slot = bot.admission.admit(request.by.id);
        let Some(focused) = typing
            .data
            .autocomplete()
            .filter(|_| request.by.is_person() && bot.dedup.is_new(request.event) && slot.is_ok())
        else {
            return;
        };
        let request = &self.completed(request).await;
        let choices = match focused.name {
            "match" => commands::suggest_matches(bot, request, &typing.data.name, focused.value).await,
            "at" => commands::suggest_times(bot, request, focused.value),
            "time-zone" => commands::suggest_zones(bot, focused.value),
            _ if typing.data.name == "crew" => commands::suggest_votes(bot, request, focused.value).await,
            _ if typing.data.name == "daily" => {
                commands::suggest_daily_targets(bot, request, focused.value).await
            }
            _ => commands::suggest_targets(bot, request, named_match(&typing.data), focused.value).await,
        };
        let interaction = self.token(typing.id, &typing.token, typing.channel_id);
        if let Err(failure) = self.bot.rest.suggest(&interaction, &choices).await {
            tracing::debug!(%failure, "suggestions were not delivered");
        }
    }
}

/// Makes a `Request` from a command or a click, which have the same fields but no common type.
macro_rules! request {
    ($handler:expr, $event:expr, $member:expr, $source:expr) => {{
        let member: Option<&Member> = $member;
        let installs = &$event.authorizing_integration_owners.0;
        let hosts = $handler.bot.store.settings($event.guild_id.map(|id| matches::GuildId(id.get()))).hosts;
        let context =
            context($event.guild_id, $event.guild_locale.as_deref(), $event.context, member, installs, hosts);
        // In a server, this says only that the app is installed there, until the request is completed.
        let has_bot = match context {
            InteractionContext::Server { .. } => {
                installs.iter().any(|install| matches!(install, AuthorizingIntegrationOwner::GuildInstall(_)))
            }
            InteractionContext::BotDm => true,
            InteractionContext::Friends => false,
        };
        // In a DM, Discord lists neither View Channel nor Send Messages, and the bot needs neither.
        let permissions = $event.app_permissions.filter(|_| $event.guild_id.is_some());
        let access = Access::new(permissions, $event.channel.as_ref().map(|channel| channel.kind));
        let failures = &$handler.bot.rest.transport.failures;
        let refuses_uploads =
            $event.guild_id.is_some_and(|id| failures.refuses_uploads(matches::GuildId(id.get())));
        let by = player(&$event.user, member.and_then(|member| member.nick.as_deref()));
        let discord_language = Language::of_locale(&$event.locale);
        Request {
            language: $handler.bot.store.preferences(by.id).language.unwrap_or(discord_language),
            discord_language: Some(discord_language),
            by,
            event: Snowflake($event.id.get()),
            channel: ChannelId($event.channel_id.get()),
            context,
            has_bot,
            source: $source,
            access: Access { lacks_files: access.lacks_files || refuses_uploads, ..access },
        }
    }};
}

impl Handler {
    fn token(&self, id: InteractionId, secret: &str, channel: serenity::all::ChannelId) -> InteractionToken {
        InteractionToken::new(Snowflake(id.get()), secret, ChannelId(channel.get()), &self.bot.clock)
    }

    fn command_request(&self, command: &CommandInteraction) -> Request {
        let source = Source::Command(self.token(command.id, &command.token, command.channel_id));
        request!(self, command, command.member.as_deref(), source)
    }

    fn click_request(&self, click: &ComponentInteraction) -> Request {
        let source = Source::Click {
            interaction: self.token(click.id, &click.token, click.channel_id),
            is_offered: is_offered(click),
            message: Snowflake(click.message.id.get()),
            is_ephemeral: click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        };
        request!(self, click, click.member.as_ref(), source)
    }
}

/// Only a Community server can choose a language. Discord sends `en-US` for every other.
pub fn server_language(locale: &str, features: &[String]) -> Option<Language> {
    (locale != "en-US" || features.iter().any(|feature| feature == "COMMUNITY"))
        .then(|| Language::of_locale(locale))
}

fn context(
    guild: Option<GuildId>,
    guild_locale: Option<&str>,
    context: Option<ContextKind>,
    member: Option<&Member>,
    installs: &[AuthorizingIntegrationOwner],
    hosts: Option<matches::RoleId>,
) -> InteractionContext {
    match (guild, context) {
        (Some(guild), _) => {
            let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
            let may = |needed| permissions.administrator() || permissions.contains(needed);
            InteractionContext::Server {
                guild: matches::GuildId(guild.get()),
                language: guild_locale.and_then(|locale| server_language(locale, &[])),
                is_moderator: may(Permissions::MANAGE_MESSAGES),
                is_manager: may(Permissions::MANAGE_GUILD),
                is_host: may(Permissions::MANAGE_GUILD)
                    || member
                        .zip(hosts)
                        .is_some_and(|(member, hosts)| member.roles.iter().any(|role| role.get() == hosts.0)),
                hides_replies: matches!(installs, [AuthorizingIntegrationOwner::UserInstall(_)])
                    && !may(Permissions::USE_EXTERNAL_APPS),
            }
        }
        (None, Some(ContextKind::BotDm)) => InteractionContext::BotDm,
        (None, _) => InteractionContext::Friends,
    }
}

fn press(click: &ComponentInteraction) -> Input {
    let choice = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        ComponentInteractionDataKind::RoleSelect { values } => values.first().map(ToString::to_string),
        ComponentInteractionDataKind::ChannelSelect { values } => values.first().map(ToString::to_string),
        _ => None,
    };
    let button = ButtonAction::parse(&click.data.custom_id).and_then(|button| match button {
        ButtonAction::Menu(_) => ButtonAction::parse(choice.as_deref()?),
        _ => Some(button),
    });
    button.map_or(Input::Unknown, |button| Input::Press { button, choice })
}

/// Whether the pressed message has this button, or this option of a menu.
fn is_offered(click: &ComponentInteraction) -> bool {
    click.message.components.iter().flat_map(|row| &row.components).any(|component| {
        match (component, &click.data.kind) {
            (
                ActionRowComponent::Button(Button { data: ButtonKind::NonLink { custom_id, .. }, .. }),
                ComponentInteractionDataKind::Button,
            ) => *custom_id == click.data.custom_id,
            (
                ActionRowComponent::SelectMenu(menu),
                ComponentInteractionDataKind::RoleSelect { .. }
                | ComponentInteractionDataKind::ChannelSelect { .. },
            ) => menu.custom_id.as_ref() == Some(&click.data.custom_id),
            (ActionRowComponent::SelectMenu(menu), ComponentInteractionDataKind::StringSelect { values }) => {
                menu.custom_id.as_ref() == Some(&click.data.custom_id)
                    && menu.options.iter().any(|option| values.first() == Some(&option.value))
            }
            _ => false,
        }
    })
}
