//! What a person or a server has chosen, the panel that changes a server's, and the welcome that leads to it.

use std::time::Duration;

use serenity::all::{ChannelType, CreateSelectMenuKind};

use super::channel_link;
use super::parts::full_time;
use crate::discord::ui::builder::MenuOption;
use crate::discord::ui::{
    ButtonAction, DailyButton, HelpButton, Message, SETTINGS_PAGES, SettingsButton, button,
};
use crate::game::{Mode, Preset, Size};
use crate::local_time::{Weekly, Zone, day_names};
use crate::matches::{Pace, PlaySite, RoleId, Timestamp};
use crate::players::{Preferences, ServerSettings, Style};
use crate::text::{Language, say};

/// Friday at seven.
const USUAL_PLAN: SettingsButton = SettingsButton::Plan(4, 19);

pub fn welcome(language: Language) -> Message {
    let offers = [
        (ButtonAction::Help(HelpButton::PlayComputer), "button-play-computer"),
        (ButtonAction::Help(HelpButton::PlaySomeone), "button-play-someone"),
        (ButtonAction::Settings(SettingsButton::Open), "button-set-up"),
    ];
    Message::new(say!(language, "welcome"))
        .buttons(offers.map(|(action, key)| button(action, say!(language, key))))
}

pub fn preferences(chosen: Preferences, is_saved: bool, lacks_files: bool) -> Message {
    let language = chosen.language_in_use();
    let lines = [
        style(language, chosen.style, lacks_files),
        language_line(language, chosen.language, language),
        flag(language, "pings", chosen.pings),
        flag(language, "challenges", chosen.challenges),
    ];
    Message::default()
        .lines(is_saved.then(|| say!(language, "saved")))
        .line(say!(language, "preferences-title"))
        .lines(lines.iter().map(|line| format!("- {line}")))
        .note(&say!(language, "preferences-scope"))
}

pub struct SettingsPanel {
    pub chosen: ServerSettings,
    pub champion: Option<RoleId>,
    /// Chosen roles that the server no longer has. Discord may refuse a menu that names one.
    pub deleted_roles: Vec<RoleId>,
    pub turn_time: Duration,
    pub lacks_files: bool,
    /// What stands in the way of each choice that the bot cannot follow.
    pub warnings: Vec<String>,
    pub is_saved: bool,
}

impl SettingsPanel {
    /// Every setting, and the menus of one page. That page's settings come last, next to its menus.
    pub fn page(&self, language: Language, name: &str) -> Message {
        let (_, shown) = SETTINGS_PAGES.into_iter().find(|page| page.0 == name).unwrap_or(SETTINGS_PAGES[0]);
        let others = SETTINGS_PAGES.iter().filter(|page| page.1 != shown);
        let unexplained = |line: String| match line.split_once(':') {
            Some((value, _)) if !value.ends_with('`') => value.trim_end().to_owned(),
            _ => line,
        };
        let in_brief =
            others.map(|page| page.1.map(|option| unexplained(self.line(language, option))).join(" · "));
        let message = Message::new(say!(language, "settings-title"))
            .notes(in_brief)
            .lines(shown.map(|option| format!("- {}", self.line(language, option))))
            .lines(self.warnings.iter().map(|warning| format!("⚠️ {warning}")))
            .lines(self.is_saved.then(|| say!(language, "saved")));
        let pages = SETTINGS_PAGES.map(|(name, options)| MenuOption {
            label: options.map(|option| say!(language, &format!("menu-setting-{option}"))).join(", "),
            value: ButtonAction::Settings(SettingsButton::Page(name)).to_string(),
            is_chosen: false,
        });
        let stop =
            self.chosen.daily.map(|_| (ButtonAction::Daily(DailyButton::StopPosts), "button-stop-daily"));
        let buttons = [(ButtonAction::Settings(USUAL_PLAN), "button-weekly-event")].into_iter().chain(stop);
        shown
            .into_iter()
            .fold(message, |message, option| self.with_menu(message, language, option))
            .menu(ButtonAction::Menu(None).to_string(), &pages, say!(language, "menu-more-settings"))
            .buttons(buttons.map(|(action, key)| button(action, say!(language, key))))
    }

    fn line(&self, language: Language, option: &str) -> String {
        let chosen = self.chosen;
        let role = |role: Option<RoleId>| match role {
            Some(role) => say!(language, &format!("choice-{option}"), role = format!("<@&{role}>")),
            None => say!(language, &format!("choice-{option}-off")),
        };
        match (option, chosen.daily) {
            ("champion", _) => role(self.champion),
            ("hosts", _) => role(chosen.hosts),
            ("language", _) => match chosen.language.or(chosen.discord_language) {
                Some(in_use) => language_line(language, chosen.language, in_use),
                None => say!(language, "choice-language-challengers"),
            },
            ("style", _) => style(language, chosen.style, self.lacks_files),
            ("tidy", _) => flag(language, "tidy", chosen.tidy),
            ("daily", Some(channel)) => say!(language, "choice-daily", channel = channel_link(channel)),
            ("daily", None) => say!(language, "choice-daily-off"),
            ("daily-hour", _) => say!(language, "choice-daily-hour", hour = chosen.calendar.hour()),
            ("streak", _) if chosen.mode == Mode::Salvo => say!(language, "choice-streak-in-salvo"),
            ("clock", _) => say!(
                language,
                "choice-clock",
                value = chosen.clock.key(),
                time = language.duration(self.turn_time)
            ),
            _ => format!("`{option}` **{}**", self.value(option)),
        }
    }

