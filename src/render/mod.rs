//! A board as emoji, on paper, in words or as a picture, and a finished battle as a film or a record.
//! Only a view hands out what they draw.

mod emoji;
mod paper;
mod picture;
mod record;
mod words;

pub use emoji::{Window, emoji, glyph};
pub use paper::paper;
pub use picture::{Scene, gif};
pub use record::record;
pub use words::{alt_text, fleet_in_words, words};

use crate::game::{Grid, Ocean, Placement, Ship, Target};

/// A grid, and what its reader may know of the ships on it.
#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    pub ships: [Status; 5],
}

#[derive(Clone, Copy)]
pub struct Status {
    pub ship: Ship,
    pub place: Option<Placement>,
    /// The hits that are known to be on it.
    pub hits: u8,
}

impl Status {
    fn is_sunk(self) -> bool {
        self.hits == self.ship.length()
    }
}

impl From<&Target> for Board {
    fn from(target: &Target) -> Self {
        let ships = target.ships.each_ref().map(|finding| {
            let named = u8::try_from(finding.hits.len()).unwrap_or(0);
            let hits = if finding.is_sunk { finding.ship.length() } else { named };
            Status { ship: finding.ship, place: finding.wreck, hits }
        });
        Self { grid: target.grid.clone(), ships }
    }
}

impl From<&Ocean> for Board {
    fn from(ocean: &Ocean) -> Self {
        let ships =
            ocean.ships.map(|own| Status { ship: own.ship, place: Some(own.placement), hits: own.hits });
        Self { grid: ocean.grid.clone(), ships }
    }
}

/// An ocean under the standard rules, after one shot a turn at `incoming`.
#[cfg(test)]
fn ocean(side: u8, incoming: &[&str]) -> Board {
    use crate::game::{Answer, Rules, Shot, Side, Size};

    let fleet = ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "A9-A10"].into();
    let shot =
        |(turn, &cell): (_, &&str)| Shot { by: Side::Host, turn, at: cell.into(), answer: Answer::Miss };
    let shots: Vec<_> = (0..).zip(incoming).map(shot).collect();
    Board::from(&Ocean::new(Rules { size: Size::new(side).unwrap(), ..Rules::CLASSIC }, &fleet, &shots))
}
