//! Everything that players read, from the Fluent files in `config/locales`.

#[cfg(test)]
mod locale_tests;
mod names;
#[cfg(test)]
mod notation_tests;

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

pub use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, langid};
pub use names::{escape, isolate, plain, told_apart};

use crate::game::notation::{Vocabulary, Word};
use crate::game::{Class, Coord, Preset, Ship};

fluent_templates::static_loader! {
    static LOCALES = {
        locales: "./config/locales",
        fallback_language: "en",
        // Isolation marks would break mentions and timestamps.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// `say!(language, "key", name = value, other)`. As in a struct, `other` is short for `other = other`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.format($key, [$((
            stringify!($name),
            $crate::text::Argument::value($crate::text::say!(@value $name $($value)?), $language),
        )),*])
    };
}
pub(crate) use say;

/// What [`say!`] takes as an argument: text, a number, or a thing that has one way to be written.
pub trait Argument<'a> {
    fn value(self, language: Language) -> FluentValue<'a>;
}

/// Implements [`Argument`] for each type, by a function of the value and the language.
macro_rules! arguments {
    ($($kind:ty => $write:expr,)*) => {$(
        impl<'a> $crate::text::Argument<'a> for $kind {
            fn value(self, language: Language) -> $crate::text::FluentValue<'a> {
                let write: fn(Language, Self) -> String = $write;
                write(language, self).into()
            }
        }
    )*};
}
pub(crate) use arguments;

macro_rules! plain_arguments {
    ($($kind:ty),*) => {$(
        impl<'a> Argument<'a> for $kind {
            fn value(self, _: Language) -> FluentValue<'a> {
                self.into()
            }
        }
    )*};
}
plain_arguments!(&'a str, &'a String, String, u8, u16, u32, u64, usize, i16, i64);

arguments! {
    Ship => Language::ship,
    Class => Language::class,
    Preset => Language::preset,
    Coord => |_, cell| cell.to_string(),
}

/// A language, stored as its code. One that this release lacks is read as English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static LanguageIdentifier);

impl Language {
    pub const ENGLISH: Self = Self(&langid!("en"));

    /// One for each folder of `config/locales`, in the order of their codes.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let mut all: Vec<_> = LOCALES.locales().map(Language).collect();
            all.sort_by_key(|language| language.code());
            all
        });
        &ALL
    }

    pub fn code(self) -> String {
        self.0.to_string()
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().iter().copied().find(|language| language.code() == code)
    }

    /// Each Discord locale that has a language here.
    pub fn locales() -> &'static [(String, Self)] {
        static SERVED: LazyLock<Vec<(String, Language)>> = LazyLock::new(|| {
            let served_by = |&language: &Language| {
                let list = say!(language, "language-locales");
                list.split_whitespace().map(|locale| (locale.to_owned(), language)).collect::<Vec<_>>()
            };
            Language::all().iter().flat_map(served_by).collect()
        });
        &SERVED
    }

    pub fn of_locale(locale: &str) -> Self {
        Self::locales()
            .iter()
            .find(|(each, _)| each == locale)
            .map_or(Self::ENGLISH, |&(_, language)| language)
    }

    pub fn format<const N: usize>(
        self,
        key: &str,
        arguments: [(&'static str, FluentValue<'_>); N],
    ) -> String {
        let arguments = HashMap::from(arguments);
        let in_language = |language: Self| LOCALES.lookup_single_language(language.0, key, Some(&arguments));
        in_language(self).unwrap_or_else(|_| {
            debug_assert!(false, "the text {key} is missing from {}, or lacks an argument", self.0);
            tracing::error!(key, language = self.code(), "a text is missing or lacks an argument");
            in_language(Self::ENGLISH).unwrap_or_else(|_| key.to_owned())
        })
    }

    /// The words of every language, so that anyone may type in any. Where two disagree, this one's count.
    pub fn vocabulary(self) -> &'static Vocabulary {
        static VOCABULARIES: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| {
            let every: Vec<_> = Language::all().iter().flat_map(|language| language.spellings()).collect();
            let usual = Language::ENGLISH.spellings();
            let numbers: Vec<_> =
                Language::all().iter().map(|language| say!(language, "words-numbers")).collect();
            Language::all()
                .iter()
                .map(|own| Vocabulary::new(&own.spellings(), &usual, &every, &numbers))
                .collect()
        });
        &VOCABULARIES[Self::all().iter().position(|&each| each == self).unwrap_or(0)]
    }

    fn spellings(self) -> Vec<(String, Word)> {
        let of_word = |word: Word| {
            let list = say!(self, &format!("words-{}", word.key()));
            list.split_whitespace().map(|text| (text.to_owned(), word)).collect::<Vec<_>>()
        };
        Word::all().flat_map(of_word).collect()
    }

    pub fn ship(self, ship: Ship) -> String {
        self.class(ship.class)
    }

    pub fn class(self, class: Class) -> String {
        say!(self, &format!("ship-{}", class.key()))
    }

    pub fn preset(self, preset: Preset) -> String {
        say!(self, &format!("preset-{}", preset.key()))
    }

    /// A duration in the largest unit that holds it exactly, such as "10 minutes".
    pub fn duration(self, span: Duration) -> String {
        match span.as_secs() {
            seconds if seconds % 3600 == 0 => say!(self, "hours", count = seconds / 3600),
            seconds if seconds % 60 == 0 => say!(self, "minutes", count = seconds / 60),
            seconds => say!(self, "seconds", count = seconds),
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

impl<'de> serde::Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from_code(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}

/// The usual vocabulary, for what the bot wrote itself, such as the short form in a button's id.
pub fn vocabulary() -> &'static Vocabulary {
    Language::ENGLISH.vocabulary()
}
