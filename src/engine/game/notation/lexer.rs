use std::fmt;

use super::vocabulary::fold;
use super::{Vocabulary, Word};
use crate::game::{Class, Coord, Size};

const SPELLING_ALPHABET: [&str; 29] = [
    "alfa", "alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet",
    "juliett", "kilo", "lima", "mike", "november", "oscar", "papa", "quebec", "romeo", "sierra", "tango",
    "uniform", "victor", "whiskey", "whisky", "xray", "yankee", "zulu",
];

/// A letter and a number, which may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    row: u8,
    number: u8,
}

impl Cell {
    pub(super) fn on(self, size: Size) -> Option<Coord> {
        Some(Coord::new(self.row, self.number.checked_sub(1)?)).filter(|&cell| size.contains(cell))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Cell(Cell),
    Word(Word),
    /// The beginning of two ships' names.
    Either(Class, Class),
    Dash,
    Comma,
    NotLatin,
    Unknown,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => write!(f, "{}{}", Coord::new(cell.row, 0).letter(), cell.number),
            Self::Word(Word::Ship(ship)) => f.write_str(&ship.key()[..3]),
            Self::Word(word) => f.write_str(word.key()),
            Self::Either(..) | Self::NotLatin | Self::Unknown => f.write_str("xx"),
            Self::Dash => f.write_str("-"),
            Self::Comma => f.write_str(","),
        }
    }
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Letters(&'a str),
    Number(u8),
    Dash,
    Comma,
}

pub(super) fn tokens(text: &str, vocabulary: &Vocabulary) -> Vec<Token> {
    let folded = fold(text);
    let mut tokens = Vec::new();
    for line in folded.trim_start_matches([' ', '`', '/']).lines() {
        let pieces = with_cells_spelt_out(pieces(without_list_marker(line)), vocabulary);
        if !pieces.is_empty() && !tokens.is_empty() {
            tokens.push(Token::Comma);
        }
        // `A1-5A` is a whole range, so a number borrows a letter only in a line that cannot be read otherwise.
        let plain = line_tokens(&pieces, vocabulary);
        let is_read = !plain.contains(&Token::Unknown);
        tokens.extend(if is_read {
            plain
        } else {
            line_tokens(&with_ranges_spelt_out(pieces, vocabulary), vocabulary)
        });
    }
    tokens
}

fn line_tokens(pieces: &[Piece<'_>], vocabulary: &Vocabulary) -> Vec<Token> {
    use Piece::{Comma, Dash, Letters, Number};

    let mut tokens = Vec::new();
    let mut rest = pieces;
    loop {
        let (token, tail) = match rest {
            [] => break,
            [Letters(letter), Number(number), tail @ ..]
            | [Letters(letter), Dash | Comma, Number(number), tail @ ..]
            | [Number(number), Letters(letter), tail @ ..]
            | [Number(number), Dash | Comma, Letters(letter), tail @ ..]
                if letter.len() == 1 =>
            {
                (Token::Cell(Cell { row: letter.as_bytes()[0] - b'a', number: *number }), tail)
            }
            [Letters(letter), Number(_), tail @ ..] | [Number(_), Letters(letter), tail @ ..]
                if letter.chars().count() == 1 && letter.chars().all(char::is_alphabetic) =>
            {
                (Token::NotLatin, tail)
            }
            [Letters(one), Dash, Letters(other), tail @ ..] | [Letters(one), Letters(other), tail @ ..]
                if vocabulary.joins(one, other) =>
            {
                (word_token(&format!("{one}{other}"), vocabulary), tail)
            }
            [Letters(word), tail @ ..] => (word_token(word, vocabulary), tail),
            [Number(_), tail @ ..] => (Token::Unknown, tail),
            [Dash, tail @ ..] => (Token::Dash, tail),
            [Comma, tail @ ..] => (Token::Comma, tail),
        };
        if !matches!(token, Token::Word(Word::Filler | Word::Axis)) {
            tokens.push(token);
        }
        rest = tail;
    }
    tokens
}

/// Rewrites the longer ways to name a cell as a letter and a number: `row B column 9`, `bravo 7` and `B seven`.
fn with_cells_spelt_out<'a>(mut pieces: Vec<Piece<'a>>, vocabulary: &Vocabulary) -> Vec<Piece<'a>> {
    use Piece::{Letters, Number};

    pieces.retain(|piece| !matches!(piece, Letters(word) if vocabulary.meanings(word) == [Word::Axis]));
    for index in 0..pieces.len() {
        let [Letters(word), next, ..] = pieces[index..] else { continue };
        let letter = if SPELLING_ALPHABET.contains(&word) { &word[..1] } else { word };
        let number = match next {
            Number(number) => Some(number),
            Letters(word) => vocabulary.number(word),
            _ => None,
        };
        if let Some(number) = number.filter(|_| letter.len() == 1) {
            (pieces[index], pieces[index + 1]) = (Letters(letter), Number(number));
        }
    }
    pieces
}

/// Rewrites `D2-5` as `D2-D5`.
fn with_ranges_spelt_out<'a>(mut pieces: Vec<Piece<'a>>, vocabulary: &Vocabulary) -> Vec<Piece<'a>> {
    use Piece::{Dash, Letters, Number};

    for index in (0..pieces.len()).rev() {
        let [Letters(row), Number(_), between, Number(_), ..] = pieces[index..] else { continue };
        let is_to = |word: &str| word.len() > 1 && vocabulary.meanings(word) == [Word::To];
        if row.len() == 1 && (matches!(between, Dash) || matches!(between, Letters(word) if is_to(word))) {
            pieces.insert(index + 3, Letters(row));
        }
    }
    pieces
}

fn word_token(word: &str, vocabulary: &Vocabulary) -> Token {
    match vocabulary.meanings(word)[..] {
        [Word::To] => Token::Dash,
        [Word::And] => Token::Comma,
        [word] => Token::Word(word),
        [Word::Ship(one), Word::Ship(other), ..] => Token::Either(one, other),
        _ => Token::Unknown,
    }
}

/// Drops the `1.`, `2)` or `-` that begins an item of a list.
fn without_list_marker(line: &str) -> &str {
    let line = line.trim();
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < line.len());
    numbered.or_else(|| line.strip_prefix('-')).filter(|rest| rest.starts_with(' ')).unwrap_or(line)
}

/// Splits at every change between letters and digits. Other punctuation only separates pieces.
fn pieces(mut line: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(first) = line.chars().next() {
        let run = |belongs: fn(char) -> bool| line.find(|c| !belongs(c)).unwrap_or(line.len());
        let mut length = first.len_utf8();
        match first {
            '0'..='9' => {
                length = run(|c| c.is_ascii_digit());
                // Any number too big to hold is just as far off the board.
                pieces.push(Piece::Number(line[..length].parse().unwrap_or(u8::MAX)));
            }
            '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' => pieces.push(Piece::Dash),
            ',' | ';' | '/' | '&' | '+' => pieces.push(Piece::Comma),
            _ if first.is_alphanumeric() => {
                length = run(|c| c.is_alphanumeric() && !c.is_ascii_digit());
                pieces.push(Piece::Letters(&line[..length]));
            }
            _ => {}
        }
        line = &line[length..];
    }
    pieces
}
