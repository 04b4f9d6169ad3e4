use std::fmt;

use crate::game::{Coord, ShipId};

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

/// A ship that is being placed on the keypad, and what has been picked of its top or left end. It is written
/// `cruiser,all,C4`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct ShipPick {
    pub ship: ShipId,
    /// Whether the whole fleet is being placed by hand, and not one ship moved.
    pub is_whole_fleet: bool,
    pub row: Option<u8>,
    pub column: Option<u8>,
}

impl ShipPick {
    pub fn new(ship: ShipId, is_whole_fleet: bool) -> Self {
        Self { ship, is_whole_fleet, row: None, column: None }
    }

    pub fn cell(self) -> Option<Coord> {
        Some(Coord::new(self.row?, self.column?))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let [ship, scope @ ("all" | "one"), picked] = text.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let Aim { cells, row } = Aim::parse(picked)?;
        let (row, column) = cells.first().map_or((row, None), |cell| (Some(cell.row), Some(cell.column)));
        Some(Self { row, column, ..Self::new(ShipId::parse(ship)?, scope == "all") })
    }
}

impl fmt::Display for ShipPick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let picked = self.cell().map(|cell| cell.to_string()).or(self.row.map(Coord::row_letter));
        let scope = if self.is_whole_fleet { "all" } else { "one" };
        write!(f, "{},{scope},{}", self.ship, picked.unwrap_or_default())
    }
}
