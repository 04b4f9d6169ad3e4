//! People's names, made safe to show.

use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};

/// Discord's own limit on a display name.
const MAX_CHARS: usize = 32;
/// A name that is mostly punctuation is cut sooner, so that two fit beside two 26×26 grids.
const MAX_ESCAPED_CHARS: usize = 40;

/// A name for a label, where markdown is not drawn. Emoji go: they would eat the grid's share of
/// the message's budget, or pose as its marks. So do characters that steer the text around them.
pub fn plain(name: &str) -> String {
    let mut escaped = 0;
    let fits = |c: &char| {
        escaped += 1 + usize::from(c.is_ascii_punctuation());
        escaped <= MAX_ESCAPED_CHARS
    };
    let kept: String = name.chars().filter(|&c| is_kept(c)).take(MAX_CHARS).take_while(fits).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Makes a [`plain`] name draw as itself in a message, never as markdown, a mention or a link.
pub fn escape(name: &str) -> String {
    let mut text = String::new();
    for c in name.chars() {
        if c.is_ascii_punctuation() {
            text.push('\\');
        }
        text.push(c);
    }
    text
}

fn is_kept(c: char) -> bool {
    let steers = || matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format);
    c.is_ascii_graphic() || c.is_whitespace() || !(steers() || c.is_emoji_char_or_emoji_component())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped() {
        assert_eq!(escape("**<@1>** a.gg"), r"\*\*\<\@1\>\*\* a\.gg");
    }

    #[test]
    fn emoji_line_breaks_and_direction_marks_go_and_every_script_stays() {
        assert_eq!(plain("🚢 Iñaki\n\u{202e}海 🇪🇸 1️⃣"), "Iñaki 海 1");
        assert_eq!(plain(&"x".repeat(100)).len(), MAX_CHARS);
    }
}
