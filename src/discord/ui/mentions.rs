use serde::Deserialize;

use super::limits::CONTENT_CHARS;

/// The commands, as Discord answered their registration.
#[derive(Default, Deserialize)]
pub struct CommandMentions(Vec<Registered>);

#[derive(Deserialize)]
struct Registered {
    id: String,
    name: String,
}

impl CommandMentions {
    /// Turns each code span that is a bare command into a mention, which puts it in the message box when tapped.
    /// A mention cannot carry options, so an example stays as it is. `None` if there is nothing to change, or no room.
    pub fn link(&self, content: &str) -> Option<String> {
        if !content.contains("`/") {
            return None;
        }
        let mention = |text: String, Registered { id, name }: &Registered| {
            text.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"))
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
        let commands = CommandMentions(vec![Registered { id: "12".into(), name: "fire".into() }]);
        let name = escape("`/fire`");
        assert_eq!(
            commands.link(&format!("{name}: `/fire` or `/fire B7`")).unwrap(),
            format!("{name}: </fire:12> or `/fire B7`")
        );
        let after = |length| commands.link(&format!("{}`/fire`", "x".repeat(length)));
        assert!(after(CONTENT_CHARS - 10).is_some() && after(CONTENT_CHARS - 9).is_none());
    }
}
