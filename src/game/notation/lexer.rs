use std::fmt;

use super::vocabulary::fold;
use super::{Vocabulary, Word};
use crate::game::{Coord, Ship, Size};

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
    Either(Ship, Ship),
    Dash,
    Comma,
    Unknown,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => write!(f, "{}{}", Coord::new(cell.row, 0).letter(), cell.number),
            Self::Word(Word::Ship(ship)) => f.write_str(&ship.key()[..3]),
            Self::Word(word) => f.write_str(word.key()),
            Self::Either(..) | Self::Unknown => f.write_str("xx"),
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
    use Piece::{Comma, Dash, Letters, Number};

    let folded = fold(text);
    let mut tokens = Vec::new();
    for line in folded.trim_start_matches([' ', '`', '/']).lines() {
        let pieces = pieces(without_list_marker(line));
        if !pieces.is_empty() && !tokens.is_empty() {
            tokens.push(Token::Comma);
        }
        let mut rest = pieces.as_slice();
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
                [Letters(one), Dash, Letters(other), tail @ ..]
                | [Letters(one), Letters(other), tail @ ..]
                    if vocabulary.joins(one, other) =>
                {
                    (word_token(&format!("{one}{other}"), vocabulary), tail)
                }
                [Letters(word), tail @ ..] => (word_token(word, vocabulary), tail),
                [Number(_), tail @ ..] => (Token::Unknown, tail),
                [Dash, tail @ ..] => (Token::Dash, tail),
                [Comma, tail @ ..] => (Token::Comma, tail),
            };
            if token != Token::Word(Word::Filler) {
                tokens.push(token);
            }
            rest = tail;
        }
    }
    tokens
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
