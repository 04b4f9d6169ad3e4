//! A message before it is sent.

use std::sync::Arc;

use serenity::all::{
    CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};
use tokio::sync::OnceCell;

use super::payload::{AllowedMentions, Attachment, Embed, components};
use super::{ButtonAction, File, MatchButton, Payload, limits};
use crate::matches::{MatchId, RoleId, UserId};
use crate::players::Preferences;
use crate::render::Scene;
use crate::text::Language;

#[derive(Default)]
pub struct Message {
    lines: Vec<Line>,
    /// The last line, which is the one next to the attachment.
    caption: Option<Line>,
    /// The lines of its embed, which is drawn below the attachment.
    embed: Vec<String>,
    rows: Vec<CreateActionRow>,
    pings: Vec<UserId>,
    pinged_role: Option<RoleId>,
    is_a_challenge: bool,
    /// The attachment and its alt text.
    file: Option<(Arc<File>, String)>,
}

struct Line {
    text: String,
    is_optional: bool,
}

impl Line {
    /// The line's length, with its line break.
    fn length(&self) -> usize {
        self.text.chars().count() + 1
    }
}

impl Message {
    pub fn new(line: String) -> Self {
        Self::default().line(line)
    }

    pub fn line(self, line: String) -> Self {
        self.lines([line])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines.into_iter().map(|text| Line { text, is_optional: false }));
        self
    }

    /// Adds lines that are left out, first to last, if the message would be too long with them.
    pub fn optional_lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines.into_iter().map(|text| Line { text, is_optional: true }));
        self
    }

    pub fn has_room_for(&self, line: &str) -> bool {
        self.all_lines().map(Line::length).sum::<usize>() + line.chars().count() <= limits::CONTENT_CHARS
    }

    pub fn has_room_without_optional(&self, line: &str) -> bool {
        let needed = self.all_lines().filter(|line| !line.is_optional);
        needed.map(Line::length).sum::<usize>() + line.chars().count() <= limits::CONTENT_CHARS
    }

    /// Adds a line in small print.
    pub fn note(self, line: &str) -> Self {
        self.notes([line])
    }

    pub fn notes(self, lines: impl IntoIterator<Item = impl std::fmt::Display>) -> Self {
        self.optional_lines(lines.into_iter().map(|line| format!("-# {line}")))
    }

    pub fn picture(self, scene: Scene, alt_text: String) -> Self {
        let file =
            File { name: "battleship.png".to_owned(), scene: Some(Arc::new(scene)), bytes: OnceCell::new() };
        self.attach(Arc::new(file), alt_text)
    }

    /// Sets the line that says what the picture shows. It stays last, whatever is added later.
    pub fn caption(self, text: String) -> Self {
        Self { caption: Some(Line { text, is_optional: false }), ..self }
    }

    pub fn embed(self, lines: Vec<String>) -> Self {
        Self { embed: lines, ..self }
    }

    pub fn attach(self, file: Arc<File>, alt_text: String) -> Self {
        Self { file: Some((file, alt_text)), ..self }
    }

    pub fn attach_bytes(self, name: &str, bytes: Vec<u8>, alt_text: String) -> Self {
        self.attach(Arc::new(File::ready(name.to_owned(), bytes)), alt_text)
    }

    pub fn file(&self) -> Option<&Arc<File>> {
        self.file.as_ref().map(|(file, _)| file)
    }

    /// Uses the picture in `shared`, so that it is drawn once, or else puts its own there.
    pub fn sharing(mut self, shared: &mut Option<Arc<File>>) -> Self {
        if let Some((own, _)) = &mut self.file {
            *own = Arc::clone(shared.get_or_insert_with(|| Arc::clone(own)));
        }
        self
    }

    /// Adds the `match` option to its example commands, for a channel where they need it to find the match.
    pub fn naming_match(mut self, id: MatchId) -> Self {
        let name = |span: &str| {
            let is_command =
                ["/fire", "/place", "/board", "/resign"].iter().any(|name| span.starts_with(name));
            if is_command { format!("{span} match:{id}") } else { span.to_owned() }
        };
        for line in &mut self.lines {
            line.text = line.text.split('`').map(name).collect::<Vec<_>>().join("`");
        }
        self
    }

    /// Lets these people's mentions notify them, if they take pings. No other mention ever does.
    pub fn ping(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }

    pub fn ping_role(self, pinged_role: Option<RoleId>) -> Self {
        Self { pinged_role, ..self }
    }

    /// Like [`Self::ping`], but for those who take challenges.
    pub fn challenging(self, user: Option<UserId>) -> Self {
        Self { is_a_challenge: true, ..self.ping(user) }
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.rows
                .push(CreateActionRow::Buttons(buttons.by_ref().take(limits::BUTTONS_PER_ROW).collect()));
        }
        self
    }

    /// Adds buttons of one match, with their usual labels.
    pub fn match_buttons(
        self,
        language: Language,
        id: MatchId,
        actions: impl IntoIterator<Item = MatchButton>,
    ) -> Self {
        self.buttons(actions.into_iter().map(|action| action.button(language, id)))
    }

    /// Adds the buttons in as few rows as hold them, of even length.
    pub fn even_buttons(self, buttons: Vec<CreateButton>) -> Self {
        let lengths: Vec<_> = even_parts(&buttons, limits::BUTTONS_PER_ROW).map(<[_]>::len).collect();
        let mut buttons = buttons.into_iter();
        lengths.into_iter().fold(self, |message, length| message.buttons(buttons.by_ref().take(length)))
    }

    /// Adds one menu. With no options it is disabled, and keeps its place.
    pub fn menu(mut self, custom_id: String, options: &[MenuOption], prompt: String) -> Self {
        let option = |option: &MenuOption| {
            CreateSelectMenuOption::new(&option.label, &option.value).default_selection(option.is_chosen)
        };
        let (mut options, is_empty): (Vec<_>, _) = (options.iter().map(option).collect(), options.is_empty());
        // Discord refuses a menu with no option.
        options.extend(is_empty.then(|| CreateSelectMenuOption::new("-", "-")));
        let menu = CreateSelectMenu::new(custom_id, CreateSelectMenuKind::String { options });
        self.rows.push(CreateActionRow::SelectMenu(menu.placeholder(prompt).disabled(is_empty)));
        self
    }

    /// Adds a menu whose options Discord supplies. It may be left empty.
    pub fn role_or_channel_menu(
        mut self,
        custom_id: String,
        kind: CreateSelectMenuKind,
        prompt: String,
    ) -> Self {
        self.rows.push(CreateActionRow::SelectMenu(
            CreateSelectMenu::new(custom_id, kind).placeholder(prompt).min_values(0),
        ));
        self
    }

    /// One menu, or several of even length if one cannot hold the options. `prompt` is given the
    /// labels of each one's first and last.
    pub fn menus(
        mut self,
        action: &ButtonAction,
        options: &[MenuOption],
        prompt: impl Fn(&str, &str) -> String,
    ) -> Self {
        let count = menus_for(options.len());
        for (index, part) in even_parts(options, limits::CHOICES).enumerate() {
            let custom_id = if count == 1 { action.to_string() } else { format!("{action}#{}", index + 1) };
            self = self.menu(custom_id, part, prompt(&part[0].label, &part[part.len() - 1].label));
        }
        self
    }

    /// Drops the pings of those who take none.
    pub fn payload(&self, preferences: impl Fn(UserId) -> Preferences) -> Payload {
        let is_willing = |user: &&UserId| {
            let Preferences { pings, challenges, .. } = preferences(**user);
            pings && (challenges || !self.is_a_challenge)
        };
        let attachment = |(file, alt_text): &(Arc<File>, String)| Attachment {
            id: "0",
            filename: file.name.clone(),
            description: alt_text.clone(),
        };
        Payload {
            content: self.content(),
            embeds: Vec::from_iter(
                (!self.embed.is_empty()).then(|| Embed { description: self.embed.join("\n") }),
            ),
            components: components(&self.rows),
            attachments: self.file.iter().map(attachment).collect(),
            allowed_mentions: AllowedMentions {
                parse: [],
                users: self.pings.iter().filter(is_willing).map(ToString::to_string).collect(),
                roles: self.pinged_role.iter().map(ToString::to_string).collect(),
            },
            file: self.file().cloned(),
        }
    }

    fn all_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().chain(&self.caption)
    }

    fn content(&self) -> String {
        let mut excess =
            self.all_lines().map(Line::length).sum::<usize>().saturating_sub(limits::CONTENT_CHARS + 1);
        let kept = self.all_lines().filter(|line| {
            let is_dropped = line.is_optional && excess > 0;
            excess = excess.saturating_sub(if is_dropped { line.length() } else { 0 });
            !is_dropped
        });
        kept.map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub is_chosen: bool,
}

/// Splits `items` evenly, into as few parts of at most `most` as hold them.
pub fn even_parts<T>(items: &[T], most: usize) -> impl Iterator<Item = &[T]> {
    let parts = items.len().div_ceil(most).max(1);
    items.chunks(items.len().div_ceil(parts).max(1))
}

/// How many menus it takes to hold this many options.
pub fn menus_for(options: usize) -> usize {
    options.div_ceil(limits::CHOICES)
}
