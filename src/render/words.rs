//! Boards for people who listen to them.

use super::Board;
use crate::game::{Coord, Grid, Mark, Ship};
use crate::text::{Language, say};

/// Past this many characters the commas go, so that a crowded 26×26 board leaves room for its message.
const ROOMY: usize = 900;

pub fn cells(cells: impl IntoIterator<Item = Coord>, separator: &str) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(separator)
}

/// The tried cells, row by row.
pub fn words(language: Language, grid: &Grid) -> String {
    let with = |separator| {
        let rows = (0..grid.size().side()).filter_map(|row| row_in_words(language, grid, row, separator));
        rows.collect::<Vec<_>>().join("\n")
    };
    match with(", ") {
        text if text.is_empty() => say!(language, "no-shots"),
        text if text.chars().count() > ROOMY => with(" "),
        text => text,
    }
}

fn row_in_words(language: Language, grid: &Grid, row: u8, separator: &str) -> Option<String> {
    let numbers = |marks: &[Mark]| {
        let cells = (0..grid.size().side()).map(|column| Coord::new(row, column));
        cells
            .filter(|&cell| marks.contains(&grid.mark(cell)))
            .map(|cell| cell.number().to_string())
            .collect::<Vec<_>>()
    };
    let (misses, untried) = (numbers(&[Mark::Miss]), numbers(&[Mark::Water, Mark::Ship, Mark::Aimed]));
    // Of a row that is mostly misses, what is left is both shorter and more use.
    let mostly_missed = misses.len() > untried.len() + 3;
    let lists = [
        ("row-hit", numbers(&[Mark::Hit])),
        ("row-sunk", numbers(&[Mark::Sunk])),
        ("row-empty", numbers(&[Mark::Empty])),
        if mostly_missed { ("row-untried", untried) } else { ("row-miss", misses) },
    ];
    let parts = lists.into_iter().filter(|(_, numbers)| !numbers.is_empty());
    let parts = parts.map(|(key, numbers)| say!(language, key, numbers = numbers.join(separator)));
    let parts: Vec<_> = parts.chain(mostly_missed.then(|| say!(language, "row-rest-missed"))).collect();
    let letter = Coord::new(row, 0).letter().to_string();
    (!parts.is_empty()).then(|| say!(language, "row-in-words", letter = letter, parts = parts.join("; ")))
}

/// Each ship whose place is known, with its damage.
pub fn fleet_in_words(language: Language, board: &Board) -> Vec<String> {
    let placed = board.ships.iter().filter_map(|status| Some((status, status.place?)));
    let lines = placed.map(|(status, place)| {
        let hits = cells(place.cells().filter(|&cell| board.grid.mark(cell) == Mark::Hit), ", ");
        let key = match status.hits {
            0 => "placed-ship",
            _ if status.is_sunk() => "placed-ship-sunk",
            _ => "placed-ship-hit",
        };
        say!(
            language,
            key,
            ship = language.ship(status.ship),
            from = place.start().to_string(),
            to = place.end().to_string(),
            hits = hits
        )
    });
    lines.collect()
}

/// A picture's description. It counts the misses, since a list of them may not fit.
pub fn alt_text(language: Language, board: &Board) -> String {
    let grid = &board.grid;
    let is_placed =
        |cell| board.ships.iter().filter_map(|status| status.place).any(|place| place.covers(cell));
    let loose_hits = grid.marked(Mark::Hit).chain(grid.marked(Mark::Sunk)).filter(|&cell| !is_placed(cell));
    let unplaced = board.ships.iter().filter(|status| status.is_sunk() && status.place.is_none());
    let names =
        |ships: Vec<Ship>| ships.into_iter().map(|ship| language.ship(ship)).collect::<Vec<_>>().join(", ");
    let lists = [
        ("alt-hits", cells(loose_hits, ", ")),
        ("alt-sunk", names(unplaced.map(|status| status.ship).collect())),
        ("alt-latest", cells(grid.latest().iter().copied(), ", ")),
        ("alt-aimed", cells(grid.marked(Mark::Aimed), ", ")),
    ];
    let lists = lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(key, list)| say!(language, key, list = list));
    let opening =
        say!(language, "alt-grid", size = grid.size().side(), misses = grid.marked(Mark::Miss).count());
    [opening].into_iter().chain(fleet_in_words(language, board)).chain(lists).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ocean;

    #[test]
    fn only_rows_that_were_fired_at_are_read_out_and_a_full_one_lists_what_is_left() {
        let shots = ["A1", "A6", "A7", "A9", "A10", "J1", "J2", "J3", "J5", "J6", "J7", "J8", "J9"];
        assert_eq!(
            words(Language::ENGLISH, &ocean(10, &shots).grid),
            "Row A: hit 1; sunk 9, 10; miss 6, 7.\nRow J: untried 4, 10; rest missed."
        );
    }
}
