//! Reads a command as it comes back from Discord.

use std::time::Duration;

use serenity::all::{CommandData, PartialMember, ResolvedOption, ResolvedTarget, ResolvedValue, User};

use super::numbered::numbered_last;
use super::{Input, ModCommand, NamedUser, Options, TournamentCommand, TournamentOptions};
use crate::crew::CrewTerms;
use crate::discord::ui::BoardId;
use crate::game::notation::{Typed, Verb};
use crate::game::{Mode, Preset};
use crate::local_time::Zone;
use crate::matches::{ChannelId, MatchId, Pace, PlaySite, Player, RoleId, UserId};
use crate::opponent::Level;
use crate::players::{MatchOptions, Style};
use crate::text::Language;

pub fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn named_user(user: &User, member: Option<&PartialMember>) -> NamedUser {
    if user.bot {
        return NamedUser::Bot(UserId(user.id.get()));
    }
    NamedUser::Person(player(user, member.and_then(|member| member.nick.as_deref())))
}

/// A command's `match` option.
pub fn named_match(command: &CommandData) -> Option<MatchId> {
    match_number(command.options.iter().find(|option| option.name == "match")?.value.as_str()?)
}

/// Reads `12`, `#12`, or a whole label, which Discord sends once a suggestion has been edited. Anything else names a
/// match that does not exist.
fn match_number(text: &str) -> Option<MatchId> {
    let number = text.trim().trim_start_matches('#').split_whitespace().next().and_then(|it| it.parse().ok());
    (!text.trim().is_empty()).then_some(MatchId(number.unwrap_or(0)))
}

/// The options that a command, or its subcommand, was given.
struct Given<'a>(Vec<(&'a str, ResolvedValue<'a>)>);

/// A choice in the settings panel, as the option of `/settings` that it stands for. An empty menu has none.
pub fn read_choice(option: &str, choice: Option<&str>) -> Option<Options> {
    let choice = choice.unwrap_or("0");
    let value = choice.parse().map(ResolvedValue::Boolean).or(choice.parse().map(ResolvedValue::Integer));
    Given(vec![(option, value.unwrap_or(ResolvedValue::String(choice)))]).choices()
}

impl<'a> Given<'a> {
    fn new(options: Vec<ResolvedOption<'a>>) -> Self {
        Self(options.into_iter().map(|option| (option.name, option.value)).collect())
    }

    /// The id of a role or a channel. `Err` if Discord has not described it.
    fn id(&self, name: &str) -> Result<Option<u64>, ()> {
        let id = |value: &ResolvedValue<'_>| match *value {
            ResolvedValue::Role(role) => Ok(role.id.get()),
            ResolvedValue::Channel(channel) => Ok(channel.id.get()),
            ResolvedValue::Integer(id) => id.try_into().map_err(drop),
            _ => Err(()),
        };
        self.get(name).map(id).transpose()
    }

    fn get(&self, name: &str) -> Option<&ResolvedValue<'a>> {
        self.0.iter().find(|option| option.0 == name).map(|option| &option.1)
    }

    fn text(&self, name: &str) -> &'a str {
        if let Some(&ResolvedValue::String(text)) = self.get(name) { text } else { "" }
    }

    fn flag(&self, name: &str) -> Option<bool> {
        if let Some(&ResolvedValue::Boolean(flag)) = self.get(name) { Some(flag) } else { None }
    }

    fn number(&self, name: &str) -> Option<i64> {
        if let Some(&ResolvedValue::Integer(number)) = self.get(name) { Some(number) } else { None }
    }

    /// A number whose bounds Discord has checked.
    fn count(&self, name: &str) -> Option<u32> {
        self.number(name).map(|number| number.try_into().unwrap_or(0))
    }

    fn terms(&self) -> MatchOptions {
        MatchOptions {
            preset: Preset::from_key(self.text("preset")),
            mode: Mode::ALL.into_iter().find(|mode| mode.key() == self.text("mode")),
            size: self.number("size"),
            pace: Pace::ALL.into_iter().find(|pace| pace.key() == self.text("clock")),
            site: PlaySite::CHOICES.into_iter().find(|site| site.key() == self.text("where")),
            touching: self.flag("touching"),
            streak: self.flag("streak"),
            rated: self.flag("rated"),
            is_race: self.text("mode") == "race",
        }
    }

    /// `None` if a channel or a role is named that Discord has not described.
    fn choices(&self) -> Option<Options> {
        Some(Options {
            terms: self.terms(),
            style: Style::ALL.into_iter().find(|style| style.key() == self.text("style")),
            language: self.get("language").map(|_| Language::from_code(self.text("language"))),
            tidy: self.flag("tidy"),
            pings: self.flag("pings"),
            challenges: self.flag("challenges"),
            daily: self.id("daily").ok()?.map(ChannelId),
            time_zone: self.get("time-zone").map(|_| Zone::named(self.text("time-zone"))),
            hosts: self.id("hosts").ok()?.map(RoleId),
            champion: self.id("champion").ok()?.map(RoleId),
            daily_hour: self.number("daily-hour"),
        })
    }

    fn tournament(&self) -> Option<TournamentOptions> {
        Some(TournamentOptions {
            name: self.text("name").to_owned(),
            at: self.get("at").map(|_| self.text("at").to_owned()),
            is_weekly: self.text("repeat") == "weekly",
            ping: self.id("ping").ok()?.map(RoleId),
            is_arena: self.text("format") == "arena",
            terms: self.terms(),
            starts_in: self.count("starts").map(|minutes| Duration::from_mins(minutes.into())),
            minutes: self.count("minutes"),
        })
    }
}

