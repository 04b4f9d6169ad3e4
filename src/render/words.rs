//! Boards in words, for screen readers.

use super::Board;
use crate::game::{Coord, Grid, Mark};
use crate::text::{Language, say};

/// A board that takes more characters than this is told more briefly, to leave room for its message.
const ROOM: usize = 1200;

/// The tried cells, row by row.
pub fn words(language: Language, grid: &Grid) -> String {
    let told = |is_brief| {
        let rows = (0..grid.size().width()).filter_map(|row| row_in_words(language, grid, row, is_brief));
        rows.collect::<Vec<_>>().join("\n")
    };
    match told(false) {
        text if text.is_empty() => say!(language, "no-shots"),
        text if text.chars().count() > ROOM => told(true),
        text => text,
    }
}

/// One row. In brief there are no commas, and the cells around a wreck count as misses.
fn row_in_words(language: Language, grid: &Grid, row: u8, is_brief: bool) -> Option<String> {
    let list = |key, marks: &[Mark]| {
        let cells = (0..grid.size().width()).map(|column| Coord::new(row, column));
        let numbers: Vec<_> =
            cells.filter(|&cell| marks.contains(&grid.mark(cell))).map(Coord::number).collect();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match *run {
            [from, _, _, .., to] => vec![say!(language, "row-run", from, to)],
            _ => run.iter().map(ToString::to_string).collect(),
        });
        let text = runs.collect::<Vec<_>>().join(if is_brief { " " } else { ", " });
        (!text.is_empty()).then(|| say!(language, key, numbers = text))
    };
    let empty = list("row-empty", &[Mark::Empty]).filter(|_| !is_brief);
    let known = [list("row-hit", &[Mark::Hit]), list("row-sunk", &[Mark::Sunk]), empty];
    let known: Vec<_> = known.into_iter().flatten().collect();
    let misses = list("row-miss", if is_brief { &[Mark::Miss, Mark::Empty] } else { &[Mark::Miss] });
    let untried = list("row-untried", &[Mark::Water, Mark::Ship, Mark::Aimed]);
    let is_all_missed = known.is_empty() && untried.is_none();
    let rest = say!(language, if is_all_missed { "row-all-missed" } else { "row-rest-missed" });
    // Of a row that is mostly misses, what is left can be shorter, and is more use.
    let tails = [Vec::from_iter(misses), untried.into_iter().chain([rest]).collect()];
    let parts = [known, tails.into_iter().min_by_key(|tail| tail.join("; ").len())?].concat();
    (!parts.is_empty())
        .then(|| say!(language, "row-in-words", letter = Coord::row_letter(row), parts = parts.join("; ")))
}

/// Each ship whose place is known, with its damage.
pub fn fleet_in_words(language: Language, board: &Board) -> Vec<String> {
    let placed = board.ships.iter().filter_map(|status| Some((status, status.place?)));
    let lines = placed.map(|(status, place)| {
        let hits = Coord::list(place.cells().filter(|&cell| board.grid.mark(cell) == Mark::Hit), ", ");
        let key = match status.hits {
            0 if place.length() == 1 => "placed-one-cell",
            _ if place.length() == 1 => "placed-one-cell-sunk",
            0 => "placed-ship",
            _ if status.is_sunk() => "placed-ship-sunk",
            _ => "placed-ship-hit",
        };
        say!(language, key, ship = status.ship, from = place.start(), to = place.end(), hits)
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
    let names: Vec<_> = unplaced.map(|status| language.ship(status.ship)).collect();
    let lists = [
        ("alt-hits", Coord::list(loose_hits, ", ")),
        ("alt-sunk", names.join(", ")),
        ("alt-latest", Coord::list(grid.latest().iter().copied(), ", ")),
        ("alt-aimed", Coord::list(grid.marked(Mark::Aimed), ", ")),
    ];
    let lists =
        lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(key, list)| say!(language, key, list));
    let opening =
        say!(language, "alt-grid", size = grid.size().width(), misses = grid.marked(Mark::Miss).count());
    [opening].into_iter().chain(fleet_in_words(language, board)).chain(lists).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::board::ocean;

    #[test]
    fn only_rows_that_were_fired_at_are_read_out_and_a_full_one_lists_what_is_left() {
        let shots = ["A1", "A6", "A7", "A9", "A10", "J1", "J2", "J3", "J5", "J6", "J7", "J8", "J9"];
        assert_eq!(
            words(Language::ENGLISH, &ocean(10, &shots).grid),
            "Row A: hit 1; sunk 9, 10; miss 6, 7.\nRow J: miss 1, 2, 3, 5 to 9."
        );
        let row: Vec<_> =
            (1..=26).filter(|number| number % 4 != 0).map(|number| format!("J{number}")).collect();
        let grid = ocean(26, &row.iter().map(String::as_str).collect::<Vec<_>>()).grid;
        assert_eq!(words(Language::ENGLISH, &grid), "Row J: untried 4, 8, 12, 16, 20, 24; rest missed.");
    }
}
