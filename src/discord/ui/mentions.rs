use serde::Deserialize;
use serenity::all::CommandOptionType;

use super::limits::CONTENT_CHARS;

/// The commands, as Discord answered their registration.
#[derive(Default, Deserialize)]
pub struct CommandMentions(Vec<Registered>);

#[derive(Deserialize)]
struct Registered {
    id: String,
    name: String,
    #[serde(default)]
    options: Vec<RegisteredOption>,
}

#[derive(Deserialize)]
struct RegisteredOption {
    #[serde(rename = "type")]
    kind: CommandOptionType,
    name: String,
}

impl Registered {
    /// What can be run: its subcommands if it has any, or else itself.
    fn names(&self) -> Vec<String> {
        let subcommands = self.options.iter().filter(|option| option.kind == CommandOptionType::SubCommand);
        let names: Vec<_> = subcommands.map(|option| format!("{} {}", self.name, option.name)).collect();
        if names.is_empty() { vec![self.name.clone()] } else { names }
    }
}

impl CommandMentions {
    /// Turns each code span that is a bare command into a mention, which puts it in the message box when tapped.
    /// A mention cannot carry options, so an example stays as it is. `None` if there is nothing to change, or no room.
    pub fn link(&self, content: &str) -> Option<String> {
        if !content.contains("`/") {
            return None;
        }
        let mention = |text: String, command: &Registered| {
            let link = |text: String, name| {
                text.replace(&format!("`/{name}`"), &format!("</{name}:{}>", command.id))
            };
            command.names().into_iter().fold(text, link)
        };
        Some(self.0.iter().fold(content.to_owned(), mention))
            .filter(|text| text.chars().count() <= CONTENT_CHARS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::escape;

    #[test]
    fn only_a_bare_command_of_the_bots_own_is_linked_and_only_if_it_fits() {
        let commands =
            CommandMentions(vec![Registered { id: "12".into(), name: "fire".into(), options: Vec::new() }]);
        let name = escape("`/fire`");
        assert_eq!(
            commands.link(&format!("{name}: `/fire` or `/fire B7`")).unwrap(),
            format!("{name}: </fire:12> or `/fire B7`")
        );
        let after = |length| commands.link(&format!("{}`/fire`", "x".repeat(length)));
        assert!(after(CONTENT_CHARS - 10).is_some() && after(CONTENT_CHARS - 9).is_none());
    }
}
