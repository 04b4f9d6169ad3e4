use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Ship;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Fire,
    Place,
    Shuffle,
    Ready,
    Board,
    Resign,
    Help,
}

/// The way a ship points from the cell named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

/// What a typed word can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Verb(Verb),
    Ship(Ship),
    Heading(Heading),
    /// Joins the ends of a range.
    To,
    /// Parts the items of a list.
    And,
    /// Means nothing, like "at".
    Filler,
}

impl Word {
    pub fn all() -> impl Iterator<Item = Self> {
        use Verb::{Board, Fire, Help, Place, Ready, Resign, Shuffle};
        let verbs = [Fire, Place, Shuffle, Ready, Board, Resign, Help].map(Self::Verb);
        let headings = [Heading::Right, Heading::Down, Heading::Left, Heading::Up].map(Self::Heading);
        let others = [Self::To, Self::And, Self::Filler];
        verbs.into_iter().chain(Ship::ALL.map(Self::Ship)).chain(headings).chain(others)
    }

    /// The spelling that every vocabulary understands.
    pub fn key(self) -> &'static str {
        match self {
            Self::Verb(Verb::Fire) => "fire",
            Self::Verb(Verb::Place) => "place",
            Self::Verb(Verb::Shuffle) => "shuffle",
            Self::Verb(Verb::Ready) => "ready",
            Self::Verb(Verb::Board) => "board",
            Self::Verb(Verb::Resign) => "resign",
            Self::Verb(Verb::Help) => "help",
            Self::Ship(ship) => ship.key(),
            Self::Heading(Heading::Right) => "right",
            Self::Heading(Heading::Down) => "down",
            Self::Heading(Heading::Left) => "left",
            Self::Heading(Heading::Up) => "up",
            Self::To => "to",
            Self::And => "and",
            Self::Filler => "filler",
        }
    }
}

/// The words that the notation understands, whatever their case or accents.
pub struct Vocabulary(BTreeMap<String, Word>);

impl Vocabulary {
    pub fn new(spellings: impl IntoIterator<Item = (String, Word)>) -> Self {
        let keys = Word::all().map(|word| (word.key().to_owned(), word));
        Self(spellings.into_iter().map(|(text, word)| (fold(&text), word)).chain(keys).collect())
    }

    pub(super) fn word(&self, folded: &str) -> Option<Word> {
        self.0.get(folded).copied()
    }

    pub(super) fn ships_beginning(&self, folded: &str) -> Vec<Ship> {
        let begins =
            |ship| self.0.iter().any(|(text, &word)| word == Word::Ship(ship) && text.starts_with(folded));
        Ship::ALL.into_iter().filter(|&ship| begins(ship)).collect()
    }
}

/// Lower case, without accents, and with full-width letters and digits made plain.
pub(super) fn fold(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
