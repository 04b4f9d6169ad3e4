//! Everything that players read, from the Fluent files in `config/locales`.

mod names;

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

pub use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, langid};
pub use names::{escape, plain};

use crate::game::Ship;
use crate::game::notation::{Vocabulary, Word};

fluent_templates::static_loader! {
    static LOCALES = {
        locales: "./config/locales",
        fallback_language: "en",
        // Isolation marks would break mentions and timestamps.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// `say!(language, "key", name = value, …)`
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($key, [$((stringify!($name), $crate::text::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

#[derive(Clone, Copy)]
pub struct Language(&'static LanguageIdentifier);

impl Language {
    pub const ENGLISH: Self = Self(&langid!("en"));

    pub fn format<const N: usize>(
        self,
        key: &str,
        arguments: [(&'static str, FluentValue<'_>); N],
    ) -> String {
        let arguments: HashMap<_, _> = arguments.map(|(name, value)| (Cow::Borrowed(name), value)).into();
        LOCALES.try_lookup_with_args(self.0, key, &arguments).unwrap_or_else(|| {
            debug_assert!(false, "the text {key} is missing or lacks an argument");
            tracing::error!(key, "a text is missing or lacks an argument");
            key.to_owned()
        })
    }

    pub fn ship(self, ship: Ship) -> String {
        say!(self, &format!("ship-{}", ship.key()))
    }

    /// In the largest unit that holds it exactly, such as "10 minutes".
    pub fn duration(self, span: Duration) -> String {
        match span.as_secs() {
            seconds if seconds % 3600 == 0 => say!(self, "hours", count = seconds / 3600),
            seconds if seconds % 60 == 0 => say!(self, "minutes", count = seconds / 60),
            seconds => say!(self, "seconds", count = seconds),
        }
    }
}

/// The words of every language together, so that anyone may type in any of them.
pub fn vocabulary() -> &'static Vocabulary {
    static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
        let mut spellings = Vec::new();
        for language in LOCALES.locales().map(Language) {
            for word in Word::all() {
                let list = say!(language, &format!("words-{}", word.key()));
                spellings.extend(list.split_whitespace().map(|text| (text.to_owned(), word)));
            }
        }
        Vocabulary::new(spellings)
    });
    &VOCABULARY
}

#[cfg(test)]
mod notation_tests;