pub fn read_command(command: &CommandData, language: Language) -> Input {
    let mut given = Given::new(command.options());
    let mut subcommand = "";
    if let Some((name, ResolvedValue::SubCommand(options))) = given.0.first().cloned() {
        (subcommand, given) = (name, Given::new(options));
    }
    let about = named_match(command);
    // The command decides the verb, whatever the text begins with; `/place` also takes its two words.
    let typed = |verb, option| {
        let text = given.text(option);
        let (about, text) = if about.is_some() { (about, text) } else { numbered_last(text) };
        let input = Typed::read(text, language.vocabulary()).map(|mut typed| {
            if !(verb == Verb::Place && matches!(typed.verb, Some(Verb::Ready | Verb::Shuffle))) {
                typed.verb = Some(verb);
            }
            typed
        });
        Input::Typed { input, about: about.map(BoardId::Match) }
    };
    let named = match given.get("opponent").or(given.get("player")) {
        Some(&ResolvedValue::User(user, member)) => Some(named_user(user, member)),
        Some(_) => return Input::Unknown,
        None => None,
    };
    if let Some(ResolvedTarget::User(user, member)) = command.target() {
        return Input::Challenge(Some(named_user(user, member)), given.terms());
    }
    let level = Level::from_key(given.text("level")).unwrap_or_default();
    let target = || given.get("target").map(|_| Typed::read(given.text("target"), language.vocabulary()));
    match (command.name.as_str(), subcommand, named) {
        ("challenge", _, named) => Input::Challenge(named, given.terms()),
        ("solo", ..) => Input::Challenge(Some(NamedUser::Computer(level)), given.terms()),
        ("daily", ..) => Input::Daily(target()),
        ("crew", ..) => Input::Crew(
            CrewTerms {
                level,
                preset: given.terms().preset.unwrap_or_default(),
                is_slow: given.text("pace") == "slow",
            },
            target(),
        ),
        ("place", ..) => typed(Verb::Place, "ships"),
        ("fire", ..) => typed(Verb::Fire, "target"),
        ("board", ..) => typed(Verb::Board, "area"),
        ("resign", ..) => typed(Verb::Resign, ""),
        ("preferences", ..) => given.choices().map_or(Input::Unknown, Input::Preferences),
        ("settings", ..) => given.choices().map_or(Input::Unknown, Input::Settings),
        ("stats", _, named) => Input::Stats(named),
        ("leaderboard", ..) => {
            Input::Leaderboard { season: given.count("season"), is_public: given.flag("post") == Some(true) }
        }
        ("tournament", "create", _) => {
            given.tournament().map(TournamentCommand::Create).map_or(Input::Unknown, Input::Tournament)
        }
        ("tournament", "standings", _) => Input::Tournament(TournamentCommand::Standings),
        ("tournament", "cancel", _) => Input::Tournament(TournamentCommand::Cancel),
        ("tournament", "remove", Some(named)) => Input::Tournament(TournamentCommand::Remove(named)),
        ("season", "end", _) => Input::EndSeason,
        ("mod", "history", Some(named)) => Input::Mod(ModCommand::History(named)),
        ("mod", "void", _) => {
            Input::Mod(ModCommand::Void(match_number(given.text("match")).unwrap_or(MatchId(0))))
        }
        ("mod", "ban", Some(named)) => Input::Mod(ModCommand::SetBanned(named, true)),
        ("mod", "unban", Some(named)) => Input::Mod(ModCommand::SetBanned(named, false)),
        ("status", ..) => Input::Status,
        ("privacy", ..) => Input::Privacy,
        ("matches", ..) => Input::Matches,
        ("watch", ..) => Input::Watch(about),
        ("replay", ..) => Input::Replay(about),
        ("abort", ..) => Input::Abort(about),
        ("help", ..) => Input::Help,
        _ => Input::Unknown,
    }
}
