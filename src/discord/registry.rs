//! The slash commands: as they are registered with Discord, and as they come back from it.

use serenity::all::{
    CommandData, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions, ResolvedValue, User,
};

use super::request::{Intent, Opponent};
use crate::game::notation::{Typed, Verb};
use crate::game::{Mode, Rules, RulesError, Size};
use crate::matches::{Pace, Player, UserId};
use crate::players::Style;
use crate::text::{Language, say, vocabulary};

pub fn commands() -> Vec<CreateCommand> {
    use CommandOptionType::{Boolean, Integer, String, User};

    let for_those_who_may = |name, permission| {
        command(name).contexts(vec![InteractionContext::Guild]).default_member_permissions(permission)
    };
    let styles = Style::ALL.map(Style::key);
    vec![
        command("challenge").set_options(vec![
            option("challenge", "opponent", User),
            one_of("challenge", "mode", &Mode::ALL.map(Mode::key)),
            option("challenge", "size", Integer)
                .min_int_value(Size::SMALLEST.into())
                .max_int_value(Size::LARGEST.into()),
            one_of("challenge", "clock", &Pace::ALL.map(Pace::key)),
            option("challenge", "touching", Boolean),
            option("challenge", "streak", Boolean),
        ]),
        command("place").add_option(option("place", "ships", String)),
        command("fire").add_option(option("fire", "target", String).required(true).set_autocomplete(true)),
        command("board").add_option(option("board", "area", String)),
        command("resign"),
        command("preferences").add_option(one_of("preferences", "style", &styles)),
        for_those_who_may("settings", Permissions::MANAGE_GUILD)
            .add_option(one_of("settings", "style", &styles)),
        for_those_who_may("abort", Permissions::MANAGE_MESSAGES),
        command("help"),
    ]
}

fn command(name: &str) -> CreateCommand {
    CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(say!(Language::ENGLISH, &format!("command-{name}")))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn option(command: &str, name: &str, kind: CommandOptionType) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, say!(Language::ENGLISH, &format!("command-{command}-{name}")))
}

fn one_of(command: &str, name: &str, choices: &[&str]) -> CreateCommandOption {
    let option = option(command, name, CommandOptionType::String);
    choices.iter().fold(option, |option, &choice| option.add_string_choice(choice, choice))
}

pub fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

pub fn intent(command: &CommandData) -> Intent {
    let options = command.options();
    let option = |name: &str| options.iter().find(|option| option.name == name).map(|option| &option.value);
    let text = |name| match option(name) {
        Some(ResolvedValue::String(text)) => *text,
        _ => "",
    };
    let flag = |name, otherwise| match option(name) {
        Some(&ResolvedValue::Boolean(flag)) => flag,
        _ => otherwise,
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
    let rules = || {
        let size = match option("size") {
            Some(&ResolvedValue::Integer(side)) => {
                side.try_into().ok().and_then(Size::new).ok_or(RulesError::NoSuchSize)?
            }
            _ => Size::STANDARD,
        };
        let mode = Mode::ALL.into_iter().find(|mode| mode.key() == text("mode")).unwrap_or_default();
        Rules { mode, size, touching: flag("touching", true), streak: flag("streak", false) }.checked()
    };
    let style = Style::ALL.into_iter().find(|style| style.key() == text("style"));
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
            rules: rules(),
            pace: Pace::ALL.into_iter().find(|pace| pace.key() == text("clock")).unwrap_or_default(),
        },
        "place" => typed(Verb::Place, text("ships")),
        "fire" => typed(Verb::Fire, text("target")),
        "board" => typed(Verb::Board, text("area")),
        "resign" => typed(Verb::Resign, ""),
        "preferences" => Intent::Preferences(style),
        "settings" => Intent::Settings(style),
        "abort" => Intent::Abort,
        "help" => Intent::Help,
        _ => Intent::Unknown,
    }
}
