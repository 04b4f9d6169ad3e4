use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Class;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Fire,
    Place,
    Shuffle,
    Ready,
    Board,
    Resign,
    Help,
    Hint,
    Rematch,
    Pause,
    Stop,
}

/// The way a ship points from the cell named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

/// What a typed word can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Verb(Verb),
    Ship(Class),
    Direction(Direction),
    /// Joins the ends of a range.
    To,
    /// Separates the items of a list.
    And,
    /// "Row" or "column".
    Axis,
    /// Means nothing, like "at".
    Filler,
}

impl Word {
    pub fn all() -> impl Iterator<Item = Self> {
        use Verb::{Board, Fire, Help, Hint, Pause, Place, Ready, Rematch, Resign, Shuffle, Stop};
        let verbs =
            [Fire, Place, Shuffle, Ready, Board, Resign, Help, Hint, Rematch, Pause, Stop].map(Self::Verb);
        let directions =
            [Direction::Right, Direction::Down, Direction::Left, Direction::Up].map(Self::Direction);
        let others = [Self::To, Self::And, Self::Axis, Self::Filler];
        verbs.into_iter().chain(Class::ALL.map(Self::Ship)).chain(directions).chain(others)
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
            Self::Verb(Verb::Hint) => "hint",
            Self::Verb(Verb::Rematch) => "rematch",
            Self::Verb(Verb::Pause) => "pause",
            Self::Verb(Verb::Stop) => "stop",
            Self::Ship(ship) => ship.key(),
            Self::Direction(Direction::Right) => "right",
            Self::Direction(Direction::Down) => "down",
            Self::Direction(Direction::Left) => "left",
            Self::Direction(Direction::Up) => "up",
            Self::To => "to",
            Self::And => "and",
            Self::Axis => "axis",
            Self::Filler => "filler",
        }
    }
}

/// Hasbro's name for the Destroyer. It counts only whole, as `p` begins the Carrier's name in two languages.
const PATROL_BOAT: [&str; 2] = ["patrol", "patrolboat"];

type Words = BTreeMap<String, Word>;

/// The words that the notation understands, whatever their case, accents or hyphens.
///
/// Languages disagree: `de` begins the Destroyer in English, and is "from" in Spanish. So the
/// reader's own words are tried first, then the usual ones, and only then those of every language.
pub struct Vocabulary {
    own: Words,
    usual: Words,
    others: Words,
    numbers: BTreeMap<String, u8>,
}

impl Vocabulary {
    /// Each of `numbers` counts from one.
    pub fn new(
        own: &[(String, Word)],
        usual: &[(String, Word)],
        others: &[(String, Word)],
        numbers: &[String],
    ) -> Self {
        let folded = |spellings: &[(String, Word)]| -> Words {
            spellings.iter().map(|(text, word)| (fold(text).replace('-', ""), *word)).collect()
        };
        let mut usual = folded(usual);
        usual.extend(Word::all().map(|word| (word.key().to_owned(), word)));
        let numbers = numbers.iter().flat_map(|list| list.split_whitespace().map(fold).zip(1..)).collect();
        Self { own: folded(own), usual, others: folded(others), numbers }
    }

    /// The number that a word is, unless it has another meaning.
    pub(super) fn number(&self, folded: &str) -> Option<u8> {
        self.numbers.get(folded).copied().filter(|_| self.meanings(folded).is_empty())
    }

    /// The one word that it is, or else each ship whose name it begins.
    pub(super) fn meanings(&self, folded: &str) -> Vec<Word> {
        let whole = |words: &Words| words.get(folded).map(|&word| vec![word]);
        let begun = |words: &Words| {
            let begins =
                |ship: &Word| words.iter().any(|(text, word)| word == ship && text.starts_with(folded));
            Some(Class::ALL.into_iter().map(Word::Ship).filter(begins).collect::<Vec<_>>())
                .filter(|ships| !ships.is_empty())
        };
        if PATROL_BOAT.contains(&folded) {
            return vec![Word::Ship(Class::Destroyer)];
        }
        let Self { own, usual, others, .. } = self;
        let found = whole(own).or_else(|| whole(usual)).or_else(|| begun(own)).or_else(|| begun(usual));
        found.or_else(|| whole(others)).or_else(|| begun(others)).unwrap_or_default()
    }

    /// Whether two pieces are one word, as in `porte-avions`.
    pub(super) fn joins(&self, one: &str, other: &str) -> bool {
        // A lone letter is a row, and a short word could be two that happen to meet.
        let joined = format!("{one}{other}");
        other.len() > 2 && (self.others.contains_key(&joined) || PATROL_BOAT.contains(&joined.as_str()))
    }
}

/// Lower case, without accents, and with full-width letters and digits made plain.
pub(super) fn fold(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
