//! The commands, as they are registered with Discord. `read.rs` reads them.

use serenity::all::CommandOptionType::{Boolean, Channel, Integer, Role, String as Text, SubCommand, User};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext as ContextKind, Permissions,
};

use crate::game::{Mode, Preset, Size};
use crate::matches::{Pace, PlaySite};
use crate::opponent::Level;
use crate::players::Style;
use crate::text::{Language, say};

/// The most minutes that a tournament may wait for its start, and that an arena may last.
const LATEST_START: u64 = 24 * 60;
const LONGEST_ARENA: u64 = 12 * 60;
/// As for a person's.
const LONGEST_NAME: u16 = 32;

/// The commands to register. Discord refuses user-install commands unless the application has `user_installs`.
pub fn slash_commands(user_installs: bool) -> Vec<CreateCommand> {
    let for_everyone = |command: CreateCommand| {
        let mut installs = vec![InstallationContext::Guild];
        let mut contexts = vec![ContextKind::Guild, ContextKind::BotDm];
        installs.extend(user_installs.then_some(InstallationContext::User));
        contexts.extend(user_installs.then_some(ContextKind::PrivateChannel));
        command.integration_types(installs).contexts(contexts)
    };
    let command = |name| for_everyone(described(name));
    let which = || option("any", "match", Text).set_autocomplete(true);
    let style = |command| one_of(command, "style", &Style::ALL.map(Style::key));
    let codes: Vec<_> = Language::all().iter().map(|language| language.code()).collect();
    let languages: Vec<_> = ["auto"].into_iter().chain(codes.iter().map(AsRef::as_ref)).collect();
    let language = |command| one_of(command, "language", &languages);
    let preset = |command| one_of(command, "preset", &Preset::ALL.map(Preset::key));
    let mode = |command| one_of(command, "mode", &Mode::ALL.map(Mode::key));
    let size = |command| {
        option(command, "size", Integer)
            .min_int_value(Size::SMALLEST.into())
            .max_int_value(Size::LARGEST.into())
    };
    let clock = |command| one_of(command, "clock", &Pace::ALL.map(Pace::key));
    let site = |command| one_of(command, "where", &PlaySite::CHOICES.map(PlaySite::key));
    let flag = |name| option("challenge", name, Boolean);
    vec![
        command("challenge").set_options(vec![
            option("challenge", "opponent", User),
            preset("challenge"),
            one_of("challenge", "mode", &[Mode::Classic.key(), Mode::Salvo.key(), "race"]),
            size("challenge"),
            clock("challenge"),
            site("challenge"),
            flag("touching"),
            flag("streak"),
            flag("rated"),
        ]),
        command("solo").set_options(vec![
            one_of("solo", "level", &Level::ALL.map(Level::key)),
            preset("challenge"),
            mode("solo"),
            size("challenge"),
            site("challenge"),
            flag("touching"),
            flag("streak"),
        ]),
        command("daily").add_option(option("daily", "target", Text).set_autocomplete(true)),
        command("place").set_options(vec![option("place", "ships", Text), which()]),
        command("fire")
            .set_options(vec![option("fire", "target", Text).required(true).set_autocomplete(true), which()]),
        command("board").set_options(vec![option("board", "area", Text), which()]),
        command("resign").add_option(which()),
        command("matches"),
        command("watch").add_option(which()),
        command("replay").add_option(which()),
        command("stats").add_option(option("stats", "player", User)),
        command("leaderboard").set_options(vec![
            option("leaderboard", "post", Boolean),
            option("leaderboard", "season", Integer).min_int_value(1),
        ]),
        tournament(),
        crew(),
        for_those_who_may("season", Permissions::MANAGE_GUILD)
            .add_option(option("season", "end", SubCommand)),
        moderation(),
        command("preferences").set_options(vec![
            style("preferences"),
            language("preferences"),
            option("preferences", "pings", Boolean),
            option("preferences", "challenges", Boolean),
        ]),
        for_those_who_may("settings", Permissions::MANAGE_GUILD).set_options(vec![
            language("settings"),
            style("settings"),
            option("settings", "tidy", Boolean),
            preset("settings"),
            mode("settings"),
            size("settings"),
            option("settings", "touching", Boolean),
            option("settings", "streak", Boolean),
            clock("settings"),
            site("settings"),
            option("settings", "daily", Channel).channel_types(vec![ChannelType::Text, ChannelType::News]),
            option("settings", "daily-hour", Integer).min_int_value(0).max_int_value(23),
            option("settings", "time-zone", Text).max_length(100).set_autocomplete(true),
            option("settings", "hosts", Role),
            option("settings", "champion", Role),
        ]),
        for_those_who_may("status", Permissions::MANAGE_GUILD),
        command("privacy"),
        for_those_who_may("abort", Permissions::MANAGE_MESSAGES).add_option(which()),
        command("help"),
        for_everyone(on_a_person("command-challenge-person")),
    ]
}