    /// The value of an option that needs no explaining.
    fn value(&self, option: &str) -> String {
        let chosen = self.chosen;
        match option {
            "time-zone" => chosen.zone().name().replace('_', " "),
            "preset" => chosen.preset.key().to_owned(),
            "mode" => chosen.mode.key().to_owned(),
            "size" => chosen.size.to_string(),
            "touching" => chosen.touching.to_string(),
            "streak" => chosen.streak.to_string(),
            _ => chosen.site.key().to_owned(),
        }
    }

    fn with_menu(&self, message: Message, language: Language, option: &'static str) -> Message {
        let id = ButtonAction::Settings(SettingsButton::Set(option)).to_string();
        let prompt = say!(language, &format!("menu-setting-{option}"));
        let roles = |role: Option<RoleId>| CreateSelectMenuKind::Role {
            default_roles: role
                .filter(|role| !self.deleted_roles.contains(role))
                .map(|role| vec![role.0.into()]),
        };
        let keys = |keys: &[&str]| keys.iter().map(ToString::to_string).collect();
        let values: Vec<String> = match option {
            "champion" => return message.role_or_channel_menu(id, roles(self.champion), prompt),
            "hosts" => return message.role_or_channel_menu(id, roles(self.chosen.hosts), prompt),
            "daily" => {
                let channel_types = Some(vec![ChannelType::Text, ChannelType::News]);
                return message.role_or_channel_menu(
                    id,
                    CreateSelectMenuKind::Channel { channel_types, default_channels: None },
                    prompt,
                );
            }
            "time-zone" => keys(&Zone::COMMON.map(Zone::name)),
            "language" => {
                ["auto".to_owned()].into_iter().chain(Language::all().iter().map(|it| it.code())).collect()
            }
            "style" => keys(&Style::ALL.map(Style::key)),
            "preset" => keys(&Preset::ALL.map(Preset::key)),
            "mode" => keys(&Mode::ALL.map(Mode::key)),
            "clock" => keys(&Pace::ALL.map(Pace::key)),
            "where" => keys(&PlaySite::CHOICES.map(PlaySite::key)),
            "size" => (Size::SMALLEST..=Size::LARGEST).map(|size| size.to_string()).collect(),
            "daily-hour" => (0..24).map(|hour| hour.to_string()).collect(),
            _ => keys(&["true", "false"]),
        };
        let offer = |value: String| MenuOption { label: value.replace('_', " "), value, is_chosen: false };
        let mut options: Vec<_> = values.into_iter().map(offer).collect();
        options.extend(
            (option == "time-zone").then(|| MenuOption {
                label: say!(language, "menu-other-zone"),
                ..offer("other".to_owned())
            }),
        );
        message.menu(id, &options, prompt)
    }
}

/// Asks for the day and the hour of a weekly event. `first` is when it would first be held.
pub fn weekly_plan(language: Language, Weekly { zone, day, hour, .. }: Weekly, first: Timestamp) -> Message {
    let offer = |label, plan| MenuOption {
        label,
        value: ButtonAction::Settings(plan).to_string(),
        is_chosen: plan == SettingsButton::Plan(day, hour),
    };
    let days: Vec<_> = day_names(language)
        .into_iter()
        .zip(0..)
        .map(|(name, day)| offer(name, SettingsButton::Plan(day, hour)))
        .collect();
    let hours: Vec<_> =
        (0..24).map(|hour| offer(format!("{hour:02}:00"), SettingsButton::Plan(day, hour))).collect();
    let buttons = [
        (SettingsButton::Schedule(day, hour), "button-schedule"),
        (SettingsButton::Page(SETTINGS_PAGES[0].0), "button-back-to-settings"),
    ];
    let menu = ButtonAction::Menu(None);
    Message::new(say!(
        language,
        "weekly-plan",
        zone = zone.name().replace('_', " "),
        first = full_time(first)
    ))
    .note(&say!(language, "weekly-plan-more"))
    .menu(format!("{menu}#1"), &days, say!(language, "menu-day"))
    .menu(format!("{menu}#2"), &hours, say!(language, "menu-hour"))
    .buttons(buttons.map(|(step, key)| button(ButtonAction::Settings(step), say!(language, key))))
}

fn style(language: Language, style: Style, lacks_files: bool) -> String {
    let about = say!(language, &format!("style-{}", style.key()));
    let line = say!(language, "choice-style", value = style.key(), about);
    if style == Style::Image && lacks_files {
        format!("{line}. {}", say!(language, "style-needs-files"))
    } else {
        line
    }
}

fn language_line(language: Language, chosen: Option<Language>, in_use: Language) -> String {
    let key = if chosen.is_some() { "choice-language" } else { "choice-language-auto" };
    say!(language, key, value = in_use.code(), name = say!(in_use, "language-name"))
}

fn flag(language: Language, option: &str, value: bool) -> String {
    say!(language, &format!("choice-{option}-{value}"))
}
