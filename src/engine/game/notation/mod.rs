//! What people type: shots, placements and the few words that stand for commands.
//!
//! Text is read once into a [`Typed`], which knows no board. The match that it turns out to be for
//! then takes it as shots or as placing orders.

mod error;
mod lexer;
mod orders;
mod vocabulary;

use std::fmt;

pub use error::NotationError;
use lexer::Token;
pub use vocabulary::{Direction, Verb, Vocabulary, Word};

use crate::game::{Coord, Order, Placement, Rules, Size};

/// The longest input that is read at all. Ten ships in full words take about 300.
pub const MAX_CHARS: usize = 400;

/// A line of input. It prints in a short form that reads back the same, to fit in a button's id.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "testing"), derive(Debug))]
pub struct Typed {
    pub verb: Option<Verb>,
    tokens: Vec<Token>,
}

impl Typed {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, NotationError> {
        if text.chars().nth(MAX_CHARS).is_some() {
            return Err(NotationError::TooLong);
        }
        let mut tokens = lexer::tokens(text, vocabulary);
        let mut verb = None;
        // The last verb counts, so that `place ready` is `ready`.
        while let Some(&Token::Word(Word::Verb(leading))) = tokens.first() {
            verb = Some(leading);
            tokens.remove(0);
        }
        // Some languages put the verb last, as in `A1 tiro`.
        if let (None, Some(&Token::Word(Word::Verb(last @ (Verb::Fire | Verb::Place))))) =
            (verb, tokens.last())
        {
            verb = Some(last);
            tokens.pop();
        }
        Ok(Self { verb, tokens })
    }

    /// Whether nothing follows the verb.
    pub fn is_bare(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::Comma | Token::Dash))
    }

    pub fn names_a_cell(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Cell(_)))
    }

    pub fn names_a_ship(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Word(Word::Ship(_))))
    }

    /// The cells named, with a range such as `A1-A5` spelt out. Any stray word refuses the whole.
    pub fn shots(&self, size: Size) -> Result<Vec<Coord>, NotationError> {
        if self.tokens.contains(&Token::NotLatin) {
            return Err(NotationError::NotLatin);
        }
        let is_stray = |token: &Token| matches!(token, Token::Word(_) | Token::Either(..) | Token::Unknown);
        if self.tokens.iter().any(is_stray) {
            return Err(NotationError::NotACell);
        }
        let mut shots: Vec<Coord> = Vec::new();
        let mut in_range = false;
        for token in &self.tokens {
            if let Token::Cell(cell) = *token {
                let cell = cell.on(size).ok_or(NotationError::OffBoard)?;
                match shots.pop_if(|_| in_range) {
                    Some(from) => {
                        let range =
                            Placement::between(from, cell).ok_or(NotationError::CrookedRange(from, cell))?;
                        shots.extend(range.cells());
                    }
                    None => shots.push(cell),
                }
            }
            in_range = *token == Token::Dash;
        }
        if shots.is_empty() { Err(NotationError::NotACell) } else { Ok(shots) }
    }

    pub fn orders(&self, rules: Rules) -> Result<Vec<Order>, NotationError> {
        orders::read(&self.tokens, rules)
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = self.verb.map(|verb| Token::Word(Word::Verb(verb)));
        let mut after_word = false;
        for token in verb.iter().chain(&self.tokens) {
            let is_word = !matches!(token, Token::Comma | Token::Dash);
            write!(f, "{}{token}", if after_word && is_word { " " } else { "" })?;
            after_word = is_word;
        }
        Ok(())
    }
}
