//! The slash commands: as they are registered with Discord, and as they come back from it.

use serenity::all::{
    CommandData, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions, ResolvedValue, User,
};

use super::request::{Intent, Offer, Opponent};
use crate::game::notation::{Typed, Verb};
use crate::game::{Mode, Rules, RulesError, Size};
use crate::matches::{MatchId, Pace, Player, Site, UserId};
use crate::opponent::Level;
use crate::players::Style;
use crate::text::{Language, say, vocabulary};

/// Discord refuses commands for people's own accounts unless the application has `user_installs`.
pub fn commands(user_installs: bool) -> Vec<CreateCommand> {
    use CommandOptionType::{Boolean, Integer, String, User};

    let command = |name| {
        let installs = [InstallationContext::Guild]
            .into_iter()
            .chain(user_installs.then_some(InstallationContext::User));
        let contexts = [InteractionContext::Guild, InteractionContext::BotDm].into_iter();
        described(name)
            .integration_types(installs.collect())
            .contexts(contexts.chain(user_installs.then_some(InteractionContext::PrivateChannel)).collect())
    };
    let for_those_who_may = |name, permission| {
        described(name)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(permission)
    };
    let which = || option("any", "match", String).set_autocomplete(true);
    let styles = Style::ALL.map(Style::key);
    let mode = || one_of("challenge", "mode", &Mode::ALL.map(Mode::key));
    let size = || {
        option("challenge", "size", Integer)
            .min_int_value(Size::SMALLEST.into())
            .max_int_value(Size::LARGEST.into())
    };
    let site = || one_of("challenge", "where", &Site::CHOICES.map(Site::key));
    let flag = |name| option("challenge", name, Boolean);
    let (clock, level) = (
        one_of("challenge", "clock", &Pace::ALL.map(Pace::key)),
        one_of("solo", "level", &Level::ALL.map(Level::key)),
    );
    vec![
        command("challenge").set_options(vec![
            option("challenge", "opponent", User),
            mode(),
            size(),
            clock,
            site(),
            flag("touching"),
            flag("streak"),
        ]),
        command("solo").set_options(vec![level, mode(), size(), site(), flag("touching"), flag("streak")]),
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
        command("preferences").add_option(one_of("preferences", "style", &styles)),
        for_those_who_may("settings", Permissions::MANAGE_GUILD)
            .set_options(vec![one_of("settings", "style", &styles), option("settings", "tidy", Boolean)]),
        for_those_who_may("abort", Permissions::MANAGE_MESSAGES).add_option(which()),
        command("help"),
    ]
}

fn described(name: &str) -> CreateCommand {
    CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(say!(Language::ENGLISH, &format!("command-{name}")))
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

/// The `match` option: `12`, `#12`, or a whole label, which Discord sends once a suggestion has been
/// edited. Anything else names a match that does not exist.
pub fn named_match(command: &CommandData) -> Option<MatchId> {
    let text = command.options.iter().find(|option| option.name == "match")?.value.as_str()?.trim();
    let number =
        text.trim_start_matches('#').split_whitespace().next().and_then(|number| number.parse().ok());
    (!text.is_empty()).then_some(MatchId(number.unwrap_or(0)))
}

pub fn intent(command: &CommandData) -> Intent {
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
    let about = named_match(command);
    // The command decides the verb, whatever the text begins with; `/place` also takes its two words.
    let typed = |verb, text| {
        let input = Typed::read(text, vocabulary()).map(|mut typed| {
            if !(verb == Verb::Place && matches!(typed.verb, Some(Verb::Ready | Verb::Shuffle))) {
                typed.verb = Some(verb);
            }
            typed
        });
        Intent::Typed { input, about }
    };
    let rules = || {
        let size = match option("size") {
            Some(&ResolvedValue::Integer(side)) => {
                side.try_into().ok().and_then(Size::new).ok_or(RulesError::NoSuchSize)?
            }
            _ => Size::STANDARD,
        };
        let mode = Mode::ALL.into_iter().find(|mode| mode.key() == text("mode")).unwrap_or_default();
        Rules {
            mode,
            size,
            touching: flag("touching").unwrap_or(true),
            streak: flag("streak").unwrap_or(false),
        }
        .checked()
    };
    let style = Style::ALL.into_iter().find(|style| style.key() == text("style"));
    let offer = |opponent| {
        let pace = Pace::ALL.into_iter().find(|pace| pace.key() == text("clock"));
        let site = Site::CHOICES.into_iter().find(|site| site.key() == text("where"));
        Intent::Challenge(Offer { opponent, rules: rules(), pace, site })
    };
    match command.name.as_str() {
        "challenge" => offer(match option("opponent") {
            Some(ResolvedValue::User(user, _)) if user.bot => Some(Opponent::Bot(UserId(user.id.get()))),
            Some(ResolvedValue::User(user, member)) => {
                Some(Opponent::Person(player(user, member.and_then(|member| member.nick.as_deref()))))
            }
            Some(_) => return Intent::Unknown,
            None => None,
        }),
        "solo" => {
            let level = Level::ALL.into_iter().find(|level| level.key() == text("level"));
            offer(Some(Opponent::Computer(level.unwrap_or_default())))
        }
        "place" => typed(Verb::Place, text("ships")),
        "fire" => typed(Verb::Fire, text("target")),
        "board" => typed(Verb::Board, text("area")),
        "resign" => typed(Verb::Resign, ""),
        "preferences" => Intent::Preferences(style),
        "settings" => Intent::Settings { style, tidy: flag("tidy") },
        "matches" => Intent::Matches,
        "watch" => Intent::Watch(about),
        "replay" => Intent::Replay(about),
        "abort" => Intent::Abort(about),
        "help" => Intent::Help,
        _ => Intent::Unknown,
    }
}
