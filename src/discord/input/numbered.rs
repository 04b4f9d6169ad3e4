use crate::matches::MatchId;

/// Splits a match's number from what was typed, as in `#12 B7` or `B7 #12`.
pub fn numbered(text: &str) -> (Option<MatchId>, &str) {
    let leading = || text.strip_prefix('#')?.split_once(|c: char| c.is_whitespace() || c == ':');
    let trailing = || {
        let (rest, number) = text.rsplit_once('#')?;
        // `B #7` is a cell.
        let last_word = rest.split(|c: char| !c.is_alphanumeric()).rfind(|word| !word.is_empty())?;
        (last_word.len() > 1 || last_word.starts_with(|c: char| c.is_ascii_digit())).then_some((number, rest))
    };
    let found =
        leading().or_else(trailing).and_then(|(number, rest)| Some((number.trim().parse().ok()?, rest)));
    found.map_or((None, text), |(number, rest)| (Some(MatchId(number)), rest))
}