fn in_servers(name: &str) -> CreateCommand {
    described(name).integration_types(vec![InstallationContext::Guild]).contexts(vec![ContextKind::Guild])
}

fn for_those_who_may(name: &str, permission: Permissions) -> CreateCommand {
    in_servers(name).default_member_permissions(permission)
}

fn tournament() -> CreateCommand {
    let subcommand = |name| option("tournament", name, SubCommand);
    let minutes = |name, most| option("tournament", name, Integer).min_int_value(1).max_int_value(most);
    in_servers("tournament").set_options(vec![
        subcommand("create").set_sub_options([
            option("tournament", "name", Text).max_length(LONGEST_NAME),
            option("tournament", "at", Text).max_length(100).set_autocomplete(true),
            one_of("tournament", "repeat", &["weekly"]),
            option("tournament", "ping", Role),
            one_of("tournament", "format", &["knockout", "arena"]),
            one_of("tournament", "preset", &Preset::ALL.map(Preset::key)),
            one_of("solo", "mode", &Mode::ALL.map(Mode::key)),
            one_of("tournament", "clock", &Pace::ALL.map(Pace::key)),
            minutes("starts", LATEST_START),
            minutes("minutes", LONGEST_ARENA),
        ]),
        subcommand("standings"),
        subcommand("cancel"),
        subcommand("remove").add_sub_option(option("any", "player", User).required(true)),
    ])
}

fn crew() -> CreateCommand {
    in_servers("crew").set_options(vec![
        one_of("solo", "level", &Level::ALL.map(Level::key)),
        one_of("crew", "preset", &Preset::ALL.map(Preset::key)),
        one_of("crew", "pace", &["normal", "slow"]),
        option("crew", "target", Text).set_autocomplete(true),
    ])
}

fn moderation() -> CreateCommand {
    let about = |name, option| self::option("mod", name, SubCommand).add_sub_option(option);
    let player = || option("any", "player", User).required(true);
    for_those_who_may("mod", Permissions::MANAGE_GUILD).set_options(vec![
        about("history", player()),
        about("void", option("any", "match", Text).required(true)),
        about("ban", player()),
        about("unban", player()),
    ])
}

/// A command that Discord offers when a person is right-clicked. It has a name in each language, and no description.
fn on_a_person(key: &str) -> CreateCommand {
    let command = CreateCommand::new(say!(Language::ENGLISH, key)).kind(CommandType::User);
    translations(key).fold(command, |command, (locale, name)| command.name_localized(locale, name))
}

/// A description in each Discord locale that has its own.
fn translations(key: &str) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::locales().iter().filter(|(_, language)| *language != Language::ENGLISH);
    others.map(move |(locale, language)| (locale.as_str(), say!(*language, key)))
}

fn described(name: &str) -> CreateCommand {
    let key = format!("command-{name}");
    let command =
        CreateCommand::new(name).kind(CommandType::ChatInput).description(say!(Language::ENGLISH, &key));
    translations(&key).fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

fn option(command: &str, name: &str, kind: CommandOptionType) -> CreateCommandOption {
    let key = format!("command-{command}-{name}");
    let option = CreateCommandOption::new(kind, name, say!(Language::ENGLISH, &key));
    translations(&key).fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn one_of(command: &str, name: &str, choices: &[&str]) -> CreateCommandOption {
    let option = option(command, name, Text);
    choices.iter().fold(option, |option, &choice| option.add_string_choice(choice, choice))
}
