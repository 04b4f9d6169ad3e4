//! Every language's file against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, *};
use crate::game::notation::{Direction, Typed, Word};
use crate::game::{Class, Rules};

/// What a message needs, and the most characters that it can come to without its arguments.
#[derive(Default)]
struct Shape {
    needs: BTreeSet<String>,
    length: usize,
}

fn shape(pattern: &Pattern<&str>) -> Shape {
    let mut whole = Shape::default();
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { value } => {
                whole.length += value.chars().count();
                continue;
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        if let InlineExpression::VariableReference { id } | InlineExpression::MessageReference { id, .. } =
            inline
        {
            whole.needs.insert(id.name.to_owned());
        }
        let variants: Vec<_> = variants.iter().map(|variant| shape(&variant.value)).collect();
        whole.length += variants.iter().map(|variant| variant.length).max().unwrap_or(0);
        whole.needs.extend(variants.into_iter().flat_map(|variant| variant.needs));
    }
    whole
}

fn shapes(language: Language) -> BTreeMap<String, Shape> {
    let path = format!("{}/config/locales/{}/main.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
    let text = std::fs::read_to_string(path).unwrap();
    let entries = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| errors).unwrap().body;
    let of_message = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some((message.id.name.to_owned(), shape(message.value.as_ref().unwrap()))),
        _ => None,
    };
    entries.iter().filter_map(of_message).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let codes: Vec<_> = Language::all().iter().map(|language| language.code()).collect();
    assert!(["de", "en", "es", "eu", "fr"].iter().all(|code| codes.iter().any(|each| each == code)));
    let needs = |language| -> BTreeSet<_> {
        shapes(language).into_iter().map(|(key, shape)| (key, shape.needs)).collect()
    };
    let english = needs(Language::ENGLISH);
    for &language in Language::all() {
        let unlike: Vec<_> = needs(language).symmetric_difference(&english).cloned().collect();
        assert_eq!(unlike, [], "{}", language.code());
    }
}

/// Messages with grids are built and checked whole in `discord::ui::messages`.
#[test]
fn no_text_is_too_long_for_its_place_even_with_the_longest_arguments() {
    for &language in Language::all() {
        for (key, Shape { needs, length }) in shapes(language) {
            let is_name = |need: &&String| ["player", "opponent", "host", "guest"].contains(&need.as_str());
            let (names, numbers) = (needs.iter().filter(is_name).count(), needs.len());
            let in_a_label = length + 32 * names + 10 * (numbers - names);
            let (length, limit) = match key.split('-').next().unwrap() {
                "button" => (in_a_label, 80),
                "command" | "menu" | "thread" => (in_a_label, 100),
                _ => (length + 100 * needs.len(), 2000),
            };
            assert!(length <= limit, "{key} comes to {length} in {}", language.code());
        }
    }
}

#[test]
fn every_word_means_what_its_file_says_and_ships_and_directions_do_so_for_any_reader() {
    let read = |text: &str, reader: Language| Typed::read(text, reader.vocabulary()).unwrap();
    for &language in Language::all() {
        for (text, word) in language.spellings() {
            // A lone letter is short for different things in different languages.
            let is_for_all = text.len() > 1 && matches!(word, Word::Ship(_) | Word::Direction(_));
            let bare: String = unicode_normalization::UnicodeNormalization::nfd(text.as_str())
                .filter(|&c| !unicode_normalization::char::is_combining_mark(c))
                .collect();
            for &reader in Language::all().iter().filter(|&&reader| is_for_all || reader == language) {
                for typed in [&text, &bare, &text.to_uppercase().replace("SS", "ss"), &text.replace('-', " ")]
                {
                    let meant = read(&format!("{} A1", word.key()), Language::ENGLISH);
                    assert_eq!(read(&format!("{typed} A1"), reader), meant, "{typed}, for {}", reader.code());
                }
            }
        }
    }
}

#[test]
fn each_ship_and_direction_is_understood_as_it_is_shown() {
    for &language in Language::all() {
        for (ship, (key, heading)) in Class::ALL.into_iter().zip(
            [("example-across", Direction::Right), ("example-down", Direction::Down)].into_iter().cycle(),
        ) {
            let orders =
                |text: &str| Typed::read(text, language.vocabulary()).unwrap().orders(Rules::CLASSIC);
            let shown = format!("{} B2 {}", language.class(ship), say!(language, key));
            let plain = format!("{} B2 {}", ship.key(), Word::Direction(heading).key());
            assert_eq!(orders(&shown), Ok(orders(&plain).unwrap()), "{shown}");
        }
    }
}

#[test]
fn a_lone_letter_means_what_it_does_to_the_reader() {
    let orders = |text, reader| Typed::read(text, reader).unwrap().orders(Rules::CLASSIC).unwrap();
    let across = orders("cruiser B2 across", Language::ENGLISH.vocabulary());
    for (code, text) in
        [("fr", "croiseur B2 à l'horizontale"), ("es", "crucero B2 d"), ("eu", "crucero de B2 a B4")]
    {
        let reader = Language::all().iter().find(|language| language.code() == code).unwrap();
        assert_eq!(orders(text, reader.vocabulary()), across, "{text}");
    }
}

#[test]
fn a_discord_locale_finds_its_language_and_any_other_is_english() {
    let codes =
        ["es-419", "es-ES", "fr", "de", "en-GB", "ja", ""].map(|each| Language::of_locale(each).code());
    assert_eq!(codes, ["es", "es", "fr", "de", "en", "en", "en"]);
}
