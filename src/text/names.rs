//! People's names, made safe to show.

use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::char::is_combining_mark;
use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};

/// Discord's own limit on a display name.
const MAX_CHARS: usize = 32;
/// A name that is mostly punctuation is cut sooner, so that two fit beside two 26×26 grids.
const MAX_ESCAPED_CHARS: usize = 40;
/// The most marks on one letter that any script needs.
const MAX_MARKS: usize = 5;
/// Letters and signs that draw nothing: the Hangul fillers, the empty Braille cell and a note with no head.
const BLANKS: [char; 6] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}', '\u{2800}', '\u{1d159}'];

/// A name for a label, where markdown is not drawn. Emoji go: they would eat the grid's share of
/// the message's budget, or pose as its marks. So do characters that steer the text around them.
pub fn plain(name: &str) -> String {
    // Two of its characters may go to isolating it.
    let mut escaped = if name.chars().any(is_right_to_left) { 2 } else { 0 };
    let fits = |c: &char| {
        escaped += 1 + usize::from(c.is_ascii_punctuation());
        escaped <= MAX_ESCAPED_CHARS
    };
    let (mut marks, mut is_after_a_letter) = (0, false);
    // A mark is drawn on the letter before it, and a stack of them over the lines around.
    let has_a_letter = |&c: &char| {
        let is_mark = is_combining_mark(c);
        (marks, is_after_a_letter) =
            if is_mark { (marks + 1, is_after_a_letter) } else { (0, !c.is_whitespace()) };
        !is_mark || is_after_a_letter && marks <= MAX_MARKS
    };
    let drawn = name.chars().map(|c| if BLANKS.contains(&c) { ' ' } else { c }).filter(|&c| is_kept(c));
    let kept: String = drawn.filter(has_a_letter).take(MAX_CHARS).take_while(fits).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Keeps a [`plain`] name that runs from right to left from turning the text around it.
pub fn isolate(name: String) -> String {
    if name.chars().any(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

fn is_right_to_left(c: char) -> bool {
    !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN)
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

/// The names of these people, given by id. Where two look alike, each ends in the last digits of its owner's id.
pub fn told_apart(people: &[(u64, &str)]) -> Vec<String> {
    let stems: Vec<_> = people.iter().map(|(_, name)| untagged(name)).collect();
    let looks: Vec<_> = stems.iter().map(|stem| stem.to_lowercase()).collect();
    let tell = |(index, &(id, name)): (usize, &(u64, &str))| {
        let alike = people.iter().zip(&looks).filter(|&(other, look)| other.0 != id && *look == looks[index]);
        let shared =
            |other: u64| (4..19).take_while(|&digits| other.abs_diff(id) % 10_u64.pow(digits) == 0).count();
        let Some(digits) = alike.map(|(other, _)| 4 + shared(other.0)).max() else { return name.to_owned() };
        let (id, mut stem) = (format!("{id:0digits$}"), stems[index].clone());
        let tag = format!("#{}", &id[id.len() - digits..]);
        // A name that is too long loses its end, and never its tag.
        while !plain(&format!("{stem}{tag}")).ends_with(&tag) && stem.pop().is_some() {}
        stem + &tag
    };
    people.iter().enumerate().map(tell).collect()
}

/// The plain name, less anything that looks like the tag of [`told_apart`].
fn untagged(name: &str) -> String {
    let name = plain(name);
    let is_a_tag = |digits: &str| digits.len() >= 4 && digits.bytes().all(|byte| byte.is_ascii_digit());
    name.rsplit_once('#').filter(|(_, digits)| is_a_tag(digits)).map_or(&*name, |(stem, _)| stem).to_owned()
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
        for name in ["हिन्दी", "မြန်မာ", "ที่นี่", "שָׁלוֹם"] {
            assert_eq!(plain(name), name);
        }
    }

    #[test]
    fn only_names_that_look_alike_get_a_tag_which_no_one_can_copy_or_push_out_of_sight() {
        let people = [
            (10_001, "Ane"),
            (20_002, "ane 🚢"),
            (30_003, "Ane#0001"),
            (7, "Ben"),
            (7, "Ben"),
            (8, "Cy#1234"),
        ];
        assert_eq!(told_apart(&people), ["Ane#0001", "ane#0002", "Ane#0003", "Ben", "Ben", "Cy#1234"]);
        assert_eq!(told_apart(&[(110_001, "Bo"), (220_001, "Bo")]), ["Bo#10001", "Bo#20001"]);
        let long = "*".repeat(32);
        assert!(plain(&told_apart(&[(1, &long), (2, &long)])[1]).ends_with("*#0002"));
    }

    #[test]
    fn marks_stay_on_the_names_own_letters() {
        let stacked = |marks| format!("a{}", "\u{30d}".repeat(marks));
        assert_eq!(plain(&format!("\u{301}{}", stacked(30))), stacked(MAX_MARKS));
    }
}
