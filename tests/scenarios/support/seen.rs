use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Deref;
use std::sync::LazyLock;

use battleship_bot::testing::Message;
use regex::Regex;
use serde_json::Value;

use super::Player;

/// A message, as it stood when a test looked.
#[derive(Clone, Debug)]
pub struct Seen(pub Message);

pub struct Choice {
    pub label: String,
    pub custom_id: String,
    pub value: Option<String>,
}

impl Deref for Seen {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.0
    }
}

impl Seen {
    pub fn is_ephemeral(&self) -> bool {
        self.only_for.is_some()
    }

    /// Its content, and then its embed.
    pub fn text(&self) -> String {
        self.prose().join("\n")
    }

    /// What it says between its grid, in whichever style, and its buttons.
    pub fn below_the_grid(&self) -> String {
        if !self.attachments.is_empty() {
            return self.prose()[1..].join("\n").replace("**", "");
        }
        let is_of_the_grid =
            |line: &&str| line.starts_with(|first| ('🇦'..='🇿').contains(&first)) || *line == "```";
        let mut lines: Vec<_> = self.content.lines().rev().take_while(|line| !is_of_the_grid(line)).collect();
        assert!(lines.len() < self.content.lines().count(), "no grid in:\n{}", self.content);
        lines.reverse();
        lines.join("\n").replace("**", "")
    }

    /// Whether it says `words`, bold marks and the kind of space aside. A command's mention reads as its code span.
    pub fn has(&self, words: &str) -> bool {
        unlinked(&self.text()).replace("**", "").replace('\u{a0}', " ").contains(words)
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.has(words), "expected {words:?} in:\n{}", self.text());
        self
    }

    /// It is for the asker alone, it gives the reason, and it notifies no one.
    #[track_caller]
    pub fn refuses(&self, words: &str) -> &Self {
        assert!(self.is_ephemeral(), "a refusal was public:\n{}", self.content);
        self.says(words).pings(&[])
    }

    #[track_caller]
    pub fn pings(&self, players: &[&Player]) -> &Self {
        assert_eq!(
            self.pinged,
            players.iter().map(|player| player.id()).collect::<Vec<_>>(),
            "pings of:\n{}",
            self.content
        );
        self
    }

    /// Checks the list under a fleet panel's grid.
    #[track_caller]
    pub fn lists(&self, ships: &[&str]) -> &Self {
        let listed: Vec<_> = self
            .content
            .lines()
            .filter_map(|line| line.strip_prefix("-# "))
            .flat_map(|line| line.split(" · "))
            .collect();
        assert!(ships.iter().all(|ship| listed.contains(ship)), "expected {ships:?} in:\n{}", self.content);
        self
    }

    /// Checks the alt text of its picture.
    #[track_caller]
    pub fn pictures(&self, words: &str) -> &Self {
        let [picture] = &self.attachments[..] else { panic!("expected one picture with:\n{}", self.content) };
        assert!(picture.bytes.starts_with(b"\x89PNG"));
        assert!(picture.description.contains(words), "expected {words:?} in:\n{}", picture.description);
        self
    }

    /// It ends with both fleets, of which one Carrier is whole and the other in the state given.
    #[track_caller]
    pub fn reveals(&self, carrier: &str) -> &Self {
        self.pictures("Carrier A1 to A5.").pictures(&format!("Carrier A1 to A5, {carrier}."))
    }

    pub fn has_grid(&self) -> bool {
        self.content.contains('⬛')
    }

    pub fn is_console(&self) -> bool {
        self.components.len() > 2 && self.content.contains("Your shots")
    }

    /// The labels of its buttons and the prompts of its menus.
    pub fn labels(&self) -> Vec<&str> {
        self.controls().map(label).collect()
    }

    /// Its buttons and the options of its menus, but for those that are disabled.
    pub fn choices(&self) -> Vec<Choice> {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let of_control = |control: &Value| {
            let options = control["options"].as_array().map_or(std::slice::from_ref(control), Vec::as_slice);
            let choice = |option: &Value| Choice {
                label: text(&option["label"]).unwrap(),
                custom_id: text(&control["custom_id"]).unwrap(),
                value: text(&option["value"]),
            };
            options.iter().map(choice).collect::<Vec<_>>()
        };
        self.controls().filter(|control| control["disabled"] != true).flat_map(of_control).collect()
    }

    /// The labels of its choices, parted by spaces.
    pub fn offers(&self) -> String {
        self.choices().into_iter().map(|choice| choice.label).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Value {
        let found = self.controls().find(|control| label(control).starts_with(name));
        found.unwrap_or_else(|| panic!("no {name:?} among {:?} on:\n{}", self.labels(), self.content))
    }

    /// As a reader would describe it, for snapshots.
    pub fn transcript(&self) -> String {
        let mut text = String::from(if self.is_from_bot() { "[bot" } else { "[person" });
        if self.is_ephemeral() {
            text.push_str(", ephemeral");
        }
        if !self.pinged.is_empty() {
            write!(text, ", pings {}", self.pinged.len()).unwrap();
        }
        writeln!(text, "]\n{}", without_ids(&self.content)).unwrap();
        for picture in &self.attachments {
            writeln!(text, "[picture: {}]", picture.description).unwrap();
        }
        for embed in &self.prose()[1..] {
            writeln!(text, "{}", without_ids(embed)).unwrap();
        }
        if !self.components.is_empty() {
            writeln!(text, "({})", self.labels().join(") (")).unwrap();
        }
        text
    }
}

fn label(control: &Value) -> &str {
    control["label"].as_str().or(control["placeholder"].as_str()).unwrap()
}

fn unlinked(text: &str) -> Cow<'_, str> {
    static COMMAND: LazyLock<Regex> = LazyLock::new(|| Regex::new("<(/[a-z ]+):[0-9]+>").unwrap());
    COMMAND.replace_all(text, "`$1`")
}

/// Blanks the times, which differ from run to run, and shortens the stand-in's fixed ids.
pub fn without_ids(text: &str) -> String {
    static TIME: LazyLock<Regex> = LazyLock::new(|| Regex::new("<t:[0-9]+:R>").unwrap());
    TIME.replace_all(&unlinked(text), "<time>").replace("9000000000000000", "")
}
