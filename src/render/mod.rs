//! Grids as text. They take a [`Grid`], which only a view hands out.

use std::fmt::Write;

use crate::game::{Coord, Grid, Mark};

const CORNER: char = '⬛';
const NUMBERS: [&str; 10] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];

/// A board of up to 10×10 in emoji. It takes 121 of the 199 or so that Discord draws in a message.
pub fn emoji(grid: &Grid) -> String {
    let side = grid.size().side();
    let mut text = String::from(CORNER);
    text.extend(NUMBERS.into_iter().take(side.into()));
    for (row, letter) in (0..side).zip('🇦'..='🇿') {
        text.push('\n');
        text.push(letter);
        let cells = (0..side).map(|column| Coord::new(row, column));
        text.extend(cells.map(|cell| glyph(grid.mark(cell), grid.is_latest(cell))));
    }
    text
}

pub fn glyph(mark: Mark, is_latest: bool) -> char {
    match (mark, is_latest) {
        (Mark::Water, _) => '🟦',
        (Mark::Miss, false) => '⚪',
        (Mark::Miss, true) => '💦',
        (Mark::Hit, false) => '🔴',
        (Mark::Hit, true) => '💥',
        (Mark::Sunk, _) => '💀',
        (Mark::Ship, _) => '🚢',
    }
}

/// A board of up to 10×10 as a code block, for a message that holds more than one grid.
pub fn paper(grid: &Grid) -> String {
    let side = grid.size().side();
    let mut text = String::from("```\n ");
    for number in 1..=side {
        let _ = write!(text, " {number}");
    }
    for cell in grid.size().cells() {
        if cell.column == 0 {
            text.extend(['\n', cell.letter()]);
        }
        let mark = match grid.mark(cell) {
            Mark::Water => '.',
            Mark::Miss => 'O',
            Mark::Hit => 'X',
            Mark::Sunk => '#',
            Mark::Ship => 'S',
        };
        text.extend([' ', mark]);
    }
    text + "\n```"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Ocean, Size};

    fn ocean(incoming: &[&str]) -> Grid {
        let fleet = ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "A9-A10"].into();
        let incoming: Vec<_> = incoming.iter().map(|&cell| cell.into()).collect();
        Ocean::new(Size::STANDARD, &fleet, &incoming).grid
    }

    fn row_a(drawn: &str, header_lines: usize) -> &str {
        drawn.lines().nth(header_lines).unwrap()
    }

    #[test]
    fn the_latest_shot_stands_out_unless_it_sank_a_ship() {
        assert_eq!(row_a(&emoji(&ocean(&["A1", "A6", "A2"])), 1), "🇦🔴💥🚢🚢🚢⚪🟦🟦🚢🚢");
        assert_eq!(row_a(&emoji(&ocean(&["A9", "A10"])), 1), "🇦🚢🚢🚢🚢🚢🟦🟦🟦💀💀");
        assert_eq!(row_a(&emoji(&ocean(&["A7"])), 1), "🇦🚢🚢🚢🚢🚢🟦💦🟦🚢🚢");
    }

    #[test]
    fn paper_has_every_mark_and_fits_a_phone() {
        let drawn = paper(&ocean(&["A1", "A6", "A9", "A10"]));
        assert_eq!(row_a(&drawn, 2), "A X S S S S O . . # #");
        assert!(drawn.lines().all(|line| line.len() <= 30));
    }
}
