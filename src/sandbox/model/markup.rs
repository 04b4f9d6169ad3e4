//! What a client makes of a message's text. Discord's API accepts these faults and reports nothing.

use std::sync::LazyLock;

use regex::Regex;

use super::Id;

/// Emoji and markup elements that a client draws before it drops the rest.
const BUDGET: usize = 199;

macro_rules! pattern {
    ($name:ident, $pattern:expr) => {
        static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).expect("a valid pattern"));
    };
}

pattern!(USER_MENTION, r"<@!?([0-9]+)>");
pattern!(CODE, r"(?s)```.*?```|`[^`]+`");
pattern!(
    ELEMENT,
    r"(?m)\\.|\p{Emoji_Presentation}|\x{FE0F}|<(?:[@#/:]|t:|a:)[^>]+>|\*\*.+?\*\*|__.+?__|~~.+?~~|\|\|.+?\|\||\*.+?\*|https?://\S+|^(?:-#|#{1,3}|>|-|[0-9]+\.) "
);
pattern!(FLAG, r"\p{Regional_Indicator}{2}");
pattern!(
    UNQUALIFIED,
    r"[\p{Extended_Pictographic}--\p{Emoji_Presentation}](?:[^\x{FE0F}]|$)|[^\x{FE0F}]\x{20E3}"
);

pub fn mentioned_users(content: &str) -> Vec<Id> {
    USER_MENTION.captures_iter(content).filter_map(|found| found[1].parse().ok()).collect()
}

pub fn mentions_everyone(content: &str) -> bool {
    content.contains("@everyone") || content.contains("@here")
}

pub fn faults(prose: &[&str]) -> Vec<String> {
    let whole = prose.join("\n");
    let drawn = CODE.replace_all(&whole, " ");
    let elements = CODE.find_iter(&whole).count() + count(&drawn);
    let faults = [
        (elements > BUDGET, format!("{elements} emoji and markup elements")),
        (FLAG.is_match(&drawn), "two regional letters side by side".to_owned()),
        (UNQUALIFIED.is_match(&drawn), "an emoji that is not fully qualified".to_owned()),
    ];
    faults.into_iter().filter(|(found, _)| *found).map(|(_, fault)| format!("{fault} in: {whole}")).collect()
}

fn count(text: &str) -> usize {
    let weigh = |element: &str| match element.chars().next() {
        Some('\\') => 0,
        Some('*' | '_' | '~' | '|') => 1 + count(element.trim_matches(['*', '_', '~', '|'])),
        _ => 1,
    };
    ELEMENT.find_iter(text).map(|element| weigh(element.as_str())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_faulty(text: &str) -> bool {
        !faults(&[text]).is_empty()
    }

    #[test]
    fn the_budget_counts_emoji_and_markup_together_but_not_inside_code() {
        assert!(!is_faulty(&"🟦".repeat(199)));
        assert!(is_faulty(&"🟦".repeat(200)));
        assert!(is_faulty(&format!("{} **1️⃣** <@1>", "🟦".repeat(197))));
        assert!(!is_faulty(&format!("```{}```", "🟦".repeat(400))));
    }

    #[test]
    fn flags_and_bare_symbols_are_faults() {
        assert!(is_faulty("🇨🇩") && !is_faulty("🇨\n🇩"));
        assert!(is_faulty("\u{2694} on") && !is_faulty("\u{2694}\u{fe0f} on"));
        assert!(is_faulty("1\u{20e3}"));
    }
}
