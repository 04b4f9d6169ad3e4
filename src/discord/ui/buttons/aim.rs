use std::fmt;

use crate::game::Coord;

/// What has been picked so far in a console. It is written `A1,B2,C`, the row last.
#[derive(Clone, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Aim {
    pub cells: Vec<Coord>,
    pub row: Option<u8>,
}

impl Aim {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<_> = text.split_terminator(',').collect();
        let row = match parts.pop_if(|last| last.len() == 1) {
            Some(letter) => Some(Coord::from_name(&format!("{letter}1"))?.row),
            None => None,
        };
        Some(Self { cells: parts.into_iter().map(Coord::from_name).collect::<Option<_>>()?, row })
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row.map(Coord::row_letter);
        f.write_str(&self.cells.iter().map(ToString::to_string).chain(row).collect::<Vec<_>>().join(","))
    }
}
