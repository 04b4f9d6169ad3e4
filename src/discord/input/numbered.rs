//! A match's number among what was typed.

use crate::matches::MatchId;

/// Splits it off either end, as in `#12 B7`.
pub fn numbered(text: &str) -> (Option<MatchId>, &str) {
    let leading = || {
        let (number, rest) = text.strip_prefix('#')?.split_once(char::is_whitespace)?;
        Some((Some(MatchId(number.parse().ok()?)), rest))
    };
    leading().unwrap_or_else(|| numbered_last(text))
}

/// Splits it off the end, as in `B7 #12`.
pub fn numbered_last(text: &str) -> (Option<MatchId>, &str) {
    let split = || {
        let (rest, number) = text.rsplit_once('#')?;
        let last_word = rest.split(|c: char| !c.is_alphanumeric()).rfind(|word| !word.is_empty())?;
        // `B #7` is a cell.
        let is_a_row = last_word.chars().count() == 1 && last_word.starts_with(char::is_alphabetic);
        (!is_a_row).then_some((Some(MatchId(number.trim().parse().ok()?)), rest))
    };
    split().unwrap_or((None, text))
}
