//! The commands: as they are registered with Discord, and as they come back from it.

use serenity::all::{
    ChannelType, CommandData, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext as ContextKind, PartialMember, Permissions, ResolvedTarget,
    ResolvedValue, User,
};

use super::numbered::numbered_last;
use super::{Input, NamedUser, Options};
use crate::game::notation::{Typed, Verb};
use crate::game::{Mode, Preset, Size};
use crate::matches::{ChannelId, MatchId, Pace, PlaySite, Player, UserId};
use crate::opponent::Level;
use crate::players::{MatchOptions, Style};
use crate::text::{Language, say};

/// The commands to register. Discord refuses user-install commands unless the application has `user_installs`.
pub fn slash_commands(user_installs: bool) -> Vec<CreateCommand> {
    use CommandOptionType::{Boolean, Channel, Integer, String, User};

    let for_everyone = |command: CreateCommand| {
        let installs = [InstallationContext::Guild]
            .into_iter()
            .chain(user_installs.then_some(InstallationContext::User));
        let contexts = [ContextKind::Guild, ContextKind::BotDm].into_iter();
        command
            .integration_types(installs.collect())
            .contexts(contexts.chain(user_installs.then_some(ContextKind::PrivateChannel)).collect())
    };
    let command = |name| for_everyone(described(name));
    let for_those_who_may = |name, permission| {
        described(name)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![ContextKind::Guild])
            .default_member_permissions(permission)
    };
    let which = || option("any", "match", String).set_autocomplete(true);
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
            mode("challenge"),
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
            mode("challenge"),
            size("challenge"),
            site("challenge"),
            flag("touching"),
            flag("streak"),
        ]),
        command("daily").add_option(option("daily", "target", String).set_autocomplete(true)),
        command("place").set_options(vec![option("place", "ships", String), which()]),
        command("fire").set_options(vec![
            option("fire", "target", String).required(true).set_autocomplete(true),
            which(),
        ]),
        command("board").set_options(vec![option("board", "area", String), which()]),
        command("resign").add_option(which()),
        command("matches"),
        command("watch").add_option(which()),
        command("replay").add_option(which()),
        command("stats").add_option(option("stats", "player", User)),
        command("leaderboard"),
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
        ]),
        for_those_who_may("status", Permissions::MANAGE_GUILD),
        command("privacy"),
        for_those_who_may("abort", Permissions::MANAGE_MESSAGES).add_option(which()),
        command("help"),
        for_everyone(on_a_person("command-challenge-person")),
    ]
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
    let option = option(command, name, CommandOptionType::String);
    choices.iter().fold(option, |option, &choice| option.add_string_choice(choice, choice))
}

pub fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn named_user(user: &User, member: Option<&PartialMember>) -> NamedUser {
    if user.bot {
        return NamedUser::Bot(UserId(user.id.get()));
    }
    NamedUser::Person(player(user, member.and_then(|member| member.nick.as_deref())))
}

/// The `match` option: `12`, `#12`, or a whole label, which Discord sends once a suggestion has been
/// edited. Anything else names a match that does not exist.
pub fn named_match(command: &CommandData) -> Option<MatchId> {
    let text = command.options.iter().find(|option| option.name == "match")?.value.as_str()?.trim();
    let number =
        text.trim_start_matches('#').split_whitespace().next().and_then(|number| number.parse().ok());
    (!text.is_empty()).then_some(MatchId(number.unwrap_or(0)))
}

pub fn read_command(command: &CommandData, language: Language) -> Input {
    let options = command.options();
    let option = |name: &str| options.iter().find(|option| option.name == name).map(|option| &option.value);
    let text = |name| match option(name) {
        Some(ResolvedValue::String(text)) => *text,
        _ => "",
    };
    let flag = |name| match option(name) {
        Some(&ResolvedValue::Boolean(flag)) => Some(flag),
        _ => None,
    };
    let number = |name| match option(name) {
        Some(&ResolvedValue::Integer(number)) => Some(number),
        _ => None,
    };
    let about = named_match(command);
    // The command decides the verb, whatever the text begins with; `/place` also takes its two words.
    let typed = |verb, text| {
        let (about, text) = if about.is_some() { (about, text) } else { numbered_last(text) };
        let input = Typed::read(text, language.vocabulary()).map(|mut typed| {
            if !(verb == Verb::Place && matches!(typed.verb, Some(Verb::Ready | Verb::Shuffle))) {
                typed.verb = Some(verb);
            }
            typed
        });
        Input::Typed { input, about }
    };
    let terms = MatchOptions {
        preset: Preset::from_key(text("preset")),
        mode: Mode::ALL.into_iter().find(|mode| mode.key() == text("mode")),
        size: number("size"),
        pace: Pace::ALL.into_iter().find(|pace| pace.key() == text("clock")),
        site: PlaySite::CHOICES.into_iter().find(|site| site.key() == text("where")),
        touching: flag("touching"),
        streak: flag("streak"),
        rated: flag("rated"),
    };
    let given = Options {
        terms,
        style: Style::ALL.into_iter().find(|style| style.key() == text("style")),
        language: option("language").map(|_| Language::from_code(text("language"))),
        tidy: flag("tidy"),
        pings: flag("pings"),
        challenges: flag("challenges"),
        daily: match option("daily") {
            Some(ResolvedValue::Channel(channel)) => Some(ChannelId(channel.id.get())),
            Some(_) => return Input::Unknown,
            None => None,
        },
        daily_hour: number("daily-hour"),
    };
    let named = match option("opponent").or(option("player")) {
        Some(&ResolvedValue::User(user, member)) => Some(named_user(user, member)),
        Some(_) => return Input::Unknown,
        None => None,
    };
    if let Some(ResolvedTarget::User(user, member)) = command.target() {
        return Input::Challenge(Some(named_user(user, member)), terms);
    }
    match command.name.as_str() {
        "challenge" => Input::Challenge(named, terms),
        "solo" => {
            let level = Level::ALL.into_iter().find(|level| level.key() == text("level"));
            Input::Challenge(Some(NamedUser::Computer(level.unwrap_or_default())), terms)
        }
        "daily" => Input::Daily(option("target").map(|_| Typed::read(text("target"), language.vocabulary()))),
        "place" => typed(Verb::Place, text("ships")),
        "fire" => typed(Verb::Fire, text("target")),
        "board" => typed(Verb::Board, text("area")),
        "resign" => typed(Verb::Resign, ""),
        "preferences" => Input::Preferences(given),
        "settings" => Input::Settings(given),
        "stats" => Input::Stats(named),
        "leaderboard" => Input::Leaderboard,
        "status" => Input::Status,
        "privacy" => Input::Privacy,
        "matches" => Input::Matches,
        "watch" => Input::Watch(about),
        "replay" => Input::Replay(about),
        "abort" => Input::Abort(about),
        "help" => Input::Help,
        _ => Input::Unknown,
    }
}
